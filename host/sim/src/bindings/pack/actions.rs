//! Changing the world.

use ability_api::host::{
    ActionServices, ExportKind, ROption, RSlice, RStr, RawHit, RawPlace, RawTerms,
};
use ability_api::{End, Hit, Millis, Player, Point, Rawcode, Traits, Unit};
use hotcast_model::UnitType;

use super::checked;
use crate::packs::Call;
use crate::world::{Reveal, Tie, UNIT_LIMIT, finite};

impl ActionServices for Call<'_> {
    fn damage(&mut self, hit: RawHit) -> f32 {
        self.sim.damage(Hit::from_raw(hit, self.cause()), self.request.origin.player)
    }

    fn heal(&mut self, unit: Unit, amount: f32) -> f32 {
        self.sim.heal(self.request.origin.caster, unit, amount, self.cause())
    }

    fn change_mana(&mut self, unit: Unit, amount: f32) -> f32 {
        self.sim.change_mana(unit, amount)
    }

    fn kill(&mut self, unit: Unit) {
        if let Some(ix) = self.sim.world.units.find_living(unit) {
            self.sim.kill(ix, Some(self.viewpoint()));
        }
    }

    fn dispel(&mut self, unit: Unit) -> u32 {
        self.slot(unit).map_or(0, |ix| self.sim.dispel(ix))
    }

    fn switch(&mut self, on: bool) {
        if let Some(ix) = self.sim.world.units.find_living(self.request.origin.caster) {
            self.sim.set_switch(ix, self.request.origin.alias, on);
        }
    }

    fn random(&mut self) -> f32 {
        self.sim.world.random.fraction()
    }

    fn apply(
        &mut self,
        name: RStr<'_>,
        state: RSlice<'_, u8>,
        unit: Unit,
        terms: RawTerms,
    ) -> bool {
        let Some(handler) = self.startable(&name, ExportKind::Status) else { return false };
        let holder = self.sim.world.units.find_living(unit);
        holder.is_some_and(|ix| {
            self.sim.apply_status(
                handler,
                &state,
                self.request.origin,
                ix,
                terms,
                self.request.instance,
            )
        })
    }

    fn remove_status(&mut self, name: RStr<'_>, unit: Unit) {
        let is_named = self.is_named(&name);
        if let Some(ix) = self.slot(unit) {
            self.sim.end_statuses(ix, End::Removed, |sim, status| {
                !matches!(status.tie, Tie::Passive | Tie::Aura) && is_named(sim, status)
            });
        }
    }

    fn start_task(&mut self, name: RStr<'_>, state: RSlice<'_, u8>, delay: Millis) {
        if let Some(handler) = self.startable(&name, ExportKind::Task) {
            self.sim.start_task(handler, &state, self.request.origin, delay, None);
        }
    }

    fn start_channel(
        &mut self,
        name: RStr<'_>,
        state: RSlice<'_, u8>,
        delay: Millis,
        length: Millis,
    ) {
        if let Some(handler) = self.startable(&name, ExportKind::Task) {
            self.sim.start_task(handler, &state, self.request.origin, delay, Some(length));
        }
    }

    fn launch(&mut self, name: RStr<'_>, state: RSlice<'_, u8>, at: RawPlace) {
        if let Some(handler) = self.startable(&name, ExportKind::Missile) {
            self.sim.launch(handler, &state, self.request.origin, at.into());
        }
    }

    fn create_unit(&mut self, unit_type: Rawcode, at: Point, is_summoned: bool) -> ROption<Unit> {
        if self.sim.world.units.count() >= UNIT_LIMIT {
            self.fault(format!("there are {UNIT_LIMIT} units, which is the limit"));
            return ROption::RNone;
        }
        let traits = if is_summoned { Traits::SUMMONED } else { Traits::empty() };
        let created = finite(at).and_then(|at| {
            self.sim.create_unit(self.request.origin, UnitType(unit_type), at, traits)
        });
        created.map(|ix| self.sim.world.units.handle(ix)).into()
    }

    fn remove_unit(&mut self, unit: Unit) {
        if let Some(ix) = self.slot(unit) {
            self.sim.vanish(ix, self.viewpoint());
        }
    }

    fn revive(&mut self, unit: Unit) -> bool {
        self.slot(unit).is_some_and(|ix| self.sim.revive(ix, None))
    }

    fn teleport(&mut self, unit: Unit, to: Point) {
        if let Some((ix, to)) = self.slot(unit).zip(finite(to)) {
            self.sim.teleport(ix, to);
        }
    }

    fn transform(&mut self, unit: Unit, unit_type: Rawcode) -> bool {
        let living = self.sim.world.units.find_living(unit);
        living
            .and_then(|ix| self.sim.transform(ix, UnitType(unit_type), self.request.origin))
            .is_some()
    }

    fn glide(&mut self, unit: Unit, from: f32, time: Millis) {
        if let Some(ix) = self.sim.world.units.find_living(unit).filter(|_| from.is_finite()) {
            self.sim.glide(ix, from, time);
        }
    }

    fn order_attack(&mut self, unit: Unit, foe: Unit) -> bool {
        self.sim
            .world
            .units
            .find_living(unit)
            .is_some_and(|ix| self.sim.order_attack(ix, foe).is_ok())
    }

    fn reveal(&mut self, player: Player, at: RawPlace, radius: f32, true_sight: bool) {
        if let Some(owner) = self.called("reveal").filter(|_| radius.is_finite() && radius >= 0.0) {
            self.sim.reveal(checked(player), Reveal { owner, at: at.into(), radius, true_sight });
        }
    }
}
