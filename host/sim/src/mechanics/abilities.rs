//! A unit's abilities, and the passives that come with them.

use ability_api::{End, Rawcode};
use smallvec::SmallVec;

use crate::Sim;
use crate::packs::Notification;
use crate::world::{Instance, InstanceId, Learned, Order, Origin, Refusal, Tie, UnitIx, UnitState};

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
        for &alias in row.abilities.iter().rev().filter(|alias| !unlearned.contains(alias)) {
            if abilities.iter().all(|learned| learned.alias != alias)
                && rules.code_of(alias).is_some()
            {
                abilities.insert(
                    0,
                    Learned { alias, level: 1, innate: true, on: row.autocast == Some(alias) },
                );
            }
        }
        lost.iter().for_each(|learned| self.end_switched_statuses(ix, learned.alias));
        self.update_passives(ix);
        self.start_autocasting(ix);
    }

    fn update_passives(&mut self, ix: UnitIx) {
        let mut wanted: SmallVec<[Origin; 4]> = SmallVec::new();
        let (rules, state) = (self.rules.clone(), &self.world.units.states[ix]);
        let carried = state.items.iter().flat_map(|&item| &rules.item(&self.world, item).abilities);
        let own = state.abilities.iter().map(|learned| (learned.alias, learned.level));
        let all: SmallVec<[_; 8]> = own.chain(carried.map(|&alias| (alias, 1))).collect();
        for (alias, level) in all {
            match self.origin(ix, alias, level) {
                Some(origin) if self.packs.passive(origin.code).is_some() => wanted.push(origin),
                Some(origin) if self.packs.claims(origin.code) => {}
                origin => {
                    self.warn_unimplemented(alias, origin.map_or(alias, |origin| origin.code))
                }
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

        for id in self.world.units.states[ix].attached.ids() {
            let instance = &self.world.instances[id];
            if instance.tie == Tie::Passive && !self.world.is_dormant(instance.kind) {
                match wanted.iter().position(|origin| *origin == instance.origin) {
                    Some(position) => drop(wanted.remove(position)),
                    None => self.end_instance(id, End::Removed),
                }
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

    fn warn_unimplemented(&mut self, alias: Rawcode, code: Rawcode) {
        let rules = self.rules.clone();
        self.warn_once(alias, || {
            let Some(name) = rules.tables.abilities.get(alias).map(|row| row.name.as_str()) else {
                return format!(
                    "the data has no row for the ability {alias}; the map runs without it"
                );
            };
            let name = if name.is_empty() { String::new() } else { format!(" ({name})") };
            let base =
                if code == alias { String::new() } else { format!(", whose code is {code}") };
            format!("no pack implements the ability {alias}{name}{base}; the map runs without it")
        });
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
        let state = &mut self.world.units.states[ix];
        match (state.learned_mut(alias), level) {
            (None, 0) => return Err(Refusal::LacksAbility),
            (None, _) => state.abilities.push(Learned { alias, level, ..Learned::default() }),
            (Some(_), 0) => {
                if is_of_type && !state.scripted().unlearned.contains(&alias) {
                    state.scripted_mut().unlearned.push(alias);
                }
                state.abilities.retain(|learned| learned.alias != alias);
                self.end_switched_statuses(ix, alias);
                if matches!(self.world.units.orders[ix].order, Order::Cast(casting) if casting.alias == alias)
                {
                    self.finish_order(ix);
                }
            }
            (Some(learned), _) => learned.level = level,
        }
        self.update_abilities(ix);
        Ok(())
    }
}
