//! Searches over a rectangle of cells whose outermost ones are never passable.

use glam::IVec2;

const STRAIGHT: u32 = 5;
const DIAGONAL: u32 = 7;

#[derive(Clone, Copy, Default)]
pub(super) struct Cells {
    pub(super) size: IVec2,
}

impl Cells {
    pub(super) fn count(self) -> usize {
        self.size.x as usize * self.size.y as usize
    }

    #[inline]
    pub(super) fn index(self, cell: IVec2) -> usize {
        cell.y as usize * self.size.x as usize + cell.x as usize
    }

    pub(super) fn coordinates(self, index: usize) -> IVec2 {
        IVec2::new((index % self.size.x as usize) as i32, (index / self.size.x as usize) as i32)
    }

    /// Turns zeros (blocked) and 255s into each cell's distance from a blocked one, with a diagonal
    /// counting as one. The border ends up blocked, but does not narrow its neighbours.
    pub(super) fn spread_clearance(self, clearance: &mut [u8]) {
        let (width, height) = (self.size.x as usize, self.size.y as usize);
        let inner = || (1..height - 1).flat_map(|y| y * width + 1..(y + 1) * width - 1);
        let mut relax = |cell: usize, neighbours: [usize; 4]| {
            let nearest =
                neighbours.map(|other| clearance[other]).into_iter().fold(u8::MAX, u8::min);
            clearance[cell] = clearance[cell].min(nearest.saturating_add(1));
        };
        inner().for_each(|c| relax(c, [c - 1, c - width - 1, c - width, c - width + 1]));
        inner().rev().for_each(|c| relax(c, [c + 1, c + width + 1, c + width, c + width - 1]));
        for (y, row) in clearance.chunks_mut(width).enumerate() {
            if y == 0 || y == height - 1 {
                row.fill(0);
            }
            (row[0], row[width - 1]) = (0, 0);
        }
    }

    /// Numbers the connected regions of cells with at least that clearance, from 1.
    pub(super) fn regions(self, clearance: &[u8], needed: u8) -> Vec<u32> {
        let width = self.size.x as usize;
        let mut regions = vec![0; self.count()];
        let (mut region, mut pending) = (0, Vec::new());
        for seed in 0..regions.len() {
            if regions[seed] != 0 || clearance[seed] < needed {
                continue;
            }
            region += 1;
            regions[seed] = region;
            pending.push(seed);
            while let Some(cell) = pending.pop() {
                for next in [cell - width, cell + width, cell - 1, cell + 1] {
                    if regions[next] == 0 && clearance[next] >= needed {
                        regions[next] = region;
                        pending.push(next);
                    }
                }
            }
        }
        regions
    }

    /// The wanted cell that is nearest to `centre`, searching in growing rings.
    pub(super) fn nearest(self, centre: IVec2, wanted: impl Fn(usize) -> bool) -> Option<usize> {
        let mut best: Option<(i32, usize)> = None;
        for ring in 0..self.size.max_element() {
            if best.is_some_and(|(squared, _)| squared < ring * ring) {
                break;
            }
            let sides = (-ring..=ring).flat_map(|along| {
                [(along, -ring), (along, ring), (-ring, along), (ring, along)].map(IVec2::from)
            });
            for offset in sides {
                let cell = centre + offset;
                if cell.cmpge(IVec2::ZERO).all()
                    && cell.cmplt(self.size).all()
                    && wanted(self.index(cell))
                {
                    let found = (offset.length_squared(), self.index(cell));
                    best = Some(best.map_or(found, |best| best.min(found)));
                }
            }
        }
        best.map(|(_, cell)| cell)
    }

    /// Visits the cells that can be stepped to, with the cost. No step cuts a corner.
    #[inline]
    fn steps(self, cell: usize, open: impl Fn(usize) -> bool, mut visit: impl FnMut(usize, u32)) {
        let width = self.size.x as usize;
        let (west, east) = (open(cell - 1), open(cell + 1));
        let mut step = |allowed: bool, to, cost| {
            if allowed {
                visit(to, cost);
            }
        };
        step(west, cell - 1, STRAIGHT);
        step(east, cell + 1, STRAIGHT);
        for across in [cell - width, cell + width] {
            if open(across) {
                step(true, across, STRAIGHT);
                step(west && open(across - 1), across - 1, DIAGONAL);
                step(east && open(across + 1), across + 1, DIAGONAL);
            }
        }
    }
}

/// Distances to one goal: Dijkstra's search with a bucket queue, run only as far as anyone has asked.
/// A settled distance is the same however far it has run.
pub(super) struct Field {
    /// One more than the distance; 0 where the search has not been.
    costs: Vec<u32>,
    /// Cells to expand, by cost modulo the number of buckets.
    buckets: [Vec<u32>; DIAGONAL as usize + 1],
    /// Every cost below this is final.
    frontier: u32,
}

impl Field {
    pub(super) fn new(cells: Cells, goal: usize) -> Self {
        let mut field =
            Self { costs: vec![0; cells.count()], buckets: Default::default(), frontier: 1 };
        field.costs[goal] = 1;
        field.buckets[1].push(goal as u32);
        field
    }

    /// Fills `trail`, whose first cell must be connected to the goal, with the way from there. Returns
    /// how many cells of it are used.
    pub(super) fn descend(
        &mut self,
        cells: Cells,
        open: impl Fn(usize) -> bool + Copy,
        trail: &mut [usize],
    ) -> usize {
        self.settle(cells, open, trail[0]);
        for length in 1..trail.len() {
            let cell = trail[length - 1];
            let mut next = None;
            cells.steps(cell, open, |other, cost| {
                if next.is_none()
                    && self.costs[other] != 0
                    && self.costs[other] + cost == self.costs[cell]
                {
                    next = Some(other);
                }
            });
            match next {
                Some(next) => trail[length] = next,
                None => return length,
            }
        }
        trail.len()
    }

    fn settle(&mut self, cells: Cells, open: impl Fn(usize) -> bool + Copy, wanted: usize) {
        let Self { costs, buckets, frontier } = self;
        while !(1..*frontier).contains(&costs[wanted])
            && buckets.iter().any(|bucket| !bucket.is_empty())
        {
            while let Some(cell) = buckets[*frontier as usize % buckets.len()].pop() {
                if costs[cell as usize] != *frontier {
                    continue;
                }
                cells.steps(cell as usize, open, |other, step| {
                    let cost = *frontier + step;
                    if costs[other] == 0 || cost < costs[other] {
                        costs[other] = cost;
                        buckets[cost as usize % buckets.len()].push(other as u32);
                    }
                });
            }
            *frontier += 1;
        }
    }
}
