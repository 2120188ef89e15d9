//! The statuses on any unit.

use ability_api::host::{
    EventField, ROption, RSlice, RStr, RVec, RawPassive, RawRow, RawValue, StatusServices,
};
use ability_api::{End, Millis, Rawcode, StatusId, Tag, Unit};

use crate::packs::Call;
use crate::world::{Instance, InstanceId, Origin, Role, Tie};

impl Call<'_> {
    /// A status that is on its unit, and is no passive.
    fn status(&self, status: StatusId) -> Option<(InstanceId, &Instance)> {
        let (world, id) = (&self.sim.world, InstanceId::from_bits(status.to_bits()));
        let is_running =
            |it: &&Instance| it.role == Role::Status && !it.ended && !world.is_dormant(it.kind);
        Some((id, world.instances.get(id).filter(is_running).filter(|it| it.tie != Tie::Passive)?))
    }

    /// The calling pack's oldest status of that name on a unit.
    fn oldest_named(&self, name: &str, unit: Unit) -> Option<InstanceId> {
        let named = self.sim.packs.kind_named(self.request.handler.pack, name)?;
        self.sim.world.statuses_of_kinds(self.slot(unit)?, |kind| kind == named).first().copied()
    }
}

impl StatusServices for Call<'_> {
    fn statuses_of(&mut self, unit: Unit) -> RVec<StatusId> {
        let attached = self
            .slot(unit)
            .into_iter()
            .flat_map(|ix| self.sim.world.units.states[ix].attached.iter());
        attached
            .map(|id| StatusId::from_bits(id.to_bits()))
            .filter(|&id| self.status(id).is_some())
            .collect()
    }

    fn status_field(&mut self, status: StatusId, name: RStr<'_>) -> RawValue {
        let Some((_, status)) = self.status(status) else { return RawValue::default() };
        let (world, tags) = (&self.sim.world, &status.declared().tags);
        match name.as_str() {
            "buff" => status.buff.to_raw(),
            "caster" => status.origin.caster.to_raw(),
            "alias" => status.origin.alias.to_raw(),
            "level" => status.origin.level.to_raw(),
            "remaining" => status.remaining(world.now).to_raw(),
            "stacks" => status.stacks.max(1).to_raw(),
            "conditions" => status.conditions.to_raw(),
            "tags" => tags.to_raw(),
            "is_harmful" => self
                .slot(status.holder)
                .is_some_and(|ix| world.is_harmful(ix, status.origin.player, tags))
                .to_raw(),
            "is_dispellable" => status.dispellable.to_raw(),
            _ => RawValue::default(),
        }
    }

    fn has_tag(&mut self, unit: Unit, tag: u64) -> bool {
        let mut statuses = self.slot(unit).into_iter().flat_map(|ix| self.sim.world.statuses(ix));
        statuses.any(|status| status.declared().tags.contains(&Tag::from_bits(tag)))
    }

    fn end_status(&mut self, status: StatusId, why: u32) -> bool {
        let is_dispel = End::from_code(why) == End::Dispelled;
        self.status(status).map(|(id, _)| id).is_some_and(|id| self.sim.end_status(id, is_dispel))
    }

    fn remove_buff(&mut self, unit: Unit, buff: Rawcode) -> bool {
        self.slot(unit).is_some_and(|ix| self.sim.remove_buff(ix, buff))
    }

    fn set_remaining(&mut self, status: StatusId, time: Millis) {
        if let Some((id, _)) = self.status(status) {
            self.sim.set_remaining(id, time);
        }
    }

    fn release(&mut self, unit: Unit) {
        if let Some((caller, ix)) = self.called("release").zip(self.slot(unit)) {
            self.sim.end_statuses(ix, End::Removed, |_, status| status.tie == Tie::Caller(caller));
        }
    }

    fn status_state(&mut self, name: RStr<'_>, unit: Unit) -> ROption<RVec<u8>> {
        self.oldest_named(&name, unit)
            .map(|id| self.sim.world.instances[id].state.0.clone().into())
            .into()
    }

    fn set_status_state(&mut self, name: RStr<'_>, unit: Unit, state: RSlice<'_, u8>) -> bool {
        self.oldest_named(&name, unit).is_some_and(|id| self.sim.set_status_state(id, &state))
    }

    fn passives_of(&mut self, unit: Unit) -> RVec<RawPassive> {
        let world = &self.sim.world;
        let attached =
            self.slot(unit).into_iter().flat_map(|ix| world.units.states[ix].attached.iter());
        let passives = attached.filter_map(|id| {
            let Instance { tie, kind, origin: Origin { alias, code, level, .. }, .. } =
                world.instances[id];
            let passive = RawPassive {
                id: StatusId::from_bits(id.to_bits()),
                row: RawRow { alias, level },
                code,
            };
            (tie == Tie::Passive && !world.is_dormant(kind)).then_some(passive)
        });
        passives.collect()
    }

    fn own_status(&mut self) -> ROption<StatusId> {
        let own =
            self.request.instance.filter(|&id| self.sim.world.instances[id].role == Role::Status);
        own.map(|id| StatusId::from_bits(id.to_bits())).into()
    }

    fn move_status(&mut self, status: StatusId, to: Unit) -> bool {
        self.missing.note_action();
        let asked = self.status(status).map(|(id, _)| id).zip(self.living(to));
        asked.is_some_and(|(id, to)| self.sim.move_status(id, to, self.viewpoint()))
    }
}
