//! Bounds on how far a search must look. They only ever grow, so they change no result.

use crate::world::Stats;

#[derive(Default)]
pub(crate) struct SearchBounds {
    /// No unit's body reaches further from its centre.
    pub(crate) body: f32,
    /// No status listens further; `None` if none ever has.
    pub(crate) earshot: Option<f32>,
}

impl SearchBounds {
    #[inline]
    pub(crate) fn include_body(&mut self, stats: &Stats) {
        self.body = self.body.max(stats.radius + stats.footprint.element_sum());
    }

    pub(crate) fn include_earshot(&mut self, earshot: Option<f32>) {
        self.earshot = self.earshot.into_iter().chain(earshot).reduce(f32::max);
    }
}
