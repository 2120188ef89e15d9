//! What a script may ask about the ground.

use glam::Vec2;
use hotcast_model::Medium;

use crate::events::script::ScriptApi;

impl ScriptApi<'_> {
    /// The map's south-west and north-east corners.
    pub fn bounds(&self) -> [Vec2; 2] {
        self.0.world.bounds
    }

    /// Whether the terrain lets a walker stand at a point.
    pub fn is_walkable(&self, at: Vec2) -> bool {
        self.0.world.clamp(at) == at && !self.0.world.bars(Medium::Land, at)
    }

    /// The cliff level at a point.
    pub fn cliff_level(&self, at: Vec2) -> u8 {
        self.0.world.cliff_level(at)
    }

    /// The height of the ground at a point.
    pub fn ground_height(&self, at: Vec2) -> f32 {
        self.0.world.relief.as_ref().map_or(0.0, |relief| relief.height_at(at))
    }
}
