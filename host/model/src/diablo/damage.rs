//! The damage columns that missiles and skills share, and the damage that comes of them.

use ability_api::diablo::Blow;
use serde::{Deserialize, Serialize};

use super::{Calc, Element, End, HitFlags, ResultFlags};

/// Damage in 256ths of a point. Arithmetic on it saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Amount(pub i32);

impl Amount {
    /// One point.
    pub const POINT: Self = Self(Blow::POINT);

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
    #[inline]
    pub(super) fn shifted(number: i32, hit_shift: u8) -> Self {
        Self(number.saturating_mul(if hit_shift < 31 { 1 << hit_shift } else { i32::MAX }))
    }

    #[inline]
    pub(super) fn raised(self, percent: i32) -> Self {
        Self(raise(self.0, percent))
    }
}

/// Adds a percentage, which is truncated.
#[inline]
pub(super) fn raise(value: i32, percent: i32) -> i32 {
    saturate(i64::from(value) + i64::from(value) * i64::from(percent) / 100)
}

#[inline]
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

    #[inline]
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
    /// For each hit, or for each frame if the element is poison or burn.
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
    #[inline]
    pub fn at(&self, level: i32) -> i32 {
        let mut value = i64::from(self.base);
        for (tier, step) in Self::BOUNDS.windows(2).zip(self.steps) {
            if level <= tier[0] {
                break;
            }
            value += i64::from(level.min(tier[1]) - tier[0]) * i64::from(step);
        }
        saturate(value)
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

impl SpanColumns {
    /// Whether either bound is other than 0 at some level.
    pub fn is_filled(&self) -> bool {
        [self.min, self.max] != [Tiers::default(); 2]
    }
}

/// The damage columns of a missile or a skill.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DamageColumns {
    /// `HitShift`: the numbers are in 256ths at 0, and in points at 8.
    pub hit_shift: u8,
    /// The physical part.
    pub physical: SpanColumns,
    /// `EType`. Without one, the elemental part and the length are only for calcs to read.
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
    /// `HitClass`, which only packs read.
    pub hit_class: i32,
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
