//! Giving one unit an order: check it, raise the event, and then carry it out.

use ability_api::host::Hook;
use ability_api::{Conditions, End, Rawcode, Unit};
use hotcast_model::Action;
use smallvec::{SmallVec, smallvec};

use super::casting::UsableAbility;
use crate::Sim;
use crate::events::GameEvent;
use crate::world::{Aim, ItemId, Order, Refusal, UnitIx};

/// How many orders can wait behind a unit's current one.
const QUEUE_LIMIT: usize = 64;

/// What an action means for one unit.
#[derive(Clone, Copy)]
pub(crate) enum Intent {
    /// Cast it, or turn it off if it is a toggle that is on.
    Use(Rawcode),
    Cast(Rawcode),
    TurnOff(Rawcode),
    Autocast(Rawcode, bool),
}

/// An order, with what it names found.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a> {
    pub(crate) action: &'a Action,
    pub(crate) aim: Aim,
    /// The item to pick up, or which of those of one type to use or drop.
    pub(crate) item: Option<ItemId>,
    pub(crate) queued: bool,
    /// The radius that the units which are ordered together need around their goal.
    pub(crate) slack: f32,
    /// Whether a paused unit obeys it, if it has no target and takes no time. Scripts change forms in this way.
    pub(crate) overrides_pause: bool,
    /// What its giver calls it, if the action has several names.
    pub(crate) name: Option<&'a str>,
}

impl<'a> Given<'a> {
    pub(crate) fn new(action: &'a Action, aim: Aim) -> Self {
        Self {
            action,
            aim,
            item: None,
            queued: false,
            slack: 0.0,
            overrides_pause: false,
            name: None,
        }
    }
}

/// When a unit can start on an order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    Now,
    /// When it is no longer stunned or paused.
    WhenFree,
    /// After its other orders. Such an order is checked when its turn comes.
    Queued,
}

/// What an order that has passed its checks comes to.
#[derive(Clone, Copy)]
pub(super) enum Plan {
    Order(Order),
    /// A cast that leaves the unit's order as it is.
    InStride(UsableAbility),
    TurnOff(UsableAbility),
    SetAutocast(Rawcode, bool),
}

impl Sim {
    pub(crate) fn give_order(&mut self, ix: UnitIx, given: Given<'_>) -> Result<(), Refusal> {
        if let Action::LearnSkill(alias) = *given.action {
            return self.learn_skill(ix, alias);
        } else if !self.world.units.is_alive(ix) {
            return Err(Refusal::Dead);
        } else if self.world.units.stats[ix].conditions.contains(Conditions::ABSENT) {
            return Err(Refusal::Absent);
        }
        match given.action {
            Action::Fire(firing) => return self.obey_firing(ix, firing, given.aim),
            Action::Learn(alias, level) => return self.learn(ix, *alias, *level),
            _ => {}
        }
        let start = self.start_of(ix, given);
        let order = match self.plan(ix, given, start)? {
            Plan::Order(order) => order,
            plan => return self.obey_in_stride(ix, given, plan),
        };
        let queue = &mut self.world.units.orders[ix].queue;
        match start {
            Start::Queued if queue.len() >= QUEUE_LIMIT => {
                return Err(Refusal::QueueFull(QUEUE_LIMIT));
            }
            Start::Queued => queue.push_back(order),
            _ => queue.clear(),
        }
        self.move_post(ix, order);
        if start == Start::Queued {
            self.announce_order(ix, given);
        } else {
            self.take_order(ix, given, order);
        }
        Ok(())
    }

    /// Orders an attack in place of the current order, and leaves the queue alone.
    pub(crate) fn order_attack(&mut self, ix: UnitIx, foe: Unit) -> Result<(), Refusal> {
        let order = self.attack_order(ix, foe)?;
        self.take_order(ix, Given::new(&Action::Attack, Aim::Unit(foe)), order);
        Ok(())
    }

    fn start_of(&self, ix: UnitIx, given: Given<'_>) -> Start {
        let units = &self.world.units;
        let is_stunned = units.stats[ix].conditions.contains(Conditions::STUNNED);
        if given.queued && !matches!(units.orders[ix].order, Order::Idle | Order::Hold) {
            Start::Queued
        } else if units.stats[ix].can_act()
            || (given.overrides_pause && given.aim == Aim::None && !is_stunned)
        {
            Start::Now
        } else {
            Start::WhenFree
        }
    }

