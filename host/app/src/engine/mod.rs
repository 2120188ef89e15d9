//! The front's side of a running map. It keeps the clock and the history, and drives a worker.
//!
//! One mechanism does nearly everything here: restore a checkpoint, and replay to the time that is wanted.
//! Starting, loading a save, rewinding, recovering from a fault and replacing a worker are all that.

mod edits;
mod history;
mod layers;
mod recovery;
mod remote;
#[cfg(feature = "graphics")]
mod rewind;
mod setup;
#[cfg(feature = "graphics")]
mod steering;
#[cfg(all(test, feature = "graphics"))]
pub(crate) mod tests;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use ability_api::{Millis, Player};
use hotcast_model::{Command, Event, EventKind, Report};
use hotcast_sim::{Detail, Digest, Encoding, Tally};
use miette::Result;

pub(crate) use edits::Verdict;
pub(crate) use history::Retention;
pub(crate) use layers::{Build, Layer, Layers, Library, same_text};
pub(crate) use remote::{CrashedLoading, Remote};
pub(crate) use setup::{Setup, arrange};

use crate::files::Tape;
use crate::worker::{Answer, Focus, Outlook, Request, Snapshot};
use history::{Checkpoint, History};
use recovery::Fallback;
use remote::{Trouble, unexpected};

/// No run goes past this time, about 46 days, so that the clock cannot overflow.
pub(crate) const END_OF_TIME: Millis = Millis(4_000_000_000);

/// A saved moment to go on from.
#[derive(Clone)]
pub(crate) struct Moment {
    pub(crate) time: Millis,
    pub(crate) step: Millis,
    pub(crate) snapshot: Arc<Snapshot>,
}

/// What the ticks have cost and done. Ticks that are run again do not count towards the cost.
#[derive(Default)]
pub(crate) struct Effort {
    pub(crate) tick_ms: Vec<f32>,
    pub(crate) cpu: Duration,
    pub(crate) tally: Tally,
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
    fallbacks: Vec<Fallback>,
    /// A checkpoint to keep, for a loop.
    pinned: Option<Millis>,

    now: Millis,
    step: Millis,
    /// The furthest that this history has been run. It is later than `now` after a rewind.
    frontier: Millis,
    /// The events of the ticks before this time have been given out, and are not given again.
    told: Millis,
    /// The checkpoint that must be restored before anything else is done.
    restore_from: Option<Millis>,
    /// Whether the history's beginning has yet to be restored, and so to give its events.
    is_beginning: bool,
    /// When the worker last died with no pack to blame.
    unexplained_death: Option<Millis>,

