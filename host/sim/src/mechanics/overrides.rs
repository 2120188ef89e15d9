//! Lasting changes that make one unit differ from its type. Statuses apply on top of them.

use ability_api::host::{Operation, RawModifier};
use ability_api::{Conditions, Stat, Traits};

use super::heroes::attribute_of;
use crate::Sim;
use crate::world::{LIMIT, UnitIx};

/// The traits that a unit can gain or lose. The rest say what kind of thing it is.
const CHANGEABLE: Traits = Traits::UNDEAD
    .union(Traits::DEMON)
    .union(Traits::MECHANICAL)
    .union(Traits::SUMMONED)
    .union(Traits::ANCIENT)
    .union(Traits::SAPPER)
    .union(Traits::WORKER)
    .union(Traits::TOWN_HALL)
    .union(Traits::TAUREN);

impl Sim {
    /// Replaces a unit's own maximum of life or mana, its speed, its armour, its acquisition range or a hero's attribute. Says whether it was
    /// one of those.
    pub(crate) fn set_base_stat(&mut self, ix: UnitIx, stat: Stat, value: f32) -> bool {
        if let Some(which) =
            attribute_of(stat).filter(|_| self.rules.row(&self.world, ix).hero.is_some())
        {
            self.set_attribute(ix, which, value);
            return true;
        }
        if stat == Stat::AcquisitionRange {
            self.set_acquisition(ix, value);
            return true;
        }
        let (value, (slowest, fastest)) = (value.clamp(-LIMIT, LIMIT), self.rules.speed_limits[0]);
        let given = &mut self.world.units.states[ix].overrides;
        match stat {
            Stat::MaxLife => given.max_life = Some(value.max(1.0)),
            Stat::MaxMana => given.max_mana = Some(value.max(0.0)),
            Stat::MoveSpeed => given.speed = Some(value.max(slowest).min(fastest)),
            Stat::Armor => given.armor = Some(value),
            _ => return false,
        }
        self.update_stats(ix);
        true
    }

    pub(crate) fn add_permanently(&mut self, ix: UnitIx, stat: Stat, amount: f32) {
        let additions = &mut self.world.units.states[ix].scripted_mut().additions;
        let before = additions
            .extract_if(.., |addition| addition.stat == stat.code())
            .map(|it| it.value)
            .sum::<f32>();
        let value = (before + amount).clamp(-LIMIT, LIMIT);
        additions.push(RawModifier { stat: stat.code(), operation: Operation::Add.code(), value });
        self.update_stats(ix);
    }

    /// Adds for good whatever brings a stat, with all its bonuses, to a value. Life and mana stay as they are.
    pub(crate) fn set_total(&mut self, ix: UnitIx, stat: Stat, value: f32) {
        let before = self.world.units.vitals[ix];
        let Some(total) = self.stat(ix, stat) else { return };
        self.add_permanently(ix, stat, value.clamp(-LIMIT, LIMIT) - total);
        let vitals = &mut self.world.units.vitals[ix];
        vitals.life = before.life.min(vitals.max_life);
        vitals.mana = before.mana.min(vitals.max_mana);
    }

    /// Counts one more, or one fewer, reason for which a unit is paused.
    pub(crate) fn count_pause(&mut self, ix: UnitIx, is_paused: bool) {
        let count = &mut self.world.units.states[ix].scripted_mut().counted_pauses;
        *count = count.saturating_add(if is_paused { 1 } else { -1 });
        self.update_stats(ix);
    }

    /// Sets how far a unit looks for foes.
    pub(crate) fn set_acquisition(&mut self, ix: UnitIx, range: f32) {
        self.world.units.states[ix].scripted_mut().acquisition = Some(range.clamp(0.0, 1e5));
        self.update_stats(ix);
    }

    /// Adds to what a unit counts as, or takes away what was added. Says whether those traits can change.
    pub(crate) fn set_traits(&mut self, ix: UnitIx, traits: Traits, has: bool) -> bool {
        if !CHANGEABLE.contains(traits) {
            return false;
        }
        self.world.units.states[ix].overrides.traits.set(traits, has);
        self.update_stats(ix);
        self.update_abilities(ix);
        true
    }

    /// Puts a unit in conditions that no status holds, or takes it out of them.
    pub(crate) fn set_conditions(&mut self, ix: UnitIx, conditions: Conditions, is_on: bool) {
        let state = &mut self.world.units.states[ix];
        if state.scripted().conditions.contains(conditions) != is_on {
            state.scripted_mut().conditions.set(conditions, is_on);
            self.update_stats(ix);
        }
    }
}
