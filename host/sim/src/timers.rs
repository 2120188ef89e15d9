//! Everything that waits for a time. The deadlines live in the world; this is an index of them, whose
//! stale entries are skipped when they come up.

use std::collections::BTreeMap;

use ability_api::{Millis, Unit};

use crate::Sim;
use crate::world::{CastStage, Casting, InstanceId, Lot, Order, UnitIx, World};

/// Timers with the same deadline fire by their [`Rank`] and then in this order, so it does not matter when they were set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Timer {
    Instance { serial: u64, id: InstanceId },
    Cast(Unit),
    Autocast(Unit),
    Life(Unit),
    Corpse(Unit),
}

#[derive(Default)]
pub(crate) struct Timers {
    /// A crowd's timers share few deadlines, so those of each are sorted only once, when it comes.
    batches: BTreeMap<Millis, Batch>,
    /// Whether this tick's timers are being run.
    pub(crate) firing: bool,
}

/// A timer's kind, and then the precedence of the player whose unit it is for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u8, Lot);

#[derive(Default)]
struct Batch {
    /// Those that have been set since any was last taken.
    unranked: Vec<Timer>,
    /// In order, with the first to fire last.
    ranked: Vec<(Rank, Timer)>,
}

impl Timer {
    fn rank(self, world: &World) -> Rank {
        let (kind, unit) = match self {
            Self::Instance { id, .. } => {
                (0, world.instances.get(id).map(|instance| instance.holder))
            }
            Self::Cast(unit) => (1, Some(unit)),
            Self::Autocast(unit) => (2, Some(unit)),
            Self::Life(unit) => (3, Some(unit)),
            Self::Corpse(_) => (4, None),
        };
        let owner =
            unit.and_then(|unit| world.units.find(unit)).map(|ix| world.units.bodies[ix].owner);
        Rank(kind, owner.map_or_else(Lot::default, |owner| world.precedence(owner)))
    }
}

impl Timers {
    pub(crate) fn set(&mut self, deadline: Millis, timer: Timer) {
        if deadline != Millis::FOREVER {
            self.batches.entry(deadline).or_default().unranked.push(timer);
        }
    }

    pub(crate) fn pop_due(&mut self, world: &World) -> Option<(Millis, Timer)> {
        let mut first = self.batches.first_entry().filter(|first| *first.key() <= world.now)?;
        let (deadline, Batch { unranked, ranked }) = (*first.key(), first.get_mut());
        if ranked.is_empty() {
            ranked.extend(unranked.drain(..).map(|timer| (timer.rank(world), timer)));
            ranked.sort_by(|a, b| b.cmp(a));
        }
        while let Some(timer) = unranked.pop() {
            let late = (timer.rank(world), timer);
            ranked.insert(ranked.partition_point(|other| *other > late), late);
        }
        let next = ranked.pop();
        if ranked.is_empty() {
            first.remove();
        }
        Some((deadline, next?.1))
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
        let of_units = units.flat_map(|unit| {
            [Timer::Cast, Timer::Autocast, Timer::Life, Timer::Corpse].map(|kind| kind(unit))
        });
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
            Timer::Life(unit) => {
                units.states[units.find(unit)?]
                    .timed_life
                    .filter(|life| life.paused_at.is_none())?
                    .ends_at
            }
            Timer::Corpse(unit) => units.states[units.find(unit)?].gone_at?,
        };
        Some(deadline).filter(|&deadline| deadline != Millis::FOREVER)
    }
}
