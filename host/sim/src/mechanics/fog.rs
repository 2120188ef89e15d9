//! Holding ground in a state of the fog of war, and exploring it.

use ability_api::Player;
use glam::Vec2;

use crate::Sim;
use crate::world::{FogArea, FogModifier, Players};

/// What a player knows of some ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FogState {
    /// It has never been seen.
    Masked,
    /// It has been seen, and is not now.
    Fogged,
    /// It is seen.
    Visible,
}

/// A state for all that is within `radius` of a box.
#[derive(Clone, Copy, Debug)]
pub struct FogPatch {
    /// Whose fog it is.
    pub player: Player,
    /// Whether it is also that of those who share the player's vision.
    pub is_shared: bool,
    /// What the ground becomes.
    pub state: FogState,
    /// The box's centre.
    pub at: Vec2,
    /// Half of its width and height.
    pub half: Vec2,
    /// How far it reaches beyond the box.
    pub radius: f32,
}

impl FogPatch {
    fn area(&self) -> Option<FogArea> {
        let Self { at, half, radius, .. } = *self;
        let is_finite = at.is_finite() && half.is_finite() && radius.is_finite();
        is_finite.then(|| FogArea { at, half: half.abs(), radius: radius.max(0.0) })
    }
}

impl Sim {
    /// Holds some ground in a state, and gives the serial number of that modifier. Of several, the latest counts.
    /// Units see into it unless it `blinds` them.
    pub(crate) fn add_fog_modifier(&mut self, patch: FogPatch, blinds: bool) -> u64 {
        let serial = self.world.next_serial();
        if let Some(FogArea { at, half, radius }) = patch.area() {
            let modifier = FogModifier {
                player: patch.player,
                shows: patch.state == FogState::Visible,
                at,
                half,
                radius,
                masks: patch.state == FogState::Masked,
                yields_to_units: !blinds,
                is_private: !patch.is_shared,
            };
            self.world.fog.modifiers.insert(serial, modifier);
        }
        serial
    }

    /// Moves the middle of a modifier.
    pub(crate) fn move_fog_modifier(&mut self, serial: u64, to: Vec2) {
        if let Some(modifier) = self.world.fog.modifiers.get_mut(&serial).filter(|_| to.is_finite())
        {
            modifier.at = to;
        }
    }

    /// Has some ground count as explored, or if it is to be masked as never seen.
    pub(crate) fn set_explored(&mut self, patch: FogPatch) {
        let Some(area) = patch.area() else { return };
        for player in Players::all() {
            if player == patch.player
                || (patch.is_shared && self.world.players.shares_vision(patch.player, player))
            {
                let world = &mut self.world;
                let explored = world.fog.explored.entry(player).or_default();
                explored.set(world.bounds, area, patch.state != FogState::Masked, |_| true);
            }
        }
    }

    /// What a player knows of a point.
    pub(crate) fn fog_at(&self, player: Player, at: Vec2) -> FogState {
        if !at.is_finite() {
            FogState::Masked
        } else if self.can_see_point(player, at) {
            FogState::Visible
        } else if self.world.has_explored(player, at) {
            FogState::Fogged
        } else {
            FogState::Masked
        }
    }
}
