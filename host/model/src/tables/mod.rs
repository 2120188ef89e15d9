//! Game data after every layer has been applied. All numbers in it are finite.

mod ability;
mod art;
mod fields;
mod item;
mod settings;
mod tech;
mod unit;

use ability_api::Rawcode;
use hotcast_frame::BoltStyle;
use serde::{Deserialize, Serialize};

use crate::diablo::Diablo;

pub use ability::{AbilityLevel, AbilityRow, Cell, ColumnSet, LevelColumn, OrderNames};
pub use art::{ArtSet, Ballistics, BuffRow, SLOTS};
pub use fields::{ATTACK_TYPES, Field, FieldValue, Fields};
pub use item::ItemRow;
pub use settings::Settings;
pub use tech::TechRow;
pub use unit::{
    Attribute, Clip, Course, Delivery, Dice, Finish, HeroRow, Medium, RegenWhen, Splash, Spread,
    UnitRow, UnitType, Weapon,
};

/// All the data that a map runs on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    /// Abilities, by alias.
    pub abilities: Table<Rawcode, AbilityRow>,
    /// Buffs and effect objects.
    pub buffs: Table<Rawcode, BuffRow>,
    /// Types of unit and structure, `dummy` among them.
    pub units: Table<UnitType, UnitRow>,
    /// How scripts name, count and draw those types.
    pub tech: Table<UnitType, TechRow>,
    /// Types of destructable, `tree` among them.
    pub destructables: Table<UnitType, UnitRow>,
    /// Types of item.
    pub items: Table<Rawcode, ItemRow>,
    /// Styles of lightning.
    pub lightning: Table<Rawcode, BoltStyle>,
    /// Gameplay constants and packs' options.
    pub settings: Settings,
    /// Diablo II's missiles, and what they link to.
    pub diablo: Diablo,
}

/// Rows sorted by id, so that an id can be resolved to a position once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table<Id, Row> {
    ids: Vec<Id>,
    rows: Vec<Row>,
}

impl<Id: Ord + Copy, Row> Table<Id, Row> {
    /// The row with that id.
    pub fn get(&self, id: Id) -> Option<&Row> {
        self.position(id).map(|position| &self.rows[position])
    }

    /// Where the row with that id is in [`rows`](Self::rows).
    pub fn position(&self, id: Id) -> Option<usize> {
        self.ids.binary_search(&id).ok()
    }

    /// The rows, in the order of their ids.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Each id with its row.
    pub fn iter(&self) -> impl Iterator<Item = (Id, &Row)> {
        self.ids.iter().copied().zip(&self.rows)
    }
}

impl<Id, Row> Default for Table<Id, Row> {
    fn default() -> Self {
        Self { ids: Vec::new(), rows: Vec::new() }
    }
}

/// Of rows with the same id, the last wins.
impl<Id: Ord, Row> FromIterator<(Id, Row)> for Table<Id, Row> {
    fn from_iter<I: IntoIterator<Item = (Id, Row)>>(rows: I) -> Self {
        let mut sorted = std::collections::BTreeMap::new();
        sorted.extend(rows);
        let (ids, rows) = sorted.into_iter().unzip();
        Self { ids, rows }
    }
}
