//! Live state as the host keeps it: MessagePack with named fields, decoded for each call.

use rmpv::Value;
use serde::Serialize;
use serde::de::DeserializeOwned;
use smallvec::SmallVec;

use crate::reader::Reader;

/// The fields of a status, task or missile: any type that derives `Default`, `Serialize` and
/// `Deserialize`.
///
/// Between calls the host holds it as named fields. When a new build takes over, they are laid over
/// that build's `Default`, so fields can be added, removed and reordered freely, in nested structs
/// too. A struct inside a collection, a tuple, an enum or an `Option` that defaults to `None` has no
/// default to draw on: mark it `#[serde(default)]`. State that cannot be read fails the reload, and the
/// old code runs on.
///
/// Its bytes are part of the world's hash, so keep sets and maps in `Vec`, `BTreeSet` or `BTreeMap`: a
/// `HashSet` or `HashMap` comes out in another order in every process.
///
/// It holds handles, numbers and text, and never a reference:
///
/// ```
/// # use ability_api::prelude::*;
/// #[derive(Default, Serialize, Deserialize)]
/// struct Chain {
///     struck: Vec<Unit>,
///     last: Place,
///     damage: Damage,
///     began: Millis,
/// }
/// # fn is_state<T: ability_api::State>() {}
/// # is_state::<Chain>();
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be kept across reloads and saves",
    note = "add `#[derive(Default, Serialize, Deserialize)]` to it"
)]
pub trait State: Default + Serialize + DeserializeOwned + 'static {}

impl<T: Default + Serialize + DeserializeOwned + 'static> State for T {}

/// State as an earlier build stored it. A `migrate` hook gets it when it does not match the struct.
///
/// ```
/// # use ability_api::prelude::*;
/// fn migrate(stored: &mut Stored) {
///     stored.rename("hit", "struck");
///     if let Some(seconds) = stored.take::<f32>("wait") {
///         stored.set("delay", Millis::from_seconds(seconds));
///     }
/// }
/// ```
#[derive(Debug)]
pub struct Stored(Value);

impl Stored {
    /// Moves the field `old`, if it is there, to `new`.
    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(value) = self.remove(old) {
            self.insert(new, value);
        }
    }

    /// Removes and returns a field, if it is there and can be read as a `T`.
    pub fn take<T: DeserializeOwned>(&mut self, field: &str) -> Option<T> {
        let (_, value) = self.0.as_map()?.iter().find(|(key, _)| key.as_str() == Some(field))?;
        let taken = T::deserialize(&mut Reader::new(&to_bytes(value))).ok()?;
        self.remove(field);
        Some(taken)
    }

    /// Sets a field.
    ///
    /// # Panics
    ///
    /// If `value` fails to serialise, which fails the reload.
    pub fn set<T: Serialize>(&mut self, field: &str, value: T) {
        let bytes = rmp_serde::to_vec_named(&value).expect("the field's value serialises");
        self.insert(field, to_value(&bytes).expect("what was just written can be read"));
    }

    fn remove(&mut self, field: &str) -> Option<Value> {
        let Value::Map(fields) = &mut self.0 else { return None };
        let index = fields.iter().position(|(key, _)| key.as_str() == Some(field))?;
        Some(fields.remove(index).1)
    }

    fn insert(&mut self, field: &str, value: Value) {
        self.remove(field);
        if let Value::Map(fields) = &mut self.0 {
            fields.push((field.into(), value));
        }
    }
}

/// Encoded state. Most fits without allocating.
pub(crate) type Bytes = SmallVec<[u8; 256]>;

/// State that has been encoded again for this build; `None` if it was in that form already.
pub(crate) type Adopted = Result<Option<Bytes>, String>;

/// How state is stored. A type with no fields is stored as no bytes, and none of its serde code is compiled.
///
/// The compiler puts a method with its type's module, so an edit to one type compiles no other's again.
pub(crate) trait Codec: State {
    const HAS_FIELDS: bool = size_of::<Self>() > 0;

    fn encode(&self) -> Result<Bytes, String> {
        let mut bytes = Bytes::new();
        if Self::HAS_FIELDS {
            let mut writer = rmp_serde::Serializer::new(&mut bytes).with_struct_map();
            self.serialize(&mut writer).map_err(explain)?;
        }
        Ok(bytes)
    }

    fn decode(bytes: &[u8]) -> Result<Self, String> {
        if Self::HAS_FIELDS && !bytes.is_empty() {
            Self::deserialize(&mut Reader::new(bytes)).map_err(explain)
        } else {
            Ok(Self::default())
        }
    }

