//! A unit's abilities, and the passives that come with them.

use ability_api::{End, ItemLimits, Millis, Rawcode};
use smallvec::SmallVec;

use crate::Sim;
use crate::packs::Notification;
use crate::world::{
    Cooldown, CooldownSource, Edited, Instance, InstanceId, Learned, Order, Origin, Refusal, Tie,
    UnitIx, UnitState,
};

/// The highest level of an ability.
pub(crate) const LEVEL_LIMIT: u32 = 1000;

impl Sim {
    /// Brings a unit's abilities into line with its type's row, and its passives into line with those,
    /// its items and the packs. It changes nothing that is in line already.
    pub(crate) fn update_abilities(&mut self, ix: UnitIx) {
        let rules = self.rules.clone();
        let row = rules.row(&self.world, ix);
        let UnitState { abilities, scripted, .. } = &mut self.world.units.states[ix];
        let unlearned = scripted.as_ref().map_or(&[][..], |scripted| &scripted.unlearned);
        let is_lost =
            |learned: &mut Learned| learned.innate && !row.abilities.contains(&learned.alias);
        let lost: Vec<Learned> = abilities.extract_if(.., is_lost).collect();
        let kept = abilities.len();
        for &alias in row.abilities.iter().rev().filter(|alias| !unlearned.contains(alias)) {
            if abilities.iter().all(|learned| learned.alias != alias)
                && rules.code_of(alias).is_some()
            {
                abilities.insert(
                    0,
                    Learned {
                        innate: true,
                        on: row.autocast == Some(alias),
                        alias,
                        level: 1,
                        ..Learned::default()
                    },
                );
            }
        }
        let has_changed = abilities.len() > kept || !lost.is_empty();
        lost.iter().for_each(|learned| self.end_switched_statuses(ix, learned.alias));
        // A status may replace an ability that the unit has only now gained or lost.
        if has_changed && self.world.statuses(ix).next().is_some() {
            self.update_overlays(ix);
        }
        self.update_passives(ix);
        self.start_autocasting(ix);
    }

    fn update_passives(&mut self, ix: UnitIx) {
        let mut wanted: SmallVec<[Origin; 4]> = SmallVec::new();
        let (rules, state) = (self.rules.clone(), &self.world.units.states[ix]);
        let helpful =
            state.items.iter().filter(|_| !state.item_limits.contains(ItemLimits::NO_PASSIVES));
        let carried = helpful.flat_map(|&id| {
            let (item, row) = (&self.world.items[id], rules.item(&self.world, id));
            row.abilities.iter().map(|&alias| (alias, item.level_of(alias)))
        });
        // An alias that another of its own code has replaced is upgraded, and not just waiting for its next stage.
        let is_upgraded = |it: &&Learned| {
            it.replaced_by.is_some_and(|new| rules.code_of(new) == rules.code_of(it.alias))
        };
        let own = state
            .abilities
            .iter()
            .filter(|it| !is_upgraded(it))
            .map(|learned| (learned.alias, learned.level));
        let all: SmallVec<[_; 8]> =
            own.chain(carried).filter(|&(alias, _)| !state.is_disabled(alias)).collect();
        for (alias, level) in all {
            match self.origin(ix, alias, level) {
                Some(origin) if self.packs.passive(origin.code).is_some() => wanted.push(origin),
                Some(origin) if self.packs.claims(origin.code) => {}
                _ if rules.tables.abilities.get(alias).is_some_and(|row| row.is_inert) => {}
                _ => self.note_unimplemented(alias),
            }
        }
        let innate = self.packs.innate_to(self.world.units.stats[ix].traits);
        for origin in
            innate.filter_map(|code| self.origin(ix, code, 1).filter(|origin| origin.code == code))
        {
            if wanted.iter().all(|other| other.code != origin.code) {
                wanted.push(origin);
            }
        }
        if !self.world.units.is_alive(ix) {
            return;
        }

        let mut unmatched = self.world.units.states[ix].attached.ids();
        unmatched.retain(|id| {
            let instance = &self.world.instances[*id];
            instance.tie == Tie::Passive
                && !self.world.is_dormant(instance.kind)
                && wanted
                    .iter()
                    .position(|origin| *origin == instance.origin)
                    .map(|at| wanted.remove(at))
                    .is_none()
        });
        let mut lost = SmallVec::<[InstanceId; 4]>::new();
        for id in unmatched {
            let Origin { alias, code, .. } = self.world.instances[id].origin;
            // One whose level or owner has changed keeps its state.
            match wanted.iter().position(|origin| (origin.alias, origin.code) == (alias, code)) {
                Some(position) => {
                    self.world.edit_status(id, |status| status.origin = wanted.remove(position));
                    self.world.auras_changed |= self.world.instances[id].aura.is_some();
                    if !self.world.unstarted.contains(&id) {
                        self.notify(Notification::Apply(id));
                    }
                }
                None => lost.push(id),
            }
        }
        for origin in wanted {
            let id = self.attach_passive(ix, origin);
            if self.is_placing {
                self.world.unstarted.push(id)
            } else {
                self.notify(Notification::Apply(id))
            }
        }
        // Last, since a passive's end can change the unit's abilities again.
        lost.into_iter().for_each(|id| self.end_instance(id, End::Removed));
    }

