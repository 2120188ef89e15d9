//! What statuses lay over a unit: an owner, a form, a look and abilities. The unit keeps its own beneath, and the result
//! is worked out afresh whenever such a status comes, changes or goes.

use ability_api::{ItemLimits, Rawcode, WeaponRules};

use crate::Sim;
use crate::world::{Declared, InstanceId, Learned, Origin, Overlay, UnitIx};

impl Sim {
    /// Takes what a status or task has declared. The same again changes nothing.
    pub(crate) fn set_declared(&mut self, id: InstanceId, declared: Option<Box<Declared>>) {
        let instance = &mut self.world.instances[id];
        if instance.ended || instance.declared == declared {
            return;
        }
        let before = std::mem::replace(&mut instance.declared, declared).unwrap_or_default();
        let (holder, after) = (instance.holder, instance.declared());
        let changes_overlay = before.overlay != after.overlay;
        self.space.bounds.include_earshot(after.earshot);
        if after.area.is_some() {
            self.world.watchers.entry(id).or_default();
        }
        if let Some(ix) = self.world.units.find(holder).filter(|_| changes_overlay) {
            self.update_overlays(ix);
        }
    }

    /// Brings a unit into line with its statuses' overlays. It changes nothing that is in line already.
    pub(crate) fn update_overlays(&mut self, ix: UnitIx) {
        let statuses = self.world.statuses(ix).filter(|status| !status.ended);
        let overlays = statuses.map(|status| (status.origin, &status.declared().overlay));
        let overlays = overlays.filter(|(_, overlay)| **overlay != Overlay::NONE);
        let overlays = Vec::from_iter(overlays.map(|(origin, overlay)| (origin, overlay.clone())));
        let newest = || overlays.iter().rev().map(|(_, overlay)| overlay);

        let (look, tint) = (newest().find_map(|it| it.look), newest().find_map(|it| it.tint));
        self.stage.disguise(self.world.units.handle(ix), look, tint);
        let limits = ItemLimits::from_iter(newest().map(|it| it.item_limits));
        let old_limits = std::mem::replace(&mut self.world.units.states[ix].item_limits, limits);
        let has_changed = self.overlay_abilities(ix, &overlays)
            || (limits ^ old_limits).contains(ItemLimits::NO_PASSIVES);
        let rules = WeaponRules::from_iter(newest().map(|it| it.weapon_rules));
        if std::mem::replace(&mut self.world.units.states[ix].weapon_rules, rules) != rules {
            self.update_stats(ix);
        }
        self.overlay_form(ix, &overlays);

        let (owner, own) =
            (self.world.units.bodies[ix].owner, &mut self.world.units.states[ix].own_owner);
        let (wanted, underneath) = (newest().find_map(|it| it.owner), own.unwrap_or(owner));
        *own = wanted.and(Some(underneath));
        self.hand_to(ix, wanted.unwrap_or(underneath));
        if has_changed {
            self.update_abilities(ix);
        }
    }

    fn overlay_form(&mut self, ix: UnitIx, overlays: &[(Origin, Overlay)]) {
        let mut forms = overlays
            .iter()
            .rev()
            .filter_map(|&(origin, ref overlay)| Some((origin, overlay.form?)));
        let wanted = forms.find(|&(origin, form)| self.require_type(form, origin).is_some());
        let state = &mut self.world.units.states[ix];
        let wanted = wanted.filter(|_| !state.is_destructable);
        let underneath = state.own_type.unwrap_or(state.unit_type);
        state.own_type = wanted.and(Some(underneath));
        let unit_type = wanted.map_or(underneath, |(_, form)| form);
        if unit_type != state.unit_type {
            self.change_type(ix, unit_type, wanted.map(|(origin, _)| origin.alias));
        }
    }

    /// Says whether it gained or lost any, or a level of one.
    fn overlay_abilities(&mut self, ix: UnitIx, overlays: &[(Origin, Overlay)]) -> bool {
        let mut granted: Vec<(Rawcode, u32)> =
            overlays.iter().flat_map(|(_, it)| it.grants.clone()).collect();
        let abilities = &mut self.world.units.states[ix].abilities;
        let mut replaced = Vec::new();
        // One stage may replace another, so each is looked for among those before it too.
        for &(old, new) in overlays.iter().flat_map(|(_, overlay)| &overlay.replacements) {
            let own =
                abilities.iter().find(|it| it.alias == old && !it.is_granted).map(|it| it.level);
            let level = own.or_else(|| Some(granted.iter().rfind(|it| it.0 == old)?.1));
            if let Some(level) = level.filter(|_| new != old && self.rules.code_of(new).is_some()) {
                granted.push((new, level));
                replaced.push((old, new));
            }
        }

        let level_of = |alias| Some(granted.iter().rfind(|it| it.0 == alias)?.1);
        let mut has_changed = false;
        for &(alias, level) in &granted {
            if abilities.iter().all(|learned| learned.alias != alias) {
                abilities.push(Learned { alias, level, is_granted: true, ..Learned::default() });
                has_changed = true;
            }
        }
        let mut lost = Vec::new();
        for learned in abilities {
            let alias = learned.alias;
            match level_of(alias) {
                _ if !learned.is_granted => {}
                Some(level) => has_changed |= std::mem::replace(&mut learned.level, level) != level,
                None => lost.push(alias),
            }
            learned.replaced_by = replaced.iter().rfind(|it| it.0 == alias).map(|it| it.1);
            let own = overlays.iter().filter(|(origin, _)| origin.alias == alias);
            learned.spare_charges =
                own.filter_map(|(_, it)| it.charges).max().unwrap_or(1).saturating_sub(1);
        }
        lost.iter().for_each(|&alias| self.forget(ix, alias));
        has_changed || !lost.is_empty()
    }
}
