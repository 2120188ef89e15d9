//! The land of a Warcraft III map. It is handed over once, and frames hold only what a script has changed.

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
    /// Scenery that is only seen.
    pub doodads: Vec<Doodad>,
    /// Where a camera should first look, if the map says.
    pub start: Option<Vec2>,
}

impl Land {
    /// The side of a tile, and the height of a cliff.
    pub const TILE: f32 = 128.0;

    /// Gives some corners other ground. Those that it does not have are passed over.
    pub fn repaint(&mut self, repaints: &[Repaint]) {
        for repaint in repaints {
            let Some(corner) = self.corners.get_mut(repaint.corner as usize) else { continue };
            (corner.variation, corner.is_blighted) = (repaint.variation, repaint.is_blighted);
            let name = String::from_utf8_lossy(&repaint.ground);
            let known = self.grounds.iter().position(|ground| *ground == name);
            let position = known.unwrap_or_else(|| {
                self.grounds.push(name.into_owned());
                self.grounds.len() - 1
            });
            corner.ground = u8::try_from(position).unwrap_or(corner.ground);
        }
    }
}

/// The ground that a corner has now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repaint {
    /// A position in [`Land::corners`].
    pub corner: u32,
    /// The name of its kind of ground, such as `Lgrs`.
    pub ground: [u8; 4],
    /// Which of that ground's pictures to use.
    pub variation: u8,
    /// Whether it is blighted.
    pub is_blighted: bool,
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
