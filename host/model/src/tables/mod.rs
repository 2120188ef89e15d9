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

impl Tables {
    /// The alias that stands for the skill of that name, in any case.
    pub fn skill_alias(&self, name: &str) -> Option<Rawcode> {
        let skill = self.diablo.skill_named(name)?;
        self.abilities.iter().find(|(_, row)| row.skill == Some(skill)).map(|(alias, _)| alias)
    }

    /// What maps, traces and reports call an alias: its id, or a skill's name.
    pub fn ability_key(&self, alias: Rawcode) -> String {
        let skill = self.abilities.get(alias).filter(|row| row.skill.is_some());
        skill.map_or_else(|| alias.to_string(), |row| row.name.clone())
    }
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

impl<Id, Row> IntoIterator for Table<Id, Row> {
    type Item = (Id, Row);
    type IntoIter = std::iter::Zip<std::vec::IntoIter<Id>, std::vec::IntoIter<Row>>;

    fn into_iter(self) -> Self::IntoIter {
        self.ids.into_iter().zip(self.rows)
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
