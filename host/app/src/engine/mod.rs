//! The front's side of a running map. It keeps the clock and the history, and drives a worker.
//!
//! One mechanism does nearly everything here: restore a checkpoint, and replay to the time that is wanted.
//! Starting, loading a save, rewinding, recovering from a fault and replacing a worker are all that.

mod edits;
mod file_store;
mod footprint;
mod history;
#[cfg(feature = "graphics")]
mod interactive;
mod layers;
mod queries;
mod recorder;
mod recovery;
mod remote;
mod replaying;
#[cfg(feature = "graphics")]
mod restarts;
#[cfg(feature = "graphics")]
mod rewind;
mod setup;
mod suspects;
#[cfg(all(test, feature = "graphics"))]
pub(crate) mod tests;
mod timeline;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use ability_api::{Millis, Player};
use hotcast_model::{Command, Event, EventKind};
use hotcast_sim::{Detail, Tally};
use miette::Result;

pub(crate) use edits::EditResult;
pub(crate) use file_store::LayerText;
#[cfg(feature = "graphics")]
pub(crate) use history::Commands;
pub(crate) use history::Retention;
pub(crate) use layers::{Build, Layer, Layers, Library};
pub(crate) use recorder::{BuildStamp, RecordedSetup, Recorder};
pub(crate) use remote::{CrashedLoading, NotTrusted, Remote};
pub(crate) use setup::{Setup, arrange};
pub(crate) use suspects::Reverted;

use crate::worker::Snapshot;
use history::{Checkpoint, History};
use suspects::Suspects;

/// No run goes past this time, about 46 days, so that the clock cannot overflow.
pub(crate) const END_OF_TIME: Millis = Millis(4_000_000_000);

/// What the ticks have cost and done. Ticks that are run again do not count towards the cost.
#[derive(Default)]
pub(crate) struct TickStats {
    pub(crate) tick_ms: Vec<f32>,
    pub(crate) cpu: Duration,
    pub(crate) tally: Tally,
    /// The most units and Diablo II missiles that the run has had.
    greatest_population: usize,
    /// What the latest run of ticks took, even if they had run before.
    #[cfg(feature = "graphics")]
    pub(crate) latest: Duration,
}

pub(crate) struct Engine {
    remote: Remote,
    /// The newest code and data. Only the past runs on anything else.
    latest: Arc<Setup>,
    history: History,
    retention: Retention,
    suspects: Suspects,
    reverted: Vec<Reverted>,
    /// The runs that restarts have ended, the latest last.
    #[cfg(feature = "graphics")]
    earlier_runs: std::collections::VecDeque<timeline::Timeline>,
    /// A checkpoint to keep, for a loop.
    pinned: Option<Millis>,

    now: Millis,
    step: Millis,
    /// The furthest that this history has been run. It is later than `now` after a rewind.
    frontier: Millis,
    /// The events of the ticks before this time have been given out, and are not given again.
    emitted_until: Millis,
    /// The checkpoint that must be restored before anything else is done.
    restore_from: Option<Millis>,
    /// Whether the history's beginning has yet to be restored, and so to give its events.
    is_beginning: bool,
    /// When the worker last died with no pack to blame.
    unexplained_death: Option<Millis>,
    /// When a fault came that could not be recovered from.
    failed_at: Option<Millis>,
    /// Whether a player has fired one of Diablo II's missiles, or a save may have brought some.
    may_have_missiles: bool,

    detail: Detail,
    /// The player whose sight reports and frames are limited to.
    viewer: Option<Player>,
    warned: HashSet<String>,
    tick_stats: TickStats,
    recorder: Option<Recorder>,
}

impl Engine {
    /// An engine that has yet to [`begin`](Self::begin).
    pub(crate) fn new(remote: Remote, setup: Setup, retention: Retention, detail: Detail) -> Self {
        Self {
            remote,
            step: setup.scenario.step,
            latest: Arc::new(setup),
            history: History::default(),
            retention,
            suspects: Suspects::default(),
            reverted: Vec::new(),
            #[cfg(feature = "graphics")]
            earlier_runs: Default::default(),
            pinned: None,
            now: Millis::ZERO,
            frontier: Millis::ZERO,
            emitted_until: Millis::ZERO,
            restore_from: None,
            is_beginning: false,
            unexplained_death: None,
            failed_at: None,
            may_have_missiles: false,
            detail,
            warned: HashSet::new(),
            viewer: None,
            tick_stats: TickStats::default(),
            recorder: None,
        }
    }

    /// Gives the worker back, for another engine to use.
    pub(crate) fn into_remote(self) -> Remote {
        self.remote
    }

