//! Changing the world.

use ability_api::host::{
    ActionServices, ExportKind, Lasting, ROption, RSlice, RStr, RawHit, RawLength, RawPlace,
    RawTerms,
};
use ability_api::{Hit, Millis, Place, Player, Point, Rawcode, Traits, Unit};
use hotcast_model::UnitType;

use super::checked;
use crate::mechanics::lengths::Measured;
use crate::mechanics::statuses::Terms;
use crate::packs::Call;
use crate::world::{Reveal, finite};

impl ActionServices for Call<'_> {
    fn damage(&mut self, hit: RawHit) -> f32 {
        self.missing.note_zero(hit.amount == 0.0);
        self.sim.damage(Hit::from_raw(hit, self.cause()), self.request.origin.player)
    }

    fn heal(&mut self, unit: Unit, amount: f32) -> f32 {
        self.missing.note_zero(amount == 0.0);
        self.sim.heal(self.request.origin.caster, unit, amount, self.cause())
    }

    fn change_mana(&mut self, unit: Unit, amount: f32) -> f32 {
        self.missing.note_zero(amount == 0.0);
        let change = self.sim.change_mana(unit, amount);
        if let Some(ix) =
            self.slot(unit).filter(|_| change < 0.0 && unit == self.request.origin.caster)
        {
            self.sim.trace_upkeep(ix, -change, self.cause());
        }
        change
    }

    fn kill(&mut self, unit: Unit) {
        if let Some(ix) = self.sim.world.units.find_living(unit) {
            self.sim.kill_outright(ix, Some(self.viewpoint()), self.cause());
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
        self.missing
            .note_zero(terms.lasting == Lasting::Given.code() && terms.length == Millis::ZERO);
        self.apply_for(name, state, unit, terms, RawLength::fixed(terms.length))
    }

    fn apply_for(
        &mut self,
        name: RStr<'_>,
        state: RSlice<'_, u8>,
        unit: Unit,
        terms: RawTerms,
        length: RawLength,
    ) -> bool {
        let Some(handler) = self.startable(&name, ExportKind::Status) else { return false };
        let terms = Terms { raw: terms, length, caller: self.request.instance };
        let holder = self.sim.world.units.find_living(unit);
        holder.is_some_and(|ix| {
            self.sim.apply_status(handler, &state, self.request.origin, ix, terms)
        })
    }

    fn remove_status(&mut self, name: RStr<'_>, unit: Unit) {
        let named = self.sim.packs.kind_named(self.request.handler.pack, &name);
        let Some(ix) = self.slot(unit) else { return };
        for id in self.sim.world.statuses_of_kinds(ix, |kind| Some(kind) == named) {
            self.sim.end_status(id, false);
        }
    }

    fn start_task(&mut self, name: RStr<'_>, state: RSlice<'_, u8>, delay: Millis) {
        self.schedule(name, state, RawLength::fixed(delay), ROption::RNone);
    }

    fn start_channel(
        &mut self,
        name: RStr<'_>,
        state: RSlice<'_, u8>,
        delay: Millis,
        length: Millis,
    ) {
        self.missing.note_zero(length == Millis::ZERO);
        self.schedule(
            name,
            state,
            RawLength::fixed(delay),
            ROption::RSome(RawLength::fixed(length)),
        );
    }

    fn schedule(
        &mut self,
        name: RStr<'_>,
        state: RSlice<'_, u8>,
        delay: RawLength,
        channel: ROption<RawLength>,
    ) {
        if let Some(handler) = self.startable(&name, ExportKind::Task) {
            let delay = self.length(delay, Measured::Delay);
            let channel =
                channel.into_option().map(|length| self.length(length, Measured::Channel));
            self.sim.start_task(handler, &state, self.request.origin, delay, channel);
        }
    }

    fn launch(&mut self, name: RStr<'_>, state: RSlice<'_, u8>, at: RawPlace) {
        self.launch_from(name, state, Place::Unit(self.request.origin.caster).into(), at);
    }

    fn launch_from(&mut self, name: RStr<'_>, state: RSlice<'_, u8>, from: RawPlace, at: RawPlace) {
        if let Some(handler) = self.startable(&name, ExportKind::Missile) {
            self.sim.launch(handler, &state, self.request.origin, [from.into(), at.into()]);
        }
    }

    fn create_unit(&mut self, unit_type: Rawcode, at: Point, is_summoned: bool) -> ROption<Unit> {
        if !self.has_room_for_unit() {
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
            self.sim.vanish(ix, self.viewpoint(), self.cause());
        }
    }

    fn revive(&mut self, unit: Unit) -> bool {
        self.slot(unit).is_some_and(|ix| self.sim.revive(ix, None))
    }

    fn teleport(&mut self, unit: Unit, to: Point) {
        self.missing.note_action();
        if let Some((ix, to)) = self.slot(unit).zip(finite(to)) {
            self.sim.teleport(ix, to);
        }
    }

    fn transform(&mut self, unit: Unit, unit_type: Rawcode) -> bool {
        self.missing.note_action();
        self.slot(unit)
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
