//! Giving and taking life and mana, other than by a hit.

use ability_api::Unit;
use hotcast_model::EventKind;

use super::damage::{Cause, is_amount, name_of};
use crate::Sim;

impl Sim {
    /// Heals a unit, and returns the life that it gained.
    pub(crate) fn heal(&mut self, source: Unit, target: Unit, amount: f32, cause: Cause) -> f32 {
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
        self.record(|world| EventKind::Heal {
            source: name_of(world, source),
            target: world.name(ix),
            amount,
            by: cause.name(world),
        });
        amount
    }

    /// Adds or takes mana, and returns the change.
    pub(crate) fn change_mana(&mut self, target: Unit, amount: f32) -> f32 {
        let Some(ix) = self.world.units.find_living(target).filter(|_| amount.is_finite()) else {
            return 0.0;
        };
        let vitals = &mut self.world.units.vitals[ix];
        let before = vitals.mana;
        vitals.mana = (before + amount).clamp(0.0, vitals.max_mana);
        vitals.mana - before
    }
}
