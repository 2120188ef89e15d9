//! The call itself, and the status or task that it is made on.

use ability_api::host::{CallServices, ExportKind, RSlice, RStr, RawHit, RawModifier, RawPlace};
use ability_api::{Conditions, Hit, Millis};

use crate::packs::Call;
use crate::world::Tie;

impl CallServices for Call<'_> {
    fn store(&mut self, state: RSlice<'_, u8>) {
        if let Some(id) = self.own() {
            self.sim.world.instances[id].state.set(&state);
        }
    }

    fn set_modifiers(
        &mut self,
        modifiers: RSlice<'_, RawModifier>,
        conditions: Conditions,
        aura: RStr<'_>,
        strength: f32,
    ) {
        let Some(id) = self.own() else { return };
        let radiated = (!aura.is_empty() && strength.is_finite())
            .then(|| self.startable(&aura, ExportKind::Status));
        let sim = &mut *self.sim;
        let aura = radiated
            .flatten()
            .map(|handler| (sim.packs.kind_of(handler, &mut sim.world.kinds), strength));
        sim.set_aura(id, aura);
        sim.set_modifiers(id, &modifiers, conditions);
    }

    fn refuse(&mut self, reason: RStr<'_>) {
        self.answer.refusal = Some(reason.into());
    }

    fn choose(&mut self, target: RawPlace) {
        self.answer.chosen = Some(target);
    }

    fn hit(&mut self) -> RawHit {
        self.request.hit.map(Hit::to_raw).unwrap_or_default()
    }

    fn alter_hit(&mut self, altered: RawHit) {
        self.answer.hit = self.request.hit.map(|mut hit| {
            let altered = Hit::from_raw(altered);
            (hit.damage, hit.deflect) = (altered.damage, altered.deflect && hit.is_weapon_missile);
            hit
        });
    }

    fn run_again(&mut self, delay: Millis) {
        self.answer.again = Some(delay);
    }

    fn tick_every(&mut self, period: Millis) {
        if let Some(id) = self.called_status("tick_every") {
            self.sim.tick_every(id, period);
        }
    }

    fn tick_after(&mut self, delay: Millis) {
        if let Some(id) = self.called_status("tick_after") {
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
        self.instance().map_or(Millis::ZERO, |instance| self.sim.world.now - instance.began)
    }

    fn remaining(&mut self) -> Millis {
        match self.instance().map(|instance| instance.expires) {
            Some(Millis::FOREVER) => Millis::FOREVER,
            expires => expires.unwrap_or_default() - self.sim.world.now,
        }
    }

    fn stacks(&mut self) -> u32 {
        self.instance().map_or(1, |instance| instance.stacks.max(1))
    }
}
