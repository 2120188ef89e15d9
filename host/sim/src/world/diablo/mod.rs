//! The saved state of Diablo II's missiles, and of its stats and states on units.
//!
//! A live missile is a *shot*. Real shots are gameplay. *Phantoms* are those that client functions make: they are
//! presentation, and exist only while somebody watches.

mod character;
mod dice;
mod motion;
mod shapes;
mod shot_damage;
mod shots;
mod states;
mod volley;

use ability_api::Millis;
use ability_api::diablo::{Blow, Cell};
use glam::Vec2;

use super::{to_point, to_vec};

pub(crate) use character::{Character, StatMask};
pub(crate) use dice::Dice;
pub(crate) use motion::{Motion, ShotRoute, Trail, VEL, to_world};
pub(crate) use shapes::{Sizes, bit, position, touch};
pub(crate) use shot_damage::{Bonus, Bounds, KINDS, Share, ShotDamage, WHOLE};
pub(crate) use shots::{Details, LEVELS, Marks, Shot};
pub(crate) use states::{DamageOverTime, Grant, State};
pub(crate) use volley::{FunctionCall, ShotIx, Side, Tag, Volley};

/// The time from one frame to the next, whatever the map's step.
pub(crate) const FRAME: Millis = Millis(40);

pub(crate) fn cell_at(point: Vec2) -> Cell {
    Cell::at(to_point(point))
}

pub(crate) fn centre_of(cell: Cell) -> Vec2 {
    to_vec(cell.centre())
}

/// `value * times / over`, truncated, with no overflow on the way.
pub(crate) fn scaled(value: i32, times: i32, over: i32) -> i32 {
    let exact = i64::from(value) * i64::from(times) / i64::from(over);
    exact.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

pub(crate) fn points(amount: i32) -> f32 {
    amount.max(0) as f32 / Blow::POINT as f32
}
