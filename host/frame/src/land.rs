//! The ground, and what lies over it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Art, Id};

/// Ground that is out of the fog: all that is within `radius` of a box, which is usually a point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    /// Its centre.
    pub at: Vec2,
    /// Half the box's width and height.
    pub half: Vec2,
    /// Its radius.
    pub radius: f32,
    /// The highest cliff level that it shows.
    pub level: u8,
}

impl Sight {
    /// A circle that shows every level.
    pub fn round(at: Vec2, radius: f32) -> Self {
        Self { at, half: Vec2::ZERO, radius, level: u8::MAX }
    }
}

/// A marked rectangle of ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Zone {
    /// What it is.
    pub kind: ZoneKind,
    /// Its south-west and north-east corners.
    pub bounds: [Vec2; 2],
}

/// What a zone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ZoneKind {
    /// A town, where most of Diablo II's missiles cannot be.
    Town,
    /// A wall, which stops walkers and those missiles.
    Wall,
    /// Water, which stops walkers.
    Water,
}

/// A circle of ground that heaves or sinks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pulse {
    /// Which one; also a seed for its shape.
    pub id: Id,
    /// Its centre.
    pub at: Vec2,
    /// Its radius.
    pub radius: f32,
    /// The furthest that the ground rises or sinks.
    pub height: f32,
    /// The time from one shape to the next.
    pub interval: f32,
    /// How long it has been heaving.
    pub age: f32,
    /// How long it heaves in all, which may be for ever.
    pub duration: f32,
    /// How it moves.
    pub kind: PulseKind,
}

/// How a pulse moves the ground. Saves hold these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PulseKind {
    /// It takes a new random shape at each interval.
    #[default]
    Random,
    /// It sinks into a bowl `height` deep in one interval, and stays so. A negative height is a mound.
    Crater,
    /// Rings run outwards, one each interval.
    Ripple,
}

/// Weather over a rectangle of ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weather {
    /// What to show: a bundled name such as `rain`, or one of the game's ids such as `RAhr`.
    pub art: Art,
    /// Its south-west and north-east corners.
    pub bounds: [Vec2; 2],
}
