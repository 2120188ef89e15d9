//! The worker as the engine sees it: what it has loaded and is running, and typed requests.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use ability_api::Millis;
use hotcast_model::{Event, Scenario};
use hotcast_packs::{Manifest, Staging};
use hotcast_sim::{CallSite, Detail};
use miette::{IntoDiagnostic, Result, WrapErr, miette};

use super::history::Checkpoint;
use super::{Build, Library, Setup};
use crate::output::console;
use crate::worker::{
    Answer, BuildId, Ending, Fought, Link, Printed, Request, WorkerMode, built_in,
};

/// Libraries are never unloaded, so a worker that has loaded this many is replaced.
const LOADS_PER_WORKER: usize = 200;

/// Why a request was not met.
#[derive(Debug)]
pub(super) enum WorkerError {
    /// It could not be, and nothing has changed.
    Refused(String),
    /// Code went wrong, and the worker's world must be restored.
    Fault(WorkerFault),
}

#[derive(Debug)]
pub(super) struct WorkerFault {
    /// The pack code that was running, if any.
    pub(super) site: Option<CallSite>,
    pub(super) cause: String,
    /// The tick that it happened in or before.
    pub(super) time: Millis,
    /// Whether the worker was killed from outside.
    pub(super) was_killed: bool,
}

impl From<WorkerError> for miette::Report {
    fn from(error: WorkerError) -> Self {
        match error {
            WorkerError::Refused(cause) => miette!("{cause}"),
            WorkerError::Fault(fault) => miette!("the simulation {}", fault.cause),
        }
    }
}

/// A library whose constructors took the worker with them.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
#[error("{}: while it was being loaded it {cause}", library.display())]
pub(crate) struct CrashedLoading {
    library: PathBuf,
    cause: String,
}

/// An installed pack that would have run with all the user's rights.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
#[error(
    "the installed pack `{name}` was not run, since {exposure}; `hotcast pack trust {name}` lets it run with all your rights"
)]
#[diagnostic(help("--no-installed leaves it out"))]
pub(crate) struct NotTrusted {
    name: String,
    exposure: String,
}

pub(crate) struct Remote {
    /// `None` until it is needed, and after it has died. It is dropped before `staging`.
    link: Option<Link>,
    pub(crate) worker_mode: WorkerMode,
    staging: Arc<Staging>,
    loaded: HashSet<BuildId>,
    /// Refused libraries stay loaded too.
    loads: usize,
    last_build: BuildId,
    /// What its simulation runs on, if it has one.
    pub(super) running: Option<Arc<Setup>>,
    pub(super) detail: Detail,
    /// Whether anybody sees or hears the run. It must be set before the map begins.
    pub(crate) is_watched: bool,
    pub(super) events: Vec<Event>,
    /// Where what its packs print goes, if not to standard error. It must be set before the first request.
    pub(crate) printed: Option<Printed>,
}

impl Remote {
    pub(crate) fn new(worker_mode: WorkerMode) -> Result<Self> {
        Ok(Self {
            link: None,
            worker_mode,
            staging: Staging::shared().into_diagnostic()?,
            loaded: HashSet::new(),
            loads: 0,
            last_build: BuildId(0),
            running: None,
            detail: Detail::Notices,
            is_watched: false,
            events: Vec::new(),
            printed: None,
        })
    }

    /// A new worker that can also run builds which another one loaded.
    pub(crate) fn after(worker_mode: WorkerMode, builds: &[Arc<Build>]) -> Result<Self> {
        let last_build = BuildId(builds.iter().map(|build| build.id.0).max().unwrap_or(0));
        Ok(Self { last_build, ..Self::new(worker_mode)? })
    }

    pub(crate) fn staging(&self) -> &Arc<Staging> {
        &self.staging
    }

    /// Why its worker has all the user's rights, if it has one that does.
    pub(crate) fn exposure(&self) -> Option<&str> {
        self.link.as_ref()?.exposure()
    }

    pub(crate) fn process_id(&self) -> Option<u32> {
        self.link.as_ref().map(Link::process_id)
    }

    pub(crate) fn load_built_in(&mut self) -> Result<Vec<Arc<Build>>> {
        (0..built_in().count()).map(|position| self.load(Library::BuiltIn(position))).collect()
    }

