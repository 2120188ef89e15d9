//! Stacks: units that stand on one point, and are alike as targets and as obstacles.
//!
//! A map can place thousands of units on a point, and no grid can part them. If each looked at all the others, a
//! tick would cost the square of their number. So a crowded cell's entries are sorted to bring each stack together,
//! and the searches of a unit's turn look at one or two of its members.

use std::ops::Range;

use super::Grid;
use crate::world::{UnitIx, World};

/// A cell with this many units is searched for stacks.
pub(super) const CROWDED: u32 = 32;
/// How many of a stack's members a walker is shown: one of them may be itself.
const SHOWN: usize = 2;

#[derive(Default)]
pub(super) struct Stacks {
    pub(super) crowded_cells: Vec<u32>,
    /// In the order of their entries. None spans two cells.
    found: Vec<Stack>,
    /// Kept only for its capacity.
    sorting: Vec<(Likeness, UnitIx)>,
}

pub(super) struct Stack {
    members: Range<usize>,
    /// The members before this entry have walked off since the grid was built.
    first_staying: usize,
    is_solid: bool,
}

/// All that decides how near a unit is, whether it can be attacked, and what it blocks. Floats are held as their bits.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    at: [u32; 2],
    owner: u8,
    is_alive: bool,
    tokens: u64,
    conditions: u64,
    radius: u32,
    footprint: [u32; 2],
    flies: bool,
}

impl Likeness {
    fn of(world: &World, ix: UnitIx) -> Self {
        let (body, stats) = (&world.units.bodies[ix], &world.units.stats[ix]);
        Self {
            at: [body.at.x.to_bits(), body.at.y.to_bits()],
            owner: body.owner.number(),
            is_alive: world.units.is_alive(ix),
            tokens: stats.tokens.bits().into(),
            conditions: stats.conditions.bits().into(),
            radius: stats.radius.to_bits(),
            footprint: [stats.footprint.x.to_bits(), stats.footprint.y.to_bits()],
            flies: stats.flies,
        }
    }
}

impl Stack {
    /// Its entries.
    #[inline]
    pub(super) fn members(&self) -> Range<usize> {
        self.members.clone()
    }

    /// Those of them that a walker need not look at.
    #[inline]
    pub(super) fn hidden(&self) -> Range<usize> {
        let Range { start, end } = self.members;
        if self.is_solid { (self.first_staying + SHOWN).min(end)..end } else { start..end }
    }
}

impl Stacks {
    /// The first stack that begins in a run of entries.
    #[inline]
    pub(super) fn first_in(&self, run: &Range<usize>) -> Option<&Stack> {
        if self.found.is_empty() { None } else { self.search(run.start, run.end) }
    }

    #[cold]
    fn search(&self, start: usize, end: usize) -> Option<&Stack> {
        let first = self.found.partition_point(|stack| stack.members.start < start);
        self.found.get(first).filter(|stack| stack.members.start < end)
    }
}

impl Grid {
    /// Whether there are stacks, or a change to a unit could make one.
    pub(in crate::space) fn is_crowded(&self) -> bool {
        !self.stacks.crowded_cells.is_empty()
    }

    /// The last step of building the grid.
    pub(super) fn find_stacks(&mut self, world: &World) {
        let Stacks { mut crowded_cells, mut found, mut sorting } = std::mem::take(&mut self.stacks);
        found.clear();
        crowded_cells.sort_unstable();
        for &cell in &crowded_cells {
            let [mut next, end] = [cell, cell + 1].map(|cell| self.starts[cell as usize] as usize);
            sorting.clear();
            sorting.extend(
                self.entries[next..end]
                    .iter()
                    .map(|entry| (Likeness::of(world, entry.ix), entry.ix)),
            );
            sorting.sort_by_key(|&(likeness, _)| likeness);
            for alike in sorting.chunk_by(|one, other| one.0 == other.0) {
                let first = next;
                for &(_, ix) in alike {
                    self.entry_of[ix.0 as usize] = next as u32;
                    self.filed_at[next] = world.units.bodies[ix].at;
                    self.write(world, ix);
                    next += 1;
                }
                if alike.len() > SHOWN {
                    let is_solid = self.entries[first].solid_radius > 0.0;
                    found.push(Stack { members: first..next, first_staying: first, is_solid });
                }
            }
        }
        self.stacks = Stacks { crowded_cells, found, sorting };
    }

    /// A unit has changed, so it may be in the wrong stack. There are none until the grid is next built, which is
    /// before the next turns.
    pub(super) fn forget_stacks(&mut self) {
        self.is_patched |= self.is_crowded();
        self.stacks.found.clear();
    }

    /// Moves the entry of a unit that is about to walk in among those of its stack that have left, if it is in one.
    #[inline]
    pub(super) fn leave_stack(&mut self, ix: UnitIx) {
        let found = &mut self.stacks.found;
        if found.is_empty() {
            return;
        }
        let entry = self.entry_of[ix.0 as usize] as usize;
        let position = found.partition_point(|stack| stack.members.end <= entry);
        if let Some(stack) = found.get_mut(position).filter(|stack| stack.first_staying <= entry) {
            self.entries.swap(entry, stack.first_staying);
            for moved in [entry, stack.first_staying] {
                self.entry_of[self.entries[moved].ix.0 as usize] = moved as u32;
            }
            stack.first_staying += 1;
        }
    }
}
