//! The values that cross the boundary. Enums cross as their codes. Layouts here are frozen.

use abi_stable::StableAbi;
use abi_stable::std_types::{ROption, RStr, RString, RVec};
use serde::{Deserialize, Serialize};

use super::shots::RawImpact;
use crate::{Item, Millis, Place, Player, Point, Rawcode, StatusId, Traits, Unit};

coded! {
    /// How a call went.
    pub enum Reply else Done {
        /// The hook ran.
        Done = 0,
        /// The behaviour has no such hook, and the host may stop calling it.
        Unsubscribed = 1,
    }
}

coded! {
    /// Which trait an export implements.
    pub enum ExportKind else Task {
        /// `Ability`.
        Ability = 0,
        /// `Passive`.
        Passive = 1,
        /// `Status`.
        Status = 2,
        /// `Task`.
        Task = 3,
        /// `Missile`.
        Missile = 4,
        /// A `diablo::Function`, whose code is its `FunctionCode::key`.
        Function = 5,
    }
}

coded! {
    /// What an ability is aimed at.
    pub enum TargetKind else None {
        /// Nothing.
        None = 0,
        /// A unit.
        Unit = 1,
        /// A point.
        Point = 2,
        /// A unit or a point.
        Either = 3,
        /// Whichever of those a column of its row says.
        ByRow = 4,
    }
}

coded! {
    /// A column of an ability's row.
    pub enum Column else Data {
        /// `Cast`.
        Cast = 0,
        /// `Dur`.
        Duration = 1,
        /// `HeroDur`.
        HeroDuration = 2,
        /// `Cool`.
        Cooldown = 3,
        /// `Cost`.
        Cost = 4,
        /// `Area`.
        Area = 5,
        /// `Rng`.
        Range = 6,
        /// `UnitID`.
        Unit = 7,
        /// `BuffID`.
        Buff = 8,
        /// `EfctID`.
        Effect = 9,
        /// `DataA`. The later letters have the codes that follow.
        Data = 256,
    }
}

coded! {
    /// A number about a unit that modifiers do not touch.
    pub enum Measure else Life {
        /// Its life.
        Life = 0,
        /// Its mana.
        Mana = 1,
        /// Its facing, in radians.
        Facing = 2,
        /// Its level.
        Level = 3,
        /// Its height above the ground.
        Height = 4,
        /// The code of its `Activity`.
        Activity = 5,
        /// The gold that is left in it.
        Stock = 6,
        /// A hero's experience.
        Experience = 7,
        /// The radius of its body.
        Radius = 8,
        /// Whether statuses last their row's `HeroDur` on it.
        TakesHeroDuration = 10,
        /// The code of its `DefenseType`.
        Defense = 11,
        /// A hero's unspent skill points.
        SkillPoints = 12,
        /// Whether it is channelling.
        IsChannelling = 13,
    }
}

coded! {
    /// How a modifier changes a stat.
    pub enum Operation else Add {
        /// By a fixed amount.
        Add = 0,
        /// By a share of its base.
        AddShare = 1,
        /// By a factor, after the limits.
        Multiply = 2,
        /// Up to a least value, after the limits.
        AtLeast = 3,
        /// By lowering the lower limit.
        AllowDownTo = 4,
        /// By a fixed amount, if no other of this operation is greater.
        AddBest = 5,
        /// Down to a greatest value, last of all.
        AtMost = 6,
    }
}

coded! {
    /// How long a status lasts.
    pub enum Lasting else Given {
        /// The row's duration for its holder.
        Row = 0,
        /// `RawTerms::length`.
        Given = 1,
        /// While the caster's ability is switched on.
        WhileOn = 2,
        /// While the status or task that applies it does.
        WhileCaller = 3,
    }
}

