//! The abilities of any unit.

use ability_api::host::{AbilityNumber, AbilityServices, ROption, RVec, RawPlace, RawRow, RowFact};
use ability_api::{Item, Millis, Rawcode, Unit};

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
                AbilityNumber::Cost => sim.mana_cost(ix, origin).into(),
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

    fn can_invoke(
        &mut self,
        caster: Unit,
        alias: Rawcode,
        level: u32,
        target: ROption<RawPlace>,
    ) -> bool {
        let aim = self.aim(target);
        self.slot(caster).is_some_and(|ix| self.sim.check_invocation(ix, alias, level, aim).is_ok())
    }

    fn learnable_abilities(&mut self, hero: Unit) -> RVec<Rawcode> {
        self.slot(hero)
            .map(|ix| self.sim.rules.row(&self.sim.world, ix).skills.clone())
            .unwrap_or_default()
            .into()
    }

    fn abilities_of_item(&mut self, item: Item) -> RVec<Rawcode> {
        let row = self.item(item).and_then(|item| self.sim.rules.tables.items.get(item.item_type));
        row.map(|row| row.abilities.clone()).unwrap_or_default().into()
    }

    fn row_fact(&mut self, row: RawRow, what: u32) -> f32 {
        let alias = if row == RawRow::default() { self.request.origin.alias } else { row.alias };
        self.sim.rules.tables.abilities.get(alias).map_or(0.0, |row| {
            match RowFact::from_code(what) {
                RowFact::IsUltimate => row.is_ultimate().into(),
                RowFact::NeedsResearch => row.needs_research.into(),
                RowFact::Levels => row.levels.len() as f32,
                _ => 0.0,
            }
        })
    }

    fn can_affect(&mut self, unit: Unit) -> bool {
        self.slot(unit).is_some_and(|ix| self.sim.check_class(self.request.origin, ix).is_ok())
    }
}
