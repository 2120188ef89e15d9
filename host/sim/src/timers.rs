//! Everything that waits for a time. The deadlines live in the world; this is an index of them, whose
//! stale entries are skipped when they come up.

use std::collections::BTreeMap;

use ability_api::{Millis, Unit};

use crate::Sim;
use crate::world::{CastStage, Casting, InstanceId, Order, UnitIx};

/// Timers with the same deadline fire in this order, so it does not matter when they were set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Timer {
    Instance { serial: u64, id: InstanceId },
    Cast(Unit),
    Autocast(Unit),
    Corpse(Unit),
}

#[derive(Default)]
pub(crate) struct Timers {
    /// A crowd's timers share few deadlines, so those of each are sorted only once, when it comes.
    batches: BTreeMap<Millis, Batch>,
    /// Whether this tick's timers are being run.
    pub(crate) firing: bool,
}

#[derive(Default)]
struct Batch {
    timers: Vec<Timer>,
    /// Whether they are in order, with the first to fire last.
    is_sorted: bool,
}

impl Timers {
    pub(crate) fn set(&mut self, deadline: Millis, timer: Timer) {
        if deadline != Millis::FOREVER {
            let Batch { timers, is_sorted } = self.batches.entry(deadline).or_default();
            let place = if *is_sorted {
                timers.partition_point(|other| *other > timer)
            } else {
                timers.len()
            };
            timers.insert(place, timer);
        }
    }

    pub(crate) fn pop_due(&mut self, now: Millis) -> Option<(Millis, Timer)> {
        let mut first = self.batches.first_entry().filter(|first| *first.key() <= now)?;
        let (deadline, batch) = (*first.key(), first.get_mut());
        if !std::mem::replace(&mut batch.is_sorted, true) {
            batch.timers.sort_by(|a, b| b.cmp(a));
        }
        let next = batch.timers.pop();
        if batch.timers.is_empty() {
            first.remove();
        }
        Some((deadline, next?))
    }
}

impl Sim {
    /// The deadline `delay` from now. One that a timer sets for no delay waits for the next tick, so that
    /// timers cannot keep a tick from ending.
    pub(crate) fn deadline(&self, delay: Millis) -> Millis {
        self.world.now + delay.max(Millis(self.timers.firing.into()))
    }

    /// Indexes the deadline that the world now has for `timer`.
    fn arm(&mut self, timer: Timer) {
        if let Some(deadline) = self.current_deadline(timer) {
            self.timers.set(deadline, timer);
        }
    }

    pub(crate) fn arm_instance(&mut self, id: InstanceId) {
        self.arm(Timer::Instance { serial: self.world.instances[id].serial, id });
    }

    pub(crate) fn arm_unit(&mut self, ix: UnitIx, timer: fn(Unit) -> Timer) {
        self.arm(timer(self.world.units.handle(ix)));
    }

    pub(crate) fn rebuild_timers(&mut self) {
        let units = self.world.units.present().map(|ix| self.world.units.handle(ix));
        let of_units = units
            .flat_map(|unit| [Timer::Cast, Timer::Autocast, Timer::Corpse].map(|kind| kind(unit)));
        let of_instances = (self.world.instances.iter())
            .map(|(id, instance)| Timer::Instance { serial: instance.serial, id });
        let mut timers = Timers::default();
        for timer in of_units.chain(of_instances) {
            timers.set(self.current_deadline(timer).unwrap_or(Millis::FOREVER), timer);
        }
        self.timers.batches = timers.batches;
    }

    pub(crate) fn current_deadline(&self, timer: Timer) -> Option<Millis> {
        let units = &self.world.units;
        let deadline = match timer {
            Timer::Instance { id, .. } => {
                let instance = self.world.instances.get(id)?;
                let is_still = instance.paused_at.is_some() || self.world.is_dormant(instance.kind);
                (!instance.ended && !is_still).then(|| instance.wake_at())?
            }
            Timer::Cast(unit) => match units.orders[units.find(unit)?].order {
                Order::Cast(Casting {
                    stage: CastStage::WindUp { until } | CastStage::Backswing { until },
                    ..
                }) => until,
                _ => return None,
            },
            Timer::Autocast(unit) => units.states[units.find(unit)?].autocast_at?,
            Timer::Corpse(unit) => units.states[units.find(unit)?].gone_at?,
        };
        Some(deadline).filter(|&deadline| deadline != Millis::FOREVER)
    }
}
