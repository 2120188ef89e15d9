//! What an author does to a running map by hand: new units and items, chat and Esc.

use ability_api::Rawcode;
use glam::Vec2;
use hotcast_model::{Action, Aim, Command, ItemPlacement};

use crate::Sim;
use crate::events::GameEvent;
use crate::world::Refusal;

type Outcome = Result<(), Refusal>;

impl Sim {
    /// Carries out a command that orders nobody; `None` if it is not one.
    pub(super) fn run_editing_command(&mut self, command: &Command) -> Option<Outcome> {
        let at = match command.aim {
            Aim::Point(at) => Ok(self.world.clamp(at)),
            _ => Err(Refusal::NeedsPoint),
        };
        let outcome = match command.action {
            Action::Spawn(unit_type, player) => {
                let south = -std::f32::consts::FRAC_PI_2;
                at.and_then(|at| self.place_unit(unit_type, player, at, south)).map(drop)
            }
            Action::PlaceItem(item_type) => at.and_then(|at| self.place_new_item(item_type, at)),
            Action::Chat(player, ref text) => {
                self.offer_only_to_script(&mut GameEvent::Chatted { player, text: text.clone() });
                Ok(())
            }
            Action::Escape(player) => {
                self.offer_only_to_script(&mut GameEvent::Escaped { player });
                Ok(())
            }
            _ => return None,
        };
        self.settle();
        Some(outcome)
    }

    fn place_new_item(&mut self, item_type: Rawcode, at: Vec2) -> Outcome {
        self.rules.tables.items.get(item_type).ok_or(Refusal::UnknownItemType)?;
        self.place_item(&ItemPlacement { item_type, at, ..ItemPlacement::default() });
        Ok(())
    }
}
