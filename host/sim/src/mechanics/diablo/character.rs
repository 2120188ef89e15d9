//! Adding up a unit's Diablo II stats, and evaluating calcs for it.

use ability_api::diablo::Element;
use hotcast_model::SkillLevel;
use hotcast_model::diablo::{Context, Diablo, Evaluator, SkillId, Stat, StatId};

use crate::Sim;
use crate::world::UnitIx;
use crate::world::diablo::{Character, Dice};

/// A missile's owner, as a calc sees it.
pub(crate) struct Owner<'a> {
    tables: &'a Diablo,
    character: Option<&'a Character>,
    /// Few calcs ask for it.
    level: &'a dyn Fn() -> i32,
    total: &'a dyn Fn(Stat) -> i32,
    age: i32,
    dice: Dice,
}

impl Context for Owner<'_> {
    fn level(&self) -> i32 {
        (self.level)()
    }

    fn skill_level(&self, skill: SkillId) -> i32 {
        self.character.map_or(0, |character| character.skill(skill).level)
    }

    fn skill_points(&self, skill: SkillId) -> i32 {
        self.character.map_or(0, |character| character.skill(skill).points)
    }

    fn stat(&self, stat: StatId) -> i32 {
        self.character.map_or(0, |character| character.total(&self.tables[stat]))
    }

    fn base_stat(&self, stat: StatId) -> i32 {
        let own = self.character.iter().flat_map(|character| &character.training.stats);
        own.filter(|(name, _)| *name == self.tables[stat])
            .fold(0, |sum, (_, amount)| sum.saturating_add(*amount))
    }

    fn mastery(&self, element: Element) -> i32 {
        let stat = match element {
            Element::Fire | Element::Burn => Stat::FireMastery,
            Element::Lightning => Stat::LightningMastery,
            Element::Cold | Element::Freeze => Stat::ColdMastery,
            Element::Poison => Stat::PoisonMastery,
            Element::Magic => Stat::MagicMastery,
            _ => return 0,
        };
        (self.total)(stat)
    }

    fn age(&self) -> i32 {
        self.age
    }

    fn random(&mut self, low: i32, high: i32) -> i32 {
        low.wrapping_add(self.dice.below(high.saturating_sub(low).saturating_add(1)))
    }
}

impl Sim {
    /// Works something out from `tables` for a unit, drawing on `dice`.
    pub(crate) fn evaluate_for<T>(
        &self,
        tables: &Diablo,
        (unit, age): (Option<UnitIx>, i32),
        dice: &mut Dice,
        work: impl FnOnce(&mut Evaluator<'_, Owner<'_>>) -> T,
    ) -> T {
        let character = unit.and_then(|unit| self.world.units.states[unit].character.as_deref());
        let level = &|| unit.map_or(1, |unit| self.level(unit) as i32);
        let total = &|stat| unit.map_or(0, |unit| self.world.stat_total(unit, stat));
        let mut owner = Owner { tables, character, level, total, age, dice: *dice };
        let result = work(&mut Evaluator::new(tables, &mut owner));
        *dice = owner.dice;
        result
    }

    /// Adds up a unit's stats. A passive's calc sees the unit's own stats and its states', but no other passive's.
    pub(crate) fn derive_character(&mut self, unit: UnitIx) {
        let state = &mut self.world.units.states[unit];
        let Some(mut character) = state.character.take() else { return };
        let row = self.rules.types(state.is_destructable).get(state.unit_type);
        let level = state.level.or(row.map(|row| row.level)).unwrap_or(1) as i32;
        let (tables, training) =
            (&self.rules.tables.diablo, std::mem::take(&mut character.training));
        let skills = training.skills.iter();
        character.learned = skills
            .filter_map(|(name, level)| Some((self.rules.diablo_index.skills.get(name)?, *level)))
            .collect();
        character.totals.clear();
        character.ruled.clear();
        let states = std::mem::take(&mut character.states);
        for (name, amount) in
            training.stats.iter().chain(states.iter().flat_map(|state| &state.bonuses))
        {
            character.add(name, *amount);
        }
        (character.training, character.states) = (training, states);
        let more = character.stat(Stat::AllSkills);
        for (_, learned) in character.learned.iter_mut().filter(|learned| learned.1.level > 0) {
            learned.level = learned.level.saturating_add(more).max(1);
        }

        let mut owner = Owner {
            tables,
            character: Some(&character),
            level: &|| level,
            total: &|stat| character.stat(stat),
            age: 0,
            dice: Dice::default(),
        };
        let mut passives = Vec::new();
        for &(skill, SkillLevel { level, .. }) in character
            .learned
            .iter()
            .filter(|learned| learned.1.level > 0 && tables[learned.0].are_passives_standing)
        {
            for bonus in &tables[skill].passives {
                let amount =
                    |stat| (stat, Evaluator::new(tables, &mut owner).calc(&bonus.amount, level));
                passives.extend(bonus.stat.map(amount));
            }
        }
        passives.into_iter().for_each(|(stat, amount)| character.add(&tables[stat], amount));
        self.world.stat_mask.note(unit, &character);
        self.world.units.states[unit].character = Some(character);
    }
}