coded! {
    /// Something that a status declares besides its modifiers, conditions and aura, or that a task or a missile does.
    /// Numbers with fractions are the bits of an `f32`.
    pub enum Property else Unknown {
        /// One from a later release.
        Unknown = 0,
        /// The milliseconds from one of its ticks to the next.
        Period = 1,
        /// A `Tag`.
        Tag = 2,
        /// Its strength, for `Stacking::Strongest`.
        Strength = 3,
        /// The player that controls its holder.
        Owner = 4,
        /// The unit type that its holder looks like.
        Look = 5,
        /// The unit type that its holder has.
        Form = 6,
        /// Its holder's red, green, blue and opacity, from the high byte of 32 bits down.
        Tint = 7,
        /// An alias that its holder has, in the high half, and its level.
        Grant = 8,
        /// An alias of its holder's, in the high half, and the one that takes its place. 0 is its own alias.
        Replace = 9,
        /// How many charges its alias has.
        Charges = 10,
        /// The radius within which it hears of events.
        Earshot = 11,
        /// The radius of its area or hitbox. The properties below count only after this.
        Radius = 12,
        /// The unit that the area is round.
        CentreUnit = 13,
        /// The point that the area is round, as an event's field has it.
        CentrePoint = 14,
        /// The target mask of the area or hitbox.
        Mask = 15,
        /// The radius of the hitbox as it lands.
        FinalRadius = 16,
        /// That walls stop the missile.
        StoppedByWalls = 17,
        /// Its holder's `ItemLimits`.
        ItemLimits = 18,
        /// Its holder's `WeaponRules`.
        WeaponRules = 19,
        /// The milliseconds for which its aura stays on a unit that has left.
        Linger = 20,
    }
}

coded! {
    /// A number about one of a unit's abilities.
    pub enum AbilityNumber else Level {
        /// Its level.
        Level = 0,
        /// The milliseconds until its cooldown is wholly over.
        Cooldown = 1,
        /// How many casts are ready.
        Charges = 2,
        /// Its cost in mana.
        Cost = 3,
    }
}

coded! {
    /// A number about a player.
    pub enum PlayerNumber else Gold {
        /// Its gold.
        Gold = 0,
        /// Its lumber.
        Lumber = 1,
        /// The food that its units use.
        FoodUsed = 2,
        /// The food that its units make.
        FoodCap = 3,
        /// Whether its units pay their killers.
        GivesBounty = 4,
    }
}

coded! {
    /// A number about a point.
    pub enum Terrain else Walkable {
        /// Whether a walker can be there.
        Walkable = 0,
        /// Its cliff level.
        CliffLevel = 1,
        /// The height of its ground.
        Height = 2,
        /// Whether it is in deep water.
        DeepWater = 3,
    }
}

coded! {
    /// A number about an ability's row that is the same at every level.
    pub enum RowFact else Unknown {
        /// One from a later release.
        Unknown = 0,
        /// Whether its `reqLevel` is above 1.
        IsUltimate = 1,
        /// Whether it has a requirement that counts.
        NeedsResearch = 2,
        /// How many levels it has.
        Levels = 3,
    }
}

coded! {
    /// The cases of `Order`.
    pub enum OrderKind else Stop {
        /// `Order::Stop`.
        Stop = 0,
        /// `Order::Hold`.
        Hold = 1,
        /// `Order::Move`.
        Move = 2,
        /// `Order::Attack`.
        Attack = 3,
        /// `Order::Cast`.
        Cast = 4,
        /// `Order::Autocast`, on.
        AutocastOn = 5,
        /// `Order::Autocast`, off.
        AutocastOff = 6,
        /// `Order::PickUp`.
        PickUp = 7,
        /// `Order::Use`.
        Use = 8,
        /// `Order::Drop`.
        Drop = 9,
    }
}

/// A `Motion`.
#[repr(C)]
#[derive(Clone, Copy, Debug, StableAbi)]
pub struct RawMotion {
    /// Its goal.
    pub to: RawPlace,
    /// World units a second.
    pub speed: f32,
    /// How far short of its goal it stops.
    pub gap: f32,
    /// The height of its arc, if it is a leap.
    pub leap: ROption<f32>,
}

