use std::sync::Arc;

use ability_api::{Millis, Player, Rawcode, Traits};
use glam::Vec2;
use hotcast_frame::{Land, Zone};
use serde::{Deserialize, Serialize};

use crate::{Command, Script, TerrainGrid, UnitType};

/// How a map begins, and the orders that it gives as it runs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scenario {
    /// The seed of its random numbers.
    pub seed: u64,
    /// The time from one tick to the next; never zero.
    pub step: Millis,
    /// Its south-west and north-east corners.
    pub bounds: [Vec2; 2],
    /// The hour of the day at which it begins.
    pub hour: f32,
    /// The groups of players who are allies, or share their vision, or both.
    pub forces: Vec<Force>,
    /// Units and structures, in file order.
    pub units: Vec<Placement>,
    /// Destructables, in file order.
    pub destructables: Vec<Placement>,
    /// Items on the ground, in file order.
    pub items: Vec<ItemPlacement>,
    /// Towns, walls and water.
    pub zones: Vec<Zone>,
    /// Rain, snow and the like.
    pub weather: Vec<Weather>,
    /// Orders, in file order.
    pub orders: Vec<TimedCommand>,
    /// A Warcraft III map's land, as it is seen. The simulation is not sent it.
    #[serde(skip)]
    pub land: Option<Arc<Land>>,
    /// The same land, as it bears on walking and seeing.
    pub terrain_grid: Option<Arc<TerrainGrid>>,
    /// What runs beside the orders.
    pub script: Option<Arc<Script>>,
    /// What the user should know of how the map was read. Each is a warning as it begins.
    pub notices: Vec<String>,
}

impl Scenario {
    /// The most that [`step`](Self::step) may be.
    pub const LONGEST_STEP: Millis = Millis(60_000);

    /// The most that its [`bounds`](Self::bounds) may be apart, each way.
    pub const LONGEST_SIDE: f32 = 131_072.0;
}

/// A group of players. Two players are allies, or share their vision, if any force that has them both says so.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Force {
    /// Its members.
    pub players: Vec<Player>,
    /// Whether they are allies.
    pub is_allied: bool,
    /// Whether each sees all that the others do.
    pub shares_vision: bool,
}

impl Force {
    /// Allies who share their vision.
    pub fn of_allies(players: Vec<Player>) -> Self {
        Self { players, is_allied: true, shares_vision: true }
    }
}

/// One unit or destructable, or a block of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// Its name. Without one it is called by its type and a number.
    pub name: Option<String>,
    /// Its type.
    pub unit_type: UnitType,
    /// Its owner.
    pub player: Player,
    /// Where each one stands.
    pub positions: Vec<Vec2>,
    /// Whether it was given a `count`, so that its members are `name.0`, `name.1` and so on.
    pub is_block: bool,
    /// Radians anticlockwise from east.
    pub facing: f32,
    /// Its starting life, if not all of it.
    pub life: Option<f32>,
    /// Its starting mana, if not its type's.
    pub mana: Option<f32>,
    /// A hero's level, or another unit's if not its type's.
    pub level: Option<u32>,
    /// Aliases and levels, added to those of its type.
    pub abilities: Vec<(Rawcode, u32)>,
    /// The aliases whose autocast starts on.
    pub autocast: Vec<Rawcode>,
    /// The types of the items that it carries.
    pub items: Vec<Rawcode>,
    /// The gold in it, if it is a mine.
    pub stock: Option<u32>,
    /// Where it differs from its type for good.
    pub overrides: Overrides,
    /// Its Diablo II stats and skills.
    pub training: Training,
    /// The Diablo II states that it is in for good.
    pub states: Vec<String>,
    /// Whether it comes from the World Editor's files, and so is what the map's script may create too.
    pub is_editors: bool,
    /// Its starting share of its most life, where [`life`](Self::life) is not given.
    pub life_share: Option<f32>,
    /// What its model is scaled by, if not its type's number.
    pub scale: Option<f32>,
    /// Which of its model's variations it is.
    pub variation: u8,
}

/// A unit's Diablo II stats and skills, by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    /// Each in lower case, with its amount.
    pub stats: Vec<(String, i32)>,
    /// Each with how well it is known.
    pub skills: Vec<(String, SkillLevel)>,
}

/// How well a skill is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SkillLevel {
    /// Its level, with bonuses.
    pub level: i32,
    /// The points spent in it, which synergies count.
    pub points: i32,
}

/// Weather over part of the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weather {
    /// Its art.
    pub art: String,
    /// Its south-west and north-east corners.
    pub bounds: [Vec2; 2],
}

/// Numbers that replace those of a unit's type. Each is the final value before statuses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Overrides {
    /// Its most life.
    pub max_life: Option<f32>,
    /// Its most mana.
    pub max_mana: Option<f32>,
    /// Its speed.
    pub speed: Option<f32>,
    /// Its armour.
    pub armor: Option<f32>,
    /// Its only weapon.
    pub attack: Option<SimpleAttack>,
    /// Traits that it has besides its type's. A kind among them replaces its type's kind.
    pub traits: Traits,
}

/// An attack of normal type that lands at once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SimpleAttack {
    /// Damage before armour.
    pub damage: f32,
    /// The time between hits.
    pub cooldown: Millis,
    /// Its reach, edge to edge.
    pub range: f32,
}

/// A command, given in the first tick at or after its time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedCommand {
    /// When.
    pub time: Millis,
    /// What.
    pub command: Command,
}

/// An item on the ground.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ItemPlacement {
    /// Its name. Without one it is called by its type and a number.
    pub name: Option<String>,
    /// Its type.
    pub item_type: Rawcode,
    /// Where it lies.
    pub at: Vec2,
    /// Its charges, if not its type's.
    pub charges: Option<u32>,
    /// As for a [`Placement`].
    pub is_editors: bool,
}
