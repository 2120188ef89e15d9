//! What scripts and spells have done to the fog.

use std::collections::BTreeMap;

use ability_api::{Place, Player};
use glam::Vec2;
use hotcast_frame::Sight;
use serde::{Deserialize, Serialize};

use super::{InstanceId, Players};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Fog {
    /// Whether everybody sees everywhere.
    pub(crate) is_lifted: bool,
    /// By serial number, so oldest first.
    pub(crate) modifiers: BTreeMap<u64, FogModifier>,
}

/// All that is within `radius` of a box.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct FogModifier {
    pub(crate) player: Player,
    pub(crate) shows: bool,
    pub(crate) at: Vec2,
    pub(crate) half: Vec2,
    pub(crate) radius: f32,
}

/// `eyes` has a bit for each player whose vision is shared.
impl Fog {
    /// Whether it has no say in anything.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        !self.is_lifted && self.modifiers.is_empty()
    }

    /// Whether a point is seen, if that does not depend on who is near it.
    pub(crate) fn verdict(&self, eyes: u32, at: Vec2) -> Option<bool> {
        let covers = |modifier: &&FogModifier| {
            ((at - modifier.at).abs() - modifier.half).max(Vec2::ZERO).length() <= modifier.radius
        };
        let latest = || Some(self.shared(eyes).rfind(covers)?.shows);
        self.is_lifted.then_some(true).or_else(latest)
    }

    /// The ground that it shows, on a map with those corners.
    pub(crate) fn sights(&self, eyes: u32, [low, high]: [Vec2; 2]) -> impl Iterator<Item = Sight> {
        let all = self.is_lifted.then_some((low.midpoint(high), (high - low) / 2.0, 0.0));
        let shown = self.shared(eyes).filter(|modifier| modifier.shows);
        let areas = all.into_iter().chain(shown.map(|shown| (shown.at, shown.half, shown.radius)));
        areas.map(|(at, half, radius)| Sight { half, ..Sight::round(at, radius.max(1.0)) })
    }

    fn shared(&self, eyes: u32) -> impl DoubleEndedIterator<Item = &FogModifier> {
        self.modifiers.values().filter(move |modifier| eyes & Players::bit(modifier.player) != 0)
    }
}

/// An area that a status or task shows to a player.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Reveal {
    pub(crate) owner: InstanceId,

    pub(crate) at: Place,
    pub(crate) radius: f32,
    pub(crate) true_sight: bool,
}
