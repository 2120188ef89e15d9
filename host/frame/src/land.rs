//! The ground, and what lies over it.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Art, Id};

/// A circle that is out of the fog.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    /// Its centre.
    pub at: Vec2,
    /// Its radius.
    pub radius: f32,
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

/// A circle of ground that heaves at random.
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
    /// How long it heaves in all.
    pub duration: f32,
}

/// Weather over a rectangle of ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weather {
    /// What to show: a bundled name such as `rain`, or one of the game's ids such as `RAhr`.
    pub art: Art,
    /// Its south-west and north-east corners.
    pub bounds: [Vec2; 2],
}
