use serde::{Deserialize, Serialize};

use crate::{Point, Unit};

coded! {
    /// One of the art fields of an ability's or buff's row.
    ///
    /// [`Context`](crate::Context#effect-requests) has an example.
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
///
/// A method that takes one takes a [`Unit`] or a [`Point`] as well. It will never have a third case.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Splashes round whatever it is aimed at, and strikes a unit that it is aimed at twice.
/// fn cast(cx: &mut Context, at: Place) {
///     for unit in cx.targets_in(at, cx.get(Field::AREA)) {
///         let times = if at == Place::Unit(unit) { 2.0 } else { 1.0 };
///         cx.damage(unit, Damage::spell(50.0) * times);
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    /// Wherever this unit is.
    Unit(Unit),
    /// This point.
    Point(Point),
}

/// Nobody, so that state can hold a place.
impl Default for Place {
    fn default() -> Self {
        Self::Unit(Unit::default())
    }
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
    ///
    /// [`Context`](crate::Context#effect-requests) has an example.
    pub struct Effect;
}