    fn attach_passive(&mut self, ix: UnitIx, origin: Origin) -> InstanceId {
        let handler = self.packs.passive(origin.code).expect("only passives are wanted");
        let kind = self.packs.kind_of(handler, &mut self.world.kinds);
        self.attach(ix, Instance { kind, tie: Tie::Passive, origin, ..Instance::default() })
    }

    /// Runs the `apply` hooks of the passives that the map began with.
    pub(crate) fn start_passives(&mut self) {
        for id in std::mem::take(&mut self.world.unstarted) {
            self.run_apply(id);
            self.settle();
        }
    }

    /// Makes all of a unit's abilities and items ready.
    pub(crate) fn reset_cooldowns(&mut self, ix: UnitIx) {
        let state = &mut self.world.units.states[ix];
        state.cooldowns.clear();
        state.item_cooldowns.clear();
    }

    pub(crate) fn origin(&self, ix: UnitIx, alias: Rawcode, level: u32) -> Option<Origin> {
        let (caster, player) = (self.world.units.handle(ix), self.world.units.bodies[ix].owner);
        Some(Origin { caster, player, alias, code: self.rules.code_of(alias)?, level })
    }

    /// Gives a unit an alias at a level, or takes it away at level 0. A cast of it that is under way ends.
    pub(crate) fn learn(&mut self, ix: UnitIx, alias: Rawcode, level: u32) -> Result<(), Refusal> {
        self.rules.code_of(alias).ok_or(Refusal::UnknownAbility)?;
        let is_of_type = self.rules.row(&self.world, ix).abilities.contains(&alias);
        let (state, level) = (&mut self.world.units.states[ix], level.min(LEVEL_LIMIT));
        match (state.learned_mut(alias), level) {
            (None, 0) => return Err(Refusal::LacksAbility),
            (None, _) => state.abilities.push(Learned { alias, level, ..Learned::default() }),
            (Some(_), 0) => {
                if is_of_type && !state.scripted().unlearned.contains(&alias) {
                    state.scripted_mut().unlearned.push(alias);
                }
                self.forget(ix, alias);
            }
            (Some(learned), _) => (learned.level, learned.is_granted) = (level, false),
        }
        if let Some(skill) = self.rules.skill_of(alias) {
            self.train(ix, skill, level);
        }
        self.update_overlays(ix);
        self.update_abilities(ix);
        Ok(())
    }

    /// Sets the level of an alias that a unit has, as its own or by an item. Says whether it has it.
    pub(crate) fn set_ability_level(&mut self, ix: UnitIx, alias: Rawcode, level: u32) -> bool {
        let level = level.clamp(1, LEVEL_LIMIT);
        if self.world.units.states[ix].learned(alias).is_some() {
            return self.learn(ix, alias, level).is_ok();
        }
        let Some(item) = self.item_giving(ix, alias) else { return false };
        self.world.items[item].levels.insert(alias, level);
        self.update_abilities(ix);
        true
    }

