//! One walker's step. Nobody is ever pushed and nobody comes to overlap: the walker takes the freest of
//! sixteen directions, follows the edge of whoever stands in its way, or waits.

use ability_api::Millis;
use glam::Vec2;

use crate::Sim;
use crate::world::{Detour, Gait, Leg, UnitIx};

const DIRECTIONS: usize = 16;
/// Cosines and sines of the directions, anticlockwise from straight ahead.
const COS: [f32; DIRECTIONS] = {
    let [a, b, c] = [0.923_879_5, std::f32::consts::FRAC_1_SQRT_2, 0.382_683_43];
    [1.0, a, b, c, 0.0, -c, -b, -a, -1.0, -a, -b, -c, 0.0, c, b, a]
};
const SIN: [f32; DIRECTIONS] = {
    let mut sin = COS;
    let mut index = 0;
    while index < DIRECTIONS {
        sin[index] = COS[(index + 3 * DIRECTIONS / 4) % DIRECTIONS];
        index += 1;
    }
    sin
};
/// A sidestep that still gains ground turns by at most this many directions.
const SIDESTEP: usize = 3;
/// A detour may turn by up to this many.
const DOUBLE_BACK: usize = 12;
/// No stride is longer, so that nothing is stepped over.
const LONGEST_STRIDE: f32 = 32.0;
const MOST_STRIDES: f32 = 256.0;
/// The cosine of the angle within which a unit walks while it turns.
const WALKS_WITHIN: f32 = 0.5;
/// How long a unit that is hemmed in waits before it tries again.
const REST: Millis = Millis(200);
/// How far a goal may wander before the way to it is planned again.
const REPLAN: f32 = 64.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    Moved,
    /// It went aside because of this unit, or of the ground.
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

/// Which directions other bodies close, one bit each, and the nearest body straight ahead.
struct Surroundings {
    closed: u32,
    ahead: Option<UnitIx>,
}

impl Sim {
    /// Walks for one tick towards `goal`, and no further than `distance`.
    #[inline]
    pub(super) fn walk(&mut self, ix: UnitIx, goal: Vec2, distance: f32) -> Progress {
        if self.world.units.minds[ix].route.rests_until > self.world.now {
            return Progress::Stuck { by: None };
        }
        let start = self.world.units.bodies[ix].at;
        let budget = self.world.units.stats[ix].speed * self.world.step.0 as f32 / 1000.0;
        let strides = if budget <= LONGEST_STRIDE {
            1.0
        } else {
            (budget / LONGEST_STRIDE).ceil().min(MOST_STRIDES)
        };
        // What was left of the way to the goal's centre when `distance` had been gone.
        let stop_short = start.distance(goal) - distance;
        let mut progress = Progress::Moved;
        for stride in 0..strides as u32 {
            let left = if stride == 0 {
                distance
            } else {
                self.world.units.bodies[ix].at.distance(goal) - stop_short
            };
            progress = self.stride(ix, goal, budget / strides, left, stride == 0);
            if !matches!(progress, Progress::Moved | Progress::Deflected { .. }) {
                break;
            }
        }
        let at = self.world.units.bodies[ix].at;
        if at != start {
            self.space.mobile.walked(ix, at, budget);
        }
        progress
    }

    #[inline]
    fn stride(&mut self, ix: UnitIx, goal: Vec2, most: f32, left: f32, turns: bool) -> Progress {
        let at = self.world.units.bodies[ix].at;
        let leg = self.leg(ix, goal);
        let (next, left) = match leg {
            Leg::Direct => (goal, left),
            Leg::Via(point) | Leg::End(point) => (point, at.distance(point)),
        };
        let apart = at.distance(next);
        let reached = |sim: &mut Self| match leg {
            Leg::Direct => Progress::Arrived,
            Leg::End(_) => Progress::DeadEnd,
            Leg::Via(_) => {
                sim.world.units.minds[ix].route.plan = None;
                Progress::Moved
            }
        };
        if left <= 1e-3 || apart <= 1e-3 {
            return reached(self);
        }

        let (forward, length) = ((next - at) / apart, most.min(left));
        let Surroundings { closed, ahead } = self.surroundings(ix, forward, length);
        let Some(direction) = self.choose_direction(ix, forward, length, closed, ahead) else {
            // Staggered, so that a crowd does not wake all at once.
            let route = &mut self.world.units.minds[ix].route;
            route.rests_until = self.world.now + REST + Millis(ix.0 % 4 * 50);
            self.leave_crowded_waypoint(ix, leg, left, ahead);
            return Progress::Stuck { by: ahead };
        };
        let heading = rotated(forward, direction);
        if turns && !self.turn_to_unit_vector(ix, heading, WALKS_WITHIN) {
            return Progress::Moved;
        }
        let is_last = direction == 0 && length >= left;
        let to = if is_last && left >= apart { next } else { at + heading * length };
        self.world.units.bodies[ix].at = self.world.clamp(to);
        if is_last {
            reached(self)
        } else if direction == 0 {
            Progress::Moved
        } else {
            self.leave_crowded_waypoint(ix, leg, left, ahead);
            Progress::Deflected { by: ahead }
        }
    }

    /// Plans again if the ground, or a crowd on the waypoint, is in the way.
    fn leave_crowded_waypoint(&mut self, ix: UnitIx, leg: Leg, left: f32, ahead: Option<UnitIx>) {
        if ahead.is_none() || (matches!(leg, Leg::Via(_)) && left < 2.0 * REPLAN) {
            self.world.units.minds[ix].route.plan = None;
        }
    }

