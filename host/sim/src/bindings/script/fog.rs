//! The fog of war, for a script.

use ability_api::Player;
use glam::Vec2;

use super::Prop;
use crate::events::script::ScriptApi;
pub use crate::mechanics::fog::{FogPatch, FogState};

impl ScriptApi<'_> {
    /// Says whether explored ground is hidden while nobody sees it, and whether unexplored ground is.
    pub fn set_fog(&mut self, has_fog: bool, has_mask: bool) {
        (self.0.world.fog.is_lifted, self.0.world.fog.keeps_mask) = (!has_fog, has_mask);
    }

    /// Holds some ground in a state until that is [removed](Self::remove_prop). Of several, the latest counts.
    /// Units see into it unless it `blinds` them.
    pub fn add_fog_modifier(&mut self, patch: FogPatch, blinds: bool) -> Prop {
        Prop(self.0.add_fog_modifier(patch, blinds))
    }

    /// Moves the middle of a modifier.
    pub fn move_fog_modifier(&mut self, Prop(serial): Prop, to: Vec2) {
        self.0.move_fog_modifier(serial, to);
    }

    /// Has some ground count as explored, or if it is to be masked as never seen.
    pub fn set_explored(&mut self, patch: FogPatch) {
        self.0.set_explored(patch);
    }

    /// What a player knows of a point.
    pub fn fog_at(&self, player: Player, at: Vec2) -> FogState {
        self.0.fog_at(player, at)
    }
}
