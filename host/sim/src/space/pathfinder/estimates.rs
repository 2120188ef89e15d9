//! Roughly how far each patch is from one, going from centre to centre.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::patches::{BLOCK, Patch, Patches};
use crate::space::flow;

/// Dijkstra's search, run only as far as anyone has asked. Each patch but the goal touches one with a
/// lower estimate.
pub(crate) struct Estimates {
    costs: Vec<u32>,
    pending: BinaryHeap<Reverse<(u32, Patch)>>,
}

impl Estimates {
    pub(crate) fn new(patches: &Patches, goal: Patch) -> Self {
        let mut costs = vec![u32::MAX; patches.count()];
        costs[goal.index()] = 0;
        Self { costs, pending: [Reverse((0, goal))].into() }
    }

    /// A patch's estimate. It is final if it is no more than one that has been settled.
    #[inline]
    pub(crate) fn of(&self, patch: Patch) -> u32 {
        self.costs[patch.index()]
    }

    /// A patch's final estimate.
    pub(crate) fn settle(&mut self, patches: &Patches, wanted: Patch) -> u32 {
        while let Some(&Reverse((cost, patch))) = self.pending.peek()
            && cost < self.of(wanted)
        {
            self.pending.pop();
            if cost != self.of(patch) {
                continue;
            }
            let centre = patches.centre(patch);
            let cost_of = |other| cost + flow::cost(patches.centre(other) - centre);
            for &next in patches.neighbours(patch) {
                let direct = cost_of(next);
                self.offer(next, direct);
                // Patches touch only side by side, and without this no way would run at a slant.
                for &beyond in patches.neighbours(next) {
                    let blocks = patches.centre(beyond) / BLOCK - centre / BLOCK;
                    if blocks.x != 0 && blocks.y != 0 && cost_of(beyond) > direct {
                        self.offer(beyond, cost_of(beyond));
                    }
                }
            }
        }
        self.of(wanted)
    }

    #[inline]
    fn offer(&mut self, patch: Patch, cost: u32) {
        if cost < self.of(patch) {
            self.costs[patch.index()] = cost;
            self.pending.push(Reverse((cost, patch)));
        }
    }
}
