//! Where a run's time goes.

use std::collections::BTreeMap;
use std::time::Duration;

use ability_api::{Millis, Rawcode};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Profile {
    /// How much simulated time has been measured.
    pub(crate) simulated: Millis,
    /// What its ticks took in all.
    pub(crate) ticks: Duration,
    /// What packs' code took, by alias or by a missile function's key.
    pub(crate) spent: BTreeMap<Rawcode, Duration>,
}

impl Profile {
    /// The milliseconds that `time` comes to for each simulated second.
    pub(crate) fn per_second(&self, time: Duration) -> f32 {
        crate::time::milliseconds(time) as f32 / self.simulated.seconds().max(f32::EPSILON)
    }
}
