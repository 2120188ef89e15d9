//! Tells a pause from the wait between two ticks, by the clock of the samples played.

use crate::samples_in;

/// How much longer than the last wait a wait must be to count as a pause.
const GRACE: usize = samples_in(0.25);
/// A wait that was any longer was itself a pause, and says nothing about the game's pace.
const SLOWEST_PACE: usize = samples_in(1.0);

/// Notices that time has stopped, whether frames repeat or no longer come.
#[derive(Default)]
pub(super) struct PauseWatch {
    waited: usize,
    pace: usize,
}

impl PauseWatch {
    pub(super) fn time_advanced(&mut self) {
        self.pace = if self.waited <= SLOWEST_PACE { self.waited } else { 0 };
        self.waited = 0;
    }

    pub(super) fn sample_played(&mut self) {
        self.waited = self.waited.saturating_add(1);
    }

    pub(super) fn is_paused(&self) -> bool {
        self.waited > self.pace + GRACE
    }
}
