//! Points and distances.

use ability_api::Point;
use glam::Vec2;

pub(crate) fn to_vec(point: Point) -> Vec2 {
    Vec2::new(point.x, point.y)
}

pub(crate) fn to_point(vec: Vec2) -> Point {
    Point::new(vec.x, vec.y)
}

/// A pack's point, unless it is infinite or not a number.
pub(crate) fn finite(point: Point) -> Option<Vec2> {
    Some(to_vec(point)).filter(|point| point.is_finite())
}

/// How far out of range a unit may be and still count as in it, which absorbs rounding.
pub(crate) const TOLERANCE: f32 = 0.05;
/// A weapon with a longer range is a ranged one.
pub(crate) const MELEE_RANGE: f32 = 200.0;
