//! How a script has had one of its effects differ from its model.

use ability_api::Millis;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// The most that an effect's scale or pace may be, either way.
const MOST: f32 = 1e3;
/// The furthest into its animation that an effect may be put, in seconds.
const LATEST: f32 = 1e6;

/// All that a script can set about an effect but its place. Angles are radians.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Styling {
    /// What it is scaled by.
    pub scale: f32,
    /// What it is scaled by besides, along its own axes.
    pub stretch: Vec3,
    /// Its turns about z, y and x, which count only if it is on no unit.
    pub yaw_pitch_roll: Vec3,
    /// Red, green and blue, which multiply its own.
    pub color: [u8; 3],
    /// Its opacity, which counts only if it is on no unit.
    pub alpha: u8,
    /// The player whose colour it shows, if not its unit's.
    pub team: Option<u8>,
    pub(crate) names: Option<String>,
    pace: f32,
    /// How far its animation had played at `since`.
    played: f32,
    since: Millis,
}

impl Default for Styling {
    fn default() -> Self {
        Self {
            scale: 1.0,
            stretch: Vec3::ONE,
            yaw_pitch_roll: Vec3::ZERO,
            color: [u8::MAX; 3],
            alpha: u8::MAX,
            team: None,
            names: None,
            pace: 1.0,
            played: 0.0,
            since: Millis::ZERO,
        }
    }
}

impl Styling {
    pub(crate) fn new(now: Millis) -> Self {
        Self { since: now, ..Self::default() }
    }

    /// Sets how fast its animation goes from now on. Backwards, it stops at the start.
    pub fn set_pace(&mut self, pace: f32, now: Millis) {
        self.seek(self.played(now), now);
        self.pace = pace.clamp(-MOST, MOST);
    }

    /// Puts its animation that many seconds in.
    pub fn seek(&mut self, seconds: f32, now: Millis) {
        (self.played, self.since) = (seconds.clamp(0.0, LATEST), now);
    }

    /// Starts the sequence that fits these names.
    pub fn play(&mut self, names: String, now: Millis) {
        self.names = Some(names);
        self.seek(0.0, now);
    }

    /// How far its animation has played by a time.
    pub(crate) fn played(&self, time: Millis) -> f32 {
        (self.played + (time - self.since).seconds() * self.pace).max(0.0)
    }

    pub(crate) fn whole_scale(&self) -> Vec3 {
        (self.stretch * self.scale).clamp(Vec3::splat(-MOST), Vec3::splat(MOST))
    }

    pub(crate) fn is_finite(&self) -> bool {
        let numbers = Vec3::new(self.scale, self.pace, self.played);
        numbers.is_finite() && self.stretch.is_finite() && self.yaw_pitch_roll.is_finite()
    }
}
