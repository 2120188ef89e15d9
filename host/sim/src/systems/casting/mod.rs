//! The cast path: check, approach, wind up, check again, pay and take effect, then channel or recover.

mod autocast;
mod checks;
mod forms;
mod items;

use ability_api::host::{Hook, RawPlace, TargetKind};
use ability_api::{Activity, Blocking, Conditions, Millis, Rawcode, Switch, Timing};
use hotcast_model::Action;

use super::orders::{Intent, Plan, Start};
use crate::Sim;
use crate::events::{CastPhase, GameEvent};
use crate::mechanics::abilities::LEVEL_LIMIT;
use crate::packs::{Handler, Request};
use crate::timers::Timer;
use crate::world::{
    Aim, CastStage, Casting, Cooldown, ItemId, Order, Origin, Refusal, TOLERANCE, UnitIx,
};

/// An ability of a unit that some pack implements.
#[derive(Clone, Copy)]
pub(crate) struct UsableAbility {
    origin: Origin,
    handler: Handler,
    target: TargetKind,
    switch: Switch,
    timing: Timing,
    on: bool,
    cooldown: Cooldown,
    item: Option<ItemId>,
}

/// The phases that a cast begins with.
const BEGINNING: [CastPhase; 2] = [CastPhase::Begin, CastPhase::WindUp];

impl UsableAbility {
    /// Whether an order with this wish turns it off, rather than casting it.
    fn turns_off(self, wish: Option<bool>) -> Result<bool, Refusal> {
        match (self.switch == Switch::Toggle && self.on, wish) {
            (true, Some(true)) => Err(Refusal::AlreadyOn),
            (false, Some(false)) => Err(Refusal::NotOn),
            (is_on, _) => Ok(is_on),
        }
    }
}

impl Sim {
    /// Checks an order to use one of the unit's own abilities.
    pub(super) fn plan_ability(
        &mut self,
        ix: UnitIx,
        intent: Intent,
        aim: Aim,
        start: Start,
    ) -> Result<Plan, Refusal> {
        let ability = self.usable(ix, self.stage_of(ix, intent.alias()))?;
        let wish = match intent {
            Intent::Autocast(_, on) if ability.switch == Switch::Autocast => {
                return Ok(Plan::SetAutocast(ability.origin.alias, on));
            }
            Intent::Autocast(..) => return Err(Refusal::NoAutocast),
            Intent::Use(_) => None,
            Intent::Cast(_) => Some(true),
            Intent::TurnOff(_) => Some(false),
        };
        // A queued order finds out what it means when its turn comes.
        if start != Start::Queued && ability.turns_off(wish)? {
            return if start == Start::Now {
                Ok(Plan::TurnOff(ability))
            } else {
                Err(Refusal::Stunned)
            };
        }
        self.plan_cast(ix, ability, aim, wish, start)
    }

    fn plan_cast(
        &mut self,
        ix: UnitIx,
        ability: UsableAbility,
        aim: Aim,
        wish: Option<bool>,
        start: Start,
    ) -> Result<Plan, Refusal> {
        // Aiming at a unit must not give away where it is.
        if let Aim::Unit(unit) = aim
            && let Some(target) =
                self.world.units.find(unit).filter(|_| ability.target == TargetKind::Point)
            && !self.can_see(ability.origin.player, target, Some(ix))
        {
            return Err(Refusal::TargetUnseen);
        }
        // A skill that is given no aim goes the way that its caster faces.
        let is_ahead = aim == Aim::None && self.rules.skill_of(ability.origin.alias).is_some();
        let aim = self
            .fit_aim(ability.target, if is_ahead { Aim::Point(self.ahead_of(ix)) } else { aim })?;
        if start != Start::Queued {
            self.check_cast(ix, ability, aim)?;
        }
        if ability.timing == Timing::InStride && aim == Aim::None && start == Start::Now {
            return Ok(Plan::InStride(ability));
        }
        let casting = Casting::new(ability.origin.alias, aim, self.world.now);
        Ok(Plan::Order(Order::Cast(Casting { item: ability.item, wish, ..casting })))
    }

