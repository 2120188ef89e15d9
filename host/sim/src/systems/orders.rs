//! From commands to units' orders.

use ability_api::{Conditions, Millis, Rawcode, Unit};
use hotcast_model::{Action, Command, EventKind, TimedCommand};
use smallvec::{SmallVec, smallvec};

use crate::Sim;
use crate::events::happening::{Happening, Target};
use crate::world::{Aim, ItemId, Order, Refusal, UnitIx};

/// How many orders can wait behind a unit's current one.
const QUEUE_LIMIT: usize = 64;

/// The map's own orders. They are no part of the world, so that a map can be edited or a save loaded
/// and the later ones still come.
#[derive(Default)]
pub(crate) struct Schedule {
    /// In file order, each with its position there.
    orders: Vec<(usize, TimedCommand)>,
    next: usize,
}

impl Schedule {
    /// Sorts the orders by tick, and skips those that the ticks before `now` have given.
    pub(crate) fn seek(&mut self, now: Millis, step: Millis) {
        let tick = |time: Millis| time.0.div_ceil(step.0.max(1));
        self.orders.sort_by_key(|(position, order)| (tick(order.time), *position));
        self.next = self.orders.partition_point(|(_, order)| tick(order.time) < tick(now));
    }

    fn pop_due(&mut self, now: Millis) -> Option<Command> {
        let (_, order) = self.orders.get(self.next).filter(|(_, order)| order.time <= now)?;
        self.next += 1;
        Some(order.command.clone())
    }
}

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
}

impl Sim {
    /// Replaces the map's own orders. Those whose time has passed are not given.
    pub fn set_orders(&mut self, orders: Vec<TimedCommand>) {
        self.schedule.orders = orders.into_iter().enumerate().collect();
        self.schedule.seek(self.world.now, self.world.step);
    }

    pub(crate) fn run_orders(&mut self, commands: &[Command]) {
        while let Some(command) = self.schedule.pop_due(self.world.now) {
            self.command(&command);
        }
        commands.iter().for_each(|command| self.command(command));
    }

    fn command(&mut self, command: &Command) {
        if let Some(outcome) = self.run_editing_command(command) {
            return outcome.unwrap_or_else(|reason| {
                self.notice(|_| refusal("the map".into(), &command.action, reason))
            });
        }
        let mut units = Vec::new();
        for name in &command.units {
            let before = units.len();
            self.world.units_named(name, &mut units);
            if units.len() == before {
                self.notice(|_| refusal(name.clone(), &command.action, Refusal::Absent));
            }
        }
        let aim = match &command.aim {
            hotcast_model::Aim::None => Aim::None,
            hotcast_model::Aim::Unit(name) => {
                Aim::Unit(self.world.unit_named(name).unwrap_or_default())
            }
            hotcast_model::Aim::Point(point) => Aim::Point(self.world.clamp(*point)),
        };
        let item = match (&command.action, &command.aim) {
            (Action::PickUp, hotcast_model::Aim::Unit(name)) => self.item_named(name),
            _ => None,
        };
        let (action, queued, slack) = (&command.action, command.queued, self.room_for(&units));
        for unit in units {
            let Some(ix) = self.world.units.find(unit) else { continue };
            if let Err(reason) = self.give_order(ix, Given { action, aim, item, queued, slack }) {
                let alias = self.intents(ix, &command.action).first().map(|intent| intent.alias());
                let action = alias.map_or_else(|| command.action.clone(), Action::Cast);
                self.refuse(ix, &action, reason);
            }
            self.settle();
        }
    }

    pub(super) fn refuse(&mut self, ix: UnitIx, action: &Action, reason: Refusal) {
        self.notice(|world| refusal(world.name(ix), action, reason));
    }

    /// The radius of a circle that these units fit in, loosely packed; none for one alone.
    fn room_for(&self, units: &[Unit]) -> f32 {
        let slots = units.iter().skip(1).filter_map(|&unit| self.world.units.find(unit));
        1.6 * slots
            .map(|ix| self.world.units.stats[ix].radius)
            .map(|radius| radius * radius)
            .sum::<f32>()
            .sqrt()
    }

