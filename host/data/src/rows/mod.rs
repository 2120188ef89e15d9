//! Rows as a layer states them, whatever the file format: an id and some columns of text.

mod column;
mod edits;
mod unused;
mod value;

use std::sync::Arc;

use ability_api::{Rawcode, rawcode};
use hotcast_model::UnitType;
use smallvec::SmallVec;

pub(crate) use column::{Column, Kind, WeaponColumn};
pub(crate) use edits::{
    Edits, KEYS, MAP_KEYS, ability_cells, column_named, fields, is_unused, unknown_key,
};
pub(crate) use value::Value;

use crate::Error;
use crate::text::{Located, Location};

/// The type of destructable that the host's base data has.
pub(crate) const TREE: UnitType = UnitType(rawcode!("tree"));

/// A column and what it holds: one value, or one for each level with the last serving the rest.
/// An order name has one for each name that the files give.
pub(crate) type Field = (Column, SmallVec<[Value; 1]>);

/// A key of an ability's row that is no column's own. Only the pack that implements the row's code can say what it is.
#[derive(Debug)]
pub(crate) struct NamedField {
    pub(crate) name: Located<String>,
    /// A mistake in them matters only if the key turns out to be a column's.
    pub(crate) values: Result<SmallVec<[Value; 1]>, Error>,
}

/// What one file says about one row.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) id: Rawcode,
    /// Where its id is written.
    pub(crate) at: Location,
    /// The row that it starts as a copy of.
    pub(crate) base: Option<Located<Rawcode>>,
    pub(crate) code: Option<Rawcode>,
    pub(crate) levels: Option<u32>,
    pub(crate) fields: Vec<Field>,
    pub(crate) named: Vec<NamedField>,
    /// An ability's `Description`: one, or one for each level.
    pub(crate) description: Option<Arc<[Value]>>,
    /// Whether its fields go on past its levels, as a table's column groups do.
    pub(crate) has_spare_levels: bool,
}

impl Entry {
    pub(crate) fn new(id: Rawcode, at: Location) -> Self {
        Self {
            id,
            at,
            base: None,
            code: None,
            levels: None,
            fields: Vec::new(),
            named: Vec::new(),
            description: None,
            has_spare_levels: false,
        }
    }
}

/// A gameplay constant or a pack's option.
#[derive(Debug)]
pub(crate) struct Setting {
    pub(crate) name: Located<String>,
    /// A comma-separated list of numbers.
    pub(crate) value: Value,
}

/// One cell that a map lays over a row of Diablo II's.
#[derive(Debug)]
pub(crate) struct CellEdit {
    pub(crate) row: Located<String>,
    pub(crate) column: Located<String>,
    pub(crate) value: Value,
}
