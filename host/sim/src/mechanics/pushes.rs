//! Forced movement. A pushed unit slides in a straight line, passes through other units, and stops at the first
//! ground that it cannot be on, however thin that is. One that leaps goes over that too.

use ability_api::host::Hook;
use ability_api::{PushEnd, Traits};
use glam::Vec2;

use crate::Sim;
use crate::events::GameEvent;
use crate::packs::Notification;
use crate::world::{LIMIT, Push, TOLERANCE, UnitIx};

impl Sim {
    /// Starts moving a living unit, in place of any other push. Says whether it did: structures and scenery stay.
    pub(crate) fn push(&mut self, ix: UnitIx, push: Push) -> bool {
        let stats = &self.world.units.stats[ix];
        if stats.is_fixed() || stats.traits.intersects(Traits::STRUCTURE | Traits::DESTRUCTABLE) {
            return false;
        }
        match self.world.pushes.insert(self.world.units.handle(ix), push) {
            Some(earlier) if earlier.owner != push.owner => {
                self.tell_owner(ix, earlier, PushEnd::Interrupted)
            }
            Some(_) => {}
            None => self.update_stats(ix),
        }
        true
    }

    /// Ends a unit's push, if it has one, and leaves the unit where it is.
    pub(super) fn stop_push(&mut self, ix: UnitIx) {
        self.end_push(ix, PushEnd::Interrupted);
    }

    /// The same, and puts the unit down on a free spot.
    pub(crate) fn finish_push(&mut self, ix: UnitIx, why: PushEnd) {
        if self.end_push(ix, why) {
            self.move_body(ix, self.free_spot_in_reach(ix));
        }
    }

    /// Says whether it had one.
    fn end_push(&mut self, ix: UnitIx, why: PushEnd) -> bool {
        let Some(push) = self.world.pushes.remove(&self.world.units.handle(ix)) else {
            return false;
        };
        self.update_stats(ix);
        self.tell_owner(ix, push, why);
        true
    }

    fn tell_owner(&mut self, ix: UnitIx, push: Push, why: PushEnd) {
        if let Some(owner) = push.owner {
            let event = GameEvent::PushEnded { unit: self.world.units.handle(ix), why };
            self.notify(Notification::Event(owner, Hook::PushEnded, event));
        }
    }

    /// One tick of a unit's push, if it has one.
    pub(crate) fn advance_push(&mut self, ix: UnitIx) {
        let (world, unit) = (&self.world, self.world.units.handle(ix));
        let Some(mut push) = world.pushes.get(&unit).copied() else { return };
        let is_gone = |id| world.instances.get(id).is_none_or(|owner| world.is_dormant(owner.kind));
        if push.owner.is_some_and(is_gone) {
            return self.finish_push(ix, PushEnd::Interrupted);
        } else if world.units.states[ix].is_paused {
            return;
        }
        let from = world.units.bodies[ix].at;
        let followed = push.follows.and_then(|other| world.units.find(other));
        push.to = followed.map_or(push.to, |other| world.units.nearest_point(other, from));
        let left =
            followed.map_or(from.distance(push.to), |other| world.units.gap(ix, other)) - push.gap;
        let stride = (push.speed * world.step.seconds()).min(left.max(0.0));
        let wanted = from.move_towards(push.to, stride);
        let at = if push.leap.is_some() { world.clamp(wanted) } else { self.slide_end(ix, wanted) };
        push.covered += stride;
        self.world.pushes.insert(unit, push);
        self.stage.slides.note(unit, from, &self.world);
        self.move_body(ix, at);
        if at != wanted {
            self.finish_push(ix, PushEnd::Blocked);
        } else if left <= stride + TOLERANCE || at == from {
            self.finish_push(ix, PushEnd::Arrived);
        }
    }

    /// How far towards a point a unit can slide.
    pub(crate) fn slide_end(&self, ix: UnitIx, to: Vec2) -> Vec2 {
        let (from, radius) = (self.world.units.bodies[ix].at, self.world.units.stats[ix].radius);
        let [low, high] = self.world.bounds;
        let to = from
            .move_towards(to.clamp(Vec2::splat(-LIMIT), Vec2::splat(LIMIT)), low.distance(high));
        self.space
            .ground(&self.world, self.medium(ix))
            .slide(from, to, radius, |at| self.world.clamp(at) == at)
    }

    /// How far a leap has lifted a unit.
    pub(super) fn leap_height(&self, ix: UnitIx) -> f32 {
        let push = self.world.pushes.get(&self.world.units.handle(ix));
        let Some(&Push { leap: Some(top), covered, to, .. }) = push else { return 0.0 };
        let share = covered / (covered + self.world.units.bodies[ix].at.distance(to)).max(1.0);
        4.0 * top * share * (1.0 - share)
    }
}
