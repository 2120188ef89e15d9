//! The front's handle on a worker, wherever that runs.

use std::io;
use std::path::Path;

use ability_api::Millis;
use hotcast_model::Event;
use hotcast_sim::{CallSite, Detail};

use super::process::Process;
use super::protocol::{Answer, Envelope, Request};
use super::state::Worker;

/// Where a worker runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Placement {
    #[default]
    OwnProcess,
    /// In the front's process, for debuggers and profilers. Only a panic can be survived there.
    InProcess,
}

/// How a worker's process ended.
#[derive(Debug)]
pub(crate) struct Death {
    /// A phrase such as "overflowed its stack".
    pub(crate) cause: String,
    /// The pack code that was running, if any.
    pub(crate) site: Option<CallSite>,
    /// The latest tick that it began.
    pub(crate) tick: Millis,
}

pub(crate) struct Link(End);

enum End {
    Process(Process),
    Local(Box<Worker>),
}

impl Link {
    pub(crate) fn open(placement: Placement, staging: &Path) -> io::Result<Self> {
        Ok(Self(match placement {
            Placement::OwnProcess => End::Process(Process::spawn(staging)?),
            Placement::InProcess => End::Local(Box::default()),
        }))
    }

    /// Makes a request and waits for its answer, adding the events that it causes to `events`.
    pub(crate) fn ask(
        &mut self,
        request: Request,
        detail: Detail,
        events: &mut Vec<Event>,
    ) -> Result<Answer, Death> {
        match &mut self.0 {
            End::Process(process) => process.ask(&Envelope(request, detail), events),
            End::Local(worker) => {
                Ok(worker.handle(request, detail, &mut |more| events.extend(more)))
            }
        }
    }

    /// The id of the process that runs the simulation.
    pub(crate) fn process_id(&self) -> u32 {
        match &self.0 {
            End::Process(process) => process.id(),
            End::Local(_) => std::process::id(),
        }
    }
}