    /// Re-encodes what any build stored as this build's type.
    fn adopt(bytes: &[u8], hook: fn(&mut Stored)) -> Adopted {
        if bytes.is_empty() {
            return Ok(None);
        }
        if const { !Self::HAS_FIELDS } {
            return Ok(Some(Bytes::new()));
        }
        // State that survives a round trip unchanged has this build's shape.
        if let Ok(state) = Self::decode(bytes) {
            if *state.encode()? == *bytes {
                return Ok(None);
            }
        }
        let default = Self::default();
        let positional = rmp_serde::to_vec(&default).map_err(explain)?;
        let merged = merge(bytes, hook, &default.encode()?, &positional)?;
        Ok(Some(Self::decode(&merged)?.encode()?))
    }
}

impl<T: State> Codec for T {}

fn explain(error: impl ToString) -> String {
    error.to_string()
}

/// The part of [`Codec::adopt`] that need not be compiled once for each state type.
fn merge(
    stored: &[u8],
    hook: fn(&mut Stored),
    named: &[u8],
    positional: &[u8],
) -> Result<Vec<u8>, String> {
    let mut stored = Stored(to_value(stored)?);
    hook(&mut stored);
    Ok(to_bytes(&overlay(stored.0, to_value(named)?, &to_value(positional)?)))
}

/// Lays `stored` over `default`, struct by struct.
///
/// In the named encoding a struct looks like a map, whose entries must not be merged. `positional` is
/// the same default encoded with structs as arrays, which tells the two apart.
fn overlay(stored: Value, default: Value, positional: &Value) -> Value {
    match (stored, default, positional) {
        (Value::Map(mut stored), Value::Map(defaults), Value::Array(shapes)) => {
            for ((name, default), shape) in defaults.into_iter().zip(shapes) {
                match stored.iter_mut().find(|(key, _)| *key == name) {
                    Some((_, value)) => {
                        *value = overlay(std::mem::replace(value, Value::Nil), default, shape);
                    }
                    None => stored.push((name, default)),
                }
            }
            Value::Map(stored)
        }
        (stored, ..) => stored,
    }
}

fn to_value(mut bytes: &[u8]) -> Result<Value, String> {
    rmpv::decode::read_value(&mut bytes).map_err(explain)
}

fn to_bytes(value: &Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    rmpv::encode::write_value(&mut bytes, value).expect("writing to memory cannot fail");
    bytes
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use serde::Deserialize;

    use super::*;

    fn carry<New: State>(old: &impl State, hook: fn(&mut Stored)) -> Result<New, String> {
        let bytes = old.encode()?;
        New::decode(&New::adopt(&bytes, hook)?.unwrap_or(bytes))
    }

    #[derive(Default, Serialize, Deserialize)]
    struct Old {
        dropped: bool,
        damage: f32,
        inner: OldInner,
        counts: BTreeMap<u8, u8>,
    }

    #[derive(Default, Serialize, Deserialize)]
    struct OldInner {
        jumps: u32,
    }

    fn old() -> Old {
        Old { dropped: true, damage: 85.0, inner: OldInner { jumps: 3 }, counts: [(1, 1)].into() }
    }

    #[test]
    fn stored_fields_are_laid_over_the_default() {
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        struct New {
            inner: NewInner,
            added: Option<u8>,
            counts: BTreeMap<u8, u8>,
            damage: f32,
        }
        #[derive(Debug, PartialEq, Serialize, Deserialize)]
        struct NewInner {
            bonus: u8,
            jumps: u32,
        }
        impl Default for New {
            fn default() -> Self {
                let inner = NewInner { bonus: 7, jumps: 0 };
                Self { inner, added: Some(9), counts: [(2, 2)].into(), damage: 0.0 }
            }
        }
        let inner = NewInner { bonus: 7, jumps: 3 };
        let expected = New { inner, added: Some(9), counts: [(1, 1)].into(), damage: 85.0 };
        assert_eq!(carry(&old(), |_| ()), Ok(expected));
    }

    #[test]
    fn the_hook_renames_and_converts() {
        #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
        struct New {
            power: f32,
            label: String,
        }
        let carried = carry(&old(), |stored| {
            stored.rename("damage", "power");
            assert_eq!(stored.take::<String>("dropped"), None);
            let dropped = stored.take::<bool>("dropped").unwrap();
            stored.set("label", dropped.to_string());
        });
        assert_eq!(carried, Ok(New { power: 85.0, label: "true".into() }));
    }

    #[test]
    fn a_changed_type_is_an_error() {
        #[derive(Debug, Default, Serialize, Deserialize)]
        struct New {
            damage: String,
        }
        assert!(carry::<New>(&old(), |_| ()).is_err());
    }

    #[test]
    fn a_unit_struct_can_gain_and_lose_fields() {
        #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
        struct Empty;
        assert_eq!(carry::<OldInner>(&Empty, |_| ()).map(|new| new.jumps), Ok(0));
        assert_eq!(carry(&old(), |_| ()), Ok(Empty));
    }

    #[test]
    fn unchanged_state_is_left_alone() {
        assert_eq!(Old::adopt(&old().encode().unwrap(), |_| unreachable!()), Ok(None));
    }
}
