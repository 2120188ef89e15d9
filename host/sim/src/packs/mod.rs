//! Everything between the world and packs' code.

mod calls;
mod registry;
mod retiring;
mod services;
mod swap;

use ability_api::Point;
use glam::Vec2;

pub use calls::{CallSite, Fault, Observer};
pub(crate) use calls::{Calls, Notification, Request};
pub(crate) use registry::{Handler, Registry};
pub use registry::{Pack, SetupError};
pub(crate) use services::UNIT_LIMIT;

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
