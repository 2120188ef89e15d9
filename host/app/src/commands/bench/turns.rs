//! Maps that are compared take turns, so that whatever else the machine is doing slows them alike.

use std::time::{Duration, Instant};

use ability_api::Millis;
use hotcast_model::EventKind;
use indicatif::ProgressBar;
use miette::{Result, bail, miette};

use super::begin;
use crate::engine::Engine;
use crate::project::Inputs;
use crate::time::milliseconds;

pub(super) const TURNS: u32 = 30;

/// Calls `turn` with 1, 2 and so on up to [`TURNS`].
pub(super) fn take_turns(mut turn: impl FnMut(u32) -> Result<()>) -> Result<()> {
    // It is drawn between turns, because a spinner's thread would share the processor with them.
    let bar = ProgressBar::new(TURNS.into());
    let outcome = bar.wrap_iter(1..TURNS + 1).try_for_each(&mut turn);
    bar.finish_and_clear();
    outcome
}

/// A map that runs for its duration, a turn at a time.
pub(super) struct Runner {
    pub(super) engine: Engine,
    length: Millis,
    /// Its turns by the clock, with the snapshots for recovery.
    elapsed: Duration,
}

impl Runner {
    pub(super) fn begin(inputs: &Inputs, map: String) -> Result<Self> {
        let (engine, _) = begin(inputs, map)?;
        let length = engine.setup().map().parsed.duration;
        let length = length.ok_or_else(|| miette!("the workload's map has no duration"))?;
        Ok(Self { engine, length, elapsed: Duration::ZERO })
    }

    pub(super) fn end_of(&self, turn: u32) -> Millis {
        Millis(self.length.0 * turn / TURNS)
    }

    /// Runs to the end of a turn. Work that was refused, or that nothing implements, would flatter the figure.
    pub(super) fn take(&mut self, turn: u32) -> Result<()> {
        let started = Instant::now();
        self.engine.advance_to(self.end_of(turn))?;
        self.elapsed += started.elapsed();
        for event in self.engine.take_events() {
            if let EventKind::Fault { message, .. } | EventKind::Warning { message } = event.kind {
                bail!("the workload did not run as it is written: {message}");
            }
        }
        Ok(())
    }

    /// Milliseconds for each simulated second.
    pub(super) fn rate(&self, spent: Duration) -> f64 {
        milliseconds(spent) / f64::from(self.length.seconds())
    }

    /// The rate of the worker's processor time in ticks.
    pub(super) fn cpu_rate(&self) -> f64 {
        self.rate(self.engine.tick_stats().cpu)
    }

    pub(super) fn clock_rate(&self) -> f64 {
        self.rate(self.elapsed)
    }
}