    /// Begins the wind-up if the caster is free, in range and facing its target.
    pub(crate) fn approach_cast(&mut self, ix: UnitIx, overrides_pause: bool) {
        let Order::Cast(casting @ Casting { stage: CastStage::Approach, .. }) =
            self.world.units.orders[ix].order
        else {
            return;
        };
        let range = match self.range_of_cast(ix, casting) {
            Ok(range) => range,
            Err(reason) => return self.abandon_cast(ix, casting, reason),
        };
        let ability = self.usable_in(ix, casting).expect("its range was just found");
        let turns_off = ability.turns_off(casting.wish);
        let wind_up = if turns_off == Ok(true) { Millis::ZERO } else { self.wind_up(ix, ability) };
        let mut hindrances = Conditions::STUNNED | Conditions::PAUSED;
        if overrides_pause && casting.aim == Aim::None && wind_up == Millis::ZERO {
            hindrances -= Conditions::PAUSED;
        }
        let is_hindered = self.world.units.stats[ix].conditions.intersects(hindrances)
            || (ability.timing == Timing::Weapon
                && self.world.units.orders[ix].ready_at > self.world.now);
        let (gap, toward) = self.chase_bearing(ix, casting.aim);
        if is_hindered || gap > range + TOLERANCE {
            return;
        }
        // Maps' dummy casters rely on a unit with no speed never having to turn.
        if !self.face_at_once(ix, toward) && self.is_built_to_move(ix) {
            return;
        }
        match turns_off {
            Ok(false) => self.begin_cast(ix, ability, casting, wind_up),
            Ok(true) => {
                self.turn_off(ix, ability);
                // Turning off may have begun a channel.
                if self.world.units.orders[ix].order == Order::Cast(casting) {
                    self.finish_order(ix);
                }
            }
            Err(reason) => self.abandon_cast(ix, casting, reason),
        }
    }

    fn wind_up(&self, ix: UnitIx, ability: UsableAbility) -> Millis {
        let cast_point = self.rules.row(&self.world, ix).cast_point;
        match ability.timing {
            Timing::CastPoint => cast_point + Millis::from_seconds(self.numbers(ability).cast),
            Timing::CastPointOnly => cast_point,
            _ => Millis::ZERO,
        }
    }

    /// A listener can call the cast off with another order, even if it has no wind-up.
    fn begin_cast(
        &mut self,
        ix: UnitIx,
        ability: UsableAbility,
        casting: Casting,
        wind_up: Millis,
    ) {
        if let Err(reason) = self.check_cast(ix, ability, casting.aim) {
            return self.abandon_cast(ix, casting, reason);
        }
        let began = self.world.now;
        let casting =
            Casting { stage: CastStage::WindUp { until: began + wind_up }, began, ..casting };
        self.world.units.orders[ix].order = Order::Cast(casting);
        let mut was_heard = false;
        for phase in BEGINNING {
            was_heard |= self.announce_phase(ix, ability, casting.aim, phase);
            if self.world.units.orders[ix].order != Order::Cast(casting) {
                return;
            }
        }
        if wind_up > Millis::ZERO {
            self.arm_unit(ix, Timer::Cast);
        } else if was_heard {
            self.end_wind_up(ix, casting);
        } else {
            self.take_effect(ix, ability, casting);
        }
    }

    /// Says whether anybody heard.
    #[inline]
    fn announce_phase(
        &mut self,
        ix: UnitIx,
        ability: UsableAbility,
        aim: Aim,
        phase: CastPhase,
    ) -> bool {
        let (caster, alias) = (self.world.units.handle(ix), ability.origin.alias);
        self.offer(&mut GameEvent::CastProgress { phase, caster, alias, target: aim.place() })
    }

    /// A cast's timer has fired.
    pub(crate) fn continue_cast(&mut self, ix: UnitIx) {
        match self.world.units.orders[ix].order {
            Order::Cast(casting @ Casting { stage: CastStage::WindUp { .. }, .. }) => {
                self.end_wind_up(ix, casting)
            }
            _ => self.finish_order(ix),
        }
    }

    /// Checks the cast again, since anything may have changed.
    fn end_wind_up(&mut self, ix: UnitIx, casting: Casting) {
        let checked = self.usable_in(ix, casting).and_then(|ability| {
            self.check_cast(ix, ability, casting.aim)?;
            let reach = self.range(ability) + self.rules.cast_range_buffer.max(0.0);
            if self.bearing(ix, casting.aim).0 > reach + TOLERANCE {
                return Err(Refusal::TargetLeftRange);
            }
            Ok(ability)
        });
        match checked {
            Ok(ability) => self.take_effect(ix, ability, casting),
            Err(reason) => self.abandon_cast(ix, casting, reason),
        }
    }

