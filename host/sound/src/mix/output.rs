//! The end of the chain: voices, then the limiter, then the volume control.

use std::time::Duration;

use glam::Vec2;
use rodio::Source;
use rodio::source::{Limit, LimitSettings};

use super::cue::Cues;
use super::pause::PauseWatch;
use super::ramp::Ramp;
use super::stereo::{Interleaved, Stereo};
use super::voices::Voices;

/// With no attack time nothing gets past the threshold, and the wide knee makes the approach to it gentle.
const LIMITER: LimitSettings = LimitSettings {
    threshold: -1.0,
    knee_width: 6.0,
    attack: Duration::ZERO,
    release: Duration::from_millis(150),
};
/// Seconds to reach a new volume.
const GLIDE: f32 = 0.03;

/// The position of a volume slider. Gain is its square, so that equal steps sound about equal.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Volume(f32);

impl Volume {
    /// Silence.
    pub const MUTE: Self = Self(0.0);
    /// The loudest.
    pub const FULL: Self = Self(1.0);

    /// The volume nearest to `position`, from 0 to 1. What is not a number is mute.
    pub fn new(position: f32) -> Self {
        if position > 0.0 { Self(position.min(1.0)) } else { Self::MUTE }
    }

    /// Its position, from 0 to 1.
    pub fn position(self) -> f32 {
        self.0
    }
}

/// The half of the mixer that makes samples.
pub(crate) struct Output {
    limited: Limit<Interleaved<Voices>>,
    volume: Ramp,
}

impl Output {
    /// An output that is played as it is made, while the game may be paused.
    pub(crate) fn live() -> Self {
        Self::new(Some(PauseWatch::default()))
    }

    /// An output whose samples keep step with simulated time.
    pub(crate) fn offline() -> Self {
        Self::new(None)
    }

    fn new(pause: Option<PauseWatch>) -> Self {
        Self {
            limited: Interleaved::new(Voices::new(pause)).limit(LIMITER),
            volume: Ramp::at(Vec2::ONE),
        }
    }

    pub(crate) fn follow(&mut self, cues: Cues) {
        self.limited.inner_mut().pairs.follow(cues);
    }

    pub(crate) fn set_volume(&mut self, volume: Volume) {
        let gains = Vec2::splat(volume.0 * volume.0);
        if self.limited.inner().pairs.is_idle() {
            self.volume = Ramp::at(gains);
        } else {
            self.volume.glide(gains, GLIDE);
        }
    }
}

impl Stereo for Output {
    fn next_pair(&mut self) -> [f32; 2] {
        let mut next = || self.limited.next().unwrap_or(0.0);
        (Vec2::new(next(), next()) * self.volume.advance()).into()
    }
}
