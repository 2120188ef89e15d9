use std::fmt;
use std::str::FromStr;

use ability_api::{AttackType, DefenseType, InvalidRawcode, Millis, Rawcode, Targets, Traits};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{ArtSet, Ballistics};

/// The id of a type of unit or destructable: a rawcode, or `dummy`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct UnitType(pub Rawcode);

impl UnitType {
    /// The default type, whose numbers make results exact. No text spells its code.
    pub const DUMMY: Self = Self(Rawcode::from_u32(0));
}

impl FromStr for UnitType {
    type Err = InvalidRawcode;

    fn from_str(text: &str) -> Result<Self, InvalidRawcode> {
        if text == "dummy" { Ok(Self::DUMMY) } else { text.parse().map(Self) }
    }
}

impl fmt::Display for UnitType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::DUMMY { f.pad("dummy") } else { self.0.fmt(f) }
    }
}

impl fmt::Debug for UnitType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A type of unit, structure or destructable. A hero's numbers are before its attributes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct UnitRow {
    /// Its name for players.
    pub name: String,
    /// What it counts as: exactly one kind from `targType`, and the rest from `type` and `race`.
    pub traits: Traits,
    /// `race`, in lower case.
    pub race: String,
    /// `buffType`, in lower case.
    pub buff_type: String,
    /// `level`.
    pub level: u32,
    /// `HP`.
    pub life: f32,
    /// `regenHP`, a second.
    pub life_regen: f32,
    /// `regenType`.
    pub regenerates: RegenWhen,
    /// `manaN`.
    pub mana: f32,
    /// `mana0`. A hero starts with all of its mana.
    pub starting_mana: f32,
    /// `regenMana`, a second.
    pub mana_regen: f32,
    /// `def`.
    pub armor: f32,
    /// `defType`.
    pub defense: DefenseType,
    /// `spd`.
    pub speed: f32,
    /// `turnRate`, in radians for each 0.03 s. With none it turns at once.
    pub turn_rate: f32,
    /// Whether `movetp` is `fly`.
    pub flies: bool,
    /// What `movetp` lets it cross.
    pub medium: Medium,
    /// `moveHeight`.
    pub fly_height: f32,
    /// `collision`.
    pub radius: f32,
    /// Half the size of the ground that it blocks, from `pathTex`. A unit with one cannot move.
    pub footprint: Option<Vec2>,
    /// `sight`.
    pub sight: f32,
    /// `nsight`.
    pub night_sight: f32,
    /// `acquire`.
    pub acquisition: f32,
    /// `castpt`.
    pub cast_point: Millis,
    /// `castbsw`, counted from the same start as the cast point.
    pub cast_backswing: Millis,
    /// The weapons that `weaponsOn` enables, in order.
    pub weapons: Vec<Weapon>,
    /// The other weapon, if it has two and `weaponsOn` enables one.
    pub spare_weapon: Option<Weapon>,
    /// `death`.
    pub death_time: Millis,
    /// Bit 0 of `deathType`.
    pub can_be_raised: bool,
    /// Bit 1 of `deathType`.
    pub decays: bool,
    /// `canSleep`.
    pub can_sleep: bool,
    /// `fused`.
    pub food_used: u32,
    /// `fmade`.
    pub food_made: u32,
    /// `goldcost`.
    pub gold_cost: u32,
    /// `lumbercost`.
    pub lumber_cost: u32,
    /// `cargoSize`.
    pub cargo_size: u32,
    /// `bountyplus`, `bountydice` and `bountysides`.
    pub gold_bounty: Dice,
    /// The same three for lumber.
    pub lumber_bounty: Dice,
    /// `abilList`, which it has at level 1.
    pub abilities: Vec<Rawcode>,
    /// `heroAbilList`, which a hero can learn.
    pub skills: Vec<Rawcode>,
    /// `auto`: the ability whose autocast starts on.
    pub autocast: Option<Rawcode>,
    /// `itemSlots`: how many items it can carry without an inventory ability.
    pub item_slots: u32,
    /// A hero's attributes.
    pub hero: Option<HeroRow>,
    /// `file`.
    pub model: Option<String>,
    /// How that model is shown.
    pub finish: Finish,
    /// `Specialart` and the like.
    pub art: ArtSet,
    /// `animProps`, in lower case.
    pub animation_properties: Vec<String>,
    /// `clips`: the animations that it has. With none it has one of each that is asked for.
    pub clips: Vec<Clip>,
    /// Whether it was made up for a type that a map uses and no layer has.
    pub is_stand_in: bool,
}

