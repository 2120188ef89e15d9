//! The fields that a script has set on one unit, ability or item. They are laid over the rows that the tables have at
//! the time, so the other fields still follow an author's edits.

use std::collections::BTreeMap;

use ability_api::{Rawcode, Unit};
use hotcast_model::{Field, FieldValue, UnitType};
use serde::{Deserialize, Serialize};

use super::ItemId;

/// Whose row is edited.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Edited {
    /// A unit's, while it is of that type.
    Unit(Unit, UnitType),
    /// That of a unit's alias. It outlasts the unit for as long as anything that it cast is running.
    Ability(Unit, Rawcode),
    Item(ItemId),
}

pub(crate) type Edits = BTreeMap<Field, FieldValue>;
