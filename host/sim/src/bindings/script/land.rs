//! What a script may ask about the ground, and do to it.

use ability_api::Rawcode;
use glam::{IVec2, Vec2};
use hotcast_model::{Surface, TerrainGrid};

use crate::events::script::ScriptApi;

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
        self.0.world.relief.as_ref().map_or(0.0, |relief| relief.height_at(at))
    }

    /// The kind of ground at a point, such as `Lgrs`, and its variation.
    pub fn ground_kind(&self, at: Vec2) -> (Rawcode, u8) {
        self.0.world.grid().map_or((TerrainGrid::USUAL_GROUND, 0), |grid| grid.ground_at(at))
    }

    /// Gives the cell under a point some flags, or takes them away. Units heed that from their next step.
    pub fn set_surface(&mut self, at: Vec2, flags: Surface, are_set: bool) {
        if self.0.world.clamp(at) == at {
            self.change_grid(|grid| grid.set_surface(grid.cell_at(at), flags, are_set));
            if flags.intersects(Surface::BOUNDARY) {
                self.0.space.cell_changed(at);
            }
        }
    }

    /// Changes the kind of ground. With no `variation`, it differs from corner to corner.
    pub fn set_ground_kind(&mut self, brush: Brush, ground: Rawcode, variation: Option<u8>) {
        /// How many whole tiles one of the game's pictures has.
        const VARIATIONS: i32 = 16;
        self.paint(brush, |grid, at| {
            let corner = grid.corner_at(at);
            let varied = (corner.x * 7 + corner.y * 11 + corner.x * corner.y) % VARIATIONS;
            grid.set_ground(at, ground, variation.unwrap_or(varied as u8));
        });
    }

    /// Blights the ground, or heals it.
    pub fn set_blight(&mut self, brush: Brush, is_blighted: bool) {
        self.paint(brush, |grid, at| grid.set_blight(at, is_blighted));
    }

    fn paint(&mut self, brush: Brush, change: impl Fn(&mut TerrainGrid, Vec2)) {
        let bounds = self.bounds();
        let repaints = self.change_grid(|grid| {
            let corners = brush.corners(grid, bounds);
            let repaint = |at| {
                change(grid, at);
                grid.paint_at(at)
            };
            Vec::from_iter(corners.into_iter().map(repaint))
        });
        // Only a relief's land is drawn in tiles.
        if self.0.world.relief.is_some() {
            let repaints = repaints.into_iter().flatten().map(|repaint| (repaint.corner, repaint));
            self.0.stage.repaints.extend(repaints);
        }
    }

    fn change_grid<T>(&mut self, change: impl FnOnce(&mut TerrainGrid) -> T) -> Option<T> {
        let sim = &mut *self.0;
        // The missiles' terrain shares the grid, which would otherwise be copied for each change.
        let terrain = std::mem::take(&mut sim.terrain).over(None);
        let result = sim.world.grid_mut().map(change);
        sim.terrain = terrain.over(sim.world.grid().cloned());
        if result.is_none() {
            self.warn("the map is too large for a script to change its ground".into());
        }
        result
    }
}