    #[inline]
    fn leg(&mut self, ix: UnitIx, goal: Vec2) -> Leg {
        let units = &mut self.world.units;
        if self.space.ground.is_open() || units.stats[ix].flies {
            return Leg::Direct;
        }
        let plan = &mut units.minds[ix].route.plan;
        match *plan {
            Some((planned, leg)) if planned.distance_squared(goal) <= REPLAN * REPLAN => leg,
            _ => {
                plan.insert((
                    goal,
                    self.space.ground.plan(units.bodies[ix].at, goal, units.stats[ix].radius),
                ))
                .1
            }
        }
    }

    #[inline]
    fn surroundings(&self, ix: UnitIx, forward: Vec2, length: f32) -> Surroundings {
        let (at, stats) = (self.world.units.bodies[ix].at, &self.world.units.stats[ix]);
        if !stats.is_solid() {
            return Surroundings { closed: 0, ahead: None };
        }
        let grid = &self.space.mobile;
        // For each direction, how far a step would go into the worst of the neighbours.
        let mut intrusion = [0.0_f32; DIRECTIONS];
        let mut ahead = (f32::INFINITY, ix);
        for entry in grid.around(at, stats.radius + length + grid.widest).flatten() {
            let (offset, contact) = (entry.at - at, stats.radius + entry.solid_radius);
            let (squared, reach) = (offset.length_squared(), (contact + length).max(0.0));
            if squared >= reach * reach || entry.ix == ix {
                continue;
            }
            // A step overlaps the neighbour if it goes further than this along the line to it. Bodies
            // that were placed overlapping may only part.
            let room = (squared - contact * contact + 0.02 * contact).max(-length * length);
            let limit = (room + length * length) / (2.0 * length);
            let (along, across) = (offset.dot(forward), forward.perp_dot(offset));
            for direction in 0..DIRECTIONS {
                let into = COS[direction] * along + SIN[direction] * across - limit;
                intrusion[direction] =
                    if into > intrusion[direction] { into } else { intrusion[direction] };
            }
            if along > limit && (squared, entry.ix) < ahead {
                ahead = (squared, entry.ix);
            }
        }
        let closed = (0..DIRECTIONS)
            .fold(0, |bits, index| bits | u32::from(intrusion[index] > 0.0) << index);
        Surroundings { closed, ahead: Some(ahead.1).filter(|&other| other != ix) }
    }

    #[inline]
    fn choose_direction(
        &mut self,
        ix: UnitIx,
        forward: Vec2,
        length: f32,
        closed: u32,
        ahead: Option<UnitIx>,
    ) -> Option<usize> {
        let (units, ground) = (&self.world.units, &self.space.ground);
        let (at, stats) = (units.bodies[ix].at, &units.stats[ix]);
        let ignores_ground = ground.is_open() || stats.flies || !ground.fits(at, stats.radius);
        let is_open = |direction: usize| {
            closed >> direction & 1 == 0
                && (ignores_ground
                    || ground.fits(at + rotated(forward, direction) * length, stats.radius))
        };
        let on_side = |leftwards: bool, turn: usize| {
            if leftwards { turn } else { (DIRECTIONS - turn) % DIRECTIONS }
        };

        let (leftwards, turn) = if let Some(Detour { leftwards, heading }) =
            units.minds[ix].route.detour
        {
            // Lean back towards the goal as far as the crowd's edge allows.
            let closeness = |turn: &usize| rotated(forward, on_side(leftwards, *turn)).dot(heading);
            let current = (0..DIRECTIONS).max_by(|a, b| closeness(a).total_cmp(&closeness(b)))?;
            let first = if current > DOUBLE_BACK { 0 } else { current.saturating_sub(SIDESTEP) };
            (leftwards, (first..=DOUBLE_BACK).find(|&turn| is_open(on_side(leftwards, turn))))
        } else if is_open(0) {
            return Some(0);
        } else {
            let blocker = ahead.map(|other| &units.bodies[other]);
            let away = blocker.is_some_and(|blocker| forward.perp_dot(blocker.at - at) < 0.0);
            // Whoever is going the same way will make room in time; anyone else must be gone round.
            let is_queueing = blocker.is_some_and(|blocker| {
                matches!(blocker.gait, Gait::Walking | Gait::Waiting)
                    && blocker.facing.dot(forward) > -0.5
            });
            let most = if is_queueing { SIDESTEP } else { DIRECTIONS / 2 };
            let mut choices = (1..=most).flat_map(|turn| [(away, turn), (!away, turn)]);
            let (leftwards, turn) =
                choices.find(|&(leftwards, turn)| is_open(on_side(leftwards, turn)))?;
            if turn <= SIDESTEP {
                return Some(on_side(leftwards, turn));
            }
            (leftwards, Some(turn))
        };
        let direction = turn.map(|turn| on_side(leftwards, turn));
        self.world.units.minds[ix].route.detour = (direction.filter(|&direction| direction != 0))
            .map(|direction| Detour { leftwards, heading: rotated(forward, direction) });
        direction
    }
}

#[inline]
fn rotated(forward: Vec2, direction: usize) -> Vec2 {
    Vec2::new(COS[direction], SIN[direction]).rotate(forward)
}
