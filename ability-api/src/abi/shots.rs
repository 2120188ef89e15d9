//! The values that cross the boundary for Diablo II's missiles and skills. Layouts here are frozen.

use std::fmt;

use abi_stable::StableAbi;
use abi_stable::std_types::ROption;
use serde::{Deserialize, Serialize};

use crate::diablo::{Cell, HitFlags, MissileFlags, Moment, ResultFlags};
use crate::{Rawcode, Unit};

/// Which function: it displays as `SrvDo 15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FunctionCode {
    /// The column.
    pub moment: Moment,
    /// The number in it.
    pub code: i32,
}

impl FunctionCode {
    /// What stands for it wherever a behaviour is known by a base code. No text spells one of these, so
    /// they never meet an ability's. A number that no pack can export gives one that none has.
    #[inline]
    pub fn key(self) -> Rawcode {
        let code = u16::try_from(self.code).map_or(1 << 16, u32::from);
        Rawcode::from_u32((self.moment.code() + 1) << 24 | code)
    }

    /// The function that a key stands for, if it is one's.
    pub fn from_key(key: Rawcode) -> Option<Self> {
        let number = (key.to_u32() >> 24).checked_sub(1)?;
        let moment = Some(Moment::from_code(number)).filter(|moment| moment.code() == number)?;
        Some(Self { moment, code: (key.to_u32() & 0xff_ffff) as i32 })
    }
}

impl fmt::Display for FunctionCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.moment, self.code)
    }
}

coded! {
    /// A number about the called missile. Some take an index, and some can be set.
    pub enum ShotNumber else Unknown {
        /// One from a later release.
        Unknown = 0,
        /// Its row's position.
        Row = 1,
        /// Its level.
        Level = 2,
        /// The frames that it has run.
        Age = 3,
        /// The frames that it has left.
        Left = 4,
        /// The frames that its row lives at its level.
        Life = 5,
        /// Its row's `Range`.
        Range = 6,
        /// Its row's `Radius`.
        Radius = 7,
        /// The frames that the map has run.
        Clock = 8,
        /// Whether it changed cell in the frame before.
        IsOnNewCell = 9,
        /// Its speed.
        Speed = 10,
        /// One of its functions' own numbers.
        Memory = 11,
        /// The seed of its random numbers.
        Seed = 12,
        /// Whether it marks its cell (1) or its whole shape (2).
        Marks = 13,
        /// The code of its row's `Element`, or -1.
        Element = 14,
        /// The calc of a `Moment`.
        Calc = 15,
        /// One of its skill's parameters.
        SkillParam = 16,
        /// One of its skill's calcs.
        SkillCalc = 17,
        /// The position of one of its skill's missiles, or -1.
        SkillMissile = 18,
        /// An end of its skill's physical damage.
        SkillPhysical = 19,
        /// The length of its skill's element.
        SkillLength = 20,
        /// Its skill's `aurarangecalc`.
        AuraRange = 21,
        /// Its skill's `auralencalc`.
        AuraLength = 22,
        /// Its skill's `aurafilter`.
        AuraFilter = 23,
        /// `InitSteps`.
        HiddenFor = 24,
        /// `AnimLen`.
        Pictures = 25,
        /// `SubStart` or `SubStop`.
        LoopBound = 26,
        /// The picture of its animation that shows.
        Picture = 27,
        /// The 16ths of a picture that a frame adds.
        PictureRate = 28,
        /// How high it is drawn.
        Height = 29,
        /// What a frame adds to that.
        Rise = 30,
        /// Its light's radius.
        Light = 31,
        /// Whether it bounced in the frame before.
        HasBounced = 32,
    }
}

coded! {
    /// A cell or a step about the called missile.
    pub enum ShotCell else Here {
        /// Where it is.
        Here = 0,
        /// Where it was made.
        Origin = 1,
        /// The step that it was last aimed along.
        Aim = 2,
        /// Where that step led.
        Goal = 3,
    }
}

/// A `Blow`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, StableAbi)]
#[allow(missing_docs, reason = "the fields are those of the public struct")]
pub struct RawBlow {
    pub physical: i32,
    pub fire: i32,
    pub magic: i32,
    pub lightning: i32,
    pub cold: i32,
    pub poison: i32,
    pub burn: i32,
    pub life_drain: i32,
    pub mana_drain: i32,
    pub stamina_drain: i32,
    pub chill_length: i32,
    pub freeze_length: i32,
    pub poison_length: i32,
    pub burn_length: i32,
    pub stun_length: i32,
    pub knockback_chance: i32,
    pub hit_class: i32,
    pub result: ResultFlags,
    pub spoils_drops: bool,
}

