//! Letting a pack that is leaving, or is losing an ability to another, end what it has running.

use ability_api::{End, Rawcode};

use crate::Sim;
use crate::packs::Registry;
use crate::presentation::stage::Stage;
use crate::world::{KindId, Payload, World};

/// An ending may start more, as a morph's does. What is left after this many rounds ends without its hooks.
const ROUNDS: usize = 8;

impl Sim {
    /// Ends the statuses, tasks and missiles that will have no code under `next`. If there may be any, it gives
    /// the state from before, to go back to should the change be refused.
    pub(super) fn retire_for(&mut self, next: &Registry) -> Option<(World, Stage)> {
        let losses = self.packs.packs().map(|old| {
            let kept = next.packs().find(|new| new.name == old.name);
            (
                old.name.clone(),
                kept.map(|new| new.lost.clone()).filter(|lost| *lost != old.lost),
                kept.is_none(),
            )
        });
        let losses = Vec::from_iter(losses.filter(|(_, lost, is_gone)| *is_gone || lost.is_some()));
        if losses.is_empty() {
            return None;
        }
        let is_leaving = |world: &World, kind: KindId, code: Rawcode| {
            let mut own =
                losses.iter().filter(|(pack, ..)| *pack == world.kinds[kind.0 as usize].pack);
            own.any(|(_, lost, _)| lost.as_ref().is_none_or(|lost| lost.contains(&code)))
        };
        let before = (self.world.clone(), self.stage.clone());
        for round in 0..=ROUNDS {
            let world = &self.world;
            let leaving = world
                .instances
                .iter()
                .filter(|(_, one)| is_leaving(world, one.kind, one.origin.code));
            for id in Vec::from_iter(leaving.map(|(id, _)| id)) {
                if round == ROUNDS {
                    self.drop_instance(id);
                } else {
                    self.end_instance(id, End::Removed);
                    self.settle();
                }
            }
        }
        let mut missiles = std::mem::take(&mut self.world.missiles);
        missiles.retain(|missile| {
            !matches!(missile.payload, Payload::Spell { kind, origin, .. } if is_leaving(&self.world, kind, origin.code))
        });
        self.world.missiles = missiles;
        Some(before)
    }
}
