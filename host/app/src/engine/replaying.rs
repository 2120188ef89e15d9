//! The one mechanism: restoring a checkpoint, and following history from there.

use std::sync::Arc;

use ability_api::Millis;
use hotcast_sim::{Detail, Encoding};
use miette::Result;

use super::history::Checkpoint;
use super::remote::{WorkerError, unexpected};
use super::{Engine, Setup};
use crate::worker::{Answer, Request};

impl Engine {
    /// Brings the worker's world to `until`, following history and recovering from whatever goes wrong.
    pub(super) fn run_to(&mut self, until: Millis) -> Result<()> {
        while let Err(error) = self.follow_history(until) {
            self.recover(error, until)?;
        }
        Ok(())
    }

    pub(super) fn follow_history(&mut self, until: Millis) -> Result<(), WorkerError> {
        let lost = self.remote.running.is_none().then(|| self.history.checkpoint_before(self.now));
        if let Some(from) = self.restore_from.or(lost) {
            self.restore(from)?;
            self.restore_from = None;
        }
        loop {
            self.remote.detail =
                if self.now < self.emitted_until { Detail::Silent } else { self.detail };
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
            let marks =
                [self.emitted_until, self.frontier].into_iter().filter(|&mark| mark > self.now);
            self.run_ticks(marks.chain(change).fold(until.min(due), Millis::min))?;
            if self.now >= due {
                self.checkpoint()?;
            }
        }
    }

    fn run_ticks(&mut self, until: Millis) -> Result<(), WorkerError> {
        let commands = self.history.commands_in(self.now..until);
        let request = Request::Advance { until, commands, with_hashes: self.recorder.is_some() };
        let answer = self.remote.ask(request, self.now)?;
        let Answer::Advanced { tick_ms, cpu, hashes, tally, population } = answer else {
            return Err(unexpected(&answer));
        };
        #[cfg(feature = "graphics")]
        {
            self.tick_stats.latest =
                std::time::Duration::try_from_secs_f32(tick_ms.iter().sum::<f32>() / 1e3)
                    .unwrap_or_default();
        }
        if self.now >= self.frontier {
            self.tick_stats.tick_ms.extend(tick_ms);
            self.tick_stats.cpu = self.tick_stats.cpu.saturating_add(cpu);
        }
        self.tick_stats.tally = tally;
        self.tick_stats.greatest_population = self.tick_stats.greatest_population.max(population);
        if let Some(recorder) = &mut self.recorder {
            recorder.note_hashes(hashes);
        }
        (self.now, self.emitted_until, self.frontier) =
            (until, self.emitted_until.max(until), self.frontier.max(until));
        Ok(())
    }

    /// Makes sure that there is a checkpoint at this time.
    pub(super) fn checkpoint(&mut self) -> Result<(), WorkerError> {
        if self.history.checkpoints.contains_key(&self.now) {
            return Ok(());
        }
        let answer = self.remote.ask(Request::Snapshot(Encoding::Compact), self.now)?;
        let (Answer::Snapshot(snapshot), Some(setup)) = (answer, self.remote.running.clone())
        else {
            return Err(WorkerError::Refused("the worker gave no snapshot".into()));
        };
        self.history
            .checkpoints
            .insert(self.now, Checkpoint { setup, snapshot: Some(Arc::new(snapshot)) });
        let trial = self.trial();
        let on_trial = self.suspects.iter().filter(|suspect| suspect.is_on_trial(self.now, trial));
        let pinned = on_trial.map(|suspect| suspect.since).chain(self.pinned).chain([self.now]);
        let pinned: Vec<Millis> = pinned.map(|time| self.history.checkpoint_before(time)).collect();
        self.history.trim(self.retention, &pinned);
        Ok(())
    }

    /// Puts the world as it was at the checkpoint at `time`, before any change at that time.
    pub(super) fn restore(&mut self, time: Millis) -> Result<(), WorkerError> {
        self.remote.detail = if self.is_beginning { self.detail } else { Detail::Silent };
        self.now = time;
        self.remote.restore(&self.history.checkpoints[&time], time)
    }

    fn is_running(&self, setup: &Arc<Setup>) -> bool {
        self.remote.running.as_ref().is_some_and(|running| Arc::ptr_eq(running, setup))
    }
}