    /// Takes an alias away with its cooldown and its edits, so that it would come back as new. Says whether the unit
    /// had it.
    pub(crate) fn remove_ability(&mut self, ix: UnitIx, alias: Rawcode) -> bool {
        let had_it = self.learn(ix, alias, 0).is_ok();
        if had_it {
            let state = &mut self.world.units.states[ix];
            state.cooldowns.retain(|cooldown| cooldown.key != alias);
            state.scripted.iter_mut().for_each(|scripted| _ = scripted.disabled.remove(&alias));
            self.forget_edits(Edited::Ability(self.world.units.handle(ix), alias));
        }
        had_it
    }

    /// Counts one more, or one fewer, reason for which an alias can neither be cast nor work as a passive.
    pub(crate) fn disable_ability(&mut self, ix: UnitIx, alias: Rawcode, is_disabled: bool) {
        let count = self.world.units.states[ix].scripted_mut().disabled.entry(alias).or_default();
        *count = count.saturating_add(if is_disabled { 1 } else { -1 });
        self.update_abilities(ix);
    }

    /// Takes an alias off a unit's list. Its passive goes with the next [`update_abilities`](Self::update_abilities).
    pub(super) fn forget(&mut self, ix: UnitIx, alias: Rawcode) {
        self.world.units.states[ix].abilities.retain(|learned| learned.alias != alias);
        self.end_switched_statuses(ix, alias);
        if matches!(self.world.units.orders[ix].order, Order::Cast(casting) if casting.alias == alias)
        {
            self.finish_order(ix);
        }
    }

    /// The mana that a unit pays for a cast.
    #[inline]
    pub(crate) fn mana_cost(&self, ix: UnitIx, cast: Origin) -> f32 {
        let cost = match self.rules.ability(cast.caster, cast.alias) {
            Some(row) if row.skill.is_none() => row.level(cast.level).cost,
            _ => self.skill_use(cast).map_or(0.0, |used| self.skill_cost(used)),
        };
        (cost * self.world.units.stats[ix].cost_factor).max(0.0)
    }

    /// The cooldown that a unit's cast would start now.
    pub(crate) fn cooldown_of(&self, ix: UnitIx, cast: Origin) -> CooldownSource {
        let factor = self.world.units.stats[ix].cooldown_factor;
        let length = match self.rules.ability(cast.caster, cast.alias) {
            Some(row) if row.skill.is_none() => {
                Millis::from_seconds(row.level(cast.level).cooldown * factor)
            }
            _ => self
                .skill_use(cast)
                .map_or(Millis::ZERO, |used| self.skill_delays(used)[0] * factor),
        };
        CooldownSource { alias: cast.alias, level: cast.level, factor, length }
    }

    /// Sets how long it is until the item that gives an alias is ready. Says whether the unit has one.
    pub(crate) fn set_item_cooldown(&mut self, ix: UnitIx, alias: Rawcode, time: Millis) -> bool {
        let Some((item, cast)) = self.item_giving(ix, alias).zip(self.origin(ix, alias, 1)) else {
            return false;
        };
        let (cooldown, source, now) =
            (self.item_cooldown(item), self.cooldown_of(ix, cast), self.world.now);
        self.world.units.states[ix].set_cooldown(cooldown, source, now + time, now);
        true
    }

    /// Sets how long it is until all of an alias's charges are back. Says whether the unit has the alias.
    pub(crate) fn set_cooldown(&mut self, ix: UnitIx, alias: Rawcode, time: Millis) -> bool {
        let level = self.world.units.states[ix].learned(alias).map(|learned| learned.level);
        let Some(cast) = level.and_then(|level| self.origin(ix, alias, level)) else {
            return false;
        };
        let (source, now) = (self.cooldown_of(ix, cast), self.world.now);
        self.world.units.states[ix].set_cooldown(Cooldown::Ability(alias), source, now + time, now);
        true
    }
}