    /// Loads a library and reads what it holds. One that crashes as it loads takes the worker with it.
    pub(crate) fn load(&mut self, library: Library) -> Result<Arc<Build>> {
        if let Some(refusal) = self.distrust(&library)? {
            return Err(refusal.into());
        }
        self.last_build.0 += 1;
        let (id, shown) = (self.last_build, library.shown().to_owned());
        let mut description = match self.load_code(id, &library) {
            Ok(Answer::Loaded(description)) => description,
            Ok(other) => return Err(unexpected(&other).into()),
            Err(WorkerError::Refused(cause)) => {
                return Err(miette!("{}: {cause}", shown.display()));
            }
            Err(WorkerError::Fault(WorkerFault { cause, .. })) => {
                return Err(CrashedLoading { library: shown, cause }.into());
            }
        };
        if let Library::Copy(staged) = &library {
            staged.overlay(&mut description);
        }
        let manifest = Manifest::parse(&description.manifest, "pack.toml".as_ref())
            .into_diagnostic()
            .wrap_err_with(|| format!("{}: its manifest cannot be read", shown.display()))?;
        Ok(Arc::new(Build { id, manifest, library, description }))
    }

    /// Checks that no two of the builds claim the same thing.
    pub(crate) fn check_together(&mut self, builds: &[Arc<Build>]) -> Result<()> {
        let (_, packs) = super::arrange(builds).into_diagnostic()?;
        self.running = None;
        self.ask(
            Request::Reset {
                packs,
                tables: Arc::default(),
                switched_off: Vec::new(),
                emptied: None,
                is_watched: false,
            },
            Millis::ZERO,
        )?;
        Ok(())
    }

    fn distrust(&mut self, library: &Library) -> Result<Option<NotTrusted>, WorkerError> {
        let Library::Copy(staged) = library else { return Ok(None) };
        let refusal = staged.untrusted().zip(self.link()?.exposure());
        Ok(refusal
            .map(|(name, exposure)| NotTrusted { name: name.into(), exposure: exposure.into() }))
    }

    /// Starts a worker if there is none.
    fn link(&mut self) -> Result<&mut Link, WorkerError> {
        let open = || Link::open(self.worker_mode, self.staging.path(), self.printed.as_ref());
        let link = self.link.take().map_or_else(open, Ok);
        Ok(self.link.insert(link.map_err(|error| {
            WorkerError::Refused(format!("the worker process cannot be started: {error}"))
        })?))
    }

    fn load_code(&mut self, id: BuildId, library: &Library) -> Result<Answer, WorkerError> {
        // This may not be the worker that first loaded it.
        if let Some(refusal) = self.distrust(library)? {
            return Err(WorkerError::Refused(refusal.to_string()));
        }
        self.loads += 1;
        let answer = self.ask(Request::Load(id, library.code()), Millis::ZERO)?;
        self.loaded.insert(id);
        Ok(answer)
    }

    pub(super) fn is_at_load_limit(&self) -> bool {
        self.loads >= LOADS_PER_WORKER && self.worker_mode != WorkerMode::InProcess
    }

    /// Ends the worker. The next request starts another.
    pub(super) fn stop_worker(&mut self) {
        (self.link, self.running, self.loads) = (None, None, 0);
        self.loaded.clear();
    }

    /// Puts the world as it was at a checkpoint.
    pub(super) fn restore(
        &mut self,
        checkpoint: &Checkpoint,
        time: Millis,
    ) -> Result<(), WorkerError> {
        self.run_on(&checkpoint.setup, time)?;
        let request = checkpoint
            .snapshot
            .clone()
            .map_or_else(|| Request::Start(checkpoint.setup.scenario.clone()), Request::Restore);
        self.ask(request, time).map(drop)
    }

    /// Runs a whole fight, with no history. It gives its warnings too, and a fault in words.
    pub(crate) fn fight(
        &mut self,
        setup: &Arc<Setup>,
        scenario: Scenario,
        ending: Ending,
    ) -> Result<(Result<Fought, String>, Vec<Event>)> {
        let answer = self
            .run_on(setup, Millis::ZERO)
            .and_then(|()| self.ask(Request::Fight(Arc::new(scenario), ending), Millis::ZERO));
        let fought = match answer {
            Ok(Answer::Fought(fought)) => Ok(*fought),
            Ok(other) => return Err(unexpected(&other).into()),
            Err(WorkerError::Fault(fault)) => {
                let (time, (pack, what)) = (console::seconds(fault.time), fault.describe(setup));
                let place = if pack.is_empty() { pack } else { format!(" in the pack {pack}") };
                Err(format!("fault{place} at {time}: {what}"))
            }
            Err(refused) => return Err(refused.into()),
        };
        Ok((fought, std::mem::take(&mut self.events)))
    }

