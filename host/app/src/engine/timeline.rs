//! A run that is put aside, to be taken up again if what comes next is unwanted.

use std::sync::Arc;

use ability_api::Millis;

use super::history::History;
use super::suspects::Suspects;
use super::{Engine, Recorder, Setup};

/// All that the engine knows of one run. The worker's world can be rebuilt from it.
pub(super) struct Timeline {
    pub(super) history: History,
    pub(super) latest: Arc<Setup>,
    pub(super) suspects: Suspects,
    recorder: Option<Recorder>,
    pub(super) now: Millis,
    step: Millis,
    pub(super) frontier: Millis,
    pinned: Option<Millis>,
}

impl Engine {
    /// A copy of the present run. Snapshots and setups are shared with it.
    pub(super) fn timeline(&self) -> Timeline {
        Timeline {
            history: self.history.clone(),
            latest: self.latest.clone(),
            suspects: self.suspects.clone(),
            recorder: self.recorder.clone(),
            now: self.now,
            step: self.step,
            frontier: self.frontier,
            pinned: self.pinned,
        }
    }

    /// Goes on with that run in place of the present one.
    pub(super) fn return_to(&mut self, timeline: Timeline) {
        Timeline {
            history: self.history,
            latest: self.latest,
            suspects: self.suspects,
            recorder: self.recorder,
            now: self.now,
            step: self.step,
            frontier: self.frontier,
            pinned: self.pinned,
        } = timeline;
        self.emitted_until = self.now;
        self.restore_from = Some(self.history.checkpoint_before(self.now));
    }
}
