//! The abilities of any unit.

use ability_api::host::{AbilityNumber, AbilityServices, ROption, RVec, RawPlace};
use ability_api::{Millis, Rawcode, Unit};

use crate::packs::Call;
use crate::world::Cooldown;

impl AbilityServices for Call<'_> {
    fn abilities_of(&mut self, unit: Unit) -> RVec<Rawcode> {
        let abilities =
            self.slot(unit).into_iter().flat_map(|ix| &self.sim.world.units.states[ix].abilities);
        abilities.map(|learned| learned.alias).collect()
    }

    fn code_of(&mut self, alias: Rawcode) -> ROption<Rawcode> {
        self.sim.rules.code_of(alias).into()
    }

    fn ability_number(&mut self, unit: Unit, alias: Rawcode, what: u32) -> f64 {
        let (sim, cooldown) = (&*self.sim, Cooldown::Ability(alias));
        let number = self.slot(unit).and_then(|ix| {
            let state = &sim.world.units.states[ix];
            let origin = sim.origin(ix, alias, state.learned(alias)?.level)?;
            Some(match AbilityNumber::from_code(what) {
                AbilityNumber::Cooldown => (state.cooldown_ends(cooldown) - sim.world.now).0.into(),
                AbilityNumber::Charges => state.casts_left(cooldown, sim.world.now).into(),
                AbilityNumber::Cost => sim.mana_cost(ix, sim.rules.level(origin)?).into(),
                AbilityNumber::IsCastable => sim.packs.ability(origin.code).is_some().into(),
                _ => origin.level.into(),
            })
        });
        number.unwrap_or(0.0)
    }

    fn set_ability_number(&mut self, unit: Unit, alias: Rawcode, what: u32, value: f64) -> bool {
        self.missing.note_action();
        self.slot(unit).is_some_and(|ix| match AbilityNumber::from_code(what) {
            AbilityNumber::Level => self.sim.learn(ix, alias, value as u32).is_ok(),
            AbilityNumber::Cooldown => self.sim.set_cooldown(ix, alias, Millis(value as u32)),
            _ => false,
        })
    }

    fn reset_cooldowns(&mut self, unit: Unit) {
        if let Some(ix) = self.slot(unit) {
            self.sim.reset_cooldowns(ix);
        }
    }

    fn invoke(
        &mut self,
        caster: Unit,
        alias: Rawcode,
        level: u32,
        target: ROption<RawPlace>,
    ) -> bool {
        self.missing.note_action();
        let aim = self.aim(target);
        self.slot(caster).is_some_and(|ix| self.sim.invoke(ix, alias, level, aim).is_ok())
    }
}
