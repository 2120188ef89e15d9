//! Matching what a script makes, as its map begins, with what the World Editor placed.

use ability_api::{Player, Unit};
use glam::Vec2;
use hotcast_model::UnitType;

/// How far from the editor's place a script's copy may be. The editor rounds what it writes in a script.
const SAME_PLACE: f32 = 16.0;

/// What the script has made so far, and what it may take as its own.
#[derive(Default)]
pub(crate) struct EditorPlacements {
    pub(crate) units: Vec<(Player, Vec2)>,
    pub(crate) items: Vec<Vec2>,
    pub(crate) destructables: Vec<(UnitType, Vec2, Unit)>,
}

impl EditorPlacements {
    /// The editor's destructable that the script means to create.
    pub(crate) fn claim(&mut self, unit_type: UnitType, at: Vec2) -> Option<Unit> {
        let mut placed = self.destructables.iter();
        let position =
            placed.position(|&(other, spot, _)| other == unit_type && is_near(spot, at))?;
        Some(self.destructables.swap_remove(position).2)
    }
}

pub(crate) fn is_near(one: Vec2, other: Vec2) -> bool {
    one.distance(other) <= SAME_PLACE
}