    /// What its packs have printed since this was last called, if that is being kept.
    pub(crate) fn take_printed(&mut self) -> String {
        self.link.iter_mut().for_each(Link::flush_console);
        self.printed.as_ref().map(Printed::take).unwrap_or_default()
    }

    /// Makes sure that the worker's simulation is on this setup's packs and tables.
    fn run_on(&mut self, setup: &Arc<Setup>, time: Millis) -> Result<(), WorkerError> {
        if !self.running.as_ref().is_some_and(|running| Arc::ptr_eq(running, setup)) {
            self.running = None;
            self.load_all(setup)?;
            let packs = setup.packs.clone();
            let (tables, switched_off) = (setup.tables.clone(), setup.switched_off.clone());
            self.ask(
                Request::Reset {
                    packs,
                    tables,
                    switched_off,
                    emptied: setup.emptied,
                    is_watched: self.is_watched,
                },
                time,
            )?;
            self.ask(Request::SetOrders(setup.scenario.orders.clone()), time)?;
        }
        self.running = Some(setup.clone());
        Ok(())
    }

    /// Hands the running world over to another setup. `afresh` names a pack to swap even if its build is
    /// the one that is running.
    pub(super) fn swap(
        &mut self,
        setup: &Arc<Setup>,
        afresh: Option<&str>,
        now: Millis,
    ) -> Result<(), WorkerError> {
        let old =
            self.running.clone().ok_or_else(|| WorkerError::Refused("no map is running".into()))?;
        self.load_all(setup)?;
        let rebuilt =
            setup.builds.iter().filter(|build| !old.uses(build.id) || afresh == Some(build.name()));
        let rebuilt = rebuilt.map(|build| build.name().into()).collect();
        let packs = setup.packs.clone();
        let tables = Some(setup.tables.clone()).filter(|tables| !Arc::ptr_eq(tables, &old.tables));
        self.ask(
            Request::Swap { packs, rebuilt, tables, switched_off: setup.switched_off.clone() },
            now,
        )?;
        if !Arc::ptr_eq(&setup.scenario, &old.scenario) {
            self.ask(Request::SetOrders(setup.scenario.orders.clone()), now)?;
        }
        self.running = Some(setup.clone());
        Ok(())
    }

    fn load_all(&mut self, setup: &Setup) -> Result<(), WorkerError> {
        for build in &setup.builds {
            if !self.loaded.contains(&build.id) {
                self.load_code(build.id, &build.library)?;
            }
        }
        Ok(())
    }

    /// Makes a request of a worker whose world is at `now`.
    pub(super) fn ask(&mut self, request: Request, now: Millis) -> Result<Answer, WorkerError> {
        let is_advance = matches!(request, Request::Advance { .. } | Request::Fight(..));
        let (detail, heard, mut events) =
            (self.detail, self.events.len(), std::mem::take(&mut self.events));
        let answer = self.link().map(|link| link.ask(request, detail, &mut events));
        self.events = events;
        let fault = match answer? {
            Ok(Answer::Refused(cause)) => return Err(WorkerError::Refused(cause)),
            Ok(Answer::Faulted(fault, time)) => {
                WorkerFault { site: Some(fault.site), cause: fault.cause, time, was_killed: false }
            }
            Ok(answer) => return Ok(answer),
            Err(exit) => {
                self.stop_worker();
                // It may have died before it could note that it had begun these ticks.
                let time = if is_advance && exit.site.is_some() { exit.tick.max(now) } else { now };
                WorkerFault {
                    site: exit.site,
                    cause: exit.cause,
                    time,
                    was_killed: exit.was_killed,
                }
            }
        };
        // The faulting tick and later ones will run again, and give their events then.
        let events = self.events.split_off(heard);
        self.events.extend(events.into_iter().filter(|event| event.time < fault.time));
        self.running = None;
        Err(WorkerError::Fault(fault))
    }
}

pub(super) fn unexpected(answer: &Answer) -> WorkerError {
    WorkerError::Refused(format!(
        "the worker gave the wrong kind of answer ({:?})",
        std::mem::discriminant(answer)
    ))
}
