//! The cells that missiles and units cover.

use ability_api::diablo::{Cell, Size};
use hotcast_model::diablo::Stat;

use crate::world::World;
use crate::world::units::UnitIx;

impl World {
    /// Its `size` stat, or else its width in cells.
    pub(crate) fn size_of(&self, unit: UnitIx) -> Size {
        let stats = &self.units.stats[unit];
        let cells = match self.stat_total(unit, Stat::Size) {
            0 if stats.is_fixed() => 3,
            0 => (2.0 * stats.radius / Cell::SIDE + 0.5) as i32,
            given => given,
        };
        Size::from_code(cells.clamp(1, 3) as u32)
    }
}

/// Whether two shapes this far apart share a cell.
#[inline]
pub(crate) fn touch(one: Size, other: Size, apart: Cell) -> bool {
    let (x, y) = (apart.x.unsigned_abs(), apart.y.unsigned_abs());
    // How far a shape reaches along an axis, and along both together.
    let reach = |size| match size {
        Size::Medium => (1, 1),
        Size::Large => (1, 2),
        _ => (0, 0),
    };
    let (one, other) = (reach(one), reach(other));
    x.max(y) <= one.0 + other.0 && x + y <= one.1 + other.1
}

/// A set of missiles' sizes.
#[derive(Clone, Copy)]
pub(crate) struct Sizes(pub(crate) u8);

impl Sizes {
    pub(crate) const NONE: Self = Self(0);

    pub(crate) fn of(size: Size) -> Self {
        Self(bit(size))
    }
}

#[inline]
pub(crate) fn position(size: Size) -> usize {
    size.code() as usize - 1
}

#[inline]
pub(crate) fn bit(size: Size) -> u8 {
    1 << position(size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_touch_when_they_share_a_cell() {
        let square = |half: i32| {
            (-half..=half).flat_map(move |y| (-half..=half).map(move |x| Cell::new(x, y)))
        };
        let cells = |size| {
            let most = [0, 1, 2][size as usize - 1];
            Vec::from_iter(square(1).filter(|cell| cell.x.abs() + cell.y.abs() <= most))
        };
        let sizes = [Size::Small, Size::Medium, Size::Large];
        for (one, other) in sizes.into_iter().flat_map(|one| sizes.map(|other| (one, other))) {
            for apart in square(3) {
                let shares = cells(one).iter().any(|&cell| cells(other).contains(&(cell - apart)));
                assert_eq!(touch(one, other, apart), shares, "{one:?} {other:?} {apart:?}");
            }
        }
    }
}