    pub(crate) fn give_order(&mut self, ix: UnitIx, given: Given<'_>) -> Result<(), Refusal> {
        if matches!(given.action, Action::Fire(_) | Action::Learn(..)) {
            return self.obey(ix, given);
        }
        let picked = given.item.filter(|_| *given.action == Action::PickUp);
        let ordered = |sim: &Self| Happening::Ordered {
            unit: sim.world.units.handle(ix),
            order: sim.order_name(given.action),
            target: picked.map_or(given.aim.into(), |item| Target::Item(item.handle())),
        };
        self.happen_unless_refused(ordered, |sim| sim.obey(ix, given))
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

    fn obey(&mut self, ix: UnitIx, given: Given<'_>) -> Result<(), Refusal> {
        let Given { action, aim, item, queued, slack } = given;
        if !self.world.units.is_alive(ix) {
            return Err(Refusal::Dead);
        }
        if self.world.units.stats[ix].conditions.contains(Conditions::ABSENT) {
            return Err(Refusal::Absent);
        }
        let waits =
            queued && !matches!(self.world.units.orders[ix].order, Order::Idle | Order::Hold);
        let order = match (action, aim) {
            (Action::Stop, _) => Order::Idle,
            (Action::Hold, _) => Order::Hold,
            (Action::Move | Action::Attack, Aim::None) => {
                return Err(Refusal::NeedsTargetOrPoint);
            }
            (Action::Move, Aim::Point(to)) => {
                self.if_mobile(ix, Order::Move { to, slack }, waits)?
            }
            (Action::Attack, Aim::Point(to)) => {
                self.if_mobile(ix, Order::AttackMove { to, slack }, waits)?
            }
            (Action::Move, Aim::Unit(leader)) => {
                let target =
                    self.world.units.find_living(leader).ok_or(Refusal::TargetDeadOrGone)?;
                self.check_aim(ix, target)?;
                self.if_mobile(ix, Order::Follow(leader), waits)?
            }
            (Action::PickUp, _) => {
                self.if_feasible(ix, Order::PickUp(item.ok_or(Refusal::ItemGone)?), waits)?
            }
            (Action::Drop(item_type), _) => self.if_feasible(
                ix,
                Order::Drop(item.map_or_else(|| self.carried(ix, *item_type), Ok)?, aim),
                waits,
            )?,
            (Action::Use(item_type), _) => {
                match self.item_order(
                    ix,
                    item.map_or_else(|| self.carried(ix, *item_type), Ok)?,
                    aim,
                    waits,
                )? {
                    Some(order) => order,
                    None => return Ok(()),
                }
            }
            (Action::Fire(firing), _) => return self.obey_firing(ix, firing, aim),
            (Action::Learn(alias, level), _) => return self.learn(ix, *alias, *level),
            (Action::Attack, Aim::Unit(foe)) => self.attack_order(ix, foe)?,
            (action, _) => match self.first_ability_order(ix, action, aim, waits)? {
                Some(order) => order,
                None => return Ok(()),
            },
        };
        if let Some(post) = &mut self.world.units.states[ix].post {
            *post = self.world.units.bodies[ix].at;
            if let Order::Move { to, .. } | Order::AttackMove { to, .. } = order {
                *post = to;
            }
        }
        let queue = &mut self.world.units.orders[ix].queue;
        if !waits {
            queue.clear();
            self.begin_order(ix, order);
        } else if queue.len() < QUEUE_LIMIT {
            queue.push_back(order);
        } else {
            return Err(Refusal::QueueFull(QUEUE_LIMIT));
        }
        Ok(())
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
    fn first_ability_order(
        &mut self,
        ix: UnitIx,
        action: &Action,
        aim: Aim,
        waits: bool,
    ) -> Result<Option<Order>, Refusal> {
        let gained = if let Action::Named(name) = action { self.gain_form(ix, name) } else { None };
        let mut refusal = None;
        for intent in self.intents(ix, action) {
            match self.ability_order(ix, intent, aim, waits) {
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
    fn intents(&self, ix: UnitIx, action: &Action) -> SmallVec<[Intent; 2]> {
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
            Order::Cast(_) => self.approach_cast(ix),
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

fn refusal(unit: String, action: &Action, reason: Refusal) -> EventKind {
    EventKind::Refused { unit, ability: action.to_string(), reason: reason.to_string() }
}
