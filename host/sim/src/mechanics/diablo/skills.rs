//! Diablo II's skills as abilities: who has them, and what they cost.

use ability_api::diablo::Moment;
use ability_api::host::{FunctionCode, TargetKind};
use ability_api::{Millis, Player, Unit};
use hotcast_model::diablo::{Calc, Evaluator, SkillFlags, SkillId, Stat};
use hotcast_model::{Placement, SkillLevel};

use super::character::Owner;
use crate::Sim;
use crate::rules::Rules;
use crate::world::diablo::{Dice, FRAME, LEVELS, points};
use crate::world::{Cooldown, CooldownSource, Learned, Origin, UnitIx};

/// A skill as somebody uses it.
#[derive(Clone, Copy)]
pub(crate) struct SkillUse {
    pub(crate) skill: SkillId,
    pub(crate) level: i32,
    pub(crate) caster: Unit,
    pub(crate) player: Player,
}

impl Sim {
    /// The skill that an alias stands for, at its level with the caster's `item_allskills`.
    pub(crate) fn skill_use(&self, origin: Origin) -> Option<SkillUse> {
        let (skill, Origin { caster, player, .. }) = (self.rules.skill_of(origin.alias)?, origin);
        let more = self
            .world
            .units
            .find(caster)
            .map_or(0, |ix| self.world.stat_total(ix, Stat::AllSkills));
        let level =
            (origin.level as i32).saturating_add(more).clamp(*LEVELS.start(), *LEVELS.end());
        Some(SkillUse { skill, level, caster, player })
    }

    /// Works something out for a skill's caster. `rand` follows from the caster and the time, so asking changes nothing.
    pub(crate) fn evaluate_use<T>(
        &self,
        rules: &Rules,
        used: SkillUse,
        work: impl FnOnce(&mut Evaluator<'_, Owner<'_>>) -> T,
    ) -> T {
        let caster = self.world.units.find(used.caster);
        let mut dice = Dice::seeded(self.world.now.0 ^ caster.map_or(0, |ix| ix.0).rotate_left(20));
        self.evaluate_for(&rules.tables.diablo, (caster, 0), &mut dice, work)
    }

    pub(crate) fn skill_calc(&self, used: SkillUse, calc: &Calc) -> i32 {
        self.evaluate_use(&self.rules, used, |evaluator| evaluator.calc(calc, used.level))
    }

    /// What casting it costs. An aura is paid for by the pulse.
    pub(crate) fn skill_cost(&self, used: SkillUse) -> f32 {
        let row = &self.rules.tables.diablo[used.skill];
        if row.flags.contains(SkillFlags::AURA) { 0.0 } else { points(row.mana.at(used.level).0) }
    }

    /// How long a cast holds up the skill itself, and how long the others that have a shared delay. Only players wait.
    pub(crate) fn skill_delays(&self, used: SkillUse) -> [Millis; 2] {
        if !self.world.units.find(used.caster).is_some_and(|ix| self.is_player(ix)) {
            return [Millis::ZERO; 2];
        }
        let row = &self.rules.tables.diablo[used.skill];
        let [own, shared] =
            [&row.own_delay, &row.shared_delay].map(|calc| self.skill_calc(used, calc).max(0));
        [own.max(shared), shared].map(|frames| FRAME * frames as f32)
    }

    /// Starts the delay that a cast of a skill puts on its caster's other skills.
    pub(crate) fn share_delay(&mut self, ix: UnitIx, cast: Origin, source: CooldownSource) {
        let Some(used) = self.skill_use(cast) else { return };
        let source =
            CooldownSource { length: self.skill_delays(used)[1] * source.factor, ..source };
        let (rules, state, now) = (&self.rules, &mut self.world.units.states[ix], self.world.now);
        let is_held_up = |&alias: &_| {
            let shares = |skill: SkillId| !rules.tables.diablo[skill].shared_delay.is_blank();
            rules.skill_of(alias).is_some_and(shares)
                && state.ready_at(Cooldown::Ability(alias)).max(now) < now + source.length
        };
        for alias in
            Vec::from_iter(state.abilities.iter().map(|learned| learned.alias).filter(is_held_up))
        {
            state.set_cooldown(Cooldown::Ability(alias), source, now + source.length, now);
        }
    }

    /// What a skill is aimed at, as its do function says.
    pub(crate) fn skill_target(&self, skill: SkillId) -> TargetKind {
        let row = &self.rules.tables.diablo[skill];
        let function = self
            .packs
            .function(FunctionCode { moment: Moment::SkillDo, code: row.do_function }.key());
        let function = function.filter(|_| row.missiles[0].is_none());
        function.map_or(TargetKind::Either, |handler| self.packs.export(handler).target)
    }

    /// The abilities that a new unit has for its `skills`.
    pub(crate) fn trained_abilities(&self, placement: &Placement) -> impl Iterator<Item = Learned> {
        let skills = placement.training.skills.iter().filter(|(_, skill)| skill.level > 0);
        skills.filter_map(|(name, skill)| {
            let alias = self.rules.diablo_index.alias_of(name)?;
            let is_new = placement.abilities.iter().all(|given| given.0 != alias);
            is_new.then(|| Learned { alias, level: skill.level as u32, ..Learned::default() })
        })
    }

    /// Has a unit's synergies and passives count a skill at this level.
    pub(crate) fn train(&mut self, ix: UnitIx, skill: SkillId, level: u32) {
        let (name, level) = (&self.rules.tables.diablo[skill].name, level as i32);
        let skills = &mut self.world.character_mut(ix).training.skills;
        skills.retain(|(other, _)| !other.eq_ignore_ascii_case(name));
        skills.push((name.clone(), SkillLevel { level, points: level }));
        self.update_stats(ix);
    }
}
