//! The host's answers to a pack during one call. No argument is trusted.

use ability_api::host::{
    Animating, Column, ExportKind, Measure, ROption, RSlice, RSliceMut, RStr, RawEffect, RawHit,
    RawModifier, RawPlace, RawTerms, Services,
};
use ability_api::{
    Conditions, Effect, End, Hit, Millis, Place, Player, Point, Rawcode, Slot, Stat, Targets,
    Traits, Unit,
};
use glam::Vec2;
use hotcast_model::{AbilityLevel, EventKind, UnitType};

use super::calls::Answer;
use super::{Handler, Request, to_point, to_vec};
use crate::Sim;
use crate::combat::Cause;
use crate::stage::ArtRequest;
use crate::targeting::Viewpoint;
use crate::vision::Reveal;
use crate::world::{Instance, InstanceId, Origin, Role, Tie, UnitIx};

/// How many statuses, tasks and missiles there may be in all. It stops one that multiplies without end.
const INSTANCE_LIMIT: usize = 2_000_000;
/// The same for units.
const UNIT_LIMIT: usize = 2_000_000;

pub(super) struct Call<'a> {
    sim: &'a mut Sim,
    request: Request,
    /// The alias's position in the table of abilities.
    row: Option<usize>,
    pub(super) answer: Answer,
}

impl<'a> Call<'a> {
    pub(super) fn new(sim: &'a mut Sim, request: Request) -> Self {
        let row = sim.rules.tables.abilities.position(request.origin.alias);
        Self { sim, request, row, answer: Answer::default() }
    }

    fn level(&self) -> Option<&AbilityLevel> {
        Some(self.sim.rules.tables.abilities.rows()[self.row?].level(self.request.origin.level))
    }

    fn instance(&self) -> Option<&Instance> {
        Some(&self.sim.world.instances[self.request.instance?])
    }

    /// The called instance, unless it has been applied afresh during the call.
    fn own(&self) -> Option<InstanceId> {
        self.request.instance.filter(|&id| !self.sim.world.instances[id].superseded)
    }

    fn slot(&self, unit: Unit) -> Option<UnitIx> {
        self.sim.world.units.find(unit)
    }

    fn viewpoint(&self) -> Viewpoint {
        Viewpoint { unit: self.request.origin.caster, player: self.request.origin.player }
    }

    fn cause(&self) -> Cause {
        Cause::Ability(self.request.origin.alias)
    }

    fn fault(&mut self, cause: String) {
        self.sim.calls.report(self.request.site(), cause);
    }

    /// The called instance, for a method that makes no sense without one.
    fn called(&mut self, method: &str) -> Option<InstanceId> {
        if self.request.instance.is_none() {
            self.fault(format!("`{method}` can only be called from a status or a task"));
        }
        self.request.instance
    }

    fn called_status(&mut self, method: &str) -> Option<InstanceId> {
        let status =
            self.request.instance.filter(|&id| self.sim.world.instances[id].role == Role::Status);
        if status.is_none() {
            self.fault(format!("`{method}` can only be called from a status"));
        }
        status
    }

    /// The calling pack's behaviour that is to be started.
    fn startable(&mut self, name: &str, kind: ExportKind) -> Option<Handler> {
        let (packs, world) = (&self.sim.packs, &self.sim.world);
        let handler = packs.named(self.request.handler.pack, name);
        let handler = handler.filter(|&handler| packs.export(handler).kind == kind);
        if world.instances.len() + world.missiles.len() >= INSTANCE_LIMIT {
            self.fault(format!(
                "there are {INSTANCE_LIMIT} statuses, tasks and missiles, which is the limit"
            ));
            return None;
        }
        if handler.is_none() {
            let what = super::registry::noun(kind);
            self.fault(format!(
                "the {what} `{name}` is not exported; add `Export::{what}::<..>()` to USES"
            ));
        }
        handler
    }

    /// A test for the calling pack's statuses of that name.
    fn is_named(&self, name: &str) -> impl Fn(&Sim, &Instance) -> bool + use<> {
        let handler = self.sim.packs.named(self.request.handler.pack, name);
        move |sim, status| handler.is_some() && sim.packs.handler_of(status.kind) == handler
    }
}

