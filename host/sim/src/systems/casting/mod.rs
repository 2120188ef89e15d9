//! The cast path: check, approach, wind up, check again, pay and take effect, then channel or recover.

mod autocast;
mod forms;
mod items;

use ability_api::host::{ExportInfo, Hook, RawPlace, TargetKind};
use ability_api::{
    Activity, Blocking, Conditions, Millis, Place, Rawcode, Relation, Switch, Timing, Unit,
};
use hotcast_model::{AbilityLevel, Action, EventKind};

use super::orders::Intent;
use crate::Sim;
use crate::events::happening::SpellPhase;
use crate::packs::{Handler, Request};
use crate::timers::Timer;
use crate::world::{
    Aim, CastStage, Casting, Cooldown, ItemId, Order, Origin, Refusal, TOLERANCE, UnitIx, to_point,
};

/// An ability of a unit that some pack implements.
#[derive(Clone, Copy)]
pub(super) struct UsableAbility {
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
const BEGINNING: [SpellPhase; 2] = [SpellPhase::Channel, SpellPhase::Cast];

impl UsableAbility {
    fn aimed(self, aim: Aim) -> (Rawcode, Aim, Option<ItemId>) {
        (self.origin.alias, aim, self.item)
    }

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
    /// Checks an ability order. Gives the order to carry out, or none if flipping a switch was all.
    pub(crate) fn ability_order(
        &mut self,
        ix: UnitIx,
        intent: Intent,
        aim: Aim,
        waits: bool,
    ) -> Result<Option<Order>, Refusal> {
        let ability = self.usable(ix, intent.alias())?;
        let wish = match intent {
            Intent::Autocast(alias, on) if ability.switch == Switch::Autocast => {
                self.set_switch(ix, alias, on);
                return Ok(None);
            }
            Intent::Autocast(..) => return Err(Refusal::NoAutocast),
            Intent::Use(_) => None,
            Intent::Cast(_) => Some(true),
            Intent::TurnOff(_) => Some(false),
        };
        // An order that waits finds out what it means when its turn comes.
        if !waits && ability.turns_off(wish)? {
            if !self.world.units.stats[ix].can_act() {
                return Err(Refusal::Stunned);
            }
            self.turn_off(ix, ability);
            return Ok(None);
        }
        let order = self.cast_order(ix, ability, aim, waits)?;
        Ok(order.map(|casting| Order::Cast(Casting { wish, ..casting })))
    }

    /// Checks a cast. Gives the order to carry out, or none if it was made in stride.
    fn cast_order(
        &mut self,
        ix: UnitIx,
        ability: UsableAbility,
        aim: Aim,
        waits: bool,
    ) -> Result<Option<Casting>, Refusal> {
        // Aiming at a unit must not give away where it is.
        if let Aim::Unit(unit) = aim
            && let Some(target) =
                self.world.units.find(unit).filter(|_| ability.target == TargetKind::Point)
            && !self.can_see(ability.origin.player, target, Some(ix))
        {
            return Err(Refusal::TargetUnseen);
        }
        let aim = self.fit_aim(ability.target, aim)?;
        // An order that waits is checked when its turn comes.
        if !waits {
            self.check_cast(ix, ability, aim)?;
        }
        if ability.timing == Timing::InStride
            && aim == Aim::None
            && !waits
            && self.world.units.stats[ix].can_act()
        {
            self.commit_in_stride(ix, ability, aim);
            return Ok(None);
        }
        let casting = Casting::new(ability.origin.alias, aim, self.world.now);
        Ok(Some(Casting { item: ability.item, ..casting }))
    }

    /// The ability of a cast that is under way, if the unit still has it.
    fn usable_in(&self, ix: UnitIx, casting: Casting) -> Result<UsableAbility, Refusal> {
        match casting.item {
            Some(item) => self.usable_item(ix, item),
            None => self.usable(ix, casting.alias),
        }
    }

    fn usable(&self, ix: UnitIx, alias: Rawcode) -> Result<UsableAbility, Refusal> {
        let learned = self.world.units.states[ix].learned(alias).ok_or(Refusal::LacksAbility)?;
        Ok(UsableAbility { on: learned.on, ..self.implemented(ix, alias, learned.level)? })
    }

    fn implemented(
        &self,
        ix: UnitIx,
        alias: Rawcode,
        level: u32,
    ) -> Result<UsableAbility, Refusal> {
        let origin = self.origin(ix, alias, level).ok_or(Refusal::NoRow)?;
        let handler =
            self.packs.ability(origin.code).ok_or_else(|| self.packs.why_unusable(origin.code))?;
        let ExportInfo { target, switch, timing, .. } = *self.packs.export(handler);
        Ok(UsableAbility {
            origin,
            handler,
            target,
            switch,
            timing,
            on: false,
            cooldown: Cooldown::Ability(origin.code),
            item: None,
        })
    }

