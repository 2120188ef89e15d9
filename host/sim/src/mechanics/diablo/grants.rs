//! The states that skills give: their stats, their events, and how they follow an edit.

use ability_api::diablo::{Blow, MissileFlags, Moment, Recipient, SkillEvent};
use ability_api::host::{FunctionCode, Hook, RawSkillState};
use ability_api::{Cause, DamageKind, Hit, Unit};
use hotcast_model::ChangeStage;
use hotcast_model::diablo::{AuraEvent, StateId};
use smallvec::SmallVec;

use super::skills::SkillUse;
use crate::Sim;
use crate::packs::Request;
use crate::rules::Rules;
use crate::world::diablo::{Grant, State, points};
use crate::world::{Origin, UnitIx};

/// A state's bonuses, and its skill's length unless that is blank.
type StateBonuses = (Vec<(String, i32)>, Option<i32>);

impl Grant {
    /// Its skill under these rules, if they have it.
    fn used(&self, rules: &Rules) -> Option<SkillUse> {
        let Self { level, caster, player, .. } = *self;
        Some(SkillUse { skill: rules.diablo_index.skills.get(&self.skill)?, level, caster, player })
    }
}

impl Sim {
    pub(crate) fn skill_state(&self, used: SkillUse, recipient: Recipient) -> Option<StateId> {
        let aura = &self.rules.tables.diablo[used.skill].aura;
        if recipient == Recipient::Ally { aura.state } else { aura.target_state }
    }

    /// Gives a unit one of a skill's states, and says whether it is new to the unit.
    pub(crate) fn give_skill_state(
        &mut self,
        used: SkillUse,
        unit: UnitIx,
        gift: RawSkillState,
    ) -> bool {
        let rules = self.rules.clone();
        let (tables, SkillUse { level, caster, player, .. }) = (&rules.tables.diablo, used);
        let Some(id) = self.skill_state(used, Recipient::from_code(gift.recipient)) else {
            return false;
        };
        let (skill, row) = (&tables[used.skill], &tables[id]);
        let is_outranked = |old: &State| {
            old.name == row.name
                && !old.has_run_out()
                && old
                    .grant
                    .as_ref()
                    .is_some_and(|old| old.skill == skill.name && old.level > level)
        };
        if self.world.states(unit).iter().any(is_outranked) {
            return false;
        }
        let grant = Grant {
            skill: skill.name.clone(),
            level,
            caster,
            player,
            stats: gift.stats,
            has_passives: gift.has_passives,
            has_row_length: gift.frames.is_none(),
        };
        let (bonuses, own_length) = self.worth(&rules, &grant).unwrap_or_default();
        let frames = gift.frames.into_option().or(own_length);
        let frames = frames.map(|frames| self.resisted(unit, &row.name, frames));
        let state = State { bonuses, grant: Some(Box::new(grant)), ..State::named(&row.name) };
        self.enter_state(unit, state, frames)
    }

    /// What a grant comes to under these rules.
    fn worth(&self, rules: &Rules, grant: &Grant) -> Option<StateBonuses> {
        let (tables, used) = (&rules.tables.diablo, grant.used(rules)?);
        let skill = &tables[used.skill];
        let stats = (0..).zip(&skill.aura.stats).filter(|(bit, _)| grant.stats >> bit & 1 != 0);
        let passives =
            skill.passives.iter().filter(|_| grant.has_passives && !skill.are_passives_standing);
        let all = stats.map(|(_, bonus): (u32, _)| bonus).chain(passives);
        Some(self.evaluate_use(rules, used, |evaluator| {
            let mut value = |calc| evaluator.calc(calc, used.level);
            let length = Some(&skill.aura.length).filter(|calc| !calc.is_blank()).map(&mut value);
            (
                all.filter_map(|bonus| Some((tables[bonus.stat?].clone(), value(&bonus.amount))))
                    .collect(),
                length,
            )
        }))
    }

    /// Moves each state's stats and length by as much as an edit has moved its skill's.
    pub(crate) fn retune_states(&mut self, old: &Rules) {
        for handle in self.world.afflicted.clone() {
            let Some(unit) = self.world.units.find_living(handle) else { continue };
            for index in 0..self.world.states(unit).len() {
                let Some(grant) = self.world.states(unit)[index].grant.clone() else { continue };
                let worths = self.worth(old, &grant).zip(self.worth(&self.rules, &grant));
                let Some(((was, old_length), (mut bonuses, length))) = worths else { continue };
                let state = &mut self.world.character_mut(unit).states[index];
                for (name, amount) in &mut bonuses {
                    let of = |all: &[(String, i32)]| {
                        all.iter().find(|it| it.0 == *name).map_or(0, |it| it.1)
                    };
                    *amount = amount.saturating_sub(of(&was).saturating_sub(of(&state.bonuses)));
                }
                state.bonuses = bonuses;
                if grant.has_row_length {
                    let gone = old_length
                        .zip(state.left)
                        .map_or(0, |(all, left)| all.saturating_sub(left));
                    state.left = length.map(|all| all.saturating_sub(gone).max(0));
                }
            }
            self.update_stats(unit);
        }
    }

