//! Bringing an earlier build's state into this build's shape, one encoded field at a time.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::reader::Reader;
use super::writer::{Fields, Writer};
use super::{Bytes, write};

/// State as an earlier build stored it. A `migrate` hook gets it when it does not match the struct.
///
/// ```
/// # use ability_api::prelude::*;
/// fn migrate(stored: &mut Stored) {
///     stored.rename("hit", "struck");
///     if let Some(wait) = stored.take::<Millis>("wait") {
///         stored.set("wait", wait.seconds());
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Stored(Bytes);

impl Stored {
    /// Moves the field `old`, if it is there, to `new`.
    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(value) = self.get(old).map(Bytes::from_slice) {
            self.replace(old, None);
            self.replace(new, Some(&value));
        }
    }

    /// Removes and returns a field, if it is there and can be read as a `T`.
    pub fn take<T: DeserializeOwned>(&mut self, field: &str) -> Option<T> {
        let taken = T::deserialize(&mut Reader::new(self.get(field)?)).ok()?;
        self.replace(field, None);
        Some(taken)
    }

    /// Sets a field.
    ///
    /// # Panics
    ///
    /// If `value` fails to serialise, which fails the reload.
    pub fn set<T: Serialize>(&mut self, field: &str, value: T) {
        let value = write(&value, Fields::Named).expect("the field's value serialises");
        self.replace(field, Some(&value));
    }

    fn get(&self, field: &str) -> Option<&[u8]> {
        let entries = Reader::new(&self.0).entries()?;
        entries.into_iter().find(|(key, _)| is_named(key, field)).map(|(_, value)| value)
    }

    /// Takes a field out, and puts any new value of it last.
    fn replace(&mut self, field: &str, value: Option<&[u8]>) {
        let Some(mut entries) = Reader::new(&self.0).entries() else { return };
        let key = write(&field, Fields::Named).expect("text serialises");
        entries.retain(|(key, _)| !is_named(key, field));
        entries.extend(value.map(|value| (&*key, value)));
        self.0 = map_of(entries);
    }
}

fn is_named(key: &[u8], name: &str) -> bool {
    <&str>::deserialize(&mut Reader::new(key)) == Ok(name)
}

fn map_of<V: AsRef<[u8]>>(entries: Vec<(&[u8], V)>) -> Bytes {
    let mut bytes = Bytes::new();
    let mut map = Writer::new(&mut bytes, Fields::Named).map();
    entries.iter().for_each(|(key, value)| map.copy_entry(key, value.as_ref()));
    map.finish();
    bytes
}

/// What a `migrate` hook makes of stored state.
pub(crate) fn migrated(stored: &[u8], hook: fn(&mut Stored)) -> Bytes {
    let mut stored = Stored(Bytes::from_slice(stored));
    if !stored.0.is_empty() {
        hook(&mut stored);
    }
    stored.0
}

/// Lays `stored` over `default`, struct by struct.
///
/// In the named encoding a struct looks like a map, whose entries must not be merged. `positional` is
/// the same default encoded with structs as lists, which tells the two apart.
pub(super) fn overlay(stored: &[u8], default: &[u8], positional: &[u8]) -> Bytes {
    let (Some(entries), Some(defaults), Some(shapes)) = (
        Reader::new(stored).entries(),
        Reader::new(default).entries(),
        Reader::new(positional).elements(),
    ) else {
        return Bytes::from_slice(stored);
    };
    let mut merged =
        Vec::from_iter(entries.into_iter().map(|(key, value)| (key, Bytes::from_slice(value))));
    for ((name, default), shape) in defaults.into_iter().zip(shapes) {
        match merged.iter_mut().find(|(key, _)| *key == name) {
            Some((_, value)) => *value = overlay(value, default, shape),
            None => merged.push((name, Bytes::from_slice(default))),
        }
    }
    map_of(merged)
}
