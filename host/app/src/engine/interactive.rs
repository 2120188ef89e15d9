//! What only the window asks of a running map.

use std::sync::Arc;

use ability_api::{Millis, Player};
use hotcast_frame::Id;
use hotcast_sim::Detail;
use miette::{Result, ensure};

use super::remote::unexpected;
use super::{Commands, Engine, Layers};
use crate::worker::{Answer, Request, ViewOptions, WorldView};

impl Engine {
    pub(crate) fn viewer(&self) -> Option<Player> {
        self.viewer
    }

    pub(crate) fn set_detail(&mut self, detail: Detail) {
        self.detail = detail;
    }

    /// The names of those of the figures that are still in the world, or that this tick's commands will make.
    pub(crate) fn names(&mut self, figures: &[Id]) -> Result<Vec<String>> {
        if figures.is_empty() {
            return Ok(Vec::new());
        }
        match self.query_ahead(|| Request::Names(figures.to_vec()))? {
            Answer::Names(names) => Ok(names.into_iter().flatten().collect()),
            other => Err(unexpected(&other).into()),
        }
    }

    /// The [view](Self::view) as it will be once this tick's commands have been given.
    pub(crate) fn preview(&mut self, focus: &ViewOptions) -> Result<WorldView> {
        let viewer = self.viewer;
        match self.query_ahead(|| Request::View(viewer, focus.clone()))? {
            Answer::View(view) => Ok(*view),
            other => Err(unexpected(&other).into()),
        }
    }

    /// The commands are tried out and then taken back. If one faults, that is dealt with when it is really given.
    fn query_ahead(&mut self, request: impl Fn() -> Request) -> Result<Answer> {
        let Some(commands) = self.history.commands.get(&self.now).cloned() else {
            return self.query(request);
        };
        let now = self.now;
        self.run_to(now)?;
        self.remote.detail = Detail::Silent;
        let answer = (self.checkpoint())
            .and_then(|()| self.remote.ask(Request::Preview(commands), now))
            .and_then(|_| self.remote.ask(request(), now));
        self.restore_from = Some(self.history.checkpoint_before(now));
        answer.or_else(|_| self.query(request))
    }

    pub(crate) fn commands(&self) -> &Commands {
        &self.history.commands
    }

    /// Whether the run began from a save, so that the map and the commands do not lead to it.
    pub(crate) fn is_from_save(&self) -> bool {
        self.history.is_from_save
    }

    /// Goes back to `time`, with commands that differ from the present ones only from then on.
    pub(crate) fn replace_commands(&mut self, time: Millis, commands: Commands) -> Result<()> {
        ensure!(time >= self.history.start(), "that is further back than the history reaches");
        self.seek(time)?;
        self.forget_future();
        if let Some(recorder) = &mut self.recorder {
            recorder.forget_commands_from(time);
            for (&time, commands) in commands.range(time..) {
                commands.iter().for_each(|command| recorder.note_command(time, command));
            }
        }
        self.history.commands = commands;
        Ok(())
    }

    /// Runs the map from its beginning up to now once more, on the newest setup and with the same commands.
    /// That is the only way for an edited script to take over.
    pub(crate) fn begin_again(&mut self) -> Result<()> {
        let (now, pinned, commands) = (self.now, self.pinned, self.history.commands.clone());
        self.begin(None)?;
        for (&time, commands) in &commands {
            commands.iter().for_each(|command| {
                self.recorder.iter_mut().for_each(|recorder| recorder.note_command(time, command))
            });
        }
        (self.history.commands, self.pinned, self.emitted_until) = (commands, pinned, now);
        self.run_to(now)
    }

    /// Begins another map with the same packs. If that cannot be done, the old one goes on.
    pub(crate) fn begin_on(&mut self, layers: Layers) -> Result<()> {
        let setup = Arc::new(self.latest.with_layers(layers)?);
        let old = (std::mem::replace(&mut self.latest, setup), std::mem::take(&mut self.suspects));
        let begun = self.begin(None);
        if begun.is_err() {
            (self.latest, self.suspects) = old;
        } else {
            self.earlier_runs.clear();
        }
        begun
    }
}
