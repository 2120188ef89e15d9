//! The land of a Warcraft III map. It never changes, so it is handed over once and is in no frame.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

/// A grid of square tiles, and the doodads on them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Land {
    /// Where its south-west corner is.
    pub origin: Vec2,
    /// The corners in a row: one more than the tiles.
    pub columns: u32,
    /// Whole rows that run east, from the south.
    pub corners: Vec<Corner>,
    /// The letter of its tileset, such as `L` for Lordaeron Summer.
    pub tileset: char,
    /// The names of its kinds of ground, such as `Lgrs`.
    pub grounds: Vec<String>,
    /// The names of its kinds of cliff, such as `CLdi`.
    pub cliffs: Vec<String>,
    /// Scenery that is only seen.
    pub doodads: Vec<Doodad>,
    /// Where a camera should first look, if the map says.
    pub start: Option<Vec2>,
}

impl Land {
    /// The side of a tile, and the height of a cliff.
    pub const TILE: f32 = 128.0;
}

/// Where four tiles meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Corner {
    /// The ground's height, its cliff level's included.
    pub height: f32,
    /// The height of the water's surface, if there is any.
    pub water: Option<f32>,
    /// Its cliff level.
    pub level: u8,
    /// A position in [`Land::grounds`], which may be past the end.
    pub ground: u8,
    /// Which of that ground's pictures to use.
    pub variation: u8,
    /// A position in [`Land::cliffs`], which may be past the end.
    pub cliff: u8,
    /// Whether a change of level here is a slope.
    pub is_ramp: bool,
    /// Whether the ground is blighted.
    pub is_blighted: bool,
    /// Whether it is outside the playable area.
    pub is_boundary: bool,
}

/// A piece of scenery.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doodad {
    /// The name of its kind, which the game's `Doodads.slk` gives a model.
    pub kind: String,
    /// Its model, if the map gives its kind one.
    pub model: Option<String>,
    /// Which of the model's variations it is.
    pub variation: u8,
    /// Where it is. Unlike a frame's, this height does not count from the ground.
    pub at: Vec3,
    /// The unit vector that it faces along.
    pub facing: Vec2,
    /// What it is scaled by.
    pub scale: Vec3,
}