    fn plan(&mut self, ix: UnitIx, given: Given<'_>, start: Start) -> Result<Plan, Refusal> {
        let Given { action, aim, item, slack, .. } = given;
        let waits = start == Start::Queued;
        let carried = |item_type| item.map_or_else(|| self.carried(ix, item_type), Ok);
        let order = match (action, aim) {
            (Action::Stop, _) => Order::Idle,
            (Action::Hold, _) => Order::Hold,
            (Action::Move | Action::Attack | Action::Patrol, Aim::None) => {
                return Err(Refusal::NeedsTargetOrPoint);
            }
            (Action::Move, Aim::Point(to)) => {
                self.if_mobile(ix, Order::Move { to, slack }, waits)?
            }
            (Action::Attack, Aim::Point(to)) => {
                self.if_mobile(ix, Order::AttackMove { to, slack }, waits)?
            }
            (Action::Patrol, Aim::Point(to)) => {
                let from = self.world.units.bodies[ix].at;
                self.if_mobile(ix, Order::Patrol { to, from, slack }, waits)?
            }
            (Action::Move | Action::Patrol, Aim::Unit(leader)) => {
                let target =
                    self.world.units.find_living(leader).ok_or(Refusal::TargetDeadOrGone)?;
                self.check_aim(ix, target)?;
                self.if_mobile(ix, Order::Follow(leader), waits)?
            }
            (Action::Attack, Aim::Unit(foe)) => self.attack_order(ix, foe)?,
            (Action::PickUp, _) => {
                self.if_feasible(ix, Order::PickUp(item.ok_or(Refusal::ItemGone)?), waits)?
            }
            (Action::Drop(item_type), _) => {
                self.if_feasible(ix, Order::Drop(carried(*item_type)?, aim), waits)?
            }
            (Action::Use(item_type), _) => {
                return self.plan_item_use(ix, carried(*item_type)?, aim, start);
            }
            (action, _) => return self.plan_first_ability(ix, action, aim, start),
        };
        Ok(Plan::Order(order))
    }

    /// Has a creep guard where it stands, or where it is sent.
    fn move_post(&mut self, ix: UnitIx, order: Order) {
        if let Some(post) = &mut self.world.units.states[ix].post {
            *post = match order {
                Order::Move { to, .. } | Order::AttackMove { to, .. } => to,
                _ => self.world.units.bodies[ix].at,
            };
        }
    }

    /// Listeners hear of the new order before the end of the last, and can replace it with another.
    fn take_order(&mut self, ix: UnitIx, given: Given<'_>, order: Order) {
        let previous = self.replace_order(ix, order);
        self.announce_order(ix, given);
        self.order_ended(ix, previous, End::Interrupted);
        if matches!(order, Order::Cast(_)) {
            self.approach_cast(ix, given.overrides_pause);
        } else {
            self.attempt_item_order(ix);
        }
    }

    /// Carries out a plan that leaves the unit's order as it is.
    fn obey_in_stride(&mut self, ix: UnitIx, given: Given<'_>, plan: Plan) -> Result<(), Refusal> {
        let was_heard = self.announce_order(ix, given);
        match plan {
            Plan::InStride(ability) => {
                if was_heard {
                    self.check_cast(ix, ability, Aim::None)?;
                }
                self.cast_in_stride(ix, ability, Aim::None);
            }
            Plan::TurnOff(ability) => self.turn_off(ix, ability),
            Plan::SetAutocast(alias, is_on) => self.set_switch(ix, alias, is_on),
            Plan::Order(_) => {}
        }
        Ok(())
    }

    /// Says whether anybody heard.
    fn announce_order(&mut self, ix: UnitIx, given: Given<'_>) -> bool {
        let unit = self.world.units.handle(ix);
        let item = given.item.filter(|_| *given.action == Action::PickUp).map(ItemId::handle);
        let target = given.aim.place().filter(|_| item.is_none());
        self.may_listen_to(unit, Hook::Ordered)
            && self.offer(&mut GameEvent::Ordered {
                unit,
                order: given.name.map_or_else(|| self.order_name(given.action), str::to_owned),
                target,
                item,
            })
    }

