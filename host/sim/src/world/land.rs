//! What a relief means for the units on it. A map with none is level, dry and open to all.

use glam::Vec2;
use hotcast_model::Medium;

use super::World;

/// The cliff level of a map that has no relief, which is what the World Editor begins with.
const USUAL_LEVEL: u8 = 2;

impl World {
    /// Whether the land at a point keeps out a medium, whatever may stand there.
    #[inline]
    pub(crate) fn bars(&self, medium: Medium, point: Vec2) -> bool {
        self.relief.as_ref().is_some_and(|relief| relief.surface_at(point).intersects(medium.bar()))
    }

    #[inline]
    pub(crate) fn cliff_level(&self, point: Vec2) -> u8 {
        self.relief.as_ref().map_or(USUAL_LEVEL, |relief| relief.level_at(point))
    }
}
