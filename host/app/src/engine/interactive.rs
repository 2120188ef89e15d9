//! What only the window asks of a running map.

use std::sync::Arc;

use ability_api::Player;
use hotcast_frame::Id;
use hotcast_sim::Detail;
use miette::Result;

use super::remote::unexpected;
use super::{Engine, Layers};
use crate::worker::{Answer, Request};

impl Engine {
    pub(crate) fn viewer(&self) -> Option<Player> {
        self.viewer
    }

    pub(crate) fn set_detail(&mut self, detail: Detail) {
        self.detail = detail;
    }

    /// The names of those of the figures that are still in the world.
    pub(crate) fn names(&mut self, figures: &[Id]) -> Result<Vec<String>> {
        match self.query(|| Request::Names(figures.to_vec()))? {
            Answer::Names(names) => Ok(names.into_iter().flatten().collect()),
            other => Err(unexpected(&other).into()),
        }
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