    /// Starts a new history, from the map's beginning or from a saved moment. If that cannot be done,
    /// the old one goes on.
    pub(crate) fn begin(&mut self, from: Option<Arc<Snapshot>>) -> Result<()> {
        let (time, step) = from
            .as_ref()
            .map_or((Millis::ZERO, self.latest.scenario.step), |from| (from.time, from.step));
        let checkpoint = Checkpoint { setup: self.latest.clone(), snapshot: from.clone() };
        let is_afresh = from.is_none();
        let history = History {
            checkpoints: [(time, checkpoint)].into(),
            is_from_save: !is_afresh,
            ..History::default()
        };
        let earlier = self.timeline();
        self.history = history;
        self.may_have_missiles |= !is_afresh;
        if let Some(recorder) = &mut self.recorder {
            *recorder = recorder.restarted(from, &self.latest);
        }

        (self.now, self.step, self.frontier, self.pinned) = (time, step, time, None);
        (self.emitted_until, self.restore_from, self.is_beginning) = (time, Some(time), true);
        self.suspects.start_by(time);
        let begun = self.run_to(time).map_err(|refusal| {
            // The worker gives only the words of a script's mistake, and this shows its line too.
            is_afresh.then(|| self.latest.check_script().err()).flatten().unwrap_or(refusal)
        });
        self.is_beginning = false;

        if begun.is_err() && !earlier.history.checkpoints.is_empty() {
            self.return_to(earlier);
            self.failed_at = None;
        }
        self.tell_warnings();
        begun
    }

    /// Keeps what a recording needs, from the next [`begin`](Self::begin) on.
    pub(crate) fn record(&mut self) {
        self.recorder = Some(Recorder::new(&self.latest));
    }

    pub(crate) fn set_viewer(&mut self, viewer: Option<Player>) {
        self.viewer = viewer;
    }

    pub(crate) fn recorder(&self) -> Option<&Recorder> {
        self.recorder.as_ref()
    }

    /// The time of the next tick.
    pub(crate) fn now(&self) -> Millis {
        self.now
    }

    pub(crate) fn step(&self) -> Millis {
        self.step
    }

    pub(crate) fn setup(&self) -> &Arc<Setup> {
        &self.latest
    }

    pub(crate) fn tick_stats(&self) -> &TickStats {
        &self.tick_stats
    }

    pub(crate) fn remote(&self) -> &Remote {
        &self.remote
    }

    /// Runs the ticks before `until`, on the newest code and data.
    pub(crate) fn advance_to(&mut self, until: Millis) -> Result<()> {
        self.catch_up()?;
        self.run_to(self.on_tick(until.min(END_OF_TIME)).max(self.now))
    }

    /// Gives a command in the next tick. Whatever history lay ahead is gone.
    pub(crate) fn command(&mut self, command: Command) {
        // An edit after a rewind forgets the states ahead, but leaves the commands.
        let last_command = self.history.commands.keys().next_back().copied();
        if self.frontier > self.now || last_command > Some(self.now) {
            self.history.commands.retain(|&time, _| time < self.now);
            self.recorder.iter_mut().for_each(|recorder| recorder.forget_commands_from(self.now));
            self.forget_future();
        }
        self.recorder.iter_mut().for_each(|recorder| recorder.note_command(self.now, &command));
        self.may_have_missiles |= footprint::brings_missiles(&command.action, &self.latest.tables);
        self.history.commands.entry(self.now).or_default().push(command);
    }

    /// The events since this was last called. Each warning is given once.
    pub(crate) fn take_events(&mut self) -> Vec<Event> {
        let mut events = std::mem::take(&mut self.remote.events);
        events.retain(|event| match &event.kind {
            EventKind::Warning { message } => self.warned.insert(message.clone()),
            _ => true,
        });
        events
    }

    /// Adds an event of the front's own.
    pub(crate) fn tell(&mut self, kind: EventKind) {
        self.remote.events.push(Event { time: self.now, kind });
    }

    /// Goes on in a new worker process.
    pub(crate) fn replace_worker(&mut self) -> Result<()> {
        self.remote.stop_worker();
        self.run_to(self.now)
    }

    /// Forgets the states and edits after now. Commands stay, to be given again.
    fn forget_future(&mut self) {
        self.history.forget_states_after(self.now);
        self.history.changes.retain(|&time, _| time <= self.now);
        self.recorder.iter_mut().for_each(|recorder| recorder.forget_edits_after(self.now));
        self.frontier = self.now;
    }

    /// The time of the first tick at or after `time`.
    fn on_tick(&self, time: Millis) -> Millis {
        Millis(time.0.div_ceil(self.step.0).saturating_mul(self.step.0))
    }

    fn tell_warnings(&mut self) {
        for warning in self.latest.warnings.clone().iter() {
            self.tell(EventKind::Warning { message: warning.to_string() });
        }
    }
}