    /// What the game calls an order.
    fn order_name(&self, action: &Action) -> String {
        match *action {
            Action::Hold => "holdposition".into(),
            Action::PickUp => "smart".into(),
            Action::Drop(_) => "dropitem".into(),
            Action::Cast(alias) => self.rules.order_name(alias, |names| &names.cast),
            Action::Autocast(alias, true) => {
                self.rules.order_name(alias, |names| &names.autocast_on)
            }
            Action::Autocast(alias, _) => self.rules.order_name(alias, |names| &names.autocast_off),
            _ => action.to_string(),
        }
    }

    /// An order that waits is checked when its turn comes.
    fn if_feasible(&self, ix: UnitIx, order: Order, waits: bool) -> Result<Order, Refusal> {
        if waits { Ok(order) } else { self.item_order_goal(ix, order).map(|_| order) }
    }

    fn if_mobile(&self, ix: UnitIx, order: Order, waits: bool) -> Result<Order, Refusal> {
        let stats = &self.world.units.stats[ix];
        let is_rooted = stats.conditions.contains(Conditions::ROOTED) && !waits;
        if is_rooted || !self.is_built_to_move(ix) { Err(Refusal::CannotMove) } else { Ok(order) }
    }

    /// Of several abilities with one order name, the first that accepts the order is meant.
    fn plan_first_ability(
        &mut self,
        ix: UnitIx,
        action: &Action,
        aim: Aim,
        start: Start,
    ) -> Result<Plan, Refusal> {
        let gained = if let Action::Named(name) = action { self.gain_form(ix, name) } else { None };
        let mut refusal = None;
        for intent in self.intents(ix, action) {
            match self.plan_ability(ix, intent, aim, start) {
                Err(reason) => drop(refusal.get_or_insert(reason)),
                accepted => return accepted,
            }
        }
        if let Some(alias) = gained {
            self.learn(ix, alias, 0)?;
        }
        Err(refusal.unwrap_or_else(|| Refusal::UnknownOrder(action.to_string())))
    }

    /// What an action might mean for a unit. Abilities that the map gave come before its type's.
    pub(super) fn intents(&self, ix: UnitIx, action: &Action) -> SmallVec<[Intent; 2]> {
        let name = match action {
            Action::Cast(alias) => return smallvec![Intent::Use(*alias)],
            Action::Autocast(alias, on) => return smallvec![Intent::Autocast(*alias, *on)],
            Action::Named(name) => name,
            _ => return SmallVec::new(),
        };
        let meanings = self.world.units.states[ix].abilities.iter().rev().filter_map(|learned| {
            let (alias, names) = (learned.alias, self.rules.order_names(learned.alias)?);
            // Some rows give one name for both on and off.
            let switches_on = !(learned.on && names.autocast_off.contains(name));
            [
                (&names.cast, Intent::Cast(alias)),
                (&names.turn_off, Intent::TurnOff(alias)),
                (&names.autocast_on, Intent::Autocast(alias, switches_on)),
                (&names.autocast_off, Intent::Autocast(alias, false)),
            ]
            .into_iter()
            .find_map(|(names, intent)| names.contains(name).then_some(intent))
        });
        meanings.collect()
    }

    /// Replaces the current order, and leaves the queue alone.
    pub(crate) fn begin_order(&mut self, ix: UnitIx, order: Order) {
        self.set_order(ix, order);
        self.act_on_order(ix);
    }

    /// Begins a cast, or deals with an item, if that is the unit's order and it is near enough.
    pub(super) fn act_on_order(&mut self, ix: UnitIx) {
        match self.world.units.orders[ix].order {
            Order::Cast(_) => self.approach_cast(ix, false),
            _ => self.attempt_item_order(ix),
        }
    }
}

impl Intent {
    pub(super) fn alias(self) -> Rawcode {
        let (Self::Use(alias)
        | Self::Cast(alias)
        | Self::TurnOff(alias)
        | Self::Autocast(alias, _)) = self;
        alias
    }
}
