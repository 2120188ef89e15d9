//! A uniform grid, stored as one array sorted by cell, so that a row of cells is one slice.

mod search;
mod stacks;

use std::ops::Range;

use glam::{UVec2, Vec2};

use crate::world::{Phase, Players, UnitIx, World};
use stacks::{CROWDED, Stacks};

pub(crate) use search::Search;

const MIN_CELL: f32 = 64.0;
/// More than the error in any distance on the largest map.
const ROUNDING: f32 = 0.125;
/// A district is this many cells square, and knows which players have living units in it.
const DISTRICT: u32 = 4;
/// A neighbourhood is this many districts square, which most searches fit inside.
const NEIGHBOURHOOD: u32 = 8;
/// How many units may wait unfiled, where every query looks at them, before the grid is built again.
const MOST_STRAYS: usize = 128;

#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    pub(crate) at: Vec2,
    /// Its radius if walkers bump into it, and otherwise minus infinity.
    pub(crate) solid_radius: f32,
    pub(crate) ix: UnitIx,
}

impl Entry {
    /// What is left where a unit has gone from.
    const BLANK: Self =
        Self { at: Vec2::splat(1e15), solid_radius: f32::NEG_INFINITY, ix: UnitIx(u32::MAX) };

    #[inline]
    pub(crate) fn is_within(&self, centre: Vec2, radius: f32) -> bool {
        (self.at.distance_squared(centre) <= radius * radius) & (self.ix != Self::BLANK.ix)
    }
}

#[derive(Default)]
pub(crate) struct Grid {
    origin: Vec2,
    cell: f32,
    per_cell: f32,
    size: UVec2,
    /// Where each cell's entries begin, and one past the last.
    starts: Vec<u32>,
    /// Those in cells, and then the strays: units that have appeared or jumped since it was built.
    entries: Vec<Entry>,
    /// For each entry, its owner's bit while it is alive.
    owners: Vec<u32>,
    /// For each entry, where its unit was when the grid was built.
    filed_at: Vec<Vec2>,
    /// For each unit slot, its entry.
    entry_of: Vec<u32>,
    /// For each district, the bits of `owners` that it had when it was built.
    districts: Vec<u32>,
    /// The same for the neighbourhood of which each is the south-west corner.
    neighbourhoods: Vec<u32>,
    /// The bits of all districts, and of the strays.
    players: u32,
    /// The furthest that any unit's edge is from its centre.
    pub(crate) widest: f32,
    /// The furthest that any entry is from where it was filed. Queries widen by this.
    drift: f32,
    /// Whether it has any blanks or strays, or has lost track of its stacks.
    is_patched: bool,
    stacks: Stacks,
}

impl Grid {
    pub(super) fn rebuild(&mut self, world: &World, fixed: bool) {
        let units = &world.units;
        let members = units.indices().filter(|&ix| {
            matches!(units.bodies[ix].phase, Phase::Alive | Phase::Dead)
                && units.stats[ix].is_fixed() == fixed
        });
        let (mut low, mut high, mut count) = (Vec2::MAX, Vec2::MIN, 0);
        for ix in members.clone() {
            (low, high, count) =
                (low.min(units.bodies[ix].at), high.max(units.bodies[ix].at), count + 1);
        }
        self.fit(if count == 0 { [Vec2::ZERO; 2] } else { [low, high] }, count);
        self.entry_of.resize(units.indices().count(), 0);

        // A counting sort, in which `entry_of` first holds each unit's cell.
        for ix in members.clone() {
            let cell = self.cell_of(units.bodies[ix].at);
            let index = cell.y * self.size.x + cell.x;
            self.entry_of[ix.0 as usize] = index;
            self.starts[index as usize] += 1;
            if self.starts[index as usize] == CROWDED {
                self.stacks.crowded_cells.push(index);
            }
            let district = self.district_index(cell / DISTRICT);
            self.districts[district] |= owner_bit(world, ix);
        }
        let mut end = 0;
        for start in &mut self.starts {
            end += *start;
            *start = end;
        }
        for ix in members {
            let start = &mut self.starts[self.entry_of[ix.0 as usize] as usize];
            *start -= 1;
            self.entry_of[ix.0 as usize] = *start;
            self.filed_at[*start as usize] = units.bodies[ix].at;
            self.write(world, ix);
        }
        self.gather_neighbourhoods();
        self.find_stacks(world);
    }

