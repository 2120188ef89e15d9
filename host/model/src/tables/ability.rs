use std::fmt;

use ability_api::host::Column;
use ability_api::{Rawcode, Targets};
use serde::{Deserialize, Serialize};

use super::{ArtSet, Ballistics};
use crate::diablo::SkillId;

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
    /// `reqLevel`: the level that a hero needs to learn it.
    pub required_level: u32,
    /// `levelSkip`: how many more it needs for each further level. 0 means the game's constant.
    pub level_skip: u32,
    /// Whether it has `Requires`, and a `checkDep` that is not 0.
    pub needs_research: bool,
    /// `inert`: it is only an icon, a marker or a command of the host's, and so needs no pack.
    pub is_inert: bool,
    /// The row of `Skills.txt` that it stands for. Its cost and cooldown then come from there, at any level.
    pub skill: Option<SkillId>,
}

impl AbilityRow {
    /// Whether a hero must be past level 1 to learn it.
    pub fn is_ultimate(&self) -> bool {
        self.required_level > 1
    }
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
    /// The columns that a row written in TOML leaves out. In the game's tables a blank cell is a deliberate 0.
    pub missing: ColumnSet,
}

impl AbilityLevel {
    /// The number in a column, which is 0 for one that holds anything else.
    #[inline]
    pub fn number(&self, column: LevelColumn) -> f32 {
        match column {
            LevelColumn::Cast => self.cast,
            LevelColumn::Duration => self.duration,
            LevelColumn::HeroDuration => self.hero_duration,
            LevelColumn::Cooldown => self.cooldown,
            LevelColumn::Cost => self.cost,
            LevelColumn::Area => self.area,
            LevelColumn::Range => self.range,
            LevelColumn::Data(index) => self.data.get(usize::from(index)).map_or(0.0, Cell::number),
            LevelColumn::Targets
            | LevelColumn::Units
            | LevelColumn::Buffs
            | LevelColumn::Effects => 0.0,
        }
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
            LevelColumn::Data(index) => {
                self.data.get(usize::from(index)).cloned().unwrap_or(Cell::Number(0.0))
            }
            LevelColumn::Units => list(&self.units),
            LevelColumn::Buffs => list(&self.buffs),
            LevelColumn::Effects => list(&self.effects),
            _ => Cell::Number(self.number(column)),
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

impl LevelColumn {
    const FIXED: [Self; 11] = {
        use LevelColumn::*;
        [Targets, Cast, Duration, HeroDuration, Cooldown, Cost, Area, Range, Units, Buffs, Effects]
    };
    const DATA_COUNT: u8 = 26;

    /// Every column.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::FIXED.into_iter().chain((0..Self::DATA_COUNT).map(Self::Data))
    }

    /// The column that a pack names with this code.
    #[inline]
    pub fn from_code(code: u32) -> Option<Self> {
        Some(match Column::from_code(code) {
            Column::Cast => Self::Cast,
            Column::Duration => Self::Duration,
            Column::HeroDuration => Self::HeroDuration,
            Column::Cooldown => Self::Cooldown,
            Column::Cost => Self::Cost,
            Column::Area => Self::Area,
            Column::Range => Self::Range,
            Column::Unit => Self::Units,
            Column::Buff => Self::Buffs,
            Column::Effect => Self::Effects,
            _ => {
                let index = u8::try_from(code.checked_sub(Column::Data.code())?).ok();
                Self::Data(index.filter(|&index| index < Self::DATA_COUNT)?)
            }
        })
    }

    /// It for a message: its key in backticks, after its name if it has one.
    pub fn quoted(self, name: Option<&str>) -> String {
        match name.filter(|name| !name.eq_ignore_ascii_case(&self.to_string())) {
            Some(name) => format!("`{name}` (`{self}`)"),
            None => format!("`{self}`"),
        }
    }

    fn bit(self) -> u64 {
        let position = match self {
            Self::Data(index) => Self::FIXED.len() + usize::from(index.min(Self::DATA_COUNT)),
            fixed => Self::FIXED.iter().take_while(|&&other| other != fixed).count(),
        };
        1 << position
    }
}

/// A set of [`LevelColumn`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnSet(u64);

impl ColumnSet {
    /// Adds a column.
    pub fn insert(&mut self, column: LevelColumn) {
        self.0 |= column.bit();
    }

    /// Takes a column out.
    pub fn remove(&mut self, column: LevelColumn) {
        self.0 &= !column.bit();
    }

    /// Whether it has the column.
    pub fn contains(self, column: LevelColumn) -> bool {
        self.0 & column.bit() != 0
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its columns.
    pub fn iter(self) -> impl Iterator<Item = LevelColumn> {
        LevelColumn::all().filter(move |&column| self.contains(column))
    }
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
