//! The ways across a map, which may be too large to have a flow field over all of it for each goal.
//!
//! A near goal is reached by the shortest way. For a far one, a search of the map's patches estimates
//! how far each is from the goal, and a small flow field round the walker leads it to patches that are
//! nearer than its own. Every step therefore gains ground, and no walker goes round in circles.

mod estimates;
mod patches;
mod window;

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::clearance::{Clearance, Size, Span};
use super::flow::{self, STRAIGHT};
use estimates::Estimates;
use patches::{BLOCK, Patch, Patches};
use window::Window;

/// A goal is near if the way to it is no more than this many cells long.
const NEAR: i32 = 48;
/// How many blocks each way a walker looks, on its way to a far goal.
const HORIZON: i32 = 3;
/// How many windows are kept, and how many estimates in all.
const MOST_WINDOWS: usize = 512;
const MOST_ESTIMATES: usize = 1 << 22;

/// For walkers of one size.
pub(crate) struct HierarchicalPathfinder {
    size: Size,
    patches: Patches,
    /// By the patch of the goal.
    estimates: FxHashMap<Patch, Estimates>,
    windows: FxHashMap<WindowKey, Window>,
}

/// All that a window depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum WindowKey {
    Near(usize),
    /// The goal's cell is of no account while it is over the horizon.
    Far {
        from: Patch,
        to: Patch,
        goal: Option<IVec2>,
    },
}

impl HierarchicalPathfinder {
    pub(crate) fn new(clearance: &Clearance, size: Size) -> Self {
        let mut patches = Patches::new(clearance.cells);
        patches.refresh(|cell| clearance.holds(cell, size));
        Self { size, patches, estimates: FxHashMap::default(), windows: FxHashMap::default() }
    }

    /// Notes that what blocks these cells has changed.
    pub(crate) fn invalidate(&mut self, [low, high]: Span) {
        let reach = i32::from(self.size.0) - 1;
        self.patches.invalidate([low - reach, high + reach]);
        self.estimates.clear();
        self.windows.clear();
    }

    /// The nearest cell to `wanted` that can be reached from `start`.
    pub(crate) fn goal(&mut self, clearance: &Clearance, start: usize, wanted: IVec2) -> usize {
        self.patches.refresh(|cell| clearance.holds(cell, self.size));
        let cells = clearance.cells;
        let nearest = self.patches.nearest_connected(cells.coordinates(start), wanted);
        nearest.map_or(start, |cell| cells.index(cell))
    }

    /// Fills `trail` with the way from its first cell to what [`goal`](Self::goal) has just given, and
    /// returns how many cells of it are used.
    pub(crate) fn descend(
        &mut self,
        clearance: &Clearance,
        goal: usize,
        trail: &mut [usize],
    ) -> usize {
        if self.windows.len() >= MOST_WINDOWS {
            self.windows.clear();
        }
        if self.estimates.len() * self.patches.count() >= MOST_ESTIMATES {
            self.estimates.clear();
        }
        let near = self.descend_near(clearance, goal, trail);
        near.or_else(|| self.descend_far(clearance, goal, trail)).unwrap_or(1)
    }

    fn descend_near(
        &mut self,
        clearance: &Clearance,
        goal: usize,
        trail: &mut [usize],
    ) -> Option<usize> {
        const LIMIT: u32 = NEAR as u32 * STRAIGHT;
        let cells = clearance.cells;
        let centre = cells.coordinates(goal);
        if flow::cost(centre - cells.coordinates(trail[0])) > LIMIT {
            return None;
        }
        let window = self.windows.entry(WindowKey::Near(goal)).or_insert_with(|| {
            let is_open = |cell| clearance.holds(cells.index(cell), self.size);
            Window::new(cells, [centre - NEAR, centre + NEAR], is_open, [(0, centre)])
        });
        window.descend(cells, LIMIT, trail)
    }

    fn descend_far(
        &mut self,
        clearance: &Clearance,
        goal: usize,
        trail: &mut [usize],
    ) -> Option<usize> {
        let (cells, patches) = (clearance.cells, &self.patches);
        let [start, goal] = [trail[0], goal].map(|cell| cells.coordinates(cell));
        let (from, to, home) = (patches.at(start)?, patches.at(goal)?, start / BLOCK);
        let blocks_away = |cell: IVec2| (cell / BLOCK - home).abs().max_element();
        let goal = Some(goal).filter(|&goal| blocks_away(goal) <= HORIZON);
        let window = self.windows.entry(WindowKey::Far { from, to, goal }).or_insert_with(|| {
            let estimates = self.estimates.entry(to).or_insert_with(|| Estimates::new(patches, to));
            let own = estimates.settle(patches, from);
            let gain = |patch| Some(estimates.of(patch)).filter(|&cost| cost < own);
            let blocks = [home - HORIZON, home + HORIZON];
            let exits = patches
                .within(blocks)
                .filter(|&patch| patch != to && blocks_away(patches.centre(patch)) == HORIZON)
                .filter_map(|patch| Some((gain(patch)?, patches.centre(patch))));
            let is_open =
                |cell| patches.at(cell).is_some_and(|patch| patch == from || gain(patch).is_some());
            let span = [blocks[0] * BLOCK, (blocks[1] + 1) * BLOCK - 1];
            Window::new(cells, span, is_open, exits.chain(goal.map(|goal| (0, goal))))
        });
        window.descend(cells, u32::MAX, trail)
    }
}