    /// Each pass doubles a side. One that runs off the east edge takes in the next row, which does no harm.
    fn gather_neighbourhoods(&mut self) {
        let all = &mut self.neighbourhoods;
        all.clone_from(&self.districts);
        for step in [1, (self.size.x / DISTRICT + 1) as usize] {
            for further in (0..NEIGHBOURHOOD.ilog2()).map(|pass| step << pass) {
                for district in further..all.len() {
                    all[district - further] |= all[district];
                }
            }
        }
    }

    /// Sizes the grid to the units rather than to the map, with a few cells for each.
    fn fit(&mut self, [low, high]: [Vec2; 2], count: usize) {
        let extent = high - low + MIN_CELL;
        self.origin = low;
        self.cell = (extent.x * extent.y / (4 * count + 256) as f32).sqrt().max(MIN_CELL);
        self.per_cell = self.cell.recip();
        self.size = (extent * self.per_cell).as_uvec2() + 1;
        let districts = self.size / DISTRICT + 1;
        for (list, length) in [
            (&mut self.starts, (self.size.x * self.size.y) as usize + 1),
            (&mut self.districts, (districts.x * districts.y) as usize),
        ] {
            list.clear();
            list.resize(length, 0);
        }
        self.stacks.crowded_cells.clear();
        self.entries.resize(count, Entry::default());
        self.owners.resize(count, 0);
        self.filed_at.resize(count, Vec2::ZERO);
        (self.widest, self.drift, self.players, self.is_patched) = (0.0, 0.0, 0, false);
    }

    #[inline]
    fn write(&mut self, world: &World, ix: UnitIx) {
        let (body, stats) = (&world.units.bodies[ix], &world.units.stats[ix]);
        let is_solid = body.phase == Phase::Alive && stats.is_solid();
        let solid_radius = if is_solid { stats.radius } else { f32::NEG_INFINITY };
        let entry = self.entry_of[ix.0 as usize] as usize;
        self.entries[entry] = Entry { at: body.at, solid_radius, ix };
        self.owners[entry] = owner_bit(world, ix);
        self.players |= self.owners[entry];
        self.widest = self.widest.max(stats.radius + stats.footprint.element_sum());
    }

    /// Copies a change to a unit that has not moved.
    pub(super) fn update(&mut self, world: &World, ix: UnitIx) {
        self.forget_stacks();
        match self.find(ix) {
            // Districts can only lose players between builds.
            Some(entry) if owner_bit(world, ix) & !self.owners[entry] == 0 => self.write(world, ix),
            _ => self.refile(world, ix),
        }
    }

    /// Follows a unit that has appeared, gone or jumped. Building the grid again for each would make a
    /// crowd's summons cost the square of its size.
    pub(super) fn refile(&mut self, world: &World, ix: UnitIx) {
        self.is_patched = true;
        self.forget_stacks();
        if let Some(entry) = self.find(ix) {
            (self.entries[entry], self.owners[entry]) = (Entry::BLANK, 0);
        }
        if matches!(world.units.bodies[ix].phase, Phase::Alive | Phase::Dead) {
            self.entry_of.resize(world.units.indices().count(), 0);
            self.entry_of[ix.0 as usize] = self.entries.len() as u32;
            self.entries.push(Entry::BLANK);
            self.owners.push(0);
            self.filed_at.push(world.units.bodies[ix].at);
            self.write(world, ix);
        }
    }

    pub(super) fn has_too_many_strays(&self) -> bool {
        self.strays().len() > MOST_STRAYS
    }

    fn find(&self, ix: UnitIx) -> Option<usize> {
        let entry = *self.entry_of.get(ix.0 as usize)? as usize;
        (self.entries.get(entry)?.ix == ix).then_some(entry)
    }

    #[inline]
    fn strays(&self) -> Range<usize> {
        self.starts.last().map_or(0, |&filed| filed as usize)..self.entries.len()
    }

