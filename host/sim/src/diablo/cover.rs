//! Which cells are near enough to a unit for a missile to touch it. Most are not, and need no search.

use ability_api::diablo::{Cell, Size};

use super::cell_at;
use super::contact::touch;
use crate::world::{UnitIx, World};

/// The table wraps round after this many cells, so its size does not depend on the map's.
const SIDE: usize = 256;
const SIZES: [Size; 3] = [Size::Small, Size::Medium, Size::Large];
/// On either axis, the furthest apart that two shapes can be and touch.
const REACH: i32 = 2;
const WIDTH: usize = 2 * REACH as usize + 1;

/// It may claim a cell that no unit is near, but never leaves one out, so no result depends on it. Units with
/// a footprint are not its business.
#[derive(Default)]
pub(crate) struct Cover {
    /// For each cell, a bit for each size of missile. It is empty while it is not kept up.
    cells: Vec<u8>,
    /// For each size of unit, the bits of the cells around it.
    stamps: [[[u8; WIDTH]; WIDTH]; SIZES.len()],
}

impl Cover {
    /// Until [`clear`](Self::clear), every unit that appears, moves or grows must be [added](Self::add).
    pub(super) fn fill(&mut self, world: &World) {
        self.stamps = SIZES.map(|unit| {
            let bits = |step| SIZES.into_iter().filter(move |&shot| touch(shot, unit, step));
            std::array::from_fn(|y| std::array::from_fn(|x| bits(step(x, y)).map(bit).sum()))
        });
        self.cells.resize(SIDE * SIDE, 0);
        let living = world.units.indices().filter(|&unit| world.units.is_alive(unit));
        living.for_each(|unit| self.add(world, unit));
    }

    pub(super) fn clear(&mut self) {
        self.cells.clear();
    }

    #[inline]
    pub(crate) fn add(&mut self, world: &World, unit: UnitIx) {
        if self.cells.is_empty() {
            return;
        }
        let centre = cell_at(world.units.bodies[unit].at);
        for (y, row) in self.stamps[position(world.size_of(unit))].iter().enumerate() {
            for (x, bits) in row.iter().enumerate() {
                self.cells[index(centre + step(x, y))] |= bits;
            }
        }
    }

    #[inline]
    pub(super) fn may_touch(&self, cell: Cell, size: Size) -> bool {
        self.cells.get(index(cell)).is_none_or(|bits| bits & bit(size) != 0)
    }
}

/// From the middle of a stamp.
fn step(x: usize, y: usize) -> Cell {
    Cell::new(x as i32 - REACH, y as i32 - REACH)
}

fn position(size: Size) -> usize {
    size.code() as usize - 1
}

fn bit(size: Size) -> u8 {
    1 << position(size)
}

fn index(cell: Cell) -> usize {
    cell.y as usize % SIDE * SIDE + cell.x as usize % SIDE
}
