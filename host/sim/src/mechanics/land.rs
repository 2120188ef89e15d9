//! Changing the ground.

use ability_api::Rawcode;
use glam::{IVec2, Vec2};
use hotcast_model::{Surface, TerrainGrid};

use crate::Sim;

/// Which corners of the land's tiles a change reaches.
#[derive(Clone, Copy, Debug)]
pub enum Brush {
    /// Those within a radius of the corner that is nearest to a point.
    Circle(Vec2, f32),
    /// Those from the nearest to a south-west point up to the nearest to a north-east one.
    Rectangle([Vec2; 2]),
}

impl Brush {
    /// Where its corners are.
    fn corners(self, grid: &TerrainGrid, [low, high]: [Vec2; 2]) -> Vec<Vec2> {
        let (bounds, circle) = match self {
            Self::Circle(at, radius) => {
                // A circle that is off the map stays there.
                let is_on_map = at.cmpge(low).all() && at.cmple(high).all();
                let at = if is_on_map { grid.place_of(grid.corner_at(at)) } else { at };
                ([at - radius, at + radius], Some((at, radius)))
            }
            Self::Rectangle(bounds) => (bounds, None),
        };
        if !(bounds[0].cmple(high).all() && bounds[1].cmpge(low).all()) {
            return Vec::new();
        }
        let [first, last] = bounds.map(|point| grid.corner_at(point));
        let rows = (first.y..=last.y).map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)));
        let places = rows.flatten().map(|corner| grid.place_of(corner));
        places
            .filter(|place| circle.is_none_or(|(at, radius)| place.distance(at) <= radius))
            .collect()
    }
}

impl Sim {
    /// Gives the cell under a point some flags, or takes them away. Units heed that from their next step.
    pub(crate) fn set_surface(&mut self, at: Vec2, flags: Surface, are_set: bool) {
        if self.world.clamp(at) == at {
            self.change_grid(|grid| grid.set_surface(grid.cell_at(at), flags, are_set));
            if flags.intersects(Surface::BOUNDARY) {
                self.space.cell_changed(at);
            }
        }
    }

    /// Changes the kind of ground. With no `variation`, it differs from corner to corner.
    pub(crate) fn set_ground_kind(&mut self, brush: Brush, ground: Rawcode, variation: Option<u8>) {
        /// How many whole tiles one of the game's pictures has.
        const VARIATIONS: i32 = 16;
        self.paint(brush, |grid, at| {
            let corner = grid.corner_at(at);
            let varied = (corner.x * 7 + corner.y * 11 + corner.x * corner.y) % VARIATIONS;
            grid.set_ground(at, ground, variation.unwrap_or(varied as u8));
        });
    }

    /// Blights the ground, or heals it.
    pub(crate) fn set_blight(&mut self, brush: Brush, is_blighted: bool) {
        if is_blighted || self.world.grid().is_some_and(|grid| grid.has_blight()) {
            self.paint(brush, |grid, at| grid.set_blight(at, is_blighted));
        }
    }

    fn paint(&mut self, brush: Brush, change: impl Fn(&mut TerrainGrid, Vec2)) {
        let bounds = self.world.bounds;
        let repaints = self.change_grid(|grid| {
            let corners = brush.corners(grid, bounds);
            let repaint = |at| {
                change(grid, at);
                grid.paint_at(at)
            };
            Vec::from_iter(corners.into_iter().map(repaint))
        });
        // Only a Warcraft III map's land is drawn in tiles.
        if self.world.terrain_grid.is_some() {
            let repaints = repaints.into_iter().flatten().map(|repaint| (repaint.corner, repaint));
            self.stage.repaints.extend(repaints);
        }
    }

    fn change_grid<T>(&mut self, change: impl FnOnce(&mut TerrainGrid) -> T) -> Option<T> {
        if self.world.grid().is_none() {
            self.space.grid_made();
        }
        // The missiles' terrain shares the grid, which would otherwise be copied for each change.
        let terrain = std::mem::take(&mut self.terrain).over(None);
        let result = self.world.grid_mut().map(change);
        self.terrain = terrain.over(self.world.grid().cloned());
        if result.is_none() {
            self.warn_once(Rawcode::default(), || {
                "the map is too large for its ground to be changed".into()
            });
        }
        result
    }
}
