//! What a script may ask about the ground, and do to it.

use ability_api::Rawcode;
use glam::Vec2;
use hotcast_model::{Surface, TerrainGrid};

use crate::events::script::ScriptApi;
pub use crate::mechanics::land::Brush;

impl ScriptApi<'_> {
    /// The map's south-west and north-east corners.
    pub fn bounds(&self) -> [Vec2; 2] {
        self.0.world.bounds
    }

    /// What the terrain is like at a point. Structures and destructables do not count.
    pub fn surface(&self, at: Vec2) -> Surface {
        self.0.world.surface_at(at)
    }

    /// The cliff level at a point.
    pub fn cliff_level(&self, at: Vec2) -> u8 {
        self.0.world.cliff_level(at)
    }

    /// The height of the ground at a point.
    pub fn ground_height(&self, at: Vec2) -> f32 {
        self.0.world.ground_height(at)
    }

    /// The kind of ground at a point, such as `Lgrs`, and its variation.
    pub fn ground_kind(&self, at: Vec2) -> (Rawcode, u8) {
        self.0.world.grid().map_or((TerrainGrid::USUAL_GROUND, 0), |grid| grid.ground_at(at))
    }

    /// Gives the cell under a point some flags, or takes them away. Units heed that from their next step.
    pub fn set_surface(&mut self, at: Vec2, flags: Surface, are_set: bool) {
        self.0.set_surface(at, flags, are_set);
    }

    /// Changes the kind of ground. With no `variation`, it differs from corner to corner.
    pub fn set_ground_kind(&mut self, brush: Brush, ground: Rawcode, variation: Option<u8>) {
        self.0.set_ground_kind(brush, ground, variation);
    }

    /// Blights the ground, or heals it.
    pub fn set_blight(&mut self, brush: Brush, is_blighted: bool) {
        self.0.set_blight(brush, is_blighted);
    }
}
