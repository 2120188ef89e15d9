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

handle! {
    /// A handle to a lasting effect. It is the same whatever art is installed, so state may hold it.
    pub struct Effect;
}
