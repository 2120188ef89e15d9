//! Where walkers can stand, and the way round what blocks them.
//!
//! A unit goes straight when it can. Otherwise it follows a flow field, which all units of its size
//! with the same goal share, to the furthest point of it that it can see.

use glam::{IVec2, Vec2};
use hotcast_frame::{Zone, ZoneKind};
use rustc_hash::FxHashMap;

use super::flow::{Cells, Field};
use crate::world::{Leg, World};

/// The side of a pathing cell.
pub(crate) const CELL: f32 = 32.0;
/// How many cells of a flow field are looked along for the next waypoint.
const LOOKAHEAD: usize = 48;
/// The flow fields that are kept cover at most this many cells in all.
const FIELD_BUDGET: usize = 1 << 24;

/// How much room a walker needs: the least clearance of a cell whose centre it can stand on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Size(u8);

impl Size {
    fn of(radius: f32) -> Self {
        Self(if radius <= CELL / 2.0 { 1 } else { 2 })
    }
}

/// Half the side of the square that a walker takes up. It is a little less than it might be, so that
/// rounding cannot shut a gap that fits exactly.
fn half_side(radius: f32) -> f32 {
    (radius.min(1.5 * CELL) - 0.25).max(0.0)
}

#[derive(Default)]
pub(crate) struct Ground {
    is_fresh: bool,
    origin: Vec2,
    cells: Cells,
    /// For each cell, how many cells away the nearest blocked one is. Empty if none is blocked.
    clearance: Vec<u8>,
    /// For each size, the connected region of each cell; 0 where it cannot stand.
    regions: FxHashMap<Size, Vec<u32>>,
    /// The nearest cell of a region to a cell outside it.
    substitutes: FxHashMap<(Size, u32, usize), usize>,
    fields: FxHashMap<(Size, usize), Field>,
}

impl Ground {
    pub(super) fn invalidate(&mut self) {
        self.is_fresh = false;
    }

    pub(crate) fn refresh(&mut self, world: &World) {
        if self.is_fresh {
            return;
        }
        // The cells whose centres are on the map, and one blocked cell all round, which keeps searches on
        // the map with no bounds checks.
        let [low, high] = world.bounds.map(|corner| (corner / CELL).round());
        let (origin, size) = ((low - 1.0) * CELL, (high - low).as_ivec2().max(IVec2::ONE) + 2);
        *self = Self { is_fresh: true, origin, cells: Cells { size }, ..Self::default() };

        let units = &world.units;
        let fixed = units.indices().filter(|&ix| units.is_alive(ix) && units.stats[ix].is_fixed());
        let footprints = fixed.map(|ix| (units.bodies[ix].at, units.stats[ix].footprint));
        let zones = world.zones.iter().filter(|zone| zone.kind != ZoneKind::Town);
        let zones =
            zones.map(|&Zone { bounds: [low, high], .. }| (low.midpoint(high), (high - low) / 2.0));
        for (at, half) in footprints.chain(zones) {
            if self.clearance.is_empty() {
                self.clearance = vec![u8::MAX; self.cells.count()];
            }
            let half = (half - 0.25).max(Vec2::ZERO);
            let (low, high) = (self.cell_of(at - half), self.cell_of(at + half));
            for y in low.y..=high.y {
                let row = self.cells.index(IVec2::new(0, y));
                self.clearance[row + low.x as usize..=row + high.x as usize].fill(0);
            }
        }
        if !self.is_open() {
            self.cells.spread_clearance(&mut self.clearance);
        }
    }

    /// Whether nothing at all is blocked.
    #[inline]
    pub(crate) fn is_open(&self) -> bool {
        self.clearance.is_empty()
    }

    /// Whether a walker can stand here.
    #[inline]
    pub(crate) fn fits(&self, at: Vec2, radius: f32) -> bool {
        self.is_open() || self.room(at, half_side(radius)).is_some()
    }

    /// The next leg from one point to another, when the straight way is not clear.
    pub(crate) fn plan(&mut self, from: Vec2, to: Vec2, radius: f32) -> Leg {
        if self.is_open() {
            return Leg::Direct;
        }
        let size = Size::of(radius);
        let regions =
            self.regions.entry(size).or_insert_with(|| self.cells.regions(&self.clearance, size.0));
        let (from_cell, to_cell) =
            (cell_of(self.origin, self.cells, from), cell_of(self.origin, self.cells, to));
        let Some(start) = self.cells.nearest(from_cell, |cell| regions[cell] != 0) else {
            return Leg::End(from);
        };
        let (region, wanted) = (regions[start], self.cells.index(to_cell));
        let goal = *self.substitutes.entry((size, region, wanted)).or_insert_with(|| {
            self.cells.nearest(to_cell, |cell| regions[cell] == region).unwrap_or(start)
        });
        if start == goal && from.distance(self.centre(goal)) < 1.0 {
            return Leg::End(from);
        }

        if self.fields.len() * self.cells.count() > FIELD_BUDGET
            && !self.fields.contains_key(&(size, goal))
        {
            self.fields.clear();
            self.substitutes.clear();
        }
        let field = self.fields.entry((size, goal)).or_insert_with(|| Field::new(self.cells, goal));
        let mut trail = [start; LOOKAHEAD];
        let length = field.descend(self.cells, |cell| self.clearance[cell] >= size.0, &mut trail);

        // Shorten the trail until its end is in plain view.
        let mut end = length - 1;
        while end > 0 && !self.is_clear(from, self.centre(trail[end]), radius) {
            end = end * 2 / 3;
        }
        if end == 0 && from.distance(self.centre(start)) < 1.0 {
            end = 1;
        }
        let point = self.centre(trail[end]);
        let is_end = trail[end] == goal && !self.is_clear(point, to, radius);
        if is_end { Leg::End(point) } else { Leg::Via(point) }
    }

    /// Whether a walker can go straight from one point to another.
    pub(crate) fn is_clear(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        const LEAST_STRIDE: f32 = CELL / 8.0;
        if self.is_open() {
            return true;
        }
        let (direction, length) = ((to - from).normalize_or_zero(), from.distance(to));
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
        let clearance = self.clearance[self.cells.index(self.cell_of(at))];
        let room = (f32::from(clearance) - 1.0) * CELL - half;
        if room > 0.0 {
            return Some(room);
        }
        let (low, high) = (self.cell_of(at - half), self.cell_of(at + half));
        let mut covered =
            (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| IVec2::new(x, y)));
        covered.all(|cell| self.clearance[self.cells.index(cell)] > 0).then_some(0.0)
    }

    #[inline]
    fn cell_of(&self, point: Vec2) -> IVec2 {
        cell_of(self.origin, self.cells, point)
    }

    fn centre(&self, cell: usize) -> Vec2 {
        self.origin + (self.cells.coordinates(cell).as_vec2() + 0.5) * CELL
    }
}

/// The cell under a point, never one of the border.
#[inline]
fn cell_of(origin: Vec2, cells: Cells, point: Vec2) -> IVec2 {
    ((point - origin) / CELL).as_ivec2().clamp(IVec2::ONE, cells.size - 2)
}