/// What a call is about.
#[repr(C)]
#[derive(Clone, Copy, Debug, StableAbi)]
pub struct RawCall {
    /// The behaviour's position among the pack's exports.
    pub export: u32,
    /// A `Hook`.
    pub hook: u32,
    /// For `Hook::End` an `End`, for `Hook::Act` an `Activity`, and for `Hook::PushEnded` a `PushEnd`.
    pub detail: u32,
    /// The alias that was cast.
    pub alias: Rawcode,
    /// The level that it was cast at.
    pub level: u32,
    /// The caster's owner.
    pub player: Player,
    /// The caster.
    pub caster: Unit,
    /// The status's holder, or else the caster.
    pub holder: Unit,
    /// The cast's target, where the missile is or landed, or the unit that entered, left, was touched or was pushed.
    pub target: RawPlace,
    /// The item that is being, or was, used.
    pub item: Item,
}

/// One behaviour of a pack.
#[repr(C)]
#[derive(Clone, Copy, Debug, StableAbi)]
pub struct RawExport {
    /// An [`ExportKind`].
    pub kind: u32,
    /// The state's name; empty for an ability.
    pub name: RStr<'static>,
    /// An ability's or passive's base code.
    pub code: Rawcode,
    /// An ability's [`TargetKind`].
    pub target: u32,
    /// An ability's `Switch`.
    pub switch: u32,
    /// A status's `Stacking`.
    pub stacking: u32,
    /// An ability's `Timing`.
    pub timing: u32,
    /// An ability's `Blocking`.
    pub blocking: u32,
    /// The traits that bring a passive with them.
    pub innate_to: Traits,
    /// Yes-or-no properties, each of which is clear by default: [`NOT_MAGIC`](Self::NOT_MAGIC) and so on.
    pub flags: u32,
}

impl RawExport {
    /// The ability can target units that are immune to magic.
    pub const NOT_MAGIC: u32 = 1;
    /// The ability is cast from next to its target.
    pub const NEEDS_CONTACT: u32 = 1 << 1;
    /// The ability checks its own targets.
    pub const IGNORES_MASK: u32 = 1 << 2;
    /// The ability is a change of form.
    pub const FORM: u32 = 1 << 3;
    /// The status hears events early.
    pub const EARLY: u32 = 1 << 8;
    /// The status hears events late.
    pub const LATE: u32 = 1 << 9;
    /// Where the two bits of its `SpellClass` begin.
    pub const CLASS_SHIFT: u32 = 4;
}

/// A column that an ability or passive reads.
#[repr(C)]
#[derive(Clone, Copy, Debug, StableAbi)]
pub struct RawColumn {
    /// What rows may call it, in any case.
    pub name: RStr<'static>,
    /// A [`Column`].
    pub column: u32,
    /// Yes-or-no properties, each of which is clear by default: [`OPTIONAL`](Self::OPTIONAL) and so on.
    pub flags: u32,
}

impl RawColumn {
    /// A row may leave it out.
    pub const OPTIONAL: u32 = 1;
    /// It is read as a number, a time or a truth value.
    pub const NUMERIC: u32 = 1 << 1;
    /// It holds the ability's order name.
    pub const NAMES_ORDER: u32 = 1 << 2;
    /// It says what the ability is aimed at.
    pub const AIMS: u32 = 1 << 3;
    /// Where the [`TargetKind`]s for its values 0 to 3 begin, two bits each.
    pub const AIMS_SHIFT: u32 = 8;
}

/// A unit or, if that is nobody, a point.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, StableAbi)]
pub struct RawPlace {
    /// The unit.
    pub unit: Unit,
    /// The point.
    pub point: Point,
}

impl From<Place> for RawPlace {
    fn from(place: Place) -> Self {
        match place {
            // The default handle is nobody, and must not turn into the origin.
            Place::Unit(unit) => Self { unit, point: Point::new(f32::NAN, f32::NAN) },
            Place::Point(point) => Self { unit: Unit::default(), point },
        }
    }
}

impl From<RawPlace> for Place {
    fn from(raw: RawPlace) -> Self {
        let is_point = raw.point.x.is_finite() && raw.point.y.is_finite();
        if raw.unit == Unit::default() && is_point {
            Self::Point(raw.point)
        } else {
            Self::Unit(raw.unit)
        }
    }
}

