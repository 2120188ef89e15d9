//! The damage columns that missiles and skills share, and the damage that comes of them.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

use super::{Calc, End};

/// Damage in 256ths of a point. Arithmetic on it saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Amount(pub i32);

impl Amount {
    /// One point.
    pub const POINT: Self = Self(256);

    /// In points, exactly.
    pub fn points(self) -> f64 {
        f64::from(self.0) / f64::from(Self::POINT.0)
    }

    /// In points, truncated.
    pub fn whole_points(self) -> i32 {
        self.0 / Self::POINT.0
    }

    /// As a rate for each frame, the whole points that it comes to.
    pub fn over(self, frames: i32) -> i64 {
        i64::from(self.0) * i64::from(frames) / i64::from(Self::POINT.0)
    }

    /// A number from a damage column, under a `HitShift`.
    pub(super) fn shifted(number: i32, hit_shift: u8) -> Self {
        Self(number.saturating_mul(2_i32.saturating_pow(hit_shift.into())))
    }

    pub(super) fn raised(self, percent: i32) -> Self {
        Self(raise(self.0, percent))
    }
}

/// Adds a percentage, which is truncated.
pub(super) fn raise(value: i32, percent: i32) -> i32 {
    saturate(i64::from(value) + i64::from(value) * i64::from(percent) / 100)
}

fn saturate(value: i64) -> i32 {
    value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// The bounds of a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    /// The low bound.
    pub min: Amount,
    /// The high bound.
    pub max: Amount,
}

impl Span {
    pub(super) fn end(self, end: End) -> Amount {
        match end {
            End::Min => self.min,
            End::Max => self.max,
        }
    }

    pub(super) fn raised(self, percent: i32) -> Self {
        Self { min: self.min.raised(percent), max: self.max.raised(percent) }
    }
}

/// What a missile deals at one level, before any share of its owner's weapon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Damage {
    /// For each hit.
    pub physical: Span,
    /// The kind of the elemental part.
    pub element: Option<Element>,
    /// For each hit, or for each frame if the element [is a rate](Element::is_rate).
    pub elemental: Span,
    /// The frames that the element lasts.
    pub length: i32,
}

/// A number that grows with each level after the first, by a step that depends on the level's tier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tiers {
    /// The value at level 1.
    pub base: i32,
    /// The step for levels 2 to 8, 9 to 16, 17 to 22, 23 to 28, and from 29.
    pub steps: [i32; 5],
}

impl Tiers {
    /// Level 1, and then the last level of each tier.
    const BOUNDS: [i32; 6] = [1, 8, 16, 22, 28, i32::MAX];

    /// The value at a level.
    pub fn at(&self, level: i32) -> i32 {
        let levels = Self::BOUNDS.windows(2).map(|tier| level.clamp(tier[0], tier[1]) - tier[0]);
        let gains =
            levels.zip(self.steps).map(|(levels, step)| i64::from(levels) * i64::from(step));
        saturate(i64::from(self.base) + gains.sum::<i64>())
    }
}

/// The columns for the bounds of a roll.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SpanColumns {
    /// The low bound.
    pub min: Tiers,
    /// The high bound.
    pub max: Tiers,
    /// The percentage that is added to both.
    pub synergy: Calc,
}

/// The damage columns of a missile or a skill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DamageColumns {
    /// `HitShift`: the numbers are in 256ths at 0, and in points at 8.
    pub hit_shift: u8,
    /// The physical part.
    pub physical: SpanColumns,
    /// `EType`. Without one, the elemental part and the length are unused.
    pub element: Option<Element>,
    /// The elemental part.
    pub elemental: SpanColumns,
    /// `ELen` and `ELevLen`, whose third step serves every level from 17.
    pub length: Tiers,
    /// `ELenSymPerCalc`, which only skills have.
    pub length_synergy: Calc,
    /// `SrcDamage` or `SrcDam`: the 128ths of the owner's weapon that are added. A missile's -1 turns
    /// its skill's share off.
    pub weapon_share: i32,
    /// `ResultFlags`.
    pub result: ResultFlags,
    /// `HitFlags`.
    pub hit: HitFlags,
    /// `HitClass`, which picks the sound and overlay of a hit.
    pub hit_class: i32,
}

