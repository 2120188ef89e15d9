//! A walker's strides in one tick. No unit pushes another or steps into it.

mod compass;
mod crowds;
mod legs;
mod surroundings;

use ability_api::Millis;
use glam::Vec2;

use crate::Sim;
use crate::world::{Leg, UnitIx};
use compass::Direction;
use crowds::Choice;
use surroundings::Stride;

/// No stride is longer, so that nothing is stepped over.
const LONGEST_STRIDE: f32 = 32.0;
const MOST_STRIDES: f32 = 256.0;
/// A unit this close to its goal has arrived.
const NO_DISTANCE: f32 = 1e-3;
/// The cosine of the angle within which a unit walks while it turns.
const WALKS_WITHIN: f32 = 0.5;
/// A blocked unit waits twice as long before each new try, up to this.
const LONGEST_REST: Millis = Millis(400);
/// A unit that is held up this near a waypoint plans again, rather than insist on touching it.
const NEAR_WAYPOINT: f32 = 128.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Moved,
    /// It turned out of its way because of this unit, or of the ground.
    Deflected {
        by: Option<UnitIx>,
    },
    Stuck {
        by: Option<UnitIx>,
    },
    /// It went all of the distance.
    Arrived,
    /// It is as near as it can get.
    DeadEnd,
}

impl Sim {
    /// Walks for one tick towards `goal`, and no further than `distance`.
    #[inline]
    pub(crate) fn walk(&mut self, ix: UnitIx, goal: Vec2, distance: f32) -> Progress {
        if self.world.units.orders[ix].route.rests_until > self.world.now {
            return Progress::Stuck { by: None };
        }
        self.take_strides(ix, goal, distance)
    }

    fn take_strides(&mut self, ix: UnitIx, goal: Vec2, distance: f32) -> Progress {
        let budget = self.world.units.stats[ix].speed * self.world.step.0 as f32 / 1000.0;
        if budget <= LONGEST_STRIDE {
            return self.stride(ix, goal, budget, distance, true);
        }
        let strides = (budget / LONGEST_STRIDE).ceil().min(MOST_STRIDES);
        let stop_short = self.world.units.bodies[ix].at.distance(goal) - distance;
        let mut progress = self.stride(ix, goal, budget / strides, distance, true);
        for _ in 1..strides as u32 {
            if !matches!(progress, Progress::Moved | Progress::Deflected { .. }) {
                break;
            }
            let left = self.world.units.bodies[ix].at.distance(goal) - stop_short;
            match self.stride(ix, goal, budget / strides, left, false) {
                Progress::Moved => {}
                // The unit that it met earlier in the tick says more about whether it has arrived.
                Progress::Deflected { by: None } if progress != Progress::Moved => {}
                // Its target may be in reach from here. Its next turn checks that before giving up.
                Progress::DeadEnd => return Progress::Moved,
                latest => progress = latest,
            }
        }
        progress
    }

    /// Goes up to `most` of the distance that is `left`. Only a tick's first stride turns the unit.
    fn stride(&mut self, ix: UnitIx, goal: Vec2, most: f32, left: f32, turns: bool) -> Progress {
        if left <= NO_DISTANCE {
            return Progress::Arrived;
        }
        let from = self.world.units.bodies[ix].at;
        let Some(leg) = self.leg(ix, goal, left) else { return Progress::Stuck { by: None } };
        let next = if let Leg::Via(point) | Leg::End(point) = leg { point } else { goal };
        let apart = from.distance(next);
        if apart <= NO_DISTANCE {
            return if matches!(leg, Leg::End(_)) {
                Progress::DeadEnd
            } else {
                self.end_leg(ix, leg)
            };
        }
        let way = if leg == Leg::Direct { left } else { apart };
        let stride =
            Stride { walker: ix, from, forward: (next - from) / apart, length: most.min(way) };
        let around = self.neighbours(stride);
        let route = self.world.units.orders[ix].route;
        let choice = self.choose(stride, &around);
        let by = around.ahead.or(around.nearest);

        let is_straight = matches!(choice, Choice::Advance(Direction::AHEAD));
        let is_at_waypoint = matches!(leg, Leg::Via(_)) && apart < NEAR_WAYPOINT;
        if !is_straight && (around.ahead.is_none() || is_at_waypoint) {
            self.world.units.orders[ix].route.plan = None;
        }
        let (direction, progress) = match choice {
            // So near the end of its leg, a sidestep may overshoot.
            Choice::Advance(direction) if !is_straight && apart < 2.0 * most => {
                (direction, Progress::Deflected { by })
            }
            Choice::Advance(direction) => (direction, Progress::Moved),
            Choice::Evade(direction) => (direction, Progress::Deflected { by }),
            Choice::ChangePlaces(other) => {
                self.change_places(ix, other);
                return Progress::Stuck { by: None };
            }
            Choice::Wait => {
                self.rest(stride, turns);
                return Progress::Stuck { by };
            }
        };
        if turns && !self.turn_to_unit_vector(ix, direction.of(stride.forward), WALKS_WITHIN) {
            // It must make the same choice until it has turned, or it might never set off.
            self.world.units.orders[ix].route = route;
            return Progress::Moved;
        }
        let is_last = is_straight && stride.length >= way;
        self.put(ix, if is_last && way >= apart { next } else { stride.end(direction) });
        if is_last { self.end_leg(ix, leg) } else { progress }
    }

    fn end_leg(&mut self, ix: UnitIx, leg: Leg) -> Progress {
        let route = &mut self.world.units.orders[ix].route;
        route.plan = None;
        if leg != Leg::Direct {
            return Progress::Moved;
        }
        // Only reaching the goal clears the setbacks. A waypoint may lie just before a gap that a unit blocks.
        route.setbacks = 0;
        Progress::Arrived
    }

    #[inline]
    fn put(&mut self, ix: UnitIx, at: Vec2) {
        let at = self.world.clamp(at);
        self.world.units.bodies[ix].at = at;
        self.world.units.orders[ix].route.held_since = None;
        self.space.walked(ix, at);
    }

    /// Has a blocked unit wait. It faces where it wants to go, so that others can tell whether it is oncoming.
    fn rest(&mut self, stride: Stride, turns: bool) {
        let now = self.world.now;
        let route = &mut self.world.units.orders[stride.walker].route;
        route.rests_until = now + (now - *route.held_since.get_or_insert(now)).min(LONGEST_REST);
        if turns {
            self.turn_to_unit_vector(stride.walker, stride.forward, WALKS_WITHIN);
        }
    }

    /// Two units squeeze past each other at once, and then each rests for as long as the walk would take.
    fn change_places(&mut self, one: UnitIx, other: UnitIx) {
        let [here, there] = [one, other].map(|ix| self.space.mobile(&self.world).position(ix));
        // It is not the other's turn, so its body stays until all have had theirs.
        self.turns.steps.push((other, here));
        self.world.units.bodies[one].at = there;
        for (ix, to) in [(one, there), (other, here)] {
            self.space.walked(ix, to);
            let seconds = here.distance(there) / self.world.units.stats[ix].speed;
            let walk = Millis::from_seconds(seconds).max(Millis(1));
            let route = &mut self.world.units.orders[ix].route;
            (route.rests_until, route.detour, route.held_since) =
                (self.world.now + walk, None, None);
        }
    }
}