impl UnitRow {
    /// One of its weapons. The spare one comes last.
    pub fn weapon(&self, index: usize) -> Option<&Weapon> {
        self.weapons.iter().chain(&self.spare_weapon).nth(index)
    }
}

/// What a type moves over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Medium {
    /// Ground and shallow water.
    #[default]
    Land,
    /// `float`: only water.
    Water,
    /// `amph`: both.
    Shore,
    /// `fly`.
    Air,
}

/// How a type's model is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    /// `modelScale`.
    pub scale: f32,
    /// `red`, `green` and `blue`.
    pub tint: [u8; 3],
    /// `numVar`. With more than one, a number follows the model's name.
    pub variations: u8,
    /// `texFile`: what fills the model's replaceable texture.
    pub texture: Option<String>,
}

impl Default for Finish {
    fn default() -> Self {
        Self { scale: 1.0, tint: [255; 3], variations: 1, texture: None }
    }
}

/// When a unit's own life regeneration works.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RegenWhen {
    /// `always`.
    #[default]
    Always,
    /// `day`.
    Day,
    /// `night`.
    Night,
    /// `blight`.
    OnBlight,
    /// `none`.
    Never,
}

/// `plus` and `dice` throws of 1 to `sides`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dice {
    /// The fixed part.
    pub plus: f32,
    /// How many throws.
    pub dice: u16,
    /// The highest throw.
    pub sides: u32,
}

/// One of a unit's attacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    /// `targs`.
    pub targets: Targets,
    /// `atkType`.
    pub attack_type: AttackType,
    /// `dmgplus`, `dice` and `sides`.
    pub damage: Dice,
    /// `cool`.
    pub cooldown: Millis,
    /// `dmgpt`: the time from the start of a swing to its hit or launch.
    pub damage_point: Millis,
    /// `rangeN`.
    pub range: f32,
    /// `minRange`.
    pub min_range: f32,
    /// `RngBuff`: how much further the target may get during a swing.
    pub range_buffer: f32,
    /// `weapTp`.
    pub delivery: Delivery,
    /// Damage around the point of impact.
    pub splash: Option<Splash>,
    /// Damage beyond the target.
    pub spread: Option<Spread>,
    /// Its entry of `Missileart`.
    pub missile_art: Option<String>,
    /// Whether a script has switched it off for one unit.
    pub is_disabled: bool,
}

/// How a weapon's damage reaches its target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Delivery {
    /// At the damage point: `normal` and `instant`.
    Instant,
    /// By a missile at the unit: `missile`, `msplash`, `mbounce` and `mline`.
    Missile(Ballistics),
    /// By a missile at the ground where the unit stood: `artillery` and `aline`.
    Artillery(Ballistics),
}

/// Three rings of damage.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Splash {
    /// `splashTargs`.
    pub targets: Targets,
    /// Radius and share of the damage, from the inside out: `Farea` and 1, `Harea` and `Hfact`, `Qarea`
    /// and `Qfact`.
    pub rings: [(f32, f32); 3],
}

/// How an attack goes on past its target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    /// `splashTargs`.
    pub targets: Targets,
    /// `damageLoss`: the share of its damage that it loses with each victim.
    pub loss: f32,
    /// Where it goes.
    pub course: Course,
}

/// Where an attack goes past its target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Course {
    /// `mbounce`.
    Bounce {
        /// `targCount`, less the first target.
        hops: u32,
        /// `Farea`.
        radius: f32,
    },
    /// `mline` and `aline`.
    Line {
        /// `spillDist`.
        length: f32,
        /// `spillRadius`.
        radius: f32,
    },
}

/// What makes a unit a hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HeroRow {
    /// `STR`, `AGI` and `INT`, in the order of [`Attribute`].
    pub attributes: [f32; 3],
    /// `STRplus`, `AGIplus` and `INTplus`.
    pub gains: [f32; 3],
    /// `Primary`.
    pub primary: Attribute,
}

/// A hero's attribute.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attribute {
    /// Life and its regeneration.
    #[default]
    Strength,
    /// Armour and attack speed.
    Agility,
    /// Mana and its regeneration.
    Intelligence,
}

/// One animation of a model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clip {
    /// Its names in lower case, with any variant's number: `walk alternate 2`.
    pub name: String,
    /// How long it is; never zero.
    pub length: Millis,
}
