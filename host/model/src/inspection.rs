use ability_api::host::{Operation, TargetKind};
use ability_api::{AttackType, DefenseType, Millis, Rawcode, Stat, Switch};
use glam::Vec3;
use hotcast_frame::Id;
use serde::{Deserialize, Serialize};

use crate::UnitReport;

/// What the window shows about a selected unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    /// Its figure in the frame.
    pub id: Id,
    /// The name that commands call it by.
    pub name: String,
    /// Its type's name for players.
    pub title: String,
    /// Its numbers.
    pub report: UnitReport,
    /// Its abilities that some pack implements, but for those that a status hides or its owner may not use.
    pub abilities: Vec<AbilityButton>,
    /// The skills that a hero has yet to master.
    pub skills: Vec<SkillButton>,
    /// The points that it has to spend on them.
    pub skill_points: u32,
    /// Its buffs.
    pub statuses: Vec<StatusLine>,
    /// What it carries.
    pub items: Vec<ItemButton>,
    /// How many items it can carry.
    pub item_slots: u8,
    /// Its owner's gold.
    pub gold: i32,
    /// Its owner's lumber.
    pub lumber: i32,
}

/// One button of a command card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AbilityButton {
    /// The alias.
    pub alias: Rawcode,
    /// Its name for players.
    pub name: String,
    /// Its row's hotkey.
    pub hotkey: Option<char>,
    /// The unit's level in it.
    pub level: u32,
    /// What it is aimed at; `None` for a passive, which cannot be ordered.
    pub target: Option<TargetKind>,
    /// What its switch means.
    pub switch: Switch,
    /// Whether that switch is on.
    pub on: bool,
    /// Its mana cost.
    pub cost: f32,
    /// Its range.
    pub range: f32,
    /// Its area's radius.
    pub area: f32,
    /// Its whole cooldown.
    pub cooldown: Millis,
    /// How much of that is left.
    pub ready_in: Millis,
}

/// One skill that a hero may spend a point on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SkillButton {
    /// The alias.
    pub alias: Rawcode,
    /// Its name for players.
    pub name: String,
    /// Its row's hotkey.
    pub hotkey: Option<char>,
    /// The level that a point would buy, or why none can be spent on it now.
    pub next_level: Result<u32, String>,
}

/// One buff on a unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatusLine {
    /// Its name for players, or else its id.
    pub name: String,
    /// How long it has left, if it is timed.
    pub remaining: Option<Millis>,
}

/// One item of an inventory.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ItemButton {
    /// Its type.
    pub item_type: Rawcode,
    /// Its name for players.
    pub name: String,
    /// The charges that it has left, if it counts them.
    pub charges: Option<u32>,
    /// What a use casts, if it can be used.
    pub ability: Option<AbilityButton>,
}

/// What is at work in a unit, for an author to see.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnitDetails {
    /// The statuses and passives on it, and then the tasks that it started.
    pub instances: Vec<InstanceLine>,
    /// Its stats.
    pub stats: Vec<StatLine>,
    /// A hero's strength, agility and intelligence.
    pub attributes: Option<[f32; 3]>,
    /// The weapons that it uses.
    pub weapons: Vec<WeaponLine>,
    /// The type of its armour.
    pub defense: DefenseType,
}

/// One weapon, with all that its unit's statuses do to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WeaponLine {
    /// The least and the most that it hits for, before armour.
    pub damage: [f32; 2],
    /// Its type.
    pub attack_type: AttackType,
    /// The seconds between hits.
    pub period: f32,
    /// Its reach.
    pub range: f32,
}

/// A living unit, in a list of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RosterLine {
    /// Its figure in the frame.
    pub id: Id,
    /// The name that commands call it by.
    pub name: String,
    /// Its type's name for players.
    pub title: String,
    /// Its owner's number.
    pub player: u8,
}

/// One status, passive or task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InstanceLine {
    /// Tells it from the others, for as long as it lasts.
    pub serial: u64,
    /// What it is.
    pub kind: InstanceKind,
    /// The pack that has its code.
    pub pack: String,
    /// Its `NAME` there.
    pub name: String,
    /// The alias that it came from.
    pub alias: Rawcode,
    /// That alias's level.
    pub level: u32,
    /// Who cast it, if they are still in the world.
    pub caster: Option<String>,
    /// How long it has left, if it is timed.
    pub remaining: Option<Millis>,
    /// How long until it next runs, if it is to.
    pub runs_in: Option<Millis>,
    /// Its state, a line for each field.
    pub fields: Vec<String>,
}

/// What a pack's live state is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum InstanceKind {
    Status,
    Passive,
    Aura,
    Task,
    Channel,
}

/// One stat, and where it comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatLine {
    /// Which.
    pub stat: Stat,
    /// What it comes to.
    pub value: f32,
    /// What it is made of, its base first.
    pub sources: Vec<StatSource>,
}

/// One part of a stat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatSource {
    /// The unit's row, the map, its attributes or a status.
    pub name: String,
    /// How it counts.
    pub operation: Operation,
    /// By how much.
    pub value: f32,
}

/// Life that a unit has just lost or gained.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Floater {
    /// Where the unit's feet were.
    pub at: Vec3,
    /// Negative for damage.
    pub amount: f32,
    /// Whether it came from a weapon.
    pub is_attack: bool,
    /// When it happened.
    pub time: Millis,
}

impl Floater {
    /// How long one is shown.
    pub const LIFE: Millis = Millis(1_200);
}
