//! The call itself, and the status or task that it is made on.

use ability_api::host::{
    CallServices, ExportKind, Operation, Property, RSlice, RStr, RawHit, RawLength, RawModifier,
    RawPlace, RawRow, RawValue,
};
use ability_api::{Conditions, Hit, Millis};
use hotcast_model::{AbilityLevel, LevelColumn};

use super::declared;
use crate::events::GameEvent;
use crate::mechanics::lengths::Measured;
use crate::packs::Call;
use crate::world::Tie;

impl CallServices for Call<'_> {
    fn store(&mut self, state: RSlice<'_, u8>) {
        if let Some(id) = self.own() {
            self.sim.world.instances[id].state.set(&state);
        } else if self.request.instance.is_none() {
            self.answer.state = Some(state.as_slice().into());
        }
    }

    fn set_modifiers(
        &mut self,
        modifiers: RSlice<'_, RawModifier>,
        conditions: Conditions,
        aura: RStr<'_>,
        strength: f32,
    ) {
        let Some(id) = self.own() else {
            self.answer.conditions = Some(conditions);
            return;
        };
        let adds_nothing = |modifier: &RawModifier| {
            modifier.value == 0.0 && modifier.operation != Operation::Multiply.code()
        };
        self.missing.note_zero(
            !modifiers.is_empty() && conditions.is_empty() && modifiers.iter().all(adds_nothing),
        );
        let lacks_area = |row: &AbilityLevel| row.missing.contains(LevelColumn::Area);
        if !aura.is_empty() && self.level(RawRow::default()).is_some_and(lacks_area) {
            self.sim.warn_of_missing_cell(self.request.origin.alias, LevelColumn::Area);
        }
        let radiated = (!aura.is_empty() && strength.is_finite())
            .then(|| self.startable(&aura, ExportKind::Status));
        let sim = &mut *self.sim;
        let aura = radiated
            .flatten()
            .map(|handler| (sim.packs.kind_of(handler, &mut sim.world.kinds), strength));
        sim.set_aura(id, aura);
        sim.declare_period(id, self.answer.period.take());
        sim.set_modifiers(id, &modifiers, conditions);
        sim.set_declared(id, self.answer.declared.take());
    }

    fn declare(&mut self, property: u32, value: u64) {
        match Property::from_code(property) {
            Property::Period => {
                self.answer.period = Some(value.try_into().map_or(Millis::FOREVER, Millis))
            }
            property => {
                let declared = self.answer.declared.get_or_insert_default();
                declared::add(declared, property, value, self.request.origin.alias);
            }
        }
    }

    fn refuse(&mut self, reason: RStr<'_>) {
        self.answer.refusal = Some(reason.into());
    }

    fn choose(&mut self, target: RawPlace) {
        self.answer.chosen = Some(target);
    }

    fn hit(&mut self) -> RawHit {
        self.event().and_then(|event| event.hit()).map(Hit::to_raw).unwrap_or_default()
    }

    fn alter_hit(&mut self, altered: RawHit) {
        if let Some(GameEvent::Hitting { hit, .. }) = self.event() {
            let altered = Hit::from_raw(altered, hit.by);
            (hit.damage, hit.deflect) = (altered.damage, altered.deflect && hit.is_weapon_missile);
            hit.can_heal |= altered.can_heal;
        }
    }

    fn event_field(&mut self, name: RStr<'_>) -> RawValue {
        self.event().and_then(|event| event.field(&name)).unwrap_or_default()
    }

    fn alter_event(&mut self, name: RStr<'_>, value: RawValue) {
        if let Some(event) = self.event() {
            event.alter(&name, value);
        }
    }

    fn run_again(&mut self, delay: Millis) {
        self.run_again_in(RawLength::fixed(delay));
    }

    fn run_again_in(&mut self, delay: RawLength) {
        self.answer.again = Some(self.length(delay, Measured::Delay));
    }

    fn tick_every(&mut self, period: Millis) {
        if let Some(id) = self.called_status("tick_every") {
            self.sim.tick_every(id, period);
        }
    }

    fn tick_after(&mut self, delay: Millis) {
        self.tick_in(RawLength::fixed(delay));
    }

    fn tick_in(&mut self, delay: RawLength) {
        if let Some(id) = self.called_status("tick_after") {
            let delay = self.length(delay, Measured::Delay);
            self.sim.tick_after(id, delay);
        }
    }

    fn stop(&mut self) {
        // The next reload or load would only bring it back.
        if self.instance().is_some_and(|instance| instance.tie == Tie::Passive) {
            return self.fault("a passive lasts as long as its ability and cannot `stop`; note in a field that it is spent".into());
        }
        self.answer.stop = true;
    }

    fn elapsed(&mut self) -> Millis {
        self.instance()
            .map_or(Millis::ZERO, |instance| instance.clock(self.sim.world.now) - instance.began)
    }

    fn remaining(&mut self) -> Millis {
        self.instance().map_or(Millis::ZERO, |instance| instance.remaining(self.sim.world.now))
    }

    fn stacks(&mut self) -> u32 {
        self.instance().map_or(1, |instance| instance.stacks.max(1))
    }
}
