//! The bare loop's spatial index: numbered points, sorted by square cell.

use glam::{UVec2, Vec2};

pub(super) struct Buckets {
    per_cell: f32,
    size: UVec2,
    /// Where each cell's entries begin, and one past the last.
    starts: Vec<u32>,
    entries: Vec<(u32, Vec2)>,
}

impl Buckets {
    /// Cells from the origin to `extent`, for up to `capacity` points. The outer cells take what lies beyond.
    pub(super) fn new(extent: Vec2, cell: f32, capacity: usize) -> Self {
        let size = (extent / cell).as_uvec2() + 1;
        let starts = vec![0; size.element_product() as usize + 1];
        Self { per_cell: cell.recip(), size, starts, entries: Vec::with_capacity(capacity) }
    }

    /// Replaces the points, by a counting sort.
    pub(super) fn fill(&mut self, points: impl Iterator<Item = (u32, Vec2)> + Clone) {
        self.starts.fill(0);
        for (_, at) in points.clone() {
            let cell = self.index(self.cell_of(at));
            self.starts[cell] += 1;
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        self.entries.resize(end as usize, Default::default());
        for (number, at) in points {
            let cell = self.index(self.cell_of(at));
            self.starts[cell] -= 1;
            self.entries[self.starts[cell] as usize] = (number, at);
        }
    }

    pub(super) fn entries(&self) -> &[(u32, Vec2)] {
        &self.entries
    }

    /// Visits at least the points within `radius`, each with the step from it to `centre`.
    #[inline]
    pub(super) fn each_near(&self, centre: Vec2, radius: f32, mut visit: impl FnMut(u32, Vec2)) {
        let (low, high) = (self.cell_of(centre - radius), self.cell_of(centre + radius));
        for row in low.y..high.y + 1 {
            let [first, end] =
                [low.x, high.x + 1].map(|x| self.starts[self.index(UVec2::new(x, row))]);
            for &(number, at) in &self.entries[first as usize..end as usize] {
                visit(number, centre - at);
            }
        }
    }

    #[inline]
    fn cell_of(&self, point: Vec2) -> UVec2 {
        (point * self.per_cell).as_uvec2().min(self.size - 1)
    }

    #[inline]
    fn index(&self, cell: UVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}
