use ability_api::prelude::*;

use crate::lucky_blow::{Luck, lucky_blow};

/// Now and then multiplies an attack's damage and adds a bonus. A row can also have it evade attacks, never miss, or
/// stun for its duration.
///
/// The chance grows with each failure. Several criticals roll apart, and the multiplier of the last acquired counts.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct CriticalStrike {
    luck: Luck,
}

lucky_blow! {
    CriticalStrike: "AOcr", "critical-strike", Critical
}
