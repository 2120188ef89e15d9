//! What an author does to a running map by hand: new units and items, changes to units, chat and Esc.

use ability_api::{Rawcode, Unit};
use glam::Vec2;
use hotcast_model::{Action, Aim, Command, ItemPlacement, NewUnit, Placement, UnitEdit};

use crate::Sim;
use crate::events::GameEvent;
use crate::mechanics::heroes::needed_for;
use crate::world::{Refusal, UnitIx};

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
            Action::Edit(ref edit) => self.edit_units(&command.units, edit),
            _ => return None,
        };
        self.settle();
        Some(outcome)
    }

    fn edit_units(&mut self, names: &[String], edit: &UnitEdit) -> Outcome {
        if let Some(new) = &edit.new {
            return self.make_unit(names.first(), new, edit);
        }
        let mut units = Vec::new();
        names.iter().for_each(|name| self.world.units_named(name, &mut units));
        units.retain(|&unit| self.world.units.find_living(unit).is_some());
        if units.is_empty() {
            return Err(Refusal::Absent);
        }
        units.into_iter().try_for_each(|unit| self.edit_unit(unit, edit))
    }

    /// It is placed as a map's own unit is, so that a map can take it for one.
    fn make_unit(&mut self, name: Option<&String>, new: &NewUnit, edit: &UnitEdit) -> Outcome {
        let mut placement = match new {
            &NewUnit::OfType(unit_type) => Placement { unit_type, ..Placement::default() },
            NewUnit::CopyOf(original) => self.placement_like(original).ok_or(Refusal::Absent)?,
        };
        let tables = &self.rules.tables;
        tables.units.get(placement.unit_type).ok_or(Refusal::UnknownUnitType)?;
        if edit.abilities.iter().any(|&(alias, _)| tables.abilities.get(alias).is_none()) {
            return Err(Refusal::UnknownAbility);
        }
        placement.abilities.retain(|own| edit.abilities.iter().all(|given| given.0 != own.0));
        placement.abilities.extend(edit.abilities.iter().filter(|&&(_, level)| level > 0));
        let placement = Placement {
            name: name.filter(|name| self.world.unit_named(name).is_none()).cloned(),
            positions: vec![edit.at.ok_or(Refusal::NeedsPoint)?],
            facing: edit
                .facing
                .map_or(placement.facing, |degrees| degrees.rem_euclid(360.0).to_radians()),
            player: edit.player.unwrap_or(placement.player),
            level: edit.level.or(placement.level),
            life: edit.life,
            mana: edit.mana,
            ..placement
        };
        self.place(&placement, false);
        Ok(())
    }

    fn placement_like(&self, name: &str) -> Option<Placement> {
        let units = &self.world.units;
        let ix = units
            .find(self.world.unit_named(name)?)
            .filter(|&ix| !units.stats[ix].is_destructable)?;
        let (state, body) = (&units.states[ix], &units.bodies[ix]);
        let own = state.abilities.iter().filter(|learned| !learned.is_granted);
        Some(Placement {
            unit_type: state.unit_type,
            player: body.owner,
            facing: libm::atan2f(body.facing.y, body.facing.x),
            level: state.level,
            overrides: state.overrides,
            abilities: own
                .filter(|it| !it.innate || it.level > 1)
                .map(|it| (it.alias, it.level))
                .collect(),
            items: state.items.iter().map(|&item| self.world.items[item].item_type).collect(),
            ..Placement::default()
        })
    }

    /// Each change may set off packs' hooks, so the unit is looked up again for the next.
    fn edit_unit(&mut self, unit: Unit, edit: &UnitEdit) -> Outcome {
        let living = |sim: &Self| sim.world.units.find_living(unit).ok_or(Refusal::Absent);
        if let Some(at) = edit.at {
            let (ix, at) = (living(self)?, self.world.clamp(at));
            self.place_exactly(ix, at);
            // A creep would walk back to where it stood.
            self.world.units.states[ix].post.iter_mut().for_each(|post| *post = at);
        }
        if let Some(degrees) = edit.facing {
            self.set_facing(living(self)?, degrees.to_radians());
        }
        if let Some(player) = edit.player {
            self.set_owner(living(self)?, player);
        }
        if let Some(level) = edit.level {
            self.set_level(living(self)?, level);
        }
        for &(alias, level) in &edit.abilities {
            self.learn(living(self)?, alias, level)?;
        }
        if edit.refreshes {
            let ix = living(self)?;
            self.reset_cooldowns(ix);
            self.set_life(ix, f32::MAX);
            self.set_mana(ix, f32::MAX);
        }
        if let Some(mana) = edit.mana {
            self.set_mana(living(self)?, mana);
        }
        if let Some(life) = edit.life {
            self.set_life(living(self)?, life);
        }
        if edit.removes {
            self.withdraw(living(self)?);
        }
        Ok(())
    }

    fn set_level(&mut self, ix: UnitIx, level: u32) {
        let before = self.level(ix);
        if self.rules.row(&self.world, ix).hero.is_none() {
            self.world.units.states[ix].level = Some(level);
            self.update_stats(ix);
        } else if level < before {
            self.strip_levels(ix, before - level);
        } else if level > before {
            self.set_experience(ix, needed_for(&self.rules, level));
        }
    }

    fn place_new_item(&mut self, item_type: Rawcode, at: Vec2) -> Outcome {
        self.rules.tables.items.get(item_type).ok_or(Refusal::UnknownItemType)?;
        self.place_item(&ItemPlacement { item_type, at, ..ItemPlacement::default() });
        Ok(())
    }
}
