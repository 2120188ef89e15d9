//! The front's handle on a worker, wherever that runs.

use std::io;
use std::path::Path;

use ability_api::Millis;
use hotcast_model::Event;
use hotcast_sim::{CallSite, Detail};

use super::console::Printed;
use super::process::Process;
use super::protocol::{Answer, Envelope, Request};
use super::state::Worker;

/// Where a worker runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum WorkerMode {
    /// In a process of its own, which is confined if the system can do that.
    #[default]
    Confined,
    Unconfined,
    /// In the front's process, for debuggers and profilers. Only a panic can be survived there.
    InProcess,
}

/// How a worker's process ended.
#[derive(Debug)]
pub(crate) struct WorkerExit {
    /// A phrase such as "overflowed its stack".
    pub(crate) cause: String,
    /// The pack code that was running, if any.
    pub(crate) site: Option<CallSite>,
    /// The latest tick that it began.
    pub(crate) tick: Millis,
    /// Whether something outside killed it, in which case that code may have done nothing wrong.
    pub(crate) was_killed: bool,
}

pub(crate) struct Link {
    endpoint: Endpoint,
    exposure: Option<String>,
}

enum Endpoint {
    Process(Process),
    Local(Box<Worker>),
}

impl Link {
    pub(crate) fn open(
        worker_mode: WorkerMode,
        staging: &Path,
        printed: Option<&Printed>,
    ) -> io::Result<Self> {
        let spawn = |is_confined| Process::spawn(staging, printed.cloned(), is_confined);
        let (endpoint, exposure) = match worker_mode {
            WorkerMode::Confined => {
                let mut process = spawn(true)?;
                match process.await_confinement() {
                    Ok(()) => (Endpoint::Process(process), None),
                    Err(cause) => (
                        Endpoint::Process(spawn(false)?),
                        Some(format!("the worker cannot be confined here ({cause})")),
                    ),
                }
            }
            WorkerMode::Unconfined => {
                (Endpoint::Process(spawn(false)?), Some("--unconfined is given".into()))
            }
            WorkerMode::InProcess => {
                (Endpoint::Local(Box::default()), Some("--in-process confines nothing".into()))
            }
        };
        Ok(Self { endpoint, exposure })
    }

    /// Why the worker has all the user's rights, if it has.
    pub(crate) fn exposure(&self) -> Option<&str> {
        self.exposure.as_deref()
    }

    /// Makes a request and waits for its answer, adding the events that it causes to `events`.
    pub(crate) fn ask(
        &mut self,
        request: Request,
        detail: Detail,
        events: &mut Vec<Event>,
    ) -> Result<Answer, WorkerExit> {
        match &mut self.endpoint {
            Endpoint::Process(process) => process.ask(&Envelope(request, detail), events),
            Endpoint::Local(worker) => {
                let mut caused = Vec::new();
                let answer = worker.handle(request, detail, &mut |more| caused.extend(more));
                #[cfg(all(test, feature = "graphics"))]
                let (answer, caused) = super::garbling::garble((answer, caused));
                events.extend(caused);
                Ok(answer)
            }
        }
    }

    /// Waits until all that the worker has printed so far has been read.
    pub(crate) fn flush_console(&mut self) {
        if let Endpoint::Process(process) = &mut self.endpoint {
            process.flush_console();
        }
    }

    /// The id of the process that runs the simulation.
    pub(crate) fn process_id(&self) -> u32 {
        match &self.endpoint {
            Endpoint::Process(process) => process.id(),
            Endpoint::Local(_) => std::process::id(),
        }
    }
}
