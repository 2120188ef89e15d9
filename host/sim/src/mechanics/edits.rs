//! Setting a field for one unit, ability or item.

use std::collections::BTreeSet;
use std::rc::Rc;

use ability_api::{Rawcode, Unit};
use hotcast_model::{Field, FieldValue, UnitType};

use crate::Sim;
use crate::packs::Notification;
use crate::world::{Edited, Payload, Tie, UnitIx, Whereabouts};

/// The most fields that can be set on one thing.
const FIELD_LIMIT: usize = 4096;

impl Sim {
    /// Sets a field, and has all that follows from it follow at once. A field that no row has is only kept. Says
    /// whether there was room for it.
    pub(crate) fn edit(&mut self, edited: Edited, field: Field, value: FieldValue) -> bool {
        let edits = self.world.edits.entry(edited).or_default();
        if edits.len() >= FIELD_LIMIT && !edits.contains_key(&field) {
            return false;
        }
        edits.insert(field, value);
        self.update_edited_row(edited);
        let holder = match edited {
            Edited::Unit(unit, _) | Edited::Ability(unit, _) => unit,
            Edited::Item(id) => match self.world.items[id].whereabouts {
                Whereabouts::Carried(unit) => unit,
                _ => return true,
            },
        };
        let Some(ix) = self.world.units.find(holder) else { return true };
        match edited {
            Edited::Unit(..) => self.update_stats(ix),
            Edited::Ability(_, alias) => self.reapply_passives(ix, alias),
            Edited::Item(_) => self.update_abilities(ix),
        }
        true
    }

    fn reapply_passives(&mut self, ix: UnitIx, alias: Rawcode) {
        for id in self.world.units.states[ix].attached.ids() {
            let status = &self.world.instances[id];
            if status.tie == Tie::Passive && status.origin.alias == alias {
                self.world.auras_changed |= status.aura.is_some();
                if !self.world.unstarted.contains(&id) {
                    self.notify(Notification::Apply(id));
                }
            }
        }
    }

    pub(crate) fn forget_edits(&mut self, edited: Edited) {
        if self.world.edits.remove(&edited).is_some() {
            self.update_edited_row(edited);
        }
    }

    /// A unit has left the world. The edits of its abilities, and of other such units', go once nothing reads them.
    pub(crate) fn forget_edits_of(&mut self, unit: Unit) {
        let [first, last] = [u32::MIN, u32::MAX].map(Rawcode::from_u32);
        let edits = &self.world.edits;
        let of_unit =
            edits.range(Edited::Unit(unit, UnitType(first))..=Edited::Unit(unit, UnitType(last)));
        let mut unread = Vec::from_iter(of_unit.map(|(&edited, _)| edited));
        if edits.range(Edited::Ability(unit, first)..=Edited::Ability(unit, last)).next().is_some()
        {
            let world = &self.world;
            let of_missiles = world.missiles.iter().filter_map(|missile| match missile.payload {
                Payload::Spell { origin, .. } => Some(origin),
                Payload::Attack { .. } => None,
            });
            let origins = world.instances.iter().map(|(_, it)| it.origin).chain(of_missiles);
            let orphans = origins.filter(|origin| world.units.find(origin.caster).is_none());
            let read = BTreeSet::from_iter(orphans.map(|it| Edited::Ability(it.caster, it.alias)));
            unread.extend(edits.keys().copied().filter(|edited| {
                matches!(edited, Edited::Ability(caster, _) if world.units.find(*caster).is_none())
                    && !read.contains(edited)
            }));
        }
        unread.into_iter().for_each(|edited| self.forget_edits(edited));
    }

    fn update_edited_row(&mut self, edited: Edited) {
        let rules = Rc::make_mut(&mut self.rules);
        rules.edited.update(&rules.tables, &self.world, edited);
    }

    /// The world or the tables have been replaced.
    pub(crate) fn rebuild_edited_rows(&mut self) {
        let rules = Rc::make_mut(&mut self.rules);
        rules.edited = Default::default();
        for &edited in self.world.edits.keys() {
            rules.edited.update(&rules.tables, &self.world, edited);
        }
    }
}