    fn take_effect(&mut self, ix: UnitIx, ability: UsableAbility, casting: Casting) {
        // Before the call, so that a channel can replace it, and an interruption end it.
        let backswing = self.rules.row(&self.world, ix).cast_backswing;
        let until = casting.began
            + if matches!(ability.timing, Timing::CastPoint | Timing::CastPointOnly) {
                backswing
            } else {
                Millis::ZERO
            };
        let recovering = Order::Cast(Casting { stage: CastStage::Backswing { until }, ..casting });
        self.world.units.orders[ix].order = recovering;

        self.commit(
            ix,
            ability,
            self.fit_aim(ability.target, casting.aim).expect("the aim was just checked"),
        );
        if self.world.units.orders[ix].order == recovering {
            if until > self.world.now {
                self.arm_unit(ix, Timer::Cast)
            } else {
                self.finish_order(ix)
            }
        }
    }

    /// The whole of a cast that has passed its checks, and leaves the unit's order as it is.
    pub(super) fn cast_in_stride(&mut self, ix: UnitIx, ability: UsableAbility, aim: Aim) {
        let was_heard =
            BEGINNING.map(|phase| self.announce_phase(ix, ability, aim, phase)).contains(&true);
        let takes_effect = !was_heard || self.check_cast(ix, ability, aim).is_ok();
        if takes_effect {
            self.commit(ix, ability, aim);
        }
        if !self.is_channelling(ix, ability.origin.alias) {
            self.announce_cast_end(ix, ability.origin.alias, aim, takes_effect);
        }
    }

    /// Pays for an ability that has passed its checks, and casts it.
    fn commit(&mut self, ix: UnitIx, ability: UsableAbility, aim: Aim) {
        let Origin { caster, alias, level, .. } = ability.origin;
        let (cost, item) = (self.pay(ix, ability), ability.item.map(ItemId::handle));
        self.trace.tally.casts += 1;
        self.offer(&mut GameEvent::Cast { caster, alias, level, target: aim.place(), item, cost });
        if ability.switch == Switch::Toggle && self.world.units.is_alive(ix) {
            self.set_switch(ix, alias, true);
        }
        self.announce_act(ix, Activity::Casting);
        let meets_shields = self.packs.export(ability.handler).blocking == Blocking::AtCast;
        if !matches!(aim, Aim::Unit(target) if meets_shields && self.is_blocked(ability.origin, target))
        {
            self.call(
                Request::new(ability.handler, Hook::Cast, ability.origin)
                    .aimed(raw_aim(aim))
                    .using(ability.item),
            );
        }
        if let Some(item) = ability.item {
            self.complete_use(ix, item);
        }
    }

    /// Gives the mana that was paid.
    fn pay(&mut self, ix: UnitIx, ability: UsableAbility) -> f32 {
        let (cost, source) =
            (self.mana_cost(ix, ability.origin), self.cooldown_of(ix, ability.origin));
        self.world.units.vitals[ix].mana -= cost;
        self.world.units.states[ix].start_cooldown(ability.cooldown, source, self.world.now);
        if self.world.units.states[ix].character.is_some() {
            self.share_delay(ix, ability.origin, source);
        }
        cost
    }

    /// Has an ability take effect with no cast, and says whether it did.
    pub(crate) fn invoke(
        &mut self,
        ix: UnitIx,
        alias: Rawcode,
        level: u32,
        aim: Aim,
    ) -> Result<(), Refusal> {
        let ability = self.implemented(ix, alias, level.clamp(1, LEVEL_LIMIT))?;
        let aim = raw_aim(self.fit_aim(ability.target, aim)?);
        let request = Request::new(ability.handler, Hook::Cast, ability.origin).aimed(aim);
        self.call(request).map(drop).ok_or(Refusal::PackFaulted)
    }

    pub(crate) fn check_invocation(
        &mut self,
        ix: UnitIx,
        alias: Rawcode,
        level: u32,
        aim: Aim,
    ) -> Result<(), Refusal> {
        let ability = self.implemented(ix, alias, level.clamp(1, LEVEL_LIMIT))?;
        self.check_choice(ix, ability, aim)
    }

    pub(crate) fn abandon_cast(&mut self, ix: UnitIx, casting: Casting, reason: Refusal) {
        let action = if casting.item.is_some() { Action::Use } else { Action::Cast };
        self.refuse(ix, &action(casting.alias), reason);
        self.finish_order(ix);
    }

    pub(super) fn turn_off(&mut self, ix: UnitIx, ability: UsableAbility) {
        self.set_switch(ix, ability.origin.alias, false);
        self.call(Request::new(ability.handler, Hook::TurnOff, ability.origin));
    }
}

fn raw_aim(aim: Aim) -> RawPlace {
    aim.place().unwrap_or_default().into()
}
