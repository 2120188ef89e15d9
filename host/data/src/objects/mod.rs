//! The Object Editor's files: stock rows that a map changes, and new ones that it makes from them.

mod fields;
mod listing;

use std::collections::BTreeMap;

use ability_api::{Rawcode, rawcode};
use hotcast_frame::Doodad;

pub(crate) use fields::Fields;

use crate::rows::{Kind, Value};
use crate::text::Location;
use crate::w3x::Strings;
use crate::{Error, Source, Warning};

/// Doodads are no kind of row, since they are only seen.
const EXTENSIONS: [(Option<Kind>, &str); 6] = [
    (Some(Kind::Ability), "w3a"),
    (Some(Kind::Buff), "w3h"),
    (Some(Kind::Unit), "w3u"),
    (Some(Kind::Item), "w3t"),
    (Some(Kind::Destructable), "w3b"),
    (None, "w3d"),
];
const DOODAD_MODEL: Rawcode = rawcode!("dfil");

/// Since 1.33 the editor keeps names and art in a second file.
const STEMS: [&str; 2] = ["war3map", "war3mapSkin"];

/// All of one map's.
#[derive(Debug, Default)]
pub(crate) struct Objects {
    pub(crate) all: BTreeMap<(Kind, Rawcode), Object>,
    doodads: BTreeMap<Rawcode, Object>,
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

impl Object {
    /// Whether it is an item, as far as can be told without tables. The editor begins a new item's id with
    /// `I`, and the ids of the fields that only items have begin with `i`.
    pub(crate) fn seems_an_item(&self, id: Rawcode) -> bool {
        let initial = |id: Rawcode| id.to_u32().to_be_bytes()[0];
        initial(id) == b'I' || self.changes.iter().any(|change| initial(change.field) == b'i')
    }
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

fn files() -> impl Iterator<Item = (Option<Kind>, String)> {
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
            let has_levels = matches!(kind, None | Some(Kind::Ability));
            for (id, object) in listing::read(has_levels, source, strings, &mut objects.warnings)? {
                let unchanged =
                    || Object { base: object.base, at: object.at.clone(), changes: Vec::new() };
                let first = match kind {
                    Some(kind) => objects.all.entry((kind, id)).or_insert_with(unchanged),
                    None => objects.doodads.entry(id).or_insert_with(unchanged),
                };
                first.changes.extend(object.changes);
            }
        }
        Ok(objects)
    }

    /// Gives a doodad the model that the map has for it, and the stock kind that it was made from.
    pub(crate) fn dress(&self, doodad: &mut Doodad) {
        let Some(object) = Rawcode::new(&doodad.kind).and_then(|id| self.doodads.get(&id)) else {
            return;
        };
        let model = object.changes.iter().rfind(|change| change.field == DOODAD_MODEL);
        doodad.model = model.map(|change| change.value.text().to_owned());
        doodad.kind = object.base.to_string();
    }
}
