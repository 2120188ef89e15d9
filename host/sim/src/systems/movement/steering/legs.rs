//! The next straight stretch of a walker's way round the obstacles on the ground.

use glam::Vec2;

use crate::Sim;
use crate::world::{Leg, UnitIx, World};

/// How far a goal may move before the way to it is planned again.
const REPLAN: f32 = 64.0;
/// How many paths are planned in a tick for whoever asks. Planning for a whole army at once would stall the tick,
/// so the rest take turns: each run of `WAVE` slots may plan in one tick of every `WAVES`.
const PLANS_AT_ONCE: u32 = 256;
const WAVE: u32 = 256;
const WAVES: u32 = 12;

impl Sim {
    /// How far a unit is from the end of its way: its goal, or as near as the ground lets it get.
    pub(crate) fn way_left(&self, ix: UnitIx, goal: Vec2) -> f32 {
        let end = match self.world.units.orders[ix].route.plan {
            Some((_, Leg::End(point))) => point,
            _ => goal,
        };
        self.world.units.bodies[ix].at.distance(end)
    }

    /// The leg that a unit is on, which has `left` to go towards `goal`. `None` if it must wait its turn for a plan.
    #[inline]
    pub(super) fn leg(&mut self, ix: UnitIx, goal: Vec2, left: f32) -> Option<Leg> {
        let medium = self.medium(ix);
        let ground = self.space.ground_mut(&self.world, medium);
        if ground.is_open() {
            return Some(Leg::Direct);
        }
        let units = &self.world.units;
        if let Some((planned, leg)) = units.orders[ix].route.plan
            && planned.distance_squared(goal) <= REPLAN * REPLAN
        {
            return Some(leg);
        }
        let (at, radius) = (units.bodies[ix].at, units.stats[ix].radius);
        // A unit that only has to get within range ignores the obstacles beyond that.
        let leg = if ground.is_clear(at, at.move_towards(goal, left), radius) {
            Leg::Direct
        } else if self.turns.plans_made < PLANS_AT_ONCE || is_its_wave(&self.world, ix) {
            self.turns.plans_made += 1;
            ground.plan(at, goal, radius)
        } else {
            return None;
        };
        self.world.units.orders[ix].route.plan = Some((goal, leg));
        Some(leg)
    }
}

/// Whether a unit's wave may plan in this tick. The lot says which wave is first, and which way the turns go round.
fn is_its_wave(world: &World, ix: UnitIx) -> bool {
    let turn = (world.now.0 / world.step.0 % WAVES + world.lot.below(WAVES)) % WAVES;
    ix.0 / WAVE % WAVES == if world.lot.is_heads() { turn } else { WAVES - 1 - turn }
}