/// A value of `EType`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Element {
    Fire,
    Lightning,
    Magic,
    Cold,
    Poison,
    LifeDrain,
    ManaDrain,
    StaminaDrain,
    Stun,
    Random,
    Burn,
    Freeze,
}

impl Element {
    /// All of them.
    pub const ALL: [Self; 12] = [
        Self::Fire,
        Self::Lightning,
        Self::Magic,
        Self::Cold,
        Self::Poison,
        Self::LifeDrain,
        Self::ManaDrain,
        Self::StaminaDrain,
        Self::Stun,
        Self::Random,
        Self::Burn,
        Self::Freeze,
    ];

    /// How the tables spell it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Fire => "fire",
            Self::Lightning => "ltng",
            Self::Magic => "mag",
            Self::Cold => "cold",
            Self::Poison => "pois",
            Self::LifeDrain => "life",
            Self::ManaDrain => "mana",
            Self::StaminaDrain => "stam",
            Self::Stun => "stun",
            Self::Random => "rand",
            Self::Burn => "burn",
            Self::Freeze => "frze",
        }
    }

    /// Whether its damage is dealt on every frame of its length.
    pub fn is_rate(self) -> bool {
        matches!(self, Self::Poison | Self::Burn)
    }
}

bitflags! {
    /// How the targets of area damage react. Bits without a name are kept.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct ResultFlags: u32 {
        /// The damage lands.
        const HIT = 1;
        /// The target dies.
        const DEATH = 1 << 1;
        /// It staggers.
        const GET_HIT = 1 << 2;
        /// It is knocked back.
        const KNOCKBACK = 1 << 3;
        /// It blocks.
        const BLOCK = 1 << 4;
        /// Its passives stay out of it.
        const NO_PASSIVE = 1 << 5;
        /// It dodges.
        const DODGE = 1 << 7;
        /// It avoids.
        const AVOID = 1 << 8;
        /// It evades.
        const EVADE = 1 << 9;
        /// Friends are spared.
        const IGNORE_FRIENDLY = 1 << 12;
        /// The damage counts twice.
        const DOUBLE_DAMAGE = 1 << 13;
        /// It shows the hit without staggering.
        const SOFT_HIT = 1 << 14;
        /// It blocks with two claws.
        const WEAPON_BLOCK = 1 << 15;
    }

    /// What goes into area damage. Bits without a name are kept.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct HitFlags: u32 {
        /// The owner's physical damage is left out.
        const NO_PHYSICAL = 1;
        /// All of the owner's damage is left out.
        const NO_DAMAGE = 1 << 1;
        /// It steals no life.
        const NO_LIFE_STEAL = 1 << 2;
        /// It steals no mana.
        const NO_MANA_STEAL = 1 << 3;
        /// It steals no stamina.
        const NO_STAMINA_STEAL = 1 << 4;
        /// It takes the source's damage.
        const SOURCE_DAMAGE = 1 << 5;
        /// It sets off no event.
        const NO_EVENTS = 1 << 7;
        /// It passes the defences of the undead.
        const BYPASS_UNDEAD = 1 << 8;
        /// It passes the defences of demons.
        const BYPASS_DEMONS = 1 << 9;
        /// It passes the defences of beasts.
        const BYPASS_BEASTS = 1 << 10;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_adds_the_step_of_its_tier() {
        let tiers = Tiers { base: 0, steps: [1, 10, 100, 1000, 10_000] };
        let levels = [0, 1, 2, 8, 9, 16, 17, 22, 23, 28, 29];
        let values = [0, 0, 1, 7, 17, 87, 187, 687, 1687, 6687, 16_687];
        assert_eq!(levels.map(|level| tiers.at(level)), values);
        assert_eq!(tiers.at(i32::MAX), i32::MAX);
    }
}
