//! The state of a run as `--json` prints it and `[[expect]]` tables check it.

use std::collections::BTreeMap;
use std::fmt;

use ability_api::{Conditions, Millis};
use serde::{Deserialize, Serialize};

/// The world between two ticks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// The time of the next tick.
    pub time: Millis,
    /// A hash of all gameplay state.
    pub hash: StateHash,
    /// Units and destructables, by name.
    pub units: Vec<(String, UnitReport)>,
    /// The players who have owned anything, by number.
    pub players: Vec<(u8, PlayerReport)>,
    /// The items on the ground.
    pub items: Vec<GroundItemReport>,
    /// Live effects.
    pub effects: Vec<EffectReport>,
    /// Live lightning.
    pub lightning: Vec<LightningReport>,
    /// How many missiles are in flight.
    pub missiles: u32,
    /// How many of those there are of each row of `Missiles.txt`.
    pub missile_rows: BTreeMap<String, u32>,
    /// The labels of the sounds that are looping.
    pub loops: Vec<String>,
}

/// A hash of gameplay state, or of one part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StateHash(pub u64);

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// One unit or destructable.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct UnitReport {
    /// Its type's id.
    pub r#type: String,
    /// Its owner's number.
    pub player: u8,
    /// Whether it is alive.
    pub alive: bool,
    /// Where it is, or last was.
    pub at: [f32; 2],
    /// How high it flies.
    pub height: f32,
    /// Degrees anticlockwise from east, from 0 up to 360.
    pub facing: f32,
    /// Its life.
    pub life: f32,
    /// Its most life.
    pub max_life: f32,
    /// Its mana.
    pub mana: f32,
    /// Its most mana.
    pub max_mana: f32,
    /// Its speed now.
    pub speed: f32,
    /// Its armour now.
    pub armor: f32,
    /// Its level.
    pub level: u32,
    /// A hero's experience.
    pub experience: u32,
    /// Its buffs' ids and its Diablo II states' names, sorted.
    pub statuses: Vec<String>,
    /// How many stacks it has of each of those buffs.
    pub stacks: BTreeMap<String, u32>,
    /// The names of the conditions that it is in, such as `stunned`, sorted.
    pub conditions: Vec<String>,
    /// The seconds until each alias, or group of items, can be used again. Those that are ready are left out.
    pub cooldowns: BTreeMap<String, f32>,
    /// What it carries.
    pub items: Vec<ItemReport>,
    /// The gold that is left in it, if it is a mine.
    pub stock: u32,
    /// The animation that it plays.
    pub animation: String,
    /// The players, of those in the report, who can see it.
    pub seen_by: Vec<u8>,
    /// Its order: `idle`, `move`, `attack`, `hold`, `pickup`, `drop` or an alias; or else `absent`, `dead`, or
    /// `removed` once it has left the world.
    pub order: String,
}

/// What reports call some conditions, sorted.
pub fn condition_names(conditions: Conditions) -> Vec<String> {
    let mut names = Vec::from_iter(conditions.iter_names().map(|(name, _)| name.to_lowercase()));
    names.sort();
    names
}

/// One carried item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ItemReport {
    /// Its type's id.
    pub r#type: String,
    /// Its charges left.
    pub charges: u32,
}

/// One player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PlayerReport {
    /// Their gold.
    pub gold: i32,
    /// Their lumber.
    pub lumber: i32,
    /// The food that their living units use.
    pub food: u32,
    /// The food that their living units make.
    pub food_cap: u32,
}

/// One live effect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EffectReport {
    /// Its model.
    pub art: String,
    /// The unit that it follows.
    pub on: Option<String>,
    /// Where it is.
    pub at: [f32; 2],
    /// How far above that place or unit it is.
    pub height: f32,
    /// Degrees anticlockwise from east, from 0 up to 360.
    pub facing: f32,
}

/// One live bolt of lightning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LightningReport {
    /// Its style's id.
    pub id: String,
    /// Where it starts.
    pub from: [f32; 2],
    /// Where it ends.
    pub to: [f32; 2],
}

/// One item on the ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GroundItemReport {
    /// The name that orders call it by.
    pub name: String,
    /// Its type's id.
    pub r#type: String,
    /// Its charges left.
    pub charges: u32,
    /// Where it lies.
    pub at: [f32; 2],
}
