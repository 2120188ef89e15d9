use std::fmt;

use ability_api::diablo::Path;
use ability_api::{Player, Rawcode};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::UnitType;

/// An order from a map or a player. It names units rather than holding handles, so it means the same in
/// any build.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command {
    /// Who is ordered: units such as `seer`, `seer.3` or `osw1#2`, or whole blocks.
    pub units: Vec<String>,
    /// What they are to do.
    pub action: Action,
    /// What at.
    pub aim: Aim,
    /// Whether it waits behind their other orders instead of replacing them.
    pub queued: bool,
}

/// What a unit is told to do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Action {
    /// Go to a point, or follow a unit.
    Move,
    /// Attack a unit, or go to a point and fight on the way.
    Attack,
    /// Drop all orders.
    Stop,
    /// Stay put, and attack only what is in reach.
    Hold,
    /// Cast an alias. A toggle that is on is turned off.
    Cast(Rawcode),
    /// Switch an alias's autocast on or off.
    Autocast(Rawcode, bool),
    /// Whatever this lower-case order name means among the unit's abilities.
    Named(String),
    /// Fetch the item that is aimed at.
    PickUp,
    /// Use a carried item of this type.
    Use(Rawcode),
    /// Put a carried item of this type down, here or at a point, or give it to a unit.
    Drop(Rawcode),
    /// Fire a row of `Missiles.txt`, at once and without touching its orders.
    Fire(Box<Firing>),
    /// Have an alias at this level from now on, or at level 0 lose it.
    Learn(Rawcode, u32),
    /// Put a new unit at the point. Nobody is ordered.
    Spawn(UnitType, Player),
    /// Put a new item on the ground at the point. Nobody is ordered.
    PlaceItem(Rawcode),
    /// Spend a skill point on one of a hero's skills.
    LearnSkill(Rawcode),
    /// Go to and fro between here and a point, fighting on the way; or follow a unit.
    Patrol,
    /// Have a player type a line of chat, for the script to hear. Nobody is ordered.
    Chat(Player, String),
    /// Have a player press Esc, for the script to hear. Nobody is ordered.
    Escape(Player),
    /// Change the units by hand, or make one of that name. It is no order, and nothing can refuse it.
    Edit(Box<UnitEdit>),
}

/// What an author does to a unit. A field that is not given stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct UnitEdit {
    /// What the unit is made from, if it is new.
    pub new: Option<NewUnit>,
    /// Where it is put.
    pub at: Option<Vec2>,
    /// Degrees anticlockwise from east.
    pub facing: Option<f32>,
    /// Its owner.
    pub player: Option<Player>,
    /// Its level.
    pub level: Option<u32>,
    /// Its life.
    pub life: Option<f32>,
    /// Its mana.
    pub mana: Option<f32>,
    /// Aliases that it has from now on, at these levels. At level 0 it loses one.
    pub abilities: Vec<(Rawcode, u32)>,
    /// Whether its cooldowns end, and its life and mana are filled.
    pub refreshes: bool,
    /// Whether it leaves the world, with no death.
    pub removes: bool,
}

/// What a new unit is made from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NewUnit {
    /// A type.
    OfType(UnitType),
    /// The unit of that name: its type, owner, level, abilities and items, and what its map gave it.
    CopyOf(String),
}

impl From<UnitEdit> for Action {
    fn from(edit: UnitEdit) -> Self {
        Self::Edit(Box::new(edit))
    }
}

impl Action {
    /// The most bytes in a line of [chat](Self::Chat).
    pub const LONGEST_CHAT: usize = 255;

    /// Whether it sets a fight up, rather than being a move in one.
    pub fn is_edit(&self) -> bool {
        matches!(self, Self::Edit(_) | Self::Learn(..) | Self::Spawn(..) | Self::PlaceItem(_))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move => f.write_str("move"),
            Self::Attack => f.write_str("attack"),
            Self::Stop => f.write_str("stop"),
            Self::Patrol => f.write_str("patrol"),
            Self::Hold => f.write_str("hold"),
            Self::PickUp => f.write_str("pickup"),
            Self::Use(_) => f.write_str("use"),
            Self::Drop(_) => f.write_str("drop"),
            Self::Spawn(..) => f.write_str("spawn"),
            Self::PlaceItem(_) => f.write_str("place"),
            Self::LearnSkill(_) => f.write_str("learn"),
            Self::Chat(..) => f.write_str("chat"),
            Self::Escape(_) => f.write_str("escape"),
            Self::Edit(_) => f.write_str("edit"),
            Self::Cast(alias) | Self::Autocast(alias, _) | Self::Learn(alias, _) => alias.fmt(f),
            Self::Named(name) => f.write_str(name),
            Self::Fire(firing) => f.write_str(&firing.missile),
        }
    }
}

/// What the maker of a missile decides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Firing {
    /// The row's name.
    pub missile: String,
    /// Its level.
    pub level: i32,
    /// The skill that makes it, if not its usual one.
    pub skill: Option<String>,
    /// Where it starts, if not in the usual place.
    pub from: Option<Vec2>,
    /// The shape of its flight.
    pub path: Path,
    /// Its frames, if not its row's.
    pub life: Option<i32>,
    /// How often its `SubLoop` is added to its life.
    pub loops: i32,
    /// The first number that its functions remember, such as a chain's hops.
    pub count: i32,
}

impl Default for Firing {
    fn default() -> Self {
        let (missile, path) = (String::new(), Path::Straight);
        Self { missile, level: 1, skill: None, from: None, path, life: None, loops: 0, count: 0 }
    }
}

/// What an order is aimed at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aim {
    /// Nothing.
    None,
    /// The unit, destructable or item of that name.
    Unit(String),
    /// A point.
    Point(Vec2),
}
