//! What scripts and spells have done to the fog.

use std::collections::BTreeMap;

use ability_api::{Place, Player};
use glam::Vec2;
use hotcast_frame::Sight;
use serde::{Deserialize, Serialize};

use super::explored::Explored;
use super::{InstanceId, Players, World};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Fog {
    /// Whether everybody sees everywhere, but for what `keeps_mask` hides.
    pub(crate) is_lifted: bool,
    /// Whether ground that a player has not explored stays hidden when the fog is lifted.
    pub(crate) keeps_mask: bool,
    /// By serial number, so oldest first.
    pub(crate) modifiers: BTreeMap<u64, FogModifier>,
    /// It is kept only on a map with a script.
    pub(crate) explored: BTreeMap<Player, Explored>,
}

/// All that is within `radius` of a box with that centre and half size.
#[derive(Clone, Copy)]
pub(crate) struct FogArea {
    pub(crate) at: Vec2,
    pub(crate) half: Vec2,
    pub(crate) radius: f32,
}

impl FogArea {
    pub(crate) fn covers(self, point: Vec2) -> bool {
        ((point - self.at).abs() - self.half).max(Vec2::ZERO).length() <= self.radius
    }
}

/// What a script has made of an area, for as long as it likes.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct FogModifier {
    pub(crate) player: Player,
    pub(crate) shows: bool,
    pub(crate) at: Vec2,
    pub(crate) half: Vec2,
    pub(crate) radius: f32,
    /// Whether what it does not show counts as unexplored.
    #[serde(default)]
    pub(crate) masks: bool,
    /// Whether units see into it all the same.
    #[serde(default)]
    pub(crate) yields_to_units: bool,
    /// Whether it leaves out those who share the player's vision.
    #[serde(default)]
    pub(crate) is_private: bool,
}

impl Fog {
    /// Whether it has no say in who sees what.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        !self.is_lifted && self.modifiers.is_empty()
    }
}

impl World {
    /// Whether a player sees a point, if that does not depend on who is near it.
    pub(crate) fn fog_verdict(&self, player: Player, at: Vec2) -> Option<bool> {
        let Fog { is_lifted, keeps_mask, .. } = self.fog;
        if is_lifted && (!keeps_mask || self.has_explored(player, at)) {
            return Some(true);
        }
        let latest = self.fog_modifier_at(player, at)?;
        (latest.shows || !latest.yields_to_units).then_some(latest.shows)
    }

    /// Whether a player has seen a point before now, or a modifier has it count so.
    pub(crate) fn has_explored(&self, player: Player, at: Vec2) -> bool {
        let seen = || self.fog.explored.get(&player).is_some_and(|it| it.has(self.bounds, at));
        self.fog_modifier_at(player, at).map_or_else(seen, |modifier| !modifier.masks)
    }

    /// The ground that modifiers show a player.
    pub(crate) fn modifier_sights(&self, player: Player) -> impl Iterator<Item = Sight> {
        let shown = self.fog_modifiers(player).filter(|modifier| modifier.shows);
        shown.map(|it| Sight { half: it.half, ..Sight::round(it.at, it.radius.max(1.0)) })
    }

    /// The ground that a player sees because the fog is lifted.
    pub(crate) fn lifted_sights(&self, player: Player) -> Vec<Sight> {
        let [low, high] = self.bounds;
        match (self.fog.is_lifted, self.fog.keeps_mask, self.fog.explored.get(&player)) {
            (false, ..) | (true, true, None) => Vec::new(),
            (true, true, Some(explored)) => explored.sights(self.bounds),
            (true, false, _) => {
                vec![Sight { half: (high - low) / 2.0, ..Sight::round(low.midpoint(high), 1.0) }]
            }
        }
    }

    /// The latest that covers a point.
    fn fog_modifier_at(&self, player: Player, point: Vec2) -> Option<&FogModifier> {
        self.fog_modifiers(player).rfind(|&&FogModifier { at, half, radius, .. }| {
            FogArea { at, half, radius }.covers(point)
        })
    }

    fn fog_modifiers(&self, player: Player) -> impl DoubleEndedIterator<Item = &FogModifier> {
        let eyes = self.players[player].eyes();
        self.fog.modifiers.values().filter(move |modifier| {
            modifier.player == player
                || (!modifier.is_private && eyes & Players::bit(modifier.player) != 0)
        })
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