/// An `Impact`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, StableAbi)]
#[allow(missing_docs, reason = "the fields are those of the public struct")]
pub struct RawImpact {
    pub flags: MissileFlags,
    pub result: ResultFlags,
    pub hit_flags: HitFlags,
    pub hit_class: i32,
}

/// A `Launch`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, StableAbi)]
pub struct RawLaunch {
    /// The row's position. With none, nothing is launched.
    pub row: ROption<u32>,
    /// Where it starts, if not where its maker is.
    pub from: ROption<Cell>,
    /// The step that it is aimed along.
    pub aim: Cell,
    /// The unit that it is locked on.
    pub target: Unit,
    /// Its level, if not its maker's.
    pub level: ROption<i32>,
    /// Its frames, if not its row's.
    pub life: ROption<i32>,
    /// How often its `SubLoop` is added to that.
    pub loops: i32,
    /// Its velocity, if not its row's.
    pub velocity: ROption<i32>,
    /// A `Path`.
    pub path: u32,
    /// What its functions remember at first.
    pub memory: [i32; 4],
    /// Has it touch this unit at once or, if that is nobody, end at once.
    pub strike: ROption<Unit>,
    /// How it is drawn.
    pub look: RawLook,
}

/// How a launched missile is drawn, beyond what its row says. Distances are in pixels.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, StableAbi)]
#[serde(default)]
pub struct RawLook {
    /// How high it is.
    pub height: i32,
    /// What a frame adds to that.
    pub rise: i32,
    /// What a frame adds to the rise, up to `most_rise`.
    pub lift: i32,
    /// The most that `lift` makes of the rise.
    pub most_rise: i32,
    /// How far to the west of its place it is.
    pub slide: i32,
    /// What a frame takes from that.
    pub slide_rate: i32,
    /// How many bounces it has left.
    pub bounces: i32,
    /// The percentage of its height that each bounce loses.
    pub damping: i32,
    /// The frames that a bounce takes.
    pub bounce_frames: i32,
    /// Its light's radius, if not its row's.
    pub light: ROption<i32>,
    /// The 16ths of a picture that a frame adds, or 0 for its row's.
    pub picture_rate: i32,
    /// The frames for which it waits unseen.
    pub delay: i32,
    /// Whether it starts on its last picture.
    pub is_spent: bool,
}

/// The rest of a `Launch`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, StableAbi)]
pub struct RawExtras {
    /// A percentage that is added to its physical damage.
    pub physical_bonus: i32,
    /// A percentage that is added to its own element.
    pub elemental_bonus: i32,
    /// Its `Activate`, if not its row's.
    pub activate: ROption<i32>,
    /// The most frames that it lives.
    pub longest: ROption<i32>,
    /// What is added to its row's velocity.
    pub faster: i32,
    /// The seed of its random numbers, if not a random one.
    pub seed: ROption<i32>,
}

/// A `SkillState`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, StableAbi)]
pub struct RawSkillState {
    /// A `Recipient`.
    pub recipient: u32,
    /// Its frames, if not its skill's.
    pub frames: ROption<i32>,
    /// A bit for each aura stat that it has.
    pub stats: u32,
    /// Whether it has the passive stats.
    pub has_passives: bool,
}

coded! {
    /// A number about the skill of a call. Some take an index.
    pub enum SkillNumber else Unknown {
        /// One from a later release.
        Unknown = 0,
        /// Its level.
        Level = 1,
        /// Its `SkillFlags`.
        Flags = 2,
        /// The code of its start function, its do function or its state's function.
        Function = 3,
        /// One of its parameters.
        Param = 4,
        /// One of its calcs.
        Calc = 5,
        /// One of its `prgcalc` columns.
        ChargeCalc = 6,
        /// The position of one of its missiles, or -1.
        Missile = 7,
        /// Its mana, in 256ths.
        Mana = 8,
        /// `startmana`.
        StartMana = 9,
        /// `perdelay`.
        Period = 10,
        /// `aurarangecalc`.
        AuraRange = 11,
        /// `auralencalc`.
        AuraLength = 12,
        /// `aurafilter`.
        AuraFilter = 13,
        /// One of its `aurastatcalc` columns.
        AuraStat = 14,
        /// The code of its `Element`, or -1.
        Element = 15,
        /// The length of its element.
        ElementLength = 16,
        /// Its `ResultFlags`.
        Result = 17,
    }
}
