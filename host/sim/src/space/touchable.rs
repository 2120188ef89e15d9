//! Which cells are near enough to a unit for a missile to touch it. Most are not, and need no search.

use ability_api::diablo::{Cell, Size};

use crate::world::diablo::{Sizes, bit, cell_at, position, touch};
use crate::world::{UnitIx, World};

/// The table wraps round after this many cells, so its size does not depend on the map's.
const SIDE: usize = 256;
const SIZES: [Size; 3] = [Size::Small, Size::Medium, Size::Large];
/// On either axis, the furthest apart that two shapes can be and touch.
const REACH: i32 = 2;
const WIDTH: usize = 2 * REACH as usize + 1;

/// It may claim a cell that no unit is near, but never leaves one out, so no result depends on it.
#[derive(Default)]
pub(crate) struct TouchableCells {
    /// For each cell, a bit for each size of missile. It is empty while it is not kept up.
    cells: Vec<u8>,
    /// For each size of unit, the bits of the cells around it.
    stamps: [[[u8; WIDTH]; WIDTH]; SIZES.len()],
}

impl TouchableCells {
    /// Until [`clear`](Self::clear), every unit that appears, moves or grows must be [added](Self::add).
    pub(crate) fn fill(&mut self, world: &World) {
        self.stamps = SIZES.map(|unit| {
            let bits = |step| SIZES.into_iter().filter(move |&shot| touch(shot, unit, step));
            std::array::from_fn(|y| std::array::from_fn(|x| bits(step(x, y)).map(bit).sum()))
        });
        self.cells.resize(SIDE * SIDE, 0);
        let living = world.units.indices().filter(|&unit| world.units.is_alive(unit));
        living.for_each(|unit| self.add(world, unit));
    }

    pub(crate) fn clear(&mut self) {
        self.cells.clear();
    }

    #[inline]
    pub(crate) fn add(&mut self, world: &World, unit: UnitIx) {
        if self.cells.is_empty() {
            return;
        }
        let (at, stats) = (world.units.bodies[unit].at, &world.units.stats[unit]);
        if stats.is_fixed() {
            return self.claim([at - stats.footprint, at + stats.footprint].map(cell_at));
        }
        let centre = cell_at(at);
        for (y, row) in self.stamps[position(world.size_of(unit))].iter().enumerate() {
            for (x, bits) in row.iter().enumerate() {
                self.cells[index(centre + step(x, y))] |= bits;
            }
        }
    }

    /// Covers a box of cells, and those beside it, for every size.
    fn claim(&mut self, [low, high]: [Cell; 2]) {
        let span =
            |low: i32, high: i32| (low.saturating_sub(1)..=high.saturating_add(1)).take(SIDE);
        for y in span(low.y, high.y) {
            span(low.x, high.x).for_each(|x| self.cells[index(Cell::new(x, y))] = u8::MAX);
        }
    }

    /// Whether a missile of one of these sizes may touch a unit from any of these cells.
    #[inline]
    pub(crate) fn may_touch<const N: usize>(&self, cells: [Cell; N], sizes: Sizes) -> bool {
        let bits = match self.cells.first_chunk::<{ SIDE * SIDE }>() {
            Some(table) => cells.iter().fold(0, |bits, &cell| bits | table[index(cell)]),
            None => u8::MAX,
        };
        bits & sizes.0 != 0
    }
}

/// From the middle of a stamp.
fn step(x: usize, y: usize) -> Cell {
    Cell::new(x as i32 - REACH, y as i32 - REACH)
}

#[inline]
fn index(cell: Cell) -> usize {
    cell.y as usize % SIDE * SIDE + cell.x as usize % SIDE
}
