//! Where a walker's next stride can go.

use glam::Vec2;

use super::compass::{Direction, Directions};
use crate::Sim;
use crate::space::{Entry, picked};
use crate::world::{Gait, UnitIx};

/// Bodies may overlap by half of this, so that rounding cannot close a gap that is exactly wide enough.
const SKIN: f32 = 0.02;
/// Of two neighbours that are equally near, this makes the one on the lot's side the nearer, despite rounding.
const SIDE_BIAS: f32 = 0.02;

/// A stride that a unit wants to take.
#[derive(Clone, Copy)]
pub(crate) struct Stride {
    pub(crate) walker: UnitIx,
    pub(crate) from: Vec2,
    /// A unit vector.
    pub(crate) forward: Vec2,
    pub(crate) length: f32,
}

impl Stride {
    #[inline]
    pub(crate) fn end(self, direction: Direction) -> Vec2 {
        self.from + direction.of(self.forward) * self.length
    }
}

/// The bodies within a stride.
#[derive(Default)]
pub(crate) struct Neighbours {
    /// The directions in which the stride would overlap someone.
    pub(crate) closed: Directions,
    /// Those of them that are closed by someone who is not walking.
    pub(crate) walled: Directions,
    /// The nearest of those who close the way straight ahead.
    pub(crate) ahead: Option<UnitIx>,
    /// The nearest of them all.
    pub(crate) nearest: Option<UnitIx>,
}

impl Sim {
    #[inline]
    pub(crate) fn neighbours(&self, stride: Stride) -> Neighbours {
        let Stride { walker, from, forward, length } = stride;
        let (units, grid) = (&self.world.units, self.space.mobile(&self.world));
        let mut found = Neighbours::default();
        if !units.stats[walker].is_solid() {
            return found;
        }
        let radius = units.stats[walker].radius;
        let [mut ahead, mut nearest] = [(f32::INFINITY, None); 2];
        let is_in_reach = |entry: &Entry| {
            let reach = (radius + entry.solid_radius + length).max(0.0);
            (entry.at.distance_squared(from) < reach * reach) & (entry.ix != walker)
        };
        let side_bias = SIDE_BIAS * self.world.lot.hand();
        grid.obstacles_around(from, radius + length + grid.widest, |run| {
            for entry in picked(run, is_in_reach) {
                let (offset, contact) = (entry.at - from, radius + entry.solid_radius);
                let squared = offset.length_squared();
                // A stride overlaps the neighbour if its direction's dot product with the offset exceeds `limit`.
                // Bodies that were placed overlapping may only part.
                let room = (squared - contact * (contact - SKIN)).max(-length * length);
                let limit = (room + length * length) / (2.0 * length);
                let relative = Vec2::new(offset.dot(forward), forward.perp_dot(offset));
                let closed = Directions::reaching(relative, limit);
                found.closed |= closed;
                if units.bodies[entry.ix].gait != Gait::Walking {
                    found.walled |= closed;
                }
                // The slot decides only between units on one point, so that the grid's order does not.
                let rank = (squared + side_bias * relative.y, Some(entry.ix));
                if rank < nearest {
                    nearest = rank;
                }
                if rank < ahead && closed.contains(Direction::AHEAD) {
                    ahead = rank;
                }
            }
        });
        Neighbours { ahead: ahead.1, nearest: nearest.1, ..found }
    }

    /// Whether the stride would end on the map and clear of footprints. A unit that is inside a
    /// footprint may walk out of it, but not over a cliff.
    #[inline]
    pub(super) fn has_footing(&self, stride: Stride, direction: Direction) -> bool {
        let (world, medium) = (&self.world, self.medium(stride.walker));
        let (radius, ground) =
            (world.units.stats[stride.walker].radius, self.space.ground(&self.world, medium));
        let (from, to) = (stride.from, stride.end(direction));
        // Every goal is on the map, and so is the straight way to it.
        (direction == Direction::AHEAD || world.clamp(to) == to)
            && (ground.fits(to, radius)
                || (!ground.fits(from, radius)
                    && (!world.bars(medium, to) || world.bars(medium, from))))
    }
}
