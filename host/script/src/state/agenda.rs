//! What is to happen later: timers and sleeping threads, in one order.

use std::collections::BTreeMap;

use ability_api::{Millis, Unit};
use serde::{Deserialize, Serialize};

use super::{Context, HitTypes, Thread};
use crate::value::Handle;

/// A script's time. It is finer than the world's because the commonest period in maps is 1/32 s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Micros(u64);

impl Micros {
    pub(crate) const MILLISECOND: Self = Self(1000);
    /// The game runs a timer of 0 seconds about 10,000 times a second.
    pub(crate) const SHORTEST_PERIOD: Self = Self(100);

    /// A negative time is none.
    pub(crate) fn from_seconds(seconds: f32) -> Self {
        // The shortest decimal that gives this real is what the script wrote: 100.3, not 100.300003.
        let written: f64 = seconds.to_string().parse().unwrap_or_default();
        Self((written * 1e6).round() as u64)
    }

    pub(crate) fn seconds(self) -> f32 {
        (self.0 as f64 / 1e6) as f32
    }

    pub(crate) fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    pub(crate) fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl From<Millis> for Micros {
    fn from(Millis(millis): Millis) -> Self {
        Self(u64::from(millis) * 1000)
    }
}

/// A time, and a place among the things that are due then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct TimerKey(pub(crate) Micros, pub(crate) u64);

#[derive(Serialize, Deserialize)]
pub(crate) enum Due {
    Timer(Handle),
    Waking(Box<Thread>),
    /// The end of a timed life, as saves of Hotcast 0.1 hold it.
    Death(Unit),
    /// A trigger whose region's filter has passed a unit.
    Crossing(Box<Context>),
    /// The damage of `UnitDamagePoint`.
    Blast(Box<Blast>),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Blast {
    pub(crate) source: Unit,
    pub(crate) at: glam::Vec2,
    pub(crate) radius: f32,
    pub(crate) amount: f32,
    pub(crate) types: HitTypes,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TimerQueue {
    entries: BTreeMap<TimerKey, Due>,
    made: u64,
}

impl TimerQueue {
    pub(crate) fn add(&mut self, time: Micros, due: Due) -> TimerKey {
        self.made = self.made.wrapping_add(1);
        let appointment = TimerKey(time, self.made);
        self.entries.insert(appointment, due);
        appointment
    }

    pub(crate) fn cancel(&mut self, appointment: TimerKey) {
        self.entries.remove(&appointment);
    }

    /// The first thing that is due by `now`, with its own time.
    pub(crate) fn take(&mut self, now: Micros) -> Option<(Micros, Due)> {
        let first = self.entries.first_entry().filter(|first| first.key().0 <= now)?;
        Some((first.key().0, first.remove()))
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Due> {
        self.entries.values()
    }
}