    fn range(&self, ability: UsableAbility) -> f32 {
        if self.packs.export(ability.handler).needs_contact {
            0.0
        } else {
            self.numbers(ability).range.max(0.0)
        }
    }

    fn numbers(&self, ability: UsableAbility) -> &AbilityLevel {
        self.rules.level(ability.origin).expect("a usable ability has a row")
    }

    fn fit_aim(&self, wanted: TargetKind, aim: Aim) -> Result<Aim, Refusal> {
        match (wanted, aim) {
            (TargetKind::Point, Aim::Unit(unit)) => {
                let target = self.world.units.find(unit).ok_or(Refusal::TargetGone)?;
                Ok(Aim::Point(self.world.units.bodies[target].at))
            }
            (TargetKind::Unit, Aim::None | Aim::Point(_)) => Err(Refusal::NeedsTarget),
            (TargetKind::Point | TargetKind::Either, Aim::None) => Err(Refusal::NeedsPoint),
            (TargetKind::None, _) => Ok(Aim::None),
            _ => Ok(aim),
        }
    }

    /// Every rule but range. It changes nothing, so a refusal costs nothing.
    fn check_cast(&mut self, ix: UnitIx, ability: UsableAbility, aim: Aim) -> Result<(), Refusal> {
        self.check_means(ix, ability)?;
        // A reload may have changed what the ability is aimed at.
        let aim = self.fit_aim(ability.target, aim)?;
        if let Aim::Unit(target) = aim {
            self.check_target(ix, ability, target)?;
        }
        let request = Request::new(ability.handler, Hook::Validate, ability.origin)
            .aimed(raw_aim(aim))
            .using(ability.item);
        let answer = self.call(request).ok_or(Refusal::PackFaulted)?;
        answer.refusal.map_or(Ok(()), |reason| Err(Refusal::ByAbility(reason)))
    }

    fn check_means(&self, ix: UnitIx, ability: UsableAbility) -> Result<(), Refusal> {
        let units = &self.world.units;
        if ability.item.is_none() && units.stats[ix].conditions.contains(Conditions::SILENCED) {
            Err(Refusal::Silenced)
        } else if ability.item.is_none()
            && self.world.players[ability.origin.player].withheld.contains(&ability.origin.alias)
        {
            Err(Refusal::Withheld)
        } else if units.states[ix].ready_at(ability.cooldown) > self.world.now {
            Err(Refusal::OnCooldown)
        } else if units.vitals[ix].mana < self.numbers(ability).cost {
            Err(Refusal::NotEnoughMana)
        } else {
            Ok(())
        }
    }

    fn check_target(
        &self,
        ix: UnitIx,
        ability: UsableAbility,
        target: Unit,
    ) -> Result<(), Refusal> {
        let world = &self.world;
        let target = world.units.find(target).ok_or(Refusal::TargetGone)?;
        self.check_aim(ix, target)?;
        let export = self.packs.export(ability.handler);
        if export.checks_mask {
            world.check_mask(self.numbers(ability).targets, world.viewpoint(ix), target)?;
        }
        let relation =
            world.players.relation(world.units.bodies[ix].owner, world.units.bodies[target].owner);
        let is_immune = world.units.stats[target].conditions.contains(Conditions::MAGIC_IMMUNE);
        if is_immune && export.is_magic && !Relation::is_friend(relation) {
            return Err(Refusal::TargetImmune);
        }
        Ok(())
    }

    /// The range of the cast that a unit is approaching, while it is still worth approaching.
    pub(crate) fn range_of_cast(&self, ix: UnitIx, casting: Casting) -> Result<f32, Refusal> {
        let ability = self.usable_in(ix, casting)?;
        if let Aim::Unit(target) = casting.aim {
            self.check_target(ix, ability, target)?;
        }
        Ok(self.range(ability))
    }

