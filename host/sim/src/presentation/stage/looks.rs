//! How a map or a script has had one unit differ from its type, to the eye alone.

use ability_api::{Millis, Player};
use hotcast_frame::Pose;
use hotcast_model::UnitType;
use serde::{Deserialize, Serialize};

/// How many names can be added to or taken from one unit's required ones.
const MOST_NAMES: usize = 32;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Looks {
    pub(crate) scale: Option<f32>,
    pub(crate) tint: Option<[u8; 4]>,
    /// The number of the player whose colour it wears, for as long as it has this owner.
    pub(crate) color: Option<(u8, Player)>,
    pub(crate) variation: u8,
    /// The type that statuses have it drawn as, and their tint.
    pub(crate) disguise: Option<UnitType>,
    pub(crate) status_tint: Option<[u8; 4]>,
    /// Animation names, and whether each is required whatever its type says.
    pub(crate) required: Vec<(String, bool)>,
    pace: Option<f32>,
    is_paused: bool,
    /// When either of those two last changed.
    paced_at: Millis,
}

/// An animation that a script has asked for.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Played {
    pub(crate) names: String,
    pub(crate) index: Option<u16>,
    /// What the unit was doing. It shows only while that is so.
    pub(crate) pose: Pose,
    pub(crate) began: Millis,
    pub(crate) next: Option<String>,
}

impl Looks {
    pub(crate) fn color_under(&self, owner: Player) -> Option<u8> {
        self.color.filter(|&(_, then)| then == owner).map(|(color, _)| color)
    }

    pub(crate) fn require(&mut self, names: &str, is_required: bool) {
        for name in names.to_lowercase().split([' ', ',']).filter(|name| !name.is_empty()) {
            self.required.retain(|(other, _)| other != name);
            if self.required.len() < MOST_NAMES {
                self.required.push((name.into(), is_required));
            }
        }
    }

    pub(crate) fn set_pace(&mut self, pace: f32, now: Millis) {
        (self.pace, self.paced_at) = (Some(pace), now);
    }

    pub(crate) fn pause(&mut self, is_paused: bool, now: Millis) {
        (self.is_paused, self.paced_at) = (is_paused, now);
    }

    /// How far an animation that began at `began` has played. One that began during a pause plays on.
    pub(crate) fn elapsed(&self, began: Millis, now: Millis) -> Millis {
        let is_still = self.is_paused && began < self.paced_at;
        let pace = if is_still { 0.0 } else { self.pace.unwrap_or(1.0) };
        let paced_from = began.max(self.paced_at);
        (paced_from - began) + (now - paced_from) * pace
    }
}
