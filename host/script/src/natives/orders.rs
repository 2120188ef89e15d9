//! Orders, by name and by id.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ability_api::Rawcode;
use hotcast_model::{Action, OrderNames};
use hotcast_sim::script::{OrderOptions, Target};

use super::{id_of, point, rawcode};
use crate::machine::Machine;
use crate::value::{Handle, Text};

/// Orders that only the loaded abilities know are numbered from here, past all of the game's.
const FIRST_OWN: i32 = 860_000;

/// In the file, a number gives the next name's id, and each name after that has the next.
static NAMES: LazyLock<BTreeMap<i32, &str>> = LazyLock::new(|| {
    let mut next = 0;
    let entries = include_str!("orders.txt").split_whitespace().filter_map(|word| {
        next = word.parse().unwrap_or(next + 1);
        word.starts_with(char::is_alphabetic).then_some((next - 1, word))
    });
    entries.collect()
});
static IDS: LazyLock<BTreeMap<&str, i32>> =
    LazyLock::new(|| NAMES.iter().map(|(id, name)| (*name, *id)).collect());

natives! { cx;
    OrderId(name: string) -> integer = cx.order_id(&name.shown().to_lowercase());
    OrderId2String(id: integer) -> string = cx.order_name(id)?;
    GetUnitCurrentOrder(unit: unit) -> integer = cx.order_id(&cx.actor(unit)?.order()?);

    IssueImmediateOrder(unit: unit, order: string) -> boolean = cx.issue(unit, &order, Target::None)?;
    IssuePointOrder(unit: unit, order: string, x: real, y: real) -> boolean = cx.issue(unit, &order, point(x, y))?;
    IssuePointOrderLoc(unit: unit, order: string, at: location) -> boolean = cx.issue(unit, &order, Target::Point(cx.point(at)?))?;
    IssueTargetOrder(unit: unit, order: string, target: widget) -> boolean = cx.issue(unit, &order, cx.target(target)?)?;
    IssueImmediateOrderById(unit: unit, order: integer) -> boolean = cx.issue(unit, &cx.order_name(order)?, Target::None)?;
    IssuePointOrderById(unit: unit, order: integer, x: real, y: real) -> boolean = cx.issue(unit, &cx.order_name(order)?, point(x, y))?;
    IssuePointOrderByIdLoc(unit: unit, order: integer, at: location) -> boolean =
        cx.issue(unit, &cx.order_name(order)?, Target::Point(cx.point(at)?))?;
    IssueTargetOrderById(unit: unit, order: integer, target: widget) -> boolean =
        cx.issue(unit, &cx.order_name(order)?, cx.target(target)?)?;

    IssueInstantPointOrder(unit: unit, order: string, x: real, y: real, _instant: widget) -> boolean = cx.issue(unit, &order, point(x, y))?;
    IssueInstantTargetOrder(unit: unit, order: string, target: widget, _instant: widget) -> boolean = cx.issue(unit, &order, cx.target(target)?)?;
    IssueInstantPointOrderById(unit: unit, order: integer, x: real, y: real, _instant: widget) -> boolean =
        cx.issue(unit, &cx.order_name(order)?, point(x, y))?;
    IssueInstantTargetOrderById(unit: unit, order: integer, target: widget, _instant: widget) -> boolean =
        cx.issue(unit, &cx.order_name(order)?, cx.target(target)?)?;

    BlzQueueImmediateOrderById(unit: unit, order: integer) -> boolean = cx.give_order(unit, &cx.order_name(order)?, Target::None, true)?;
    BlzQueuePointOrderById(unit: unit, order: integer, x: real, y: real) -> boolean = cx.give_order(unit, &cx.order_name(order)?, point(x, y), true)?;
    BlzQueueTargetOrderById(unit: unit, order: integer, target: widget) -> boolean =
        cx.give_order(unit, &cx.order_name(order)?, cx.target(target)?, true)?;
    BlzGetUnitOrderCount(unit: unit) -> integer = cx.actor(unit)?.order_count() as i32;
    BlzUnitClearOrders(unit: unit, only_queued: boolean) = cx.act_on(unit, |world, it| world.clear_queue(it) && (only_queued || world.end_order(it)))?;
    BlzUnitForceStopOrder(unit: unit, clear_queue: boolean) = cx.act_on(unit, |world, it| (!clear_queue || world.clear_queue(it)) && world.end_order(it))?;
    BlzUnitInterruptAttack(unit: unit) = cx.act_on(unit, |world, it| world.interrupt_swing(it))?;

    GroupImmediateOrder(group: group, order: string) -> boolean = cx.issue_all(group, &order, Target::None)?;
    GroupPointOrder(group: group, order: string, x: real, y: real) -> boolean = cx.issue_all(group, &order, point(x, y))?;
    GroupPointOrderLoc(group: group, order: string, at: location) -> boolean = cx.issue_all(group, &order, Target::Point(cx.point(at)?))?;
    GroupTargetOrder(group: group, order: string, target: widget) -> boolean = cx.issue_all(group, &order, cx.target(target)?)?;
    GroupImmediateOrderById(group: group, order: integer) -> boolean = cx.issue_all(group, &cx.order_name(order)?, Target::None)?;
    GroupPointOrderById(group: group, order: integer, x: real, y: real) -> boolean = cx.issue_all(group, &cx.order_name(order)?, point(x, y))?;
    GroupPointOrderByIdLoc(group: group, order: integer, at: location) -> boolean =
        cx.issue_all(group, &cx.order_name(order)?, Target::Point(cx.point(at)?))?;
    GroupTargetOrderById(group: group, order: integer, target: widget) -> boolean =
        cx.issue_all(group, &cx.order_name(order)?, cx.target(target)?)?;
}