/// A `Hit`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, StableAbi)]
pub struct RawHit {
    /// Who deals it.
    pub source: Unit,
    /// Who takes it.
    pub target: Unit,
    /// Where it lands.
    pub at: Point,
    /// Points of life.
    pub amount: f32,
    /// An `AttackType`.
    pub attack_type: u32,
    /// A `DamageKind`.
    pub kind: u32,
    /// The `Hit`'s booleans: [`ATTACK`](Self::ATTACK) and so on.
    pub flags: u32,
    /// What a row of `Missiles.txt` says of it.
    pub impact: ROption<RawImpact>,
}

impl RawHit {
    /// `Hit::is_attack`.
    pub const ATTACK: u32 = 1;
    /// `Hit::is_weapon_missile`.
    pub const MISSILE: u32 = 1 << 1;
    /// `Hit::deflect`.
    pub const DEFLECT: u32 = 1 << 2;
    /// `Hit::is_reflected`.
    pub const REFLECTED: u32 = 1 << 3;
    /// `Hit::is_ranged`.
    pub const RANGED: u32 = 1 << 4;
    /// `Hit::can_heal`.
    pub const CAN_HEAL: u32 = 1 << 5;
}

/// The value of one field of an event. `EventField` gives each type's form.
#[repr(C)]
#[derive(Clone, Debug, Default, StableAbi)]
pub struct RawValue {
    /// Which case of an enum it is.
    pub case: u32,
    /// A number or a handle.
    pub bits: u64,
    /// A text.
    pub text: RString,
    /// A list of numbers.
    pub list: RVec<u64>,
}

/// One change to a stat.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, StableAbi)]
pub struct RawModifier {
    /// A `Stat`.
    pub stat: u32,
    /// An [`Operation`].
    pub operation: u32,
    /// The amount, share or factor.
    pub value: f32,
}

/// A `Terms`.
#[repr(C)]
#[derive(Clone, Copy, Debug, StableAbi)]
pub struct RawTerms {
    /// A buff's id, or else a position in the row's `BuffID`; none for a hidden status.
    pub buff: ROption<u32>,
    /// A [`Lasting`].
    pub lasting: u32,
    /// For [`Lasting::Given`], how long.
    pub length: Millis,
    /// Whether a dispel removes it.
    pub dispellable: bool,
}

/// A `Length`: the seconds in a cell of the call's row times a factor, plus a fixed time.
#[repr(C)]
#[derive(Clone, Copy, Debug, StableAbi)]
pub struct RawLength {
    /// A [`Column`]; none if there is only the fixed time.
    pub column: ROption<u32>,
    /// The factor.
    pub factor: f32,
    /// The fixed time.
    pub plus: Millis,
}

impl RawLength {
    /// A time that depends on no cell.
    pub const fn fixed(time: Millis) -> Self {
        Self { column: ROption::RNone, factor: 1.0, plus: time }
    }

    /// The time in a [`Column`].
    pub const fn cell(column: u32) -> Self {
        Self { column: ROption::RSome(column), factor: 1.0, plus: Millis::ZERO }
    }
}

/// A request for art.
#[repr(C)]
#[derive(Clone, Copy, Debug, StableAbi)]
pub struct RawEffect {
    /// A `Slot`.
    pub slot: u32,
    /// The position in the slot's list.
    pub index: u32,
    /// Where to show it.
    pub at: RawPlace,
    /// How far above that.
    pub height: f32,
    /// Whether it stays until it is ended.
    pub lasting: bool,
}

coded! {
    /// What a request does to a unit's animation.
    pub enum Animating else Play {
        /// Plays it, with the unit's required names.
        Play = 0,
        /// Plays it, without them.
        PlayExactly = 1,
        /// Adds to the required names.
        Require = 2,
    }
}

/// One level of one row. The default means the call's own.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, StableAbi)]
pub struct RawRow {
    /// The alias.
    pub alias: Rawcode,
    /// The level, from 1.
    pub level: u32,
}

/// A `PassiveInfo`.
#[repr(C)]
#[derive(Clone, Copy, Debug, StableAbi)]
pub struct RawPassive {
    /// Its handle.
    pub id: StatusId,
    /// Its alias and level.
    pub row: RawRow,
    /// Its base code.
    pub code: Rawcode,
}