    /// Follows a unit that has walked, without filing it again.
    #[inline]
    pub(crate) fn walked(&mut self, ix: UnitIx, to: Vec2) {
        self.leave_stack(ix);
        let entry = self.entry_of[ix.0 as usize] as usize;
        self.entries[entry].at = to;
        self.drift = self.drift.max(to.distance(self.filed_at[entry]) + ROUNDING);
    }

    /// Where a unit is, with any step that it has taken in this tick.
    pub(crate) fn position(&self, ix: UnitIx) -> Vec2 {
        self.entries[self.entry_of[ix.0 as usize] as usize].at
    }

    /// Whether every unit is filed under the cell that it is in.
    pub(super) fn is_tight(&self) -> bool {
        self.drift == 0.0 && !self.is_patched
    }

    /// Runs of entries that include all whose centres are within `radius`.
    #[inline]
    pub(crate) fn around(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = &[Entry]> {
        self.runs_around(centre, radius).map(|run| &self.entries[run])
    }

    /// Visits the same runs, less the units in stacks that block nothing which another does not.
    #[inline]
    pub(crate) fn obstacles_around(
        &self,
        centre: Vec2,
        radius: f32,
        mut visit: impl FnMut(&[Entry]),
    ) {
        for mut run in self.runs_around(centre, radius) {
            while !run.is_empty() {
                let hidden =
                    self.stacks.first_in(&run).map_or(run.end..run.end, |stack| stack.hidden());
                visit(&self.entries[run.start..hidden.start]);
                run.start = hidden.end;
            }
        }
    }

    #[inline]
    fn runs_around(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = Range<usize>> {
        let (low, high) = self.cells_around(centre, radius);
        let rows = (low.y..high.y + 1).map(move |row| self.run(row, low.x, high.x));
        rows.chain(self.is_patched.then(|| self.strays()))
    }

    /// The runs of [`around`](Self::around) as positions in [`entries`](Self::entries), without the corners that a wide circle leaves out.
    #[inline]
    pub(super) fn runs_across(
        &self,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = Range<usize>> {
        let (low, high) = self.cells_around(centre, radius);
        let radius = radius + self.drift + ROUNDING;
        let rows = (low.y..high.y + 1).map(move |row| {
            let south = self.origin.y + row as f32 * self.cell;
            let apart = (south - centre.y).max(centre.y - south - self.cell).max(0.0);
            let half = Vec2::X * (radius * radius - apart * apart).max(0.0).sqrt();
            self.run(row, self.cell_of(centre - half).x, self.cell_of(centre + half).x)
        });
        rows.chain(self.is_patched.then(|| self.strays()))
    }

    #[inline]
    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    #[inline]
    fn cells_around(&self, centre: Vec2, radius: f32) -> (UVec2, UVec2) {
        let radius = radius + self.drift;
        (self.cell_of(centre - radius), self.cell_of(centre + radius))
    }

    #[inline]
    fn cell_of(&self, point: Vec2) -> UVec2 {
        ((point - self.origin) * self.per_cell).as_uvec2().min(self.size - 1)
    }

    #[inline]
    fn run(&self, row: u32, first: u32, last: u32) -> Range<usize> {
        let base = (row * self.size.x) as usize;
        self.starts[base + first as usize] as usize..self.starts[base + last as usize + 1] as usize
    }

    #[inline]
    fn district_index(&self, district: UVec2) -> usize {
        (district.y * (self.size.x / DISTRICT + 1) + district.x) as usize
    }
}

/// The entries that pass a test. In a crowd a branch on it would often be mispredicted, so there is none.
#[inline]
pub(crate) fn picked(run: &[Entry], test: impl Fn(&Entry) -> bool) -> impl Iterator<Item = &Entry> {
    let (mut chunks, mut chunk, mut passed) = (run.chunks(64), run, 0_u64);
    std::iter::from_fn(move || {
        while passed == 0 {
            chunk = chunks.next()?;
            passed = chunk.iter().fold(0, |bits, entry| bits << 1 | u64::from(test(entry)));
        }
        let back = passed.trailing_zeros() as usize;
        passed &= passed - 1;
        Some(&chunk[chunk.len() - 1 - back])
    })
}

#[inline]
fn owner_bit(world: &World, ix: UnitIx) -> u32 {
    let body = &world.units.bodies[ix];
    if body.phase == Phase::Alive { Players::bit(body.owner) } else { 0 }
}