    detail: Detail,
    /// The player whose sight reports and frames are limited to.
    viewer: Option<Player>,
    warned: HashSet<String>,
    effort: Effort,
    tape: Option<Tape>,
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
            fallbacks: Vec::new(),
            pinned: None,
            now: Millis::ZERO,
            frontier: Millis::ZERO,
            told: Millis::ZERO,
            restore_from: None,
            is_beginning: false,
            unexplained_death: None,
            detail,
            warned: HashSet::new(),
            viewer: None,
            effort: Effort::default(),
            tape: None,
        }
    }

    /// Gives the worker back, for another engine to use.
    pub(crate) fn into_remote(self) -> Remote {
        self.remote
    }

    /// Starts a new history, from the map's beginning or from a saved moment. If that cannot be done,
    /// the old one goes on.
    pub(crate) fn begin(&mut self, from: Option<Moment>) -> Result<()> {
        let (time, step) = from
            .as_ref()
            .map_or((Millis::ZERO, self.latest.scenario.step), |from| (from.time, from.step));
        let checkpoint = Checkpoint {
            setup: self.latest.clone(),
            snapshot: from.as_ref().map(|from| from.snapshot.clone()),
        };
        let history = History { checkpoints: [(time, checkpoint)].into(), ..History::default() };
        let old_history = std::mem::replace(&mut self.history, history);
        let old_tape =
            self.tape.as_mut().map(|tape| std::mem::replace(tape, Tape::new(from, &self.latest)));
        let old_clock = (self.now, self.step, self.frontier, self.pinned);
        let old_setups = (self.latest.clone(), self.fallbacks.clone());

        (self.now, self.step, self.frontier, self.pinned) = (time, step, time, None);
        (self.told, self.restore_from, self.is_beginning) = (time, Some(time), true);
        self.fallbacks.iter_mut().for_each(|fallback| fallback.since = time);
        let begun = self.run_to(time);
        self.is_beginning = false;

        if begun.is_err() && !old_history.checkpoints.is_empty() {
            (self.history, self.tape) = (old_history, old_tape);
            (self.now, self.step, self.frontier, self.pinned) = old_clock;
            (self.latest, self.fallbacks) = old_setups;
            self.told = self.now;
            self.restore_from = Some(self.history.checkpoint_before(self.now));
        }
        self.tell_warnings();
        begun
    }

    /// Keeps what a recording needs, from the next [`begin`](Self::begin) on.
    pub(crate) fn record(&mut self) {
        self.tape = Some(Tape::new(None, &self.latest));
    }

    pub(crate) fn set_viewer(&mut self, viewer: Option<Player>) {
        self.viewer = viewer;
    }

    pub(crate) fn tape(&self) -> Option<&Tape> {
        self.tape.as_ref()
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

    pub(crate) fn effort(&self) -> &Effort {
        &self.effort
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
            self.tape.iter_mut().for_each(|tape| tape.forget_commands_from(self.now));
            self.forget_future();
        }
        self.tape.iter_mut().for_each(|tape| tape.note_command(self.now, &command));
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

    pub(crate) fn report(&mut self) -> Result<Report> {
        let viewer = self.viewer;
        match self.query(|| Request::Report(viewer))? {
            Answer::Report(report) => Ok(report),
            other => Err(unexpected(&other).into()),
        }
    }

    pub(crate) fn digest(&mut self) -> Result<Digest> {
        match self.query(|| Request::Digest)? {
            Answer::Digest(digest) => Ok(digest),
            other => Err(unexpected(&other).into()),
        }
    }

    /// This moment, to go on from later.
    pub(crate) fn moment(&mut self, encoding: Encoding) -> Result<Moment> {
        match self.query(|| Request::Snapshot(encoding))? {
            Answer::Snapshot(snapshot) => {
                Ok(Moment { time: self.now, step: self.step, snapshot: Arc::new(snapshot) })
            }
            other => Err(unexpected(&other).into()),
        }
    }

    /// The frame, and the details of the chosen figures.
    pub(crate) fn view(&mut self, focus: &Focus) -> Result<Outlook> {
        let viewer = self.viewer;
        match self.query(|| Request::View(viewer, focus.clone()))? {
            Answer::View(outlook) => Ok(*outlook),
            other => Err(unexpected(&other).into()),
        }
    }

    /// Goes on in a new worker process.
    pub(crate) fn replace_worker(&mut self) -> Result<()> {
        self.remote.dismiss();
        self.run_to(self.now)
    }

    /// Asks something that changes nothing.
    fn query(&mut self, request: impl Fn() -> Request) -> Result<Answer> {
        loop {
            self.run_to(self.now)?;
            match self.remote.ask(request(), self.now) {
                Ok(answer) => return Ok(answer),
                Err(trouble) => self.recover(trouble)?,
            }
        }
    }

    /// Brings the worker's world to `until`, following history and recovering from whatever goes wrong.
    fn run_to(&mut self, until: Millis) -> Result<()> {
        while let Err(trouble) = self.follow_history(until) {
            self.recover(trouble)?;
        }
        Ok(())
    }

    fn follow_history(&mut self, until: Millis) -> Result<(), Trouble> {
        let lost = self.remote.running.is_none().then(|| self.history.checkpoint_before(self.now));
        if let Some(from) = self.restore_from.or(lost) {
            self.restore(from)?;
            self.restore_from = None;
        }
        loop {
            self.remote.detail = if self.now < self.told { Detail::Silent } else { self.detail };
            if let Some(setup) = self.history.changes.get(&self.now).cloned()
                && !self.is_running(&setup)
            {
                self.checkpoint()?;
                self.repeat_change(&setup)?;
            }
            if self.now >= until {
                return Ok(());
            }
            let due = self
                .on_tick(self.history.checkpoint_before(self.now) + self.retention.interval)
                .max(self.now + self.step);
            let change =
                self.history.changes.range(self.now + Millis(1)..).next().map(|(&time, _)| time);
            let marks = [self.told, self.frontier].into_iter().filter(|&mark| mark > self.now);
            self.run_ticks(marks.chain(change).fold(until.min(due), Millis::min))?;
            if self.now >= due {
                self.checkpoint()?;
            }
        }
    }

    fn run_ticks(&mut self, until: Millis) -> Result<(), Trouble> {
        let commands = self.history.commands_in(self.now..until);
        let request = Request::Advance { until, commands, with_digests: self.tape.is_some() };
        let answer = self.remote.ask(request, self.now)?;
        let Answer::Advanced { tick_ms, cpu, digests, tally } = answer else {
            return Err(unexpected(&answer));
        };
        #[cfg(feature = "graphics")]
        {
            self.effort.latest = Duration::from_secs_f32(tick_ms.iter().sum::<f32>() / 1e3);
        }
        if self.now >= self.frontier {
            self.effort.tick_ms.extend(tick_ms);
            self.effort.cpu += cpu;
        }
        self.effort.tally = tally;
        self.tape.iter_mut().for_each(|tape| tape.note_digests(&digests));
        (self.now, self.told, self.frontier) =
            (until, self.told.max(until), self.frontier.max(until));
        Ok(())
    }

    /// Makes sure that there is a checkpoint at this time.
    fn checkpoint(&mut self) -> Result<(), Trouble> {
        if self.history.checkpoints.contains_key(&self.now) {
            return Ok(());
        }
        let answer = self.remote.ask(Request::Snapshot(Encoding::Compact), self.now)?;
        let (Answer::Snapshot(snapshot), Some(setup)) = (answer, self.remote.running.clone())
        else {
            return Err(Trouble::Refused("the worker gave no snapshot".into()));
        };
        self.history
            .checkpoints
            .insert(self.now, Checkpoint { setup, snapshot: Some(Arc::new(snapshot)) });
        let on_trial = self.fallbacks.iter().filter(|fallback| fallback.is_on_trial(self.now));
        let pinned = on_trial.map(|fallback| fallback.since).chain(self.pinned).chain([self.now]);
        let pinned: Vec<Millis> = pinned.map(|time| self.history.checkpoint_before(time)).collect();
        self.history.trim(self.retention, &pinned);
        Ok(())
    }

    /// Puts the world as it was at the checkpoint at `time`, before any change at that time.
    fn restore(&mut self, time: Millis) -> Result<(), Trouble> {
        self.remote.detail = if self.is_beginning { self.detail } else { Detail::Silent };
        self.now = time;
        self.remote.restore(&self.history.checkpoints[&time], time)
    }

    /// Forgets the states and edits after now. Commands stay, to be given again.
    fn forget_future(&mut self) {
        self.history.forget_states_after(self.now);
        self.history.changes.retain(|&time, _| time <= self.now);
        self.tape.iter_mut().for_each(|tape| tape.forget_edits_after(self.now));
        self.frontier = self.now;
    }

    fn is_running(&self, setup: &Arc<Setup>) -> bool {
        self.remote.running.as_ref().is_some_and(|running| Arc::ptr_eq(running, setup))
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
