//! Gains that never jump, because a jump is heard as a click.

use glam::Vec2;

use crate::samples_in;

/// A left and a right gain that move in a straight line to their target.
pub(super) struct Ramp {
    now: Vec2,
    target: Vec2,
    samples_left: usize,
}

impl Ramp {
    pub(super) fn at(gains: Vec2) -> Self {
        Self { now: gains, target: gains, samples_left: 0 }
    }

    /// Sets off for `target`, unless it is already on its way there.
    pub(super) fn glide(&mut self, target: Vec2, seconds: f32) {
        if target != self.target {
            (self.target, self.samples_left) = (target, samples_in(seconds));
        }
    }

    /// The gains for one more sample.
    pub(super) fn advance(&mut self) -> Vec2 {
        if self.samples_left > 1 {
            self.now += (self.target - self.now) / self.samples_left as f32;
            self.samples_left -= 1;
        } else {
            self.now = self.target;
        }
        self.now
    }

    pub(super) fn now(&self) -> Vec2 {
        self.now
    }
}
