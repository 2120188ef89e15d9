use std::fmt;

use ability_api::{Millis, Rawcode, Targets};
use serde::{Deserialize, Serialize};

use super::{ArtSet, Ballistics};

/// One alias of an ability, in the one layout that packs see.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AbilityRow {
    /// The base code, which picks the behaviour.
    pub code: Rawcode,
    /// Its name for players.
    pub name: String,
    /// Its key on the command card.
    pub hotkey: Option<char>,
    /// Its levels; never empty.
    pub levels: Vec<AbilityLevel>,
    /// The names that order it.
    pub orders: OrderNames,
    /// Its own art. The simulation falls back to the base code's.
    pub art: ArtSet,
    /// How its missiles fly.
    pub missile: Ballistics,
}

impl AbilityRow {
    /// The level of that number, from 1. The last level serves any further ones.
    pub fn level(&self, level: u32) -> &AbilityLevel {
        &self.levels[(level.max(1) as usize).min(self.levels.len()) - 1]
    }
}

/// An ability's order names, in lower case. The game's files give some abilities two.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OrderNames {
    /// `Order`: casts it, or turns a toggle on.
    pub cast: Vec<String>,
    /// `Unorder`: turns a toggle off.
    pub turn_off: Vec<String>,
    /// `Orderon`.
    pub autocast_on: Vec<String>,
    /// `Orderoff`.
    pub autocast_off: Vec<String>,
}

/// The columns of one level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AbilityLevel {
    /// `targs`.
    pub targets: Targets,
    /// `Cast`, in seconds.
    pub cast: f32,
    /// `Dur`, in seconds. Some abilities give a negative one a meaning.
    pub duration: f32,
    /// `HeroDur`, in seconds.
    pub hero_duration: f32,
    /// `Cool`, in seconds.
    pub cooldown: f32,
    /// `Cost`.
    pub cost: f32,
    /// `Area`.
    pub area: f32,
    /// `Rng`.
    pub range: f32,
    /// `DataA` onwards. Cells past the end are empty.
    pub data: Vec<Cell>,
    /// `UnitID`.
    pub units: Vec<Rawcode>,
    /// `BuffID`.
    pub buffs: Vec<Rawcode>,
    /// `EfctID`.
    pub effects: Vec<Rawcode>,
}

impl AbilityLevel {
    /// How long its statuses last on a hero, or on anything else.
    pub fn duration_on(&self, hero: bool) -> Millis {
        Millis::from_seconds(if hero { self.hero_duration } else { self.duration })
    }

    /// Its columns, in the order of the game's table. `DataA` to `DataI` are always there, as every later
    /// layout has them.
    pub fn columns(&self) -> impl Iterator<Item = LevelColumn> + use<> {
        use LevelColumn::*;
        let data = (0..self.data.len().clamp(9, 26) as u8).map(Data);
        [Targets, Cast, Duration, HeroDuration, Cooldown, Cost, Area, Range]
            .into_iter()
            .chain(data)
            .chain([Units, Buffs, Effects])
    }

    /// One of them, as a row would state it.
    pub fn cell(&self, column: LevelColumn) -> Cell {
        let list = |ids: &[Rawcode]| {
            Cell::Text(Vec::from_iter(ids.iter().map(Rawcode::to_string)).join(","))
        };
        match column {
            LevelColumn::Targets => {
                let tokens =
                    self.targets.iter_names().map(|(name, _)| name.to_lowercase().replace('_', ""));
                Cell::Text(Vec::from_iter(tokens).join(","))
            }
            LevelColumn::Cast => Cell::Number(self.cast),
            LevelColumn::Duration => Cell::Number(self.duration),
            LevelColumn::HeroDuration => Cell::Number(self.hero_duration),
            LevelColumn::Cooldown => Cell::Number(self.cooldown),
            LevelColumn::Cost => Cell::Number(self.cost),
            LevelColumn::Area => Cell::Number(self.area),
            LevelColumn::Range => Cell::Number(self.range),
            LevelColumn::Data(index) => {
                self.data.get(usize::from(index)).cloned().unwrap_or(Cell::Number(0.0))
            }
            LevelColumn::Units => list(&self.units),
            LevelColumn::Buffs => list(&self.buffs),
            LevelColumn::Effects => list(&self.effects),
        }
    }
}

/// A column that has a value for each level. It displays as its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "each is a field of `AbilityLevel`")]
pub enum LevelColumn {
    Targets,
    Cast,
    Duration,
    HeroDuration,
    Cooldown,
    Cost,
    Area,
    Range,
    /// From 0, which is `DataA`, to 25.
    Data(u8),
    Units,
    Buffs,
    Effects,
}

impl fmt::Display for LevelColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Targets => "targs",
            Self::Cast => "Cast",
            Self::Duration => "Dur",
            Self::HeroDuration => "HeroDur",
            Self::Cooldown => "Cool",
            Self::Cost => "Cost",
            Self::Area => "Area",
            Self::Range => "Rng",
            Self::Data(index) => return write!(f, "Data{}", char::from(b'A' + index.min(&25))),
            Self::Units => "UnitID",
            Self::Buffs => "BuffID",
            Self::Effects => "EfctID",
        })
    }
}

/// One value of a row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    /// A number. An empty cell is 0, and a truth value 0 or 1.
    Number(f32),
    /// An id, a comma-separated list of them, or a word.
    Text(String),
}

impl Cell {
    /// Its number, or 0 for text.
    pub fn number(&self) -> f32 {
        match self {
            Self::Number(number) => *number,
            Self::Text(_) => 0.0,
        }
    }

    /// The id at that position in its list.
    pub fn id(&self, index: usize) -> Option<Rawcode> {
        match self {
            Self::Number(_) => None,
            Self::Text(text) => Rawcode::new(text.split(',').nth(index)?.trim()),
        }
    }
}
