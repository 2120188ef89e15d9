//! The game's pseudo-random chances.

use ability_api::prelude::*;

/// For chances of 5%, 10% and so on to 95%, what each try since the last success adds to the next one's chance. Each
/// is the step at which successes come at that rate in the long run.
const STEPS: [f32; 19] = [
    0.0038, 0.0147, 0.0322, 0.0557, 0.0847, 0.1189, 0.1580, 0.2015, 0.2493, 0.3021, 0.3604, 0.4226,
    0.4811, 0.5714, 0.6667, 0.7500, 0.8235, 0.8889, 0.9474,
];

/// A chance that grows with each failure, so that long runs of either luck are rare.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Streak {
    failures: u32,
}

impl Streak {
    /// Tries a chance out of 100. The game rounds that to a multiple of 5, but one that is not 0 is never impossible.
    pub fn roll(&mut self, cx: &mut Context, percent: f32) -> bool {
        let step = match (percent / 5.0).round() as usize {
            0 => return percent > 0.0 && cx.percent_chance(percent),
            fifths => STEPS.get(fifths - 1).copied().unwrap_or(1.0),
        };
        self.failures += 1;
        let succeeds = cx.random() < step * self.failures as f32;
        if succeeds {
            self.failures = 0;
        }
        succeeds
    }
}
