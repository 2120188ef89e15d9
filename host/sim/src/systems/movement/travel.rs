//! Walking to a point, and deciding when a unit in a crowd has arrived.

use ability_api::Millis;
use glam::Vec2;

use super::steering::Progress;
use crate::Sim;
use crate::world::{Gait, Order, UnitIx};

/// A unit within this distance of its group's circle gives up and stops, if it gets no nearer for [`PATIENCE`].
const NEARBY: f32 = 400.0;
const PATIENCE: Millis = Millis(3000);

impl Sim {
    /// `slack` is the radius of the circle round `to` that the unit's group needs.
    #[inline(always)]
    pub(super) fn travel(&mut self, ix: UnitIx, to: Vec2, slack: f32) -> Gait {
        if !self.world.units.stats[ix].can_move() {
            return Gait::Standing;
        }
        let distance = self.world.units.bodies[ix].at.distance(to);
        let (gait, blocker) = match self.walk(ix, to, distance) {
            Progress::Moved => return Gait::Walking,
            Progress::Arrived | Progress::DeadEnd => {
                self.finish_order(ix);
                return Gait::Standing;
            }
            Progress::Deflected { by } => (Gait::Walking, by),
            Progress::Stuck { by } => (Gait::Waiting, by),
        };
        let Some(blocker) = blocker else { return gait };
        let distance = self.way_left(ix, to);
        if distance <= slack + NEARBY && self.is_near_enough(ix, distance, slack, blocker) {
            self.finish_order(ix);
            return Gait::Standing;
        }
        gait
    }

    /// Whether a unit that is held up, `distance` from the centre of its group's circle, has arrived.
    fn is_near_enough(&mut self, ix: UnitIx, distance: f32, slack: f32, blocker: UnitIx) -> bool {
        let (now, units, short) = (self.world.now, &mut self.world.units, distance - slack);
        if units.bodies[blocker].gait == Gait::Fighting {
            return false;
        }
        let is_parked = matches!(units.orders[blocker].order, Order::Idle | Order::Hold);
        let contact = units.stats[ix].radius + units.stats[blocker].radius;
        let is_there = short <= units.gap(ix, blocker).max(0.0) + 2.0 * contact;
        let is_companion = is_there && units.orders[blocker].order == units.orders[ix].order;
        // Two units of a group that block each other at the goal have both arrived.
        if (is_there && is_parked) || (is_companion && distance <= 2.0 * contact) {
            return true;
        }
        let closest = &mut units.orders[ix].route.closest;
        match *closest {
            Some((least, since)) if short > least - 1.0 => {
                (is_parked || is_companion) && now - since >= PATIENCE
            }
            _ => {
                *closest = Some((short, now));
                false
            }
        }
    }
}
