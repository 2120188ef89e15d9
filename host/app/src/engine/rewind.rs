//! Going back and forth in history.

use ability_api::Millis;
use miette::Result;

use super::Engine;

impl Engine {
    /// The earliest and latest times that [`seek`](Self::seek) can reach.
    pub(crate) fn reach(&self) -> (Millis, Millis) {
        (self.history.start(), self.frontier)
    }

    /// Goes to the tick nearest to `time`, as it ran before. It gives no events.
    pub(crate) fn seek(&mut self, time: Millis) -> Result<()> {
        let time = self.on_tick(time.clamp(self.history.start(), self.frontier));
        let from = self.history.checkpoint_before(time);
        if !(from..=time).contains(&self.now) {
            self.restore_from = Some(from);
        }
        self.emitted_until = Millis::FOREVER;
        let sought = self.run_to(time);
        self.emitted_until = time;
        sought
    }

    /// Keeps `time` within reach for as long as it is pinned, whatever the memory cap.
    pub(crate) fn pin(&mut self, time: Option<Millis>) {
        self.pinned = time;
    }
}
