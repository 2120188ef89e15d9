//! What ends a thread, and how that is reported.

use std::fmt::{self, Write};

use hotcast_diagnostic::quote;
use hotcast_sim::script::DEPTH_LIMIT;

use super::limits::{MOST_BYTES, MOST_EVENTS, MOST_WATCHES};
use super::{CAPACITY, DEEPEST_CALL, DEEPEST_THREAD, Machine, SHARED_BUDGET, THREAD_BUDGET};
use crate::Missing;
use crate::program::Import;
use crate::state::Frame;
use crate::value::Text;

/// How many calls a trace shows.
const TRACE: usize = 8;

#[derive(Debug)]
pub(crate) enum Fault {
    DivisionByZero,
    Unset(String),
    OperationLimit,
    SharedLimit,
    DeepCalls,
    DeepThreads,
    DeepEvents,
    LongString,
    Full,
    ManyEvents,
    ManyWatches,
    OutOfMemory,
    MayNotSleep,
    NoFunction(String),
    /// The program or the state is not one that the compiler and the machine could have made.
    Damaged,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DivisionByZero => write!(f, "division by zero"),
            Self::Unset(name) => write!(f, "{} is read before it is set", quote(name)),
            Self::OperationLimit => {
                write!(f, "the operation limit ({THREAD_BUDGET} without a sleep) is reached")
            }
            Self::SharedLimit => {
                write!(
                    f,
                    "the operation limit for all threads ({SHARED_BUDGET} at once) is reached"
                )
            }
            Self::DeepCalls => write!(f, "calls are nested more than {DEEPEST_CALL} deep"),
            Self::DeepThreads => write!(f, "triggers are nested more than {DEEPEST_THREAD} deep"),
            Self::DeepEvents => {
                write!(f, "events and their triggers are nested more than {DEPTH_LIMIT} deep")
            }
            Self::LongString => write!(f, "a string would be longer than {} bytes", Text::LONGEST),
            Self::Full => {
                write!(f, "there are more than {CAPACITY} handles, waits or saved values")
            }
            Self::ManyEvents => write!(f, "more than {MOST_EVENTS} events are registered"),
            Self::ManyWatches => {
                write!(f, "more than {MOST_WATCHES} region, range and limit events are registered")
            }
            Self::OutOfMemory => write!(f, "the script holds more than {} MiB", MOST_BYTES >> 20),
            Self::MayNotSleep => {
                write!(f, "a condition, a timer's function or an enumeration cannot sleep")
            }
            Self::NoFunction(name) => write!(f, "no function {} takes nothing", quote(name)),
            Self::Damaged => write!(f, "the saved script is damaged, or is from a later Hotcast"),
        }
    }
}

impl Machine<'_, '_> {
    /// Each place is reported once, since a trigger that fails usually goes on failing.
    pub(super) fn report(&mut self, fault: &Fault, frames: &[Frame]) {
        let site = frames.last().map(|frame| frame.site()).unwrap_or_default();
        let is_final = matches!(fault, Fault::OutOfMemory);
        if !(self.state.reported.insert(site) || is_final) {
            return;
        }
        let result = if is_final { "it is stopped for good" } else { "the thread ends" };
        let mut message = format!("{}: {fault}, so {result}", self.program.place(site));
        for (depth, frame) in frames.iter().rev().take(TRACE).enumerate() {
            let function = self.program.functions.get(frame.function as usize);
            let name = quote(function.map_or("?", |function| &function.name));
            let _ = match depth {
                0 => write!(message, "; in {name}"),
                _ => write!(message, ", called by {name} at {}", self.program.place(frame.site())),
            };
        }
        if frames.len() > TRACE {
            let _ = write!(message, ", and {} more", frames.len() - TRACE);
        }
        self.world.warn(message);
    }

    pub(super) fn report_missing(&mut self, import: &Import) {
        if !self.state.missed.contains(&import.name) {
            self.state.missed.insert(import.name.clone());
            self.world.warn(Missing::new(import, self.program.place(self.site)).to_string());
        }
    }
}
