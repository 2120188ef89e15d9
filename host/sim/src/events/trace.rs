//! The record of what happened. Nothing here affects what happens next.

use ability_api::Rawcode;
use hotcast_model::{Event, EventKind};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::Sim;
use crate::world::World;

/// How many events can wait to be taken. It keeps a pack that logs in an endless loop from using up the
/// memory before it is stopped.
const EVENT_LIMIT: usize = 4_000_000;

/// Which events are wanted. One that is not wanted costs nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Detail {
    /// None, as when ticks are run for a second time.
    Silent,
    /// Refusals, warnings and packs' log lines.
    #[default]
    Notices,
    /// All of them.
    Everything,
}

/// Proof of work, for benchmarks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Life lost to damage.
    pub damage: f64,
    /// Deaths.
    pub deaths: u64,
    /// Abilities that took effect.
    pub casts: u64,
    /// Calls into packs.
    pub calls: u64,
    /// Diablo II's missiles that were live as each frame began, added up.
    pub flights: u64,
}

#[derive(Default)]
pub(crate) struct Trace {
    pub(crate) detail: Detail,
    pub(crate) events: Vec<Event>,
    pub(crate) tally: Tally,
    /// The ids that have been warned about.
    warned: FxHashSet<Rawcode>,
    warned_names: FxHashSet<String>,
}

impl Sim {
    pub(crate) fn record(&mut self, event: impl FnOnce(&World) -> EventKind) {
        self.record_at(Detail::Everything, event);
    }

    pub(crate) fn notice(&mut self, event: impl FnOnce(&World) -> EventKind) {
        self.record_at(Detail::Notices, event);
    }

    /// Warns, unless there has been a warning about `id` already.
    pub(crate) fn warn_once(&mut self, id: Rawcode, message: impl FnOnce() -> String) {
        if self.trace.warned.insert(id) {
            self.notice(|_| EventKind::Warning { message: message() });
        }
    }

    /// The same for a name. A pack that makes names up without end is soon no longer warned about.
    pub(crate) fn warn_of_name(&mut self, name: &str, message: impl FnOnce() -> String) {
        let names = &mut self.trace.warned_names;
        if names.len() < 100 && !names.contains(name) && names.insert(name.into()) {
            self.notice(|_| EventKind::Warning { message: message() });
        }
    }

    fn record_at(&mut self, detail: Detail, event: impl FnOnce(&World) -> EventKind) {
        if self.trace.detail >= detail && self.trace.events.len() < EVENT_LIMIT {
            self.trace.events.push(Event { time: self.world.now, kind: event(&self.world) });
        }
    }
}
