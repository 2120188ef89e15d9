use abi_stable::StableAbi;
use serde::{Deserialize, Serialize};

use crate::{Point, Unit};

coded! {
    /// One of the art fields of an ability's or buff's row.
    pub enum Slot else Effect {
        /// `Effectart`.
        Effect = 0,
        /// `Targetart`.
        Target = 1,
        /// `Casterart`.
        Caster = 2,
        /// `Specialart`.
        Special = 3,
        /// `Areaeffectart`.
        Area = 4,
        /// `Missileart`.
        Missile = 5,
    }
}

/// A unit, which is followed as it moves, or a fixed point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    /// Wherever this unit is.
    Unit(Unit),
    /// This point.
    Point(Point),
}

impl From<Unit> for Place {
    fn from(unit: Unit) -> Self {
        Self::Unit(unit)
    }
}

impl From<Point> for Place {
    fn from(point: Point) -> Self {
        Self::Point(point)
    }
}

/// A handle to a lasting effect. It is the same whatever art is installed, so state may hold it.
#[repr(transparent)]
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    StableAbi,
)]
pub struct Effect(u64);

#[doc(hidden)]
impl Effect {
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}
