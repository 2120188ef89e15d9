//! Stopping a unit's clocks while it is [paused](Conditions::PAUSED), and starting them again.

use ability_api::{Conditions, End};

use crate::Sim;
use crate::world::{CastStage, Casting, InstanceId, Order, UnitIx};

impl Sim {
    /// Brings a unit's clocks into line with its conditions. It changes nothing that is in line already.
    pub(crate) fn update_pause(&mut self, ix: UnitIx) {
        let is_paused = self.world.units.stats[ix].conditions.contains(Conditions::PAUSED);
        let was_paused = std::mem::replace(&mut self.world.units.states[ix].is_paused, is_paused);
        if !(is_paused || was_paused) {
            return;
        }
        for id in self.world.units.states[ix].attached.ids() {
            self.update_status_pause(ix, id);
        }
        if is_paused != was_paused {
            self.stage.looks_of(self.world.units.handle(ix)).pause(is_paused, self.world.now);
            self.hold_timed_life(ix, is_paused);
            if is_paused { self.hold_cast(ix) } else { self.resume_channel(ix) }
        }
    }

    /// The same for the clock of one of its statuses.
    pub(super) fn update_status_pause(&mut self, ix: UnitIx, id: InstanceId) {
        // The status that imposes a pause must run, or the pause would never end.
        let imposes_pause = self.world.instances[id].conditions.contains(Conditions::PAUSED);
        self.hold_instance(id, self.world.units.states[ix].is_paused && !imposes_pause);
    }

    fn hold_instance(&mut self, id: InstanceId, is_held: bool) {
        let now = self.world.now;
        let Some(instance) = self.world.instances.get_mut(id) else { return };
        if self.world.kinds[instance.kind.0 as usize].dormant_since.is_some() {
            return;
        }
        if is_held {
            instance.paused_at.get_or_insert(now);
        } else if let Some(since) = instance.paused_at.take() {
            instance.postpone(now - since);
            self.stage.postpone_animation(id, now - since, &self.world);
            self.arm_instance(id);
        }
    }

    /// A channel stands still, a wind-up begins again after the pause, and a backswing is cut short.
    fn hold_cast(&mut self, ix: UnitIx) {
        let Order::Cast(casting) = self.world.units.orders[ix].order else { return };
        match casting.stage {
            CastStage::Approach => {}
            CastStage::WindUp { .. } => {
                self.set_order(ix, Order::Cast(Casting { stage: CastStage::Approach, ..casting }));
            }
            CastStage::Channel(task) => self.hold_instance(task, true),
            CastStage::Backswing { .. } => self.finish_order(ix),
        }
    }

    /// A channel goes on from where it was, unless its caster has been stunned meanwhile.
    fn resume_channel(&mut self, ix: UnitIx) {
        let Some(task) = self.world.units.orders[ix].order.channel() else { return };
        self.hold_instance(task, false);
        if !self.world.units.stats[ix].can_act() {
            self.end_instance(task, End::Interrupted);
        }
    }
}