impl Services for Call<'_> {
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
            (hit.damage, hit.deflect) = (altered.damage, altered.deflect && hit.is_missile);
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

    fn row_number(&mut self, column: u32) -> f32 {
        self.level().map_or(0.0, |level| match Column::from_code(column) {
            Column::Cast => level.cast,
            Column::Duration => level.duration,
            Column::HeroDuration => level.hero_duration,
            Column::Cooldown => level.cooldown,
            Column::Cost => level.cost,
            Column::Area => level.area,
            Column::Range => level.range,
            _ => data_cell(level, column).map_or(0.0, hotcast_model::Cell::number),
        })
    }

    fn row_id(&mut self, column: u32, index: u32) -> ROption<Rawcode> {
        let index = index as usize;
        let id = self.level().and_then(|level| match Column::from_code(column) {
            Column::Unit => level.units.get(index).copied(),
            Column::Buff => level.buffs.get(index).copied(),
            Column::Effect => level.effects.get(index).copied(),
            _ => data_cell(level, column)?.id(index),
        });
        id.into()
    }

    fn row_targets(&mut self) -> Targets {
        self.level().map(|level| level.targets).unwrap_or_default()
    }

    fn setting(&mut self, name: RStr<'_>) -> ROption<f32> {
        self.sim.rules.tables.settings.number(&name).into()
    }

    fn now(&mut self) -> Millis {
        self.sim.world.now
    }

    fn step(&mut self) -> Millis {
        self.sim.world.step
    }

    fn relation(&mut self, from: Player, to: Player) -> u32 {
        // A `Player` that was deserialised can hold any number.
        let checked =
            |player: Player| Player::new(player.number()).unwrap_or(Player::NEUTRAL_PASSIVE);
        self.sim.world.players.relation(checked(from), checked(to)).code()
    }

    fn owner(&mut self, unit: Unit) -> ROption<Player> {
        self.slot(unit).map(|ix| self.sim.world.units.bodies[ix].owner).into()
    }

    fn position(&mut self, unit: Unit) -> ROption<Point> {
        self.slot(unit).map(|ix| to_point(self.sim.world.units.bodies[ix].at)).into()
    }

    fn traits(&mut self, unit: Unit) -> Traits {
        self.slot(unit).map(|ix| self.sim.world.units.stats[ix].traits).unwrap_or_default()
    }

    fn conditions(&mut self, unit: Unit) -> Conditions {
        self.slot(unit).map(|ix| self.sim.world.units.stats[ix].conditions).unwrap_or_default()
    }

    fn measure(&mut self, unit: Unit, measure: u32) -> ROption<f32> {
        let units = &self.sim.world.units;
        let measured = self.slot(unit).map(|ix| match Measure::from_code(measure) {
            Measure::Mana => units.vitals[ix].mana,
            Measure::Facing => to_point(units.bodies[ix].facing).angle(),
            Measure::Level => self.sim.level(ix) as f32,
            Measure::Height => self.sim.height(ix),
            Measure::Activity => self.sim.activity(ix).code() as f32,
            _ => units.vitals[ix].life,
        });
        measured.into()
    }

    fn stat(&mut self, unit: Unit, stat: u32) -> ROption<f32> {
        self.slot(unit).and_then(|ix| self.sim.stat(ix, Stat::from_code(stat))).into()
    }

    fn has_buff(&mut self, unit: Unit, buff: Rawcode) -> bool {
        self.slot(unit).is_some_and(|ix| self.sim.has_buff(ix, buff))
    }

    fn stacks_on(&mut self, name: RStr<'_>, unit: Unit) -> u32 {
        let is_named = self.is_named(&name);
        let statuses = self.slot(unit).into_iter().flat_map(|ix| self.sim.world.statuses(ix));
        statuses
            .filter(|status| is_named(self.sim, status))
            .fold(0, |sum, status| sum.saturating_add(status.stacks.max(1)))
    }

    fn unit_type(&mut self, unit: Unit) -> ROption<Rawcode> {
        let unit_type = self.slot(unit).map(|ix| self.sim.world.units.sheets[ix].unit_type);
        unit_type
            .filter(|&unit_type| unit_type != UnitType::DUMMY)
            .map(|unit_type| unit_type.0)
            .into()
    }

    fn can_see(&mut self, unit: Unit) -> bool {
        self.sim.space.refresh(&self.sim.world);
        self.slot(unit).is_some_and(|ix| self.sim.can_see(self.request.origin.player, ix, None))
    }

    fn is_night(&mut self) -> bool {
        self.sim.rules.is_night(&self.sim.world)
    }

    fn is_on(&mut self) -> bool {
        let Origin { caster, alias, .. } = self.request.origin;
        self.slot(caster)
            .and_then(|ix| self.sim.world.units.sheets[ix].learned(alias))
            .is_some_and(|learned| learned.on)
    }

    fn search_summons(&mut self) -> u32 {
        let (units, Origin { caster, code, .. }) = (&self.sim.world.units, self.request.origin);
        let is_own = |&ix: &UnitIx| {
            units.stats[ix].traits.contains(Traits::SUMMONED)
                && units.is_alive(ix)
                && units.sheets[ix].summoner == Some((caster, code))
        };
        let found = &mut self.sim.calls.found;
        found.clear();
        found.extend(units.indices().filter(is_own).map(|ix| (0.0, ix)));
        found.len() as u32
    }

    fn matches(&mut self, unit: Unit, mask: Targets) -> bool {
        self.slot(unit).is_some_and(|ix| self.sim.world.accepts(mask, self.viewpoint(), ix))
    }

    fn search(&mut self, centre: Point, radius: f32, mask: Targets) -> u32 {
        let mut found = std::mem::take(&mut self.sim.calls.found);
        self.sim.search(to_vec(centre), radius, mask, self.viewpoint(), &mut found);
        self.sim.calls.found = found;
        self.sim.calls.found.len() as u32
    }

    fn found(&mut self, mut units: RSliceMut<'_, Unit>) {
        for (unit, &(_, ix)) in units.iter_mut().zip(&self.sim.calls.found) {
            *unit = self.sim.world.units.handle(ix);
        }
    }

    fn damage(&mut self, hit: RawHit) -> f32 {
        let mut hit = Hit::from_raw(hit);
        hit.at = self.position(hit.target).unwrap_or_default();
        self.sim.damage(&mut hit, self.cause())
    }

    fn heal(&mut self, unit: Unit, amount: f32) -> f32 {
        self.sim.heal(self.request.origin.caster, unit, amount, self.cause())
    }

    fn change_mana(&mut self, unit: Unit, amount: f32) -> f32 {
        self.sim.change_mana(unit, amount)
    }

    fn kill(&mut self, unit: Unit) {
        if let Some(ix) = self.sim.world.units.find_living(unit) {
            self.sim.kill(ix, self.request.origin.caster);
        }
    }

    fn dispel(&mut self, unit: Unit) -> u32 {
        self.slot(unit).map_or(0, |ix| {
            self.sim.end_statuses(ix, End::Dispelled, |_, status| status.dispellable)
        })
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
            self.sim.apply_status(handler, &state, self.request.origin, ix, terms)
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

    fn summon(&mut self, unit_type: Rawcode, at: Point) -> ROption<Unit> {
        if self.sim.world.units.count() >= UNIT_LIMIT {
            self.fault(format!("there are {UNIT_LIMIT} units, which is the limit"));
            return ROption::RNone;
        }
        let summoned =
            finite(at).and_then(|at| self.sim.summon(self.request.origin, UnitType(unit_type), at));
        summoned.map(|ix| self.sim.world.units.handle(ix)).into()
    }

    fn remove_unit(&mut self, unit: Unit) {
        if let Some(ix) = self.slot(unit) {
            self.sim.vanish(ix, self.request.origin.caster);
        }
    }

    fn revive(&mut self, unit: Unit) -> bool {
        self.slot(unit).is_some_and(|ix| self.sim.revive(ix))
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
        let sim = &mut *self.sim;
        sim.space.refresh(&sim.world);
        let ordered = sim
            .world
            .units
            .find_living(unit)
            .and_then(|ix| Some((ix, sim.attack_order(ix, foe).ok()?)));
        ordered.map(|(ix, order)| sim.begin_order(ix, order)).is_some()
    }

    fn reveal(&mut self, at: RawPlace, radius: f32, true_sight: bool) {
        if let Some(owner) = self.called("reveal").filter(|_| radius.is_finite() && radius >= 0.0) {
            let player = self.request.origin.player;
            self.sim.world.reveals.push(Reveal {
                owner,
                player,
                at: at.into(),
                radius,
                true_sight,
            });
        }
    }

    fn animate(&mut self, names: RStr<'_>, how: u32) {
        if let Some(owner) = self.called("animate") {
            self.sim.stage.animate(owner, &names, Animating::from_code(how), &self.sim.world);
        }
    }

    fn show(&mut self, effect: RawEffect) -> Effect {
        let art = ArtRequest::new(self.request.origin, Slot::from_code(effect.slot), effect.index);
        let height = if effect.height.is_finite() { effect.height } else { 0.0 };
        let sim = &mut *self.sim;
        let Some(owner) = self.request.instance.filter(|_| effect.lasting) else {
            sim.stage.show_once(art, effect.at.into(), height, &sim.world);
            return Effect::default();
        };
        let handle = Effect::from_bits(sim.world.next_serial());
        sim.world.instances[owner].effects.push(handle);
        sim.stage.show_lasting(handle, art, effect.at.into(), height, &sim.world);
        handle
    }

    fn hide(&mut self, effect: Effect) {
        if let Some(owner) = self.request.instance {
            self.sim.world.instances[owner].effects.retain(|&owned| owned != effect);
        }
        self.sim.stage.end_effect(effect, &self.sim.world);
    }

    fn lightning(&mut self, index: u32, from: RawPlace, to: RawPlace, time: ROption<Millis>) {
        let sim = &mut *self.sim;
        if let Some(id) = sim.rules.lightning(self.request.origin, index) {
            let duration = time.unwrap_or(Millis::from_seconds(sim.rules.bolt_style(id).duration));
            sim.stage.strike(id, [Place::from(from), Place::from(to)], duration, &sim.world);
        }
    }

    fn sound(&mut self, at: RawPlace) {
        self.sim.stage.sound(self.request.origin, at.into(), &self.sim.world);
    }

    fn log(&mut self, message: RStr<'_>) {
        self.sim.notice(|_| EventKind::Log { message: message.into() });
    }
}

fn data_cell(level: &AbilityLevel, column: u32) -> Option<&hotcast_model::Cell> {
    level.data.get(column.checked_sub(Column::Data.code())? as usize)
}

fn finite(point: Point) -> Option<Vec2> {
    Some(to_vec(point)).filter(|point| point.is_finite())
}
