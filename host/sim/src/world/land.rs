//! What a terrain grid means for the units on it. A map with none is level, dry and open to all.

use std::sync::Arc;

use glam::Vec2;
use hotcast_frame::ZoneKind;
use hotcast_model::{Medium, Surface, TerrainGrid};

use super::World;

impl World {
    pub(crate) fn ground_height(&self, at: Vec2) -> f32 {
        self.terrain_grid.as_ref().map_or(0.0, |grid| grid.height_at(at))
    }

    /// The map's terrain grid, or else the flat ground that a script has changed.
    #[inline]
    pub(crate) fn grid(&self) -> Option<&Arc<TerrainGrid>> {
        self.terrain_grid.as_ref().or(self.flat_ground.as_ref())
    }

    /// The same to change, which a map with no terrain grid gets now. `None` if the map is too large to have one.
    pub(crate) fn grid_mut(&mut self) -> Option<&mut TerrainGrid> {
        if self.grid().is_none() {
            self.flat_ground = Some(Arc::new(TerrainGrid::flat(self.bounds).ok()?));
        }
        self.terrain_grid.as_mut().or(self.flat_ground.as_mut()).map(Arc::make_mut)
    }

    /// Whether the land at a point keeps out a medium, whatever may stand there.
    #[inline]
    pub(crate) fn bars(&self, medium: Medium, point: Vec2) -> bool {
        self.grid().is_some_and(|grid| grid.surface_at(point).intersects(medium.bar()))
    }

    /// What the land and its zones are like at a point, whatever may stand there.
    pub(crate) fn surface_at(&self, point: Vec2) -> Surface {
        if self.clamp(point) != point {
            return Surface::BOUNDARY | Surface::NO_BUILDING;
        }
        let land = self.grid().map_or(Surface::NO_SAILING, |grid| grid.surface_at(point));
        let covers = |[low, high]: [Vec2; 2]| point.cmpge(low).all() && point.cmplt(high).all();
        let zones = self.zones.iter().filter(|zone| covers(zone.bounds));
        zones.fold(land, |surface, zone| match zone.kind {
            ZoneKind::Town => surface,
            ZoneKind::Wall => {
                surface | (Surface::BOUNDARY - Surface::NO_FLYING) | Surface::NO_BUILDING
            }
            ZoneKind::Water => {
                (surface - Surface::NO_SAILING) | Surface::NO_WALKING | Surface::NO_BUILDING
            }
        })
    }

    #[inline]
    pub(crate) fn cliff_level(&self, point: Vec2) -> u8 {
        self.terrain_grid
            .as_ref()
            .map_or(TerrainGrid::USUAL_LEVEL, |terrain_grid| terrain_grid.level_at(point))
    }
}
