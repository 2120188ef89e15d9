//! Bringing edited code and data into a running map.

use std::sync::Arc;

use ability_api::Millis;
use hotcast_model::EventKind;
use miette::{Result, miette};

use super::remote::WorkerError;
use super::{Build, Engine, Layers, Library, Reverted, Setup};

/// An edit was refused, and the map runs on as it was. The outer `Result` of the same call is for
/// failures that the run cannot survive.
pub(crate) type EditResult<T = ()> = Result<T, miette::Report>;

/// Each change since the latest checkpoint keeps a library alive, so no more than this many go without one.
const CHANGES_TO_A_CHECKPOINT: usize = 8;

impl Engine {
    /// Loads a library, to be swapped in by [`reload`](Self::reload).
    pub(crate) fn load(&mut self, library: Library) -> Result<EditResult<Arc<Build>>> {
        if self.remote.is_at_load_limit() {
            self.with_recovery(Self::checkpoint_before_change)?;
            self.replace_worker()?;
        }
        let loaded = self.remote.load(library);
        self.run_to(self.now)?;
        Ok(loaded)
    }

    /// Swaps a build in, along with the data that goes with it.
    pub(crate) fn reload(&mut self, build: Arc<Build>, layers: Layers) -> Result<EditResult> {
        match self.latest.with_build(&build, layers) {
            Ok(setup) => self.change_to(Arc::new(setup), Some(build.name())),
            Err(error) => Ok(Err(error)),
        }
    }

    /// Goes on with other packs. What those that leave have running ends.
    pub(crate) fn repack(&mut self, builds: &[Arc<Build>], layers: Layers) -> Result<EditResult> {
        match self.latest.with_packs(builds, layers) {
            Ok(setup) => self.change_to(Arc::new(setup), None),
            Err(error) => Ok(Err(error)),
        }
    }

    /// Goes on with other data.
    pub(crate) fn retune(&mut self, layers: Layers) -> Result<EditResult> {
        // Files that are saved together are reported one by one, and were all read for the first.
        if layers.has_same_text(&self.latest.layers) {
            return Ok(Ok(()));
        }
        let before = self.latest.layers.clone();
        let result = match self.latest.with_layers(layers) {
            Ok(setup) => self.change_to(Arc::new(setup), None)?,
            Err(error) => Err(error),
        };
        if result.is_ok() {
            self.suspects.note_data(&before, &self.latest.layers, self.now);
        }
        Ok(result)
    }

    /// After a rewind the past is shown as it ran, but playing on from there uses the newest edits.
    pub(super) fn catch_up(&mut self) -> Result<()> {
        let is_settled =
            self.history.changes.keys().next_back().is_none_or(|&time| time <= self.now);
        let then = self.history.setup_at(self.now);
        if is_settled && Arc::ptr_eq(&then, &self.latest) {
            return Ok(());
        }
        if let Err(error) = self.change_to(self.latest.clone(), None)? {
            let message =
                format!("the latest edits cannot take over at this point in time: {error}");
            self.tell(EventKind::ReloadFailed { pack: edited_part(&then, &self.latest), message });
            self.forget_future();
            self.latest = then;
        }
        Ok(())
    }

    /// Makes a change that history has at this time. Once a fault has rewritten what came before, the
    /// world may be one that the change does not fit. It is then dropped, like any edit that is refused.
    pub(super) fn repeat_change(&mut self, setup: &Arc<Setup>) -> Result<(), WorkerError> {
        let cause = match self.remote.swap(setup, None, self.now) {
            Err(WorkerError::Refused(cause)) => cause,
            outcome => return outcome,
        };
        self.history.changes.remove(&self.now);
        let before = self.history.setup_at(self.now);
        let message = format!("the edit does not fit the run as it has been replayed: {cause}");
        self.tell(EventKind::ReloadFailed { pack: edited_part(&before, setup), message });
        self.recorder.iter_mut().for_each(|recorder| recorder.note_edit(self.now, &before));
        self.latest = self.history.setup_at(Millis::FOREVER);
        Ok(())
    }

    fn change_to(&mut self, setup: Arc<Setup>, afresh: Option<&str>) -> Result<EditResult> {
        self.with_recovery(Self::undo_change)?;
        let before = self.history.setup_at(self.now);
        if !setup.layers.has_same_game_data(&before.layers) {
            // Parsed game data is large, and a checkpoint lets history forget the earlier versions.
            self.with_recovery(Self::checkpoint)?;
        }
        match self.remote.swap(&setup, afresh, self.now) {
            Ok(()) => {}
            Err(WorkerError::Refused(cause)) => return Ok(Err(miette!("{cause}"))),
            Err(WorkerError::Fault(fault)) => {
                let (pack, what) = fault.describe(&setup);
                self.tell(EventKind::Fault {
                    pack,
                    message: format!("{what}; the edit was taken back"),
                });
                self.reverted.extend(afresh.map(|pack| Reverted::Build(pack.into())));
                self.run_to(self.now)?;
                return Ok(Err(miette!("{what}")));
            }
        }

        self.forget_future();
        self.suspects.start_by(self.now);
        self.suspects.note_builds(&before, &setup, self.now);
        self.history.changes.insert(self.now, setup.clone());
        self.recorder.iter_mut().for_each(|recorder| recorder.note_edit(self.now, &setup));
        self.latest = setup;
        self.tell_warnings();
        Ok(Ok(()))
    }

    /// Leaves the world as it was before any change at this time. History holds one change for each time, so a
    /// second must start from where the first did, as it will in a replay.
    ///
    /// A change needs no checkpoint of its own, since it can be replayed up to. That halves a large world's pause.
    fn undo_change(&mut self) -> Result<(), WorkerError> {
        let since = self.history.checkpoint_before(self.now);
        if self.history.changes.contains_key(&self.now) {
            self.checkpoint_before_change()?;
            self.restore(self.now)?;
            self.remote.detail = self.detail;
        } else if self.history.changes.range(since..).count() >= CHANGES_TO_A_CHECKPOINT {
            self.checkpoint()?;
        }
        Ok(())
    }

    /// Makes sure of a checkpoint at this time, even if a change has been made since it was due.
    fn checkpoint_before_change(&mut self) -> Result<(), WorkerError> {
        let (now, since) = (self.now, self.history.checkpoint_before(self.now));
        if since < now && self.history.changes.contains_key(&now) {
            // A replay takes one before each change that it repeats.
            self.restore_from = Some(since);
            self.follow_history(now)?;
        }
        self.checkpoint()
    }

    /// Does something at this time, recovering and trying again if the worker dies meanwhile.
    pub(super) fn with_recovery<T>(
        &mut self,
        action: impl Fn(&mut Self) -> Result<T, WorkerError>,
    ) -> Result<T> {
        let now = self.now;
        loop {
            self.run_to(now)?;
            match action(self) {
                Ok(done) => return Ok(done),
                Err(error) => self.recover(error, now)?,
            }
        }
    }
}

/// The pack whose build differs between two setups, or else their data.
fn edited_part(before: &Setup, after: &Setup) -> String {
    let rebuilt = after.builds.iter().find(|build| !before.uses(build.id));
    rebuilt.map_or("data", |build| build.name()).to_owned()
}
