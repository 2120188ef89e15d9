//! Towns, walls, cliffs and water, by cell.

use std::sync::Arc;

use ability_api::diablo::{Cell, Ground};
use glam::Vec2;
use hotcast_frame::{Zone, ZoneKind};
use hotcast_model::{Surface, TerrainGrid};

use crate::world::diablo::{cell_at, centre_of};

/// Steps from a cell's centre into each of the four squares of the walking grid that meet there.
const CORNERS: [Vec2; 4] = [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)];

#[derive(Default)]
pub(crate) struct CellTerrain {
    /// The first and last cells of the map.
    bounds: [Cell; 2],
    /// The south-west corner and the size of the box round all zones.
    corner: Cell,
    size: Cell,
    cells: Vec<u8>,
    terrain_grid: Option<Arc<TerrainGrid>>,
}

impl CellTerrain {
    pub(crate) fn new(bounds: [Vec2; 2], zones: &[Zone]) -> Self {
        // A zone that only touches a cell's edge is not in it.
        let span = |zone: &Zone| {
            let [low, high] = zone.bounds.map(|corner| corner.clamp(bounds[0], bounds[1]));
            [low + 0.25, (high - 0.25).max(low + 0.25)]
        };
        let boxed = zones.iter().map(span).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        let [corner, last] =
            boxed.map_or([Cell::ZERO, Cell::new(-1, -1)], |corners| corners.map(cell_at));
        let size = last - corner + Cell::new(1, 1);
        let mut cells = vec![0; size.x as usize * size.y as usize];
        for zone in zones {
            let ground = match zone.kind {
                ZoneKind::Town => Ground::TOWN,
                ZoneKind::Wall => Ground::BARRIER | Ground::IMPASSABLE,
                ZoneKind::Water => Ground::IMPASSABLE,
            };
            let [low, high] = span(zone).map(|point| cell_at(point) - corner);
            for row in
                cells.chunks_mut(size.x as usize).take(high.y as usize + 1).skip(low.y as usize)
            {
                row[low.x as usize..=high.x as usize]
                    .iter_mut()
                    .for_each(|cell| *cell |= ground.bits() as u8);
            }
        }
        Self { bounds: bounds.map(cell_at), corner, size, cells, terrain_grid: None }
    }

    /// The same, over a terrain grid if there is one.
    pub(crate) fn over(self, terrain_grid: Option<Arc<TerrainGrid>>) -> Self {
        Self { terrain_grid, ..self }
    }

    /// Whether there is nothing in any of the cells at the corners of a box, of which the first and last are
    /// opposite.
    #[inline]
    pub(crate) fn is_open(&self, corners: [Cell; 4]) -> bool {
        if self.cells.is_empty() && self.terrain_grid.is_none() {
            self.contains(corners[0]) && self.contains(corners[3])
        } else {
            corners.iter().all(|&cell| self.at(cell).is_empty())
        }
    }

    #[inline]
    fn contains(&self, cell: Cell) -> bool {
        let [low, high] = self.bounds;
        (low.x..=high.x).contains(&cell.x) && (low.y..=high.y).contains(&cell.y)
    }

    /// What the map, its terrain grid and its zones make of a cell.
    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> Ground {
        if !self.contains(cell) {
            return Ground::OUTSIDE | Ground::BARRIER | Ground::IMPASSABLE;
        }
        let Cell { x, y } = cell - self.corner;
        let zoned = if (0..self.size.x).contains(&x) && (0..self.size.y).contains(&y) {
            Ground::from_bits_retain(
                self.cells[y as usize * self.size.x as usize + x as usize].into(),
            )
        } else {
            Ground::empty()
        };
        self.terrain_grid
            .as_ref()
            .map_or(zoned, |terrain_grid| zoned | ground_of(terrain_grid, cell))
    }
}

/// Cliffs and the boundary are walls, and whatever else bars walkers is as water is.
fn ground_of(terrain_grid: &TerrainGrid, cell: Cell) -> Ground {
    let squares = CORNERS.map(|corner| terrain_grid.surface_at(centre_of(cell) + corner));
    let is_all = |wanted| squares.iter().all(|square| square.intersects(wanted));
    if !is_all(Surface::NO_WALKING) {
        Ground::empty()
    } else if is_all(Surface::CLIFF | Surface::NO_FLYING) {
        Ground::BARRIER | Ground::IMPASSABLE
    } else {
        Ground::IMPASSABLE
    }
}

/// A zone blocks every square that it touches. So a cell counts only if all four of its squares are blocked,
/// which keeps a zone out of the cells beside it.
pub(crate) fn is_built_on(ground: &super::Ground, cell: Cell) -> bool {
    !CORNERS.into_iter().any(|corner| ground.fits(centre_of(cell) + corner, 0.0))
}