    /// Takes up to `amount` from the first stat of a state, which ends when none is left.
    pub(crate) fn draw_on_state(&mut self, unit: UnitIx, name: &str, amount: i32) -> i32 {
        let Some((_, left)) =
            self.state_mut(unit, name).and_then(|state| state.bonuses.first_mut())
        else {
            return 0;
        };
        let taken = amount.min(*left).max(0);
        *left -= taken;
        if *left <= 0 {
            self.end_states(unit, |state| state.name.eq_ignore_ascii_case(name));
        }
        self.update_stats(unit);
        taken
    }

    /// Runs the functions that the holder's states have for an event. They may change the blow.
    pub(crate) fn raise_aura_event(
        &mut self,
        event: AuraEvent,
        encounter: SkillEvent,
        blow: &mut Blow,
    ) {
        let Some(holder) = self.world.units.find(encounter.holder) else { return };
        let (rules, mut calls) = (&self.rules, SmallVec::<[(SkillUse, i32); 2]>::new());
        for used in
            self.world.states(holder).iter().filter_map(|state| state.grant.as_ref()?.used(rules))
        {
            let events = rules.tables.diablo[used.skill].aura.events.iter();
            calls.extend(events.filter(|own| own.0 == event).map(|&(_, code)| (used, code)));
        }
        for (used, code) in calls {
            let key = FunctionCode { moment: Moment::SkillEvent, code }.key();
            let alias = self.rules.diablo_index.aliases[used.skill.index()];
            let Some((handler, alias)) = self.packs.function(key).zip(alias) else { continue };
            let SkillUse { caster, player, .. } = used;
            let code = self.rules.code_of(alias).unwrap_or_default();
            let origin = Origin { caster, player, alias, code, level: used.level as u32 };
            let argument = rmp_serde::to_vec_named(&encounter).expect("plain data serialises");
            let outer = std::mem::replace(&mut self.frames.blow, *blow);
            self.call_with(
                Request::new(handler, Hook::Function, origin).of_function(key).at_exact_level(),
                &argument,
            );
            *blow = std::mem::replace(&mut self.frames.blow, outer);
        }
    }

    fn has_active_states(&self, unit: Unit) -> bool {
        self.world.afflicted.binary_search(&unit).is_ok()
    }

    /// Lets its target's states absorb a hit that is no Diablo II blow.
    #[cold]
    pub(crate) fn absorb_by_states(&mut self, hit: &mut Hit) {
        let is_lingering = matches!(hit.by, Cause::DiabloMissile(_));
        if hit.impact.is_some() || is_lingering || !self.has_active_states(hit.target) {
            return;
        }
        let before = blow_of(*hit);
        let (mut blow, encounter) =
            (before, SkillEvent::new(hit.target, hit.source, MissileFlags::empty()));
        self.raise_aura_event(AuraEvent::AbsorbDamage, encounter, &mut blow);
        if blow != before {
            let amounts = [hit.damage.amount, points(blow.physical) + points(blow.magic)];
            self.note_change(ChangeStage::Absorb, hit.target, "state", amounts);
            hit.damage.amount = amounts[1];
        }
    }

    /// Raises the events of a weapon's hit that has landed.
    #[cold]
    pub(crate) fn answer_by_states(&mut self, hit: Hit) {
        use AuraEvent::*;
        let (struck, striker) = ((hit.target, hit.source), (hit.source, hit.target));
        let events: &[_] = match hit.is_ranged {
            true => &[(HitByMissile, struck), (DamagedByMissile, struck)],
            false => {
                &[(AttackedInMelee, struck), (DamagedInMelee, struck), (DoMeleeDamage, striker)]
            }
        };
        for &(event, (holder, other)) in events {
            let is_due = hit.damage.amount > 0.0 || matches!(event, HitByMissile | AttackedInMelee);
            if is_due && self.has_active_states(holder) {
                self.raise_aura_event(
                    event,
                    SkillEvent::new(holder, other, MissileFlags::RETURN_FIRE),
                    &mut blow_of(hit),
                );
            }
        }
    }
}

/// A hit by Warcraft's rules, as physical or magic damage.
fn blow_of(hit: Hit) -> Blow {
    let (mut blow, amount) = (Blow::default(), (hit.damage.amount * Blow::POINT as f32) as i32);
    *if hit.damage.kind == DamageKind::Physical { &mut blow.physical } else { &mut blow.magic } =
        amount;
    blow
}
