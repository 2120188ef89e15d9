//! When a status ticks: by the period that it declares, or as its hooks ask.

use ability_api::Millis;

use crate::Sim;
use crate::world::{InstanceId, Length};

impl Sim {
    pub(crate) fn tick_after(&mut self, id: InstanceId, delay: Length) {
        let wait = self.deadline(delay.time()) - self.world.now;
        let status = &mut self.world.instances[id];
        let deadline = status.clock(self.world.now) + wait;
        (status.tick_at, status.delay) = (Some(deadline), delay.source());
        status.period = Millis::FOREVER;
        self.arm_instance(id);
    }

    pub(crate) fn tick_every(&mut self, id: InstanceId, period: Millis) {
        let period = self.usable_period(period);
        let status = &mut self.world.instances[id];
        if status.declared_period.is_some() {
            return;
        }
        let was_repeating = std::mem::replace(&mut status.period, period) != Millis::FOREVER;
        if status.tick_at.is_none() || !was_repeating {
            (status.tick_at, status.delay) = (Some(status.clock(self.world.now) + period), None);
            self.arm_instance(id);
        }
    }

    /// Takes the period that a status's `modify` has declared, if any. The same again changes nothing.
    pub(crate) fn declare_period(&mut self, id: InstanceId, period: Option<Millis>) {
        let period = period.map(|period| self.usable_period(period));
        let status = &mut self.world.instances[id];
        if status.declared_period == period {
            return;
        }
        let (before, clock) = (status.period(), status.clock(self.world.now));
        status.declared_period = period;
        // A single tick that a hook has asked for still comes first.
        if status.period == Millis::FOREVER && status.tick_at.is_some() {
            return;
        }
        let last = status
            .tick_at
            .filter(|&next| next != Millis::FOREVER)
            .map_or(clock, |next| next - before);
        (status.tick_at, status.period) =
            (period.map(|period| clock.max(last + period)), Millis::ZERO);
        self.arm_instance(id);
    }

    /// Zero means every tick of the simulation.
    fn usable_period(&self, period: Millis) -> Millis {
        if period == Millis::ZERO { self.world.step } else { period }
    }
}
