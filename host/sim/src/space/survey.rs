//! The shortest ways across a map that has no relief: a flow field over all of it for each goal.

use glam::IVec2;
use rustc_hash::FxHashMap;

use super::clearance::{Clearance, Size};
use super::flow::Field;

/// The flow fields that are kept cover at most this many cells in all.
const FIELD_BUDGET: usize = 1 << 24;

/// For walkers of one size.
pub(super) struct Survey {
    size: Size,
    /// The connected region of each cell; 0 where they cannot stand.
    regions: Vec<u32>,
    /// The nearest cell of a region to a cell outside it.
    substitutes: FxHashMap<(u32, IVec2), usize>,
    fields: FxHashMap<usize, Field>,
}

impl Survey {
    pub(super) fn new(clearance: &Clearance, size: Size) -> Self {
        let regions = clearance.cells.regions(|cell| clearance.holds(cell, size));
        Self { size, regions, substitutes: FxHashMap::default(), fields: FxHashMap::default() }
    }

    /// The nearest cell to `wanted` that can be reached from `start`.
    pub(super) fn goal(&mut self, clearance: &Clearance, start: usize, wanted: IVec2) -> usize {
        let (regions, region) = (&self.regions, self.regions[start]);
        *self.substitutes.entry((region, wanted)).or_insert_with(|| {
            clearance.cells.nearest(wanted, |cell| regions[cell] == region).unwrap_or(start)
        })
    }

    /// As [`Field::descend`].
    pub(super) fn descend(
        &mut self,
        clearance: &Clearance,
        goal: usize,
        trail: &mut [usize],
    ) -> usize {
        let cells = clearance.cells;
        if self.fields.len() * cells.count() > FIELD_BUDGET && !self.fields.contains_key(&goal) {
            self.fields.clear();
            self.substitutes.clear();
        }
        let field = self.fields.entry(goal).or_insert_with(|| Field::new(cells, [(0, goal)]));
        field.descend(cells, |cell| clearance.holds(cell, self.size), u32::MAX, trail).unwrap_or(1)
    }
}
