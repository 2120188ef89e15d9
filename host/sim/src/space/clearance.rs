//! How much room there is in each cell of the map.

use glam::{IVec2, Vec2};

use super::flow::Cells;

/// The side of a pathing cell.
pub(crate) const CELL: f32 = hotcast_model::TerrainGrid::CELL;

/// The first and last cells of a rectangle.
pub(crate) type Span = [IVec2; 2];

/// How much room a walker needs: the least clearance of a cell whose centre it can stand on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Size(pub(crate) u8);

impl Size {
    pub(crate) const LARGEST: Self = Self(2);

    pub(crate) fn of(radius: f32) -> Self {
        if radius <= CELL / 2.0 { Self(1) } else { Self::LARGEST }
    }
}

/// Half the side of the square that a walker takes up. It is a little less than it might be, so that
/// rounding cannot shut a gap that fits exactly.
fn half_side(radius: f32) -> f32 {
    (radius.min(1.5 * CELL) - 0.25).max(0.0)
}

/// The cells whose centres are on the map, and one blocked cell all round, which keeps searches on the
/// map with no bounds checks.
#[derive(Default)]
pub(crate) struct Clearance {
    origin: Vec2,
    pub(crate) cells: Cells,
    /// For each cell, how many cells away the nearest blocked one is. Empty if none is blocked.
    values: Vec<u8>,
}

impl Clearance {
    /// That of a map on which nothing is blocked.
    pub(super) fn open(bounds: [Vec2; 2]) -> Self {
        let [low, high] = bounds.map(|corner| (corner / CELL).round());
        let size = (high - low).as_ivec2().max(IVec2::ONE) + 2;
        Self { origin: (low - 1.0) * CELL, cells: Cells { size }, values: Vec::new() }
    }

    pub(super) fn whole(&self) -> Span {
        [IVec2::ZERO, self.cells.size - 1]
    }

    /// The cells that a box touches.
    pub(super) fn span(&self, centre: Vec2, half: Vec2) -> Span {
        let half = (half - 0.25).max(Vec2::ZERO);
        [self.cell_of(centre - half), self.cell_of(centre + half)]
    }

    /// Works out again all that a change within `changed` bears on. No clearance is counted past `most`.
    /// `bar` zeroes the cells that the land blocks, given the first cell of a row of them.
    pub(super) fn measure(
        &mut self,
        changed: Span,
        most: u8,
        obstacles: impl Iterator<Item = Span>,
        bar: impl Fn(IVec2, &mut [u8]),
    ) {
        let [first, last] = self.whole();
        let grown = |[low, high]: Span, by: i32| [(low - by).max(first), (high + by).min(last)];
        let affected = grown(changed, most.into());
        let [corner, far_corner] = grown(affected, i32::from(most) + 1);
        let window = Cells { size: far_corner - corner + 1 };
        let mut values = vec![most; window.count()];
        let inner = [corner + 1, far_corner - 1];
        for (cell, row) in window.rows(inner.map(|cell| cell - corner)) {
            bar(corner + cell, &mut values[row]);
        }
        for [low, high] in obstacles {
            let (low, high) = (low.max(inner[0]), high.min(inner[1]));
            if low.cmple(high).all() {
                window.rows([low - corner, high - corner]).for_each(|(_, row)| values[row].fill(0));
            }
        }
        window.spread_clearance(&mut values);
        self.values.resize(self.cells.count(), 0);
        let rows = window.rows(affected.map(|cell| cell - corner)).zip(self.cells.rows(affected));
        for ((_, from), (_, to)) in rows {
            self.values[to].copy_from_slice(&values[from]);
        }
    }

    /// Whether nothing at all is blocked.
    #[inline]
    pub(crate) fn is_open(&self) -> bool {
        self.values.is_empty()
    }

    /// Whether a walker can stand on a cell's centre. Something must be blocked.
    #[inline]
    pub(crate) fn holds(&self, cell: usize, size: Size) -> bool {
        self.values[cell] >= size.0
    }

    /// The nearest cell to a point that holds a walker. Something must be blocked.
    pub(super) fn nearest_holding(&self, point: Vec2, size: Size) -> Option<usize> {
        self.cells.nearest(self.cell_of(point), |cell| self.holds(cell, size))
    }

    /// Whether a walker can stand here.
    #[inline]
    pub(crate) fn fits(&self, at: Vec2, radius: f32) -> bool {
        self.is_open() || self.room(at, half_side(radius)).is_some()
    }

    /// Whether a walker can go straight from one point to another.
    pub(crate) fn is_clear(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        const LEAST_STRIDE: f32 = CELL / 8.0;
        if self.is_open() {
            return true;
        }
        // No way across the map is longer, so this ends whatever the points are.
        let longest = self.cells.size.element_sum() as f32 * CELL;
        let (direction, length) = ((to - from).normalize_or_zero(), from.distance(to).min(longest));
        let mut travelled = 0.0_f32;
        loop {
            let Some(room) = self.room(from + direction * travelled.min(length), half_side(radius))
            else {
                return false;
            };
            if travelled >= length {
                return true;
            }
            travelled += room.max(LEAST_STRIDE);
        }
    }

    /// At least how far a square can move from here; `None` if it does not fit here.
    #[inline]
    fn room(&self, at: Vec2, half: f32) -> Option<f32> {
        let clearance = self.values[self.cells.index(self.cell_of(at))];
        let room = (f32::from(clearance) - 1.0) * CELL - half;
        if room > 0.0 {
            return Some(room);
        }
        (clearance > 0 && self.is_uncovered(at, half)).then_some(0.0)
    }

    /// Whether no cell under a square is blocked.
    fn is_uncovered(&self, at: Vec2, half: f32) -> bool {
        let mut rows = self.cells.rows([self.cell_of(at - half), self.cell_of(at + half)]);
        rows.all(|(_, row)| self.values[row].iter().all(|&clearance| clearance > 0))
    }

    /// The cell under a point, never one of the border.
    #[inline]
    pub(super) fn cell_of(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) / CELL).as_ivec2().clamp(IVec2::ONE, self.cells.size - 2)
    }

    pub(crate) fn centre(&self, cell: usize) -> Vec2 {
        self.origin + (self.cells.coordinates(cell).as_vec2() + 0.5) * CELL
    }
}
