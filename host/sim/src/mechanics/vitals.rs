//! Giving and taking life and mana, other than by a hit.

use ability_api::{Cause, Conditions, Unit};

use super::damage::is_amount;
use crate::Sim;
use crate::events::GameEvent;
use crate::world::UnitIx;

impl Sim {
    /// Heals a unit, and returns the life that it gained.
    pub(crate) fn heal(&mut self, source: Unit, target: Unit, mut amount: f32, by: Cause) -> f32 {
        let Some(ix) = self.world.units.find_living(target).filter(|_| is_amount(amount)) else {
            return 0.0;
        };
        if self.is_denied_as_illusion(ix, "IllusionsCanRestoreLife") {
            return 0.0;
        } else if matches!(by, Cause::Ability(_))
            && self.world.units.stats[ix].conditions.contains(Conditions::ETHEREAL)
        {
            amount = (amount * self.rules.number("EtherealHealBonus")).min(f32::MAX);
        }
        let mut event = GameEvent::Healing { source, target, amount, by };
        if self.offer(&mut event)
            && let GameEvent::Healing { amount: altered, .. } = event
        {
            amount = altered;
        }
        let Some(ix) = self.world.units.find_living(target).filter(|_| is_amount(amount)) else {
            return 0.0;
        };
        let vitals = &mut self.world.units.vitals[ix];
        let amount = amount.min(vitals.max_life - vitals.life);
        if amount <= 0.0 {
            return 0.0;
        }
        vitals.life = (vitals.life + amount).min(vitals.max_life);
        self.float(ix, amount, false);
        self.emit(GameEvent::Healed { source, target, amount, by });
        amount
    }

    /// Sets a living unit's life, which is neither damage nor healing. With none it dies.
    pub(crate) fn set_life(&mut self, ix: UnitIx, life: f32) {
        match &mut self.world.units.vitals[ix] {
            vitals if life > 0.0 => vitals.life = life.min(vitals.max_life),
            _ => self.kill_outright(ix, None, Cause::Other),
        }
    }

    pub(crate) fn set_mana(&mut self, ix: UnitIx, mana: f32) {
        let vitals = &mut self.world.units.vitals[ix];
        vitals.mana = mana.clamp(0.0, vitals.max_mana);
    }

    /// Adds or takes mana, and returns the change.
    pub(crate) fn change_mana(&mut self, target: Unit, amount: f32) -> f32 {
        let Some(ix) = self.world.units.find_living(target).filter(|_| amount.is_finite()) else {
            return 0.0;
        };
        if amount > 0.0 && self.is_denied_as_illusion(ix, "IllusionsCanRestoreMana") {
            return 0.0;
        }
        let before = self.world.units.vitals[ix].mana;
        self.set_mana(ix, before + amount);
        self.world.units.vitals[ix].mana - before
    }

    #[inline]
    pub(crate) fn float(&mut self, ix: UnitIx, amount: f32, is_attack: bool) {
        if self.is_watched {
            self.add_floater(ix, self.height(ix), amount, is_attack);
        }
    }
}
