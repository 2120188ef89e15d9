//! What an author does to a running map by hand: new units, items and abilities.

use ability_api::{Player, Rawcode, Unit};
use glam::Vec2;
use hotcast_model::{Action, Aim, Command, ItemPlacement, Placement, UnitType};

use crate::Sim;
use crate::world::{Learned, Order, UnitIx};

type Outcome = Result<(), &'static str>;

impl Sim {
    /// Carries out a command that orders nobody; `None` if it is not one.
    pub(crate) fn conjure(&mut self, command: &Command) -> Option<Outcome> {
        let at = match command.aim {
            Aim::Point(at) => Ok(self.world.clamp(at)),
            _ => Err("it needs a point"),
        };
        let outcome = match command.action {
            Action::Spawn(unit_type, player) => {
                let south = -std::f32::consts::FRAC_PI_2;
                at.and_then(|at| self.conjure_unit(unit_type, player, at, south)).map(drop)
            }
            Action::PlaceItem(item_type) => at.and_then(|at| self.conjure_item(item_type, at)),
            _ => return None,
        };
        self.settle();
        Some(outcome)
    }

    pub(crate) fn conjure_unit(
        &mut self,
        unit_type: UnitType,
        player: Player,
        at: Vec2,
        facing: f32,
    ) -> Result<Unit, &'static str> {
        let placed = self.room_for_type(unit_type, at).and_then(|at| {
            let positions = vec![at];
            self.place(
                &Placement { unit_type, player, positions, facing, ..Placement::default() },
                false,
            )
        });
        placed.ok_or("the data has no such unit type")
    }

    fn conjure_item(&mut self, item_type: Rawcode, at: Vec2) -> Outcome {
        self.rules.tables.items.get(item_type).ok_or("the data has no such item type")?;
        self.place_item(&ItemPlacement { item_type, at, ..ItemPlacement::default() });
        Ok(())
    }

    /// Gives a unit an alias at a level, or takes it away at level 0. A cast of it that is under way ends.
    pub(crate) fn learn(&mut self, ix: UnitIx, alias: Rawcode, level: u32) -> Outcome {
        self.rules.code_of(alias).ok_or("the data has no such ability")?;
        let is_of_type = self.rules.row(&self.world, ix).abilities.contains(&alias);
        let sheet = &mut self.world.units.sheets[ix];
        match (sheet.learned_mut(alias), level) {
            (None, 0) => return Err("it does not have the ability"),
            (None, _) => sheet.abilities.push(Learned { alias, level, ..Learned::default() }),
            (Some(_), 0) => {
                if is_of_type && !sheet.scripted().unlearned.contains(&alias) {
                    sheet.scripted_mut().unlearned.push(alias);
                }
                sheet.abilities.retain(|learned| learned.alias != alias);
                self.end_switched_statuses(ix, alias);
                if matches!(self.world.units.minds[ix].order, Order::Cast(casting) if casting.alias == alias)
                {
                    self.finish_order(ix);
                }
            }
            (Some(learned), _) => learned.level = level,
        }
        self.update_abilities(ix);
        Ok(())
    }
}
