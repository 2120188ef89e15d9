//! Where the units of one medium can be, and the way round what blocks them.
//!
//! A unit goes straight when it can. Otherwise it follows a flow field, which all units of its size
//! with the same goal share, to the furthest point of it that it can see.

use glam::{IVec2, Vec2};
use hotcast_frame::{Zone, ZoneKind};
use hotcast_model::{Medium, TerrainGrid};

use super::clearance::{Clearance, Size, Span};
use super::pathfinder::HierarchicalPathfinder;
use crate::world::{Leg, World};

/// How many cells of a flow field are looked along for the next waypoint.
const LOOKAHEAD: usize = 48;
/// Clearance is counted no further than this, so that a felled tree changes few cells.
const MOST_CLEARANCE: u8 = 12;
/// With more changed footprints than this, it is quicker to measure the whole map.
const MOST_CHANGES: usize = 128;
const SIZES: usize = Size::LARGEST.0 as usize;

#[derive(Default)]
pub(crate) struct Ground {
    clearance: Clearance,
    /// The cells that each zone blocks, and then each slot's unit.
    obstacles: Vec<Option<Span>>,
    /// A point in each cell of the land that has changed since it was measured.
    changed_cells: Vec<Vec2>,
    /// One for each size, once it is needed.
    pathfinders: [Option<HierarchicalPathfinder>; SIZES],
}

impl Ground {
    pub(super) fn rebuild(&mut self, world: &World, medium: Medium) {
        let open = Clearance::open(world.bounds);
        let obstacles = obstacles(world, medium, &open);
        let is_open = world.grid().is_none() && obstacles.iter().all(Option::is_none);
        if is_open || self.is_open() {
            *self = Self { clearance: open, ..Self::default() };
        }
        if !is_open {
            let before = std::mem::replace(&mut self.obstacles, obstacles);
            self.follow_changes(world.grid().map(|grid| &**grid), medium, &before);
        }
    }

    pub(super) fn cell_changed(&mut self, at: Vec2) {
        if self.changed_cells.len() <= MOST_CHANGES {
            self.changed_cells.push(at);
        }
    }

    /// A map can have a million cells, so only those round what has come or gone are measured.
    fn follow_changes(
        &mut self,
        terrain_grid: Option<&TerrainGrid>,
        medium: Medium,
        before: &[Option<Span>],
    ) {
        let around = |at| self.clearance.span(at, Vec2::splat(TerrainGrid::CELL));
        let mut changes = Vec::from_iter(self.changed_cells.drain(..).map(around));
        for slot in 0..before.len().max(self.obstacles.len()) {
            let spans = [before, &self.obstacles].map(|list| list.get(slot).copied().flatten());
            if spans[0] != spans[1] {
                changes.extend(spans.into_iter().flatten());
            }
        }
        if self.is_open() || changes.len() > MOST_CHANGES {
            changes = vec![self.clearance.whole()];
        }
        let terrain_grid = terrain_grid
            .map(|terrain_grid| (terrain_grid, terrain_grid.cell_at(self.clearance.centre(0))));
        let bar = |first: IVec2, row: &mut [u8]| {
            let Some((terrain_grid, shift)) = terrain_grid else { return };
            for (x, clearance) in (first.x..).zip(row) {
                if terrain_grid.surface(shift + first.with_x(x)).intersects(medium.bar()) {
                    *clearance = 0;
                }
            }
        };
        for changed in changes {
            let obstacles = self.obstacles.iter().flatten().copied();
            self.clearance.measure(changed, MOST_CLEARANCE, obstacles, bar);
            self.pathfinders
                .iter_mut()
                .flatten()
                .for_each(|pathfinder| pathfinder.invalidate(changed));
        }
    }

    /// Whether nothing at all is blocked.
    #[inline]
    pub(crate) fn is_open(&self) -> bool {
        self.clearance.is_open()
    }

    /// Whether a walker can stand here.
    #[inline]
    pub(crate) fn fits(&self, at: Vec2, radius: f32) -> bool {
        self.clearance.fits(at, radius)
    }