    /// Begins the wind-up if the caster is free, in range and facing its target.
    pub(crate) fn approach_cast(&mut self, ix: UnitIx) {
        let Order::Cast(casting @ Casting { stage: CastStage::Approach, .. }) =
            self.world.units.orders[ix].order
        else {
            return;
        };
        let range = match self.range_of_cast(ix, casting) {
            Ok(range) => range,
            Err(reason) => return self.abandon_cast(ix, casting, reason),
        };
        let is_stunned = self.world.units.stats[ix].conditions.contains(Conditions::STUNNED);
        let (gap, toward) = self.chase_bearing(ix, casting.aim);
        if is_stunned || gap > range + TOLERANCE || !self.face_at_once(ix, toward) {
            return;
        }

        let ability = self.usable_in(ix, casting).expect("its range was just found");
        match ability.turns_off(casting.wish) {
            Ok(false) => {}
            Ok(true) => {
                self.turn_off(ix, ability);
                // Turning off may have begun a channel.
                if self.world.units.orders[ix].order == Order::Cast(casting) {
                    self.finish_order(ix);
                }
                return;
            }
            Err(reason) => return self.abandon_cast(ix, casting, reason),
        }
        let wind_up = self.rules.row(&self.world, ix).cast_point
            + Millis::from_seconds(self.numbers(ability).cast);
        let casting = Casting { began: self.world.now, ..casting };
        if wind_up == Millis::ZERO || ability.timing != Timing::CastPoint {
            self.take_effect(ix, casting);
        } else if let Err(reason) = self.check_cast(ix, ability, casting.aim) {
            self.abandon_cast(ix, casting, reason);
        } else {
            self.mark_cast(ix, ability.aimed(casting.aim), &BEGINNING);
            self.set_stage(ix, casting, CastStage::WindUp { until: self.world.now + wind_up });
        }
    }

    /// A cast's timer has fired.
    pub(crate) fn continue_cast(&mut self, ix: UnitIx) {
        match self.world.units.orders[ix].order {
            Order::Cast(casting @ Casting { stage: CastStage::WindUp { .. }, .. }) => {
                self.take_effect(ix, casting)
            }
            _ => self.finish_order(ix),
        }
    }

    fn take_effect(&mut self, ix: UnitIx, casting: Casting) {
        let checked = self.usable_in(ix, casting).and_then(|ability| {
            self.check_cast(ix, ability, casting.aim)?;
            let reach = self.range(ability) + self.rules.cast_range_buffer.max(0.0);
            if self.bearing(ix, casting.aim).0 > reach + TOLERANCE {
                return Err(Refusal::TargetLeftRange);
            }
            Ok(ability)
        });
        let ability = match checked {
            Ok(ability) => ability,
            Err(reason) => return self.abandon_cast(ix, casting, reason),
        };

        if casting.stage == CastStage::Approach {
            self.mark_cast(ix, ability.aimed(casting.aim), &BEGINNING);
        }

        // Before the call, so that a channel can replace it, and an interruption end it.
        let backswing = self.rules.row(&self.world, ix).cast_backswing;
        let until = casting.began
            + if ability.timing == Timing::CastPoint { backswing } else { Millis::ZERO };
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

    /// The whole of a cast that leaves the unit's order as it is.
    fn commit_in_stride(&mut self, ix: UnitIx, ability: UsableAbility, aim: Aim) {
        self.mark_cast(ix, ability.aimed(aim), &BEGINNING);
        self.commit(ix, ability, aim);
        if !self.is_channelling(ix, ability.origin.alias) {
            self.mark_cast(ix, ability.aimed(aim), &[SpellPhase::Finish, SpellPhase::End]);
        }
    }

    /// Pays for an ability that has passed its checks, and casts it.
    fn commit(&mut self, ix: UnitIx, ability: UsableAbility, aim: Aim) {
        let alias = ability.origin.alias;

        self.pay(ix, ability);
        self.trace.tally.casts += 1;
        self.record(|world| EventKind::Cast { unit: world.name(ix), ability: alias.to_string() });
        self.mark_cast(ix, ability.aimed(aim), &[SpellPhase::Effect]);
        if ability.switch == Switch::Toggle {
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

    fn pay(&mut self, ix: UnitIx, ability: UsableAbility) {
        let AbilityLevel { cost, cooldown, .. } = *self.numbers(ability);
        self.world.units.vitals[ix].mana -= cost.max(0.0);
        self.world.units.states[ix].start_cooldown(
            ability.cooldown,
            self.world.now,
            Millis::from_seconds(cooldown),
        );
    }

    fn set_stage(&mut self, ix: UnitIx, casting: Casting, stage: CastStage) {
        self.world.units.orders[ix].order = Order::Cast(Casting { stage, ..casting });
        self.arm_unit(ix, Timer::Cast);
    }

    pub(crate) fn abandon_cast(&mut self, ix: UnitIx, casting: Casting, reason: Refusal) {
        let action = if casting.item.is_some() { Action::Use } else { Action::Cast };
        self.refuse(ix, &action(casting.alias), reason);
        self.finish_order(ix);
    }

    fn turn_off(&mut self, ix: UnitIx, ability: UsableAbility) {
        self.set_switch(ix, ability.origin.alias, false);
        self.call(Request::new(ability.handler, Hook::TurnOff, ability.origin));
    }
}

fn raw_aim(aim: Aim) -> RawPlace {
    match aim {
        Aim::None => RawPlace::default(),
        Aim::Unit(unit) => Place::Unit(unit).into(),
        Aim::Point(point) => Place::Point(to_point(point)).into(),
    }
}
