//! The Object Editor's files: stock rows that a map changes, and new ones that it makes from them.

mod fields;
mod listing;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use ability_api::Rawcode;

pub(crate) use fields::Fields;

use crate::map::Strings;
use crate::rows::{Kind, Value};
use crate::text::Location;
use crate::{Error, Source, Warning};

const EXTENSIONS: [(Kind, &str); 5] = [
    (Kind::Ability, "w3a"),
    (Kind::Buff, "w3h"),
    (Kind::Unit, "w3u"),
    (Kind::Item, "w3t"),
    (Kind::Destructable, "w3b"),
];

/// Since 1.33 the editor keeps names and art in a second file.
const STEMS: [&str; 2] = ["war3map", "war3mapSkin"];

/// All of one map's.
#[derive(Debug, Default)]
pub(crate) struct Objects {
    pub(crate) all: BTreeMap<(Kind, Rawcode), Object>,
    pub(crate) warnings: Vec<Warning>,
}

#[derive(Debug)]
pub(crate) struct Object {
    /// The stock row that it starts from. Unless it is a new one, that has its own id.
    pub(crate) base: Rawcode,
    pub(crate) at: Location,
    /// In file order.
    pub(crate) changes: Vec<Change>,
}

/// A new value for one field.
#[derive(Debug)]
pub(crate) struct Change {
    /// Its id in a metadata table.
    field: Rawcode,
    /// From 1, or 0 for a field that has no levels.
    pub(crate) level: u32,
    /// Which `Data` column it is, from 1, or 0.
    data: u32,
    pub(crate) value: Value,
}

fn files() -> impl Iterator<Item = (Kind, String)> {
    let named = |(kind, extension)| STEMS.map(|stem| (kind, format!("{stem}.{extension}")));
    EXTENSIONS.into_iter().flat_map(named)
}

pub(crate) fn file_names() -> impl Iterator<Item = String> {
    files().map(|(_, name)| name)
}

impl Objects {
    /// Reads those of [`file_names`] that `find` has.
    pub(crate) fn parse<'a>(
        find: impl Fn(&str) -> Option<&'a Source>,
        strings: &Strings,
    ) -> Result<Self, Error> {
        let mut objects = Self::default();
        for (kind, name) in files() {
            let Some(source) = find(&name) else { continue };
            for (id, object) in listing::read(kind, source, strings, &mut objects.warnings)? {
                match objects.all.entry((kind, id)) {
                    Entry::Vacant(place) => _ = place.insert(object),
                    Entry::Occupied(first) => first.into_mut().changes.extend(object.changes),
                }
            }
        }
        Ok(objects)
    }
}