    /// Whether a walker can go straight from one point to another.
    #[inline]
    pub(crate) fn is_clear(&self, from: Vec2, to: Vec2, radius: f32) -> bool {
        self.clearance.is_clear(from, to, radius)
    }

    /// How far towards `to` a walker can go in a straight line, among the points that are `allowed`.
    pub(crate) fn slide(
        &self,
        from: Vec2,
        to: Vec2,
        radius: f32,
        allowed: impl Fn(Vec2) -> bool,
    ) -> Vec2 {
        /// What is left of a blocked way when the search for its end stops.
        const PRECISION: f32 = 0.1;
        let is_clear = |at| allowed(at) && self.fits(at, radius) && self.is_clear(from, at, radius);
        if is_clear(to) {
            return to;
        }
        let (mut reached, mut blocked) = (from, to);
        for _ in 0..f32::MANTISSA_DIGITS {
            let middle = reached.midpoint(blocked);
            *(if is_clear(middle) { &mut reached } else { &mut blocked }) = middle;
            if reached.distance(blocked) < PRECISION {
                break;
            }
        }
        reached
    }

    /// The point itself if a walker fits there, or else the nearest cell's centre where it does, if any.
    pub(crate) fn nearest_footing(&self, at: Vec2, radius: f32) -> Vec2 {
        if self.fits(at, radius) {
            return at;
        }
        let nearest = self.clearance.nearest_holding(at, Size::of(radius));
        nearest.map_or(at, |cell| self.clearance.centre(cell))
    }

    /// Does now what the first plan for a walker of this size would have to.
    pub(crate) fn prepare_for(&mut self, radius: f32) {
        if !self.is_open() {
            pathfinder_for(&mut self.pathfinders, &self.clearance, Size::of(radius));
        }
    }

    /// The next leg from one point to another, when the straight way is not clear.
    pub(crate) fn plan(&mut self, from: Vec2, to: Vec2, radius: f32) -> Leg {
        if self.is_open() {
            return Leg::Direct;
        }
        let (clearance, size) = (&self.clearance, Size::of(radius));
        let Some(start) = clearance.nearest_holding(from, size) else {
            return Leg::End(from);
        };
        let pathfinder = pathfinder_for(&mut self.pathfinders, clearance, size);
        let goal = pathfinder.goal(clearance, start, clearance.cell_of(to));
        let is_at_start = from.distance(clearance.centre(start)) < 1.0;
        if start == goal && is_at_start {
            return Leg::End(from);
        }
        let mut trail = [start; LOOKAHEAD];
        let length = pathfinder.descend(clearance, goal, &mut trail);

        // Shorten the trail until its end is in plain view.
        let mut end = length - 1;
        while end > 0 && !clearance.is_clear(from, clearance.centre(trail[end]), radius) {
            end = end * 2 / 3;
        }
        if end == 0 && is_at_start {
            end = 1;
        }
        let point = clearance.centre(trail[end]);
        let is_end = trail[end] == goal && !clearance.is_clear(point, to, radius);
        if is_end { Leg::End(point) } else { Leg::Via(point) }
    }
}

fn pathfinder_for<'a>(
    pathfinders: &'a mut [Option<HierarchicalPathfinder>; SIZES],
    clearance: &Clearance,
    size: Size,
) -> &'a mut HierarchicalPathfinder {
    pathfinders[usize::from(size.0) - 1]
        .get_or_insert_with(|| HierarchicalPathfinder::new(clearance, size))
}

fn obstacles(world: &World, medium: Medium, clearance: &Clearance) -> Vec<Option<Span>> {
    if medium == Medium::Air {
        return Vec::new();
    }
    let zones = world.zones.iter().map(|&Zone { kind, bounds: [low, high] }| {
        (kind != ZoneKind::Town).then(|| clearance.span(low.midpoint(high), (high - low) / 2.0))
    });
    let units = &world.units;
    let footprints = units.indices().map(|ix| {
        let stands = units.is_alive(ix) && units.stats[ix].is_fixed();
        stands.then(|| clearance.span(units.bodies[ix].at, units.stats[ix].footprint))
    });
    zones.chain(footprints).collect()
}
