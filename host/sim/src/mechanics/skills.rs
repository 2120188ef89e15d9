//! Heroes' skill points, and what they are spent on.

use ability_api::{Rawcode, Traits};
use hotcast_model::UnitType;

use crate::Sim;
use crate::events::GameEvent;
use crate::world::{Refusal, UnitIx};

impl Sim {
    /// A hero gets one for each of its levels. Abilities that it is given later cost none.
    pub(crate) fn skill_points(&self, ix: UnitIx) -> u32 {
        let stats = &self.world.units.stats[ix];
        if !stats.traits.contains(Traits::HERO) || stats.is_illusion() {
            return 0;
        }
        self.level(ix).saturating_add_signed(self.world.units.states[ix].scripted().skill_points)
    }

    pub(crate) fn set_skill_points(&mut self, hero: UnitIx, points: u32) {
        let besides_levels =
            i32::try_from(points).unwrap_or(i32::MAX).saturating_sub_unsigned(self.level(hero));
        self.world.units.states[hero].scripted_mut().skill_points = besides_levels;
    }

    /// Has a new hero pay for the levels that it starts with in its type's skills.
    pub(super) fn pay_for_skills(&mut self, hero: UnitIx) {
        let skills = &self.rules.row(&self.world, hero).skills;
        let learned =
            self.world.units.states[hero].abilities.iter().filter(|it| skills.contains(&it.alias));
        let spent = learned.fold(0, |sum: u32, it| sum.saturating_add(it.level));
        if spent > 0 {
            self.set_skill_points(hero, self.skill_points(hero).saturating_sub(spent));
        }
    }

    /// The level of a skill that a hero would get for a point, if it can spend one on that now.
    pub(crate) fn next_skill_level(&self, hero: UnitIx, alias: Rawcode) -> Result<u32, Refusal> {
        let (row, state) = (self.rules.row(&self.world, hero), &self.world.units.states[hero]);
        let skill = self.rules.tables.abilities.get(alias).ok_or(Refusal::UnknownAbility)?;
        // Nothing says which skills a made-up type has.
        let learns_anything = row.is_stand_in || state.unit_type == UnitType::DUMMY;
        let known = state
            .learned(alias)
            .filter(|learned| !learned.is_granted)
            .map_or(0, |learned| learned.level);

        let (needed, points) = (self.level_needed(alias, known + 1), self.skill_points(hero));
        if !(learns_anything || row.skills.contains(&alias)) {
            return Err(Refusal::NotASkill(alias));
        } else if known as usize >= skill.levels.len() {
            return Err(Refusal::SkillMastered(alias));
        } else if self.level(hero) < needed {
            return Err(Refusal::LevelTooLow(needed));
        } else if points == 0 {
            return Err(Refusal::NoSkillPoint);
        }
        Ok(known + 1)
    }

    /// Spends a point on the next level of a skill.
    pub(crate) fn learn_skill(&mut self, hero: UnitIx, alias: Rawcode) -> Result<(), Refusal> {
        let level = self.next_skill_level(hero, alias)?;
        self.set_skill_points(hero, self.skill_points(hero) - 1);
        self.learn(hero, alias, level)?;
        self.emit(GameEvent::SkillLearned { unit: self.world.units.handle(hero), alias, level });
        Ok(())
    }

    /// The level that a hero needs to learn a skill to this rank, from 1.
    pub(super) fn level_needed(&self, alias: Rawcode, rank: u32) -> u32 {
        let Some(skill) = self.rules.tables.abilities.get(alias) else { return 1 };
        let skip = match skill.level_skip {
            0 => self.rules.number("HeroAbilityLevelSkip") as u32,
            own => own,
        };
        skill.required_level.max(1).saturating_add(skip.saturating_mul(rank - 1))
    }
}
