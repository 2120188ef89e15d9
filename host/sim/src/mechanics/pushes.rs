//! Forced movement. A pushed unit slides in a straight line, passes through other units, and stops at the first
//! ground that it cannot be on, however thin that is.

use ability_api::Traits;
use glam::Vec2;

use crate::Sim;
use crate::world::{Push, UnitIx};

/// How often a blocked step is halved to find how far it can go.
const HALVINGS: u32 = 10;

impl Sim {
    /// Starts moving a living unit at `speed` a second, in place of any other push. Structures and scenery stay.
    pub(crate) fn push(&mut self, ix: UnitIx, to: Vec2, speed: f32) {
        let stats = &self.world.units.stats[ix];
        if !(stats.is_fixed() || stats.traits.intersects(Traits::STRUCTURE | Traits::DESTRUCTABLE))
        {
            self.world.pushes.insert(self.world.units.handle(ix), Push { to, speed });
            self.update_stats(ix);
        }
    }

    /// Leaves the unit where it is.
    pub(super) fn stop_push(&mut self, ix: UnitIx) {
        if self.world.pushes.remove(&self.world.units.handle(ix)).is_some() {
            self.update_stats(ix);
        }
    }

    /// One tick of a unit's push, if it has one.
    pub(crate) fn advance_push(&mut self, ix: UnitIx) {
        let Some(&Push { to, speed }) = self.world.pushes.get(&self.world.units.handle(ix)) else {
            return;
        };
        if self.world.units.states[ix].is_paused {
            return;
        }
        let from = self.world.units.bodies[ix].at;
        self.stage.slides.note(self.world.units.handle(ix), from, &self.world);
        let wanted = from.move_towards(to, speed * self.world.step.seconds());
        let mut at = self.sweep(ix, wanted);
        let is_over = at != wanted || at == to;
        if is_over {
            self.stop_push(ix);
            at = self.free_spot_in_reach(ix, at);
        }
        self.move_body(ix, at);
    }

    /// How far towards a point a unit can slide.
    fn sweep(&self, ix: UnitIx, to: Vec2) -> Vec2 {
        let (from, radius) = (self.world.units.bodies[ix].at, self.world.units.stats[ix].radius);
        let ground = self.space.ground(&self.world, self.medium(ix));
        let is_clear = |at| {
            self.world.clamp(at) == at
                && ground.fits(at, radius)
                && ground.is_clear(from, at, radius)
        };
        if is_clear(to) {
            return to;
        }
        let (mut reached, mut blocked) = (from, to);
        for _ in 0..HALVINGS {
            let middle = reached.midpoint(blocked);
            *(if is_clear(middle) { &mut reached } else { &mut blocked }) = middle;
        }
        reached
    }
}