impl Machine<'_, '_> {
    /// An ability whose row names no order goes by its own id. An order that nothing knows is 0.
    pub(crate) fn order_id(&mut self, name: &str) -> i32 {
        if let Some(id) = IDS.get(name).copied().or_else(|| self.alias(name).map(id_of)) {
            return id;
        }
        let orders = &mut self.state.orders;
        let has_it = |OrderNames { cast, turn_off, autocast_on, autocast_off }: &OrderNames| {
            [cast, turn_off, autocast_on, autocast_off]
                .into_iter()
                .flatten()
                .any(|known| known == name)
        };
        let position = orders.iter().position(|known| known == name).or_else(|| {
            self.world.tables().abilities.rows().iter().find(|row| has_it(&row.orders))?;
            orders.push(name.to_owned());
            Some(orders.len() - 1)
        });
        position.map_or(0, |position| FIRST_OWN + position as i32)
    }

    fn alias(&self, name: &str) -> Option<Rawcode> {
        Rawcode::new(name).filter(|id| self.world.tables().abilities.get(*id).is_some())
    }

    fn order_name(&self, id: i32) -> Option<Text> {
        let own = || self.state.orders.get(usize::try_from(id.checked_sub(FIRST_OWN)?).ok()?);
        let named = NAMES.get(&id).map(Text::new).or_else(|| own().map(Text::new));
        named.or_else(|| Some(Text::new(self.alias(&rawcode(id).to_string())?.to_string())))
    }

    fn issue(&mut self, unit: Handle, order: &Text, target: Target) -> Option<bool> {
        self.give_order(unit, order, target, false)
    }

    fn give_order(
        &mut self,
        unit: Handle,
        order: &Text,
        target: Target,
        is_queued: bool,
    ) -> Option<bool> {
        let (unit, owner) = self.actor(unit).map(|actor| (actor.unit(), actor.owner()))?;
        let is_foe = |other| {
            self.world.actor(other).is_some_and(|other| self.is_hostile(owner, other.owner()))
        };
        let name = order.shown().to_lowercase();
        let action = match (name.as_str(), target) {
            ("smart", Target::Item(_)) => Action::PickUp,
            ("smart", Target::Unit(other)) if is_foe(other) => Action::Attack,
            ("smart" | "move", _) => Action::Move,
            ("attack" | "attackonce", _) => Action::Attack,
            ("patrol", _) => Action::Patrol,
            ("stop", _) => Action::Stop,
            ("holdposition", _) => Action::Hold,
            (name, _) => {
                self.alias(&order.shown()).map_or_else(|| Action::Named(name.into()), Action::Cast)
            }
        };
        let name = Some(name.as_str()).filter(|_| !matches!(action, Action::Cast(_)));
        Some(self.act(|world| {
            world.order_with(unit, &action, target, OrderOptions { name, is_queued, item: None })
        }))
    }

    fn issue_all(&mut self, group: Handle, order: &Text, target: Target) -> Option<bool> {
        let units: Vec<_> = self.units_of(group)?.collect();
        let obeying = units.into_iter().filter(|&it| self.issue(it, order, target) == Some(true));
        Some(obeying.count() > 0)
    }
}
