//! Searches over a rectangle of cells whose outermost ones are never passable.

use std::ops::Range;

use glam::IVec2;

use super::clearance::Span;

pub(crate) const STRAIGHT: u32 = 5;
const DIAGONAL: u32 = 7;

/// What it costs to go that far with nothing in the way.
#[inline]
pub(crate) fn cost(offset: IVec2) -> u32 {
    let apart = offset.abs().as_uvec2();
    STRAIGHT * apart.max_element() + (DIAGONAL - STRAIGHT) * apart.min_element()
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Cells {
    pub(crate) size: IVec2,
}

impl Cells {
    pub(crate) fn count(self) -> usize {
        self.size.x as usize * self.size.y as usize
    }

    #[inline]
    pub(crate) fn index(self, cell: IVec2) -> usize {
        cell.y as usize * self.size.x as usize + cell.x as usize
    }

    pub(super) fn coordinates(self, index: usize) -> IVec2 {
        IVec2::new((index % self.size.x as usize) as i32, (index / self.size.x as usize) as i32)
    }

    /// Each row of a span: its first cell, and its indices.
    pub(crate) fn rows(self, [low, high]: Span) -> impl Iterator<Item = (IVec2, Range<usize>)> {
        (low.y..high.y + 1).map(move |y| {
            (low.with_y(y), self.index(low.with_y(y))..self.index(high.with_y(y)) + 1)
        })
    }

    /// Those cells of a span that there are.
    pub(super) fn clip(self, [low, high]: Span) -> impl Iterator<Item = IVec2> {
        let (low, end) = (low.max(IVec2::ZERO), (high + 1).min(self.size));
        (low.y..end.y).flat_map(move |y| (low.x..end.x).map(move |x| IVec2::new(x, y)))
    }

    /// Turns zeros (blocked) and limits into each cell's distance from a blocked one, with a diagonal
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

    /// The wanted cell that is nearest to `centre`, searching in growing rings.
    pub(crate) fn nearest(self, centre: IVec2, wanted: impl Fn(usize) -> bool) -> Option<usize> {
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

/// Distances to the best of some goals: Dijkstra's search with a bucket queue, run only as far as anyone has asked.
/// A settled distance is the same however far it has run.
pub(crate) struct Field {
    /// One more than the distance; 0 where the search has not been.
    costs: Vec<u32>,
    /// Cells to expand, by cost modulo the number of buckets.
    buckets: [Vec<u32>; DIAGONAL as usize + 1],
    /// The goals that the frontier has yet to come to, with their costs, dearest first.
    waiting: Vec<(u32, usize)>,
    /// Every cost below this is final.
    frontier: u32,
}

impl Field {
    /// Each goal comes with what it costs to end there.
    pub(crate) fn new(cells: Cells, goals: impl IntoIterator<Item = (u32, usize)>) -> Self {
        let mut waiting = Vec::from_iter(goals);
        waiting.sort_unstable_by(|a, b| b.cmp(a));
        let least = waiting.last().map_or(0, |&(cost, _)| cost);
        let mut costs = vec![0; cells.count()];
        for (cost, cell) in &mut waiting {
            *cost = *cost - least + 1;
            costs[*cell] = *cost;
        }
        Self { costs, buckets: Default::default(), waiting, frontier: 1 }
    }

    /// Fills `trail` with the way from its first cell, and returns how many cells of it are used. `None` if
    /// there is no way that costs at most `limit`.
    pub(super) fn descend(
        &mut self,
        cells: Cells,
        open: impl Fn(usize) -> bool + Copy,
        limit: u32,
        trail: &mut [usize],
    ) -> Option<usize> {
        self.settle(cells, open, trail[0], limit.saturating_add(1));
        self.costs[trail[0]].checked_sub(1).filter(|&cost| cost <= limit)?;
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
                None => return Some(length),
            }
        }
        Some(trail.len())
    }

    fn settle(
        &mut self,
        cells: Cells,
        open: impl Fn(usize) -> bool + Copy,
        wanted: usize,
        last: u32,
    ) {
        let Self { costs, buckets, waiting, frontier } = self;
        while !(1..*frontier).contains(&costs[wanted])
            && *frontier <= last
            && !(waiting.is_empty() && buckets.iter().all(Vec::is_empty))
        {
            while let Some((_, goal)) = waiting.pop_if(|(cost, _)| cost == frontier) {
                buckets[*frontier as usize % buckets.len()].push(goal as u32);
            }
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
