//! A script's orders.

use ability_api::{Item, Unit};
use hotcast_model::{Action, EventKind};

use super::{ScriptActions, Target};
use crate::systems::orders::Given;
use crate::world::{Aim, ItemId};

/// How an order is given.
#[derive(Clone, Copy, Debug, Default)]
pub struct OrderOptions<'a> {
    /// What the script calls it, for those who hear of it.
    pub name: Option<&'a str>,
    /// Which of the unit's items it is about.
    pub item: Option<Item>,
    /// Whether it waits behind the unit's other orders.
    pub is_queued: bool,
}

impl ScriptActions<'_> {
    /// Gives it an order in place of its others, as a player would. A paused unit still obeys one that has no
    /// target and takes no time, such as a change of form; any other waits.
    pub fn order(&mut self, unit: Unit, action: &Action, target: Target) -> bool {
        self.order_with(unit, action, target, OrderOptions::default())
    }

    /// The same, with options.
    pub fn order_with(
        &mut self,
        unit: Unit,
        action: &Action,
        target: Target,
        options: OrderOptions<'_>,
    ) -> bool {
        let (aim, item) = match target {
            Target::None => (Aim::None, options.item),
            Target::Unit(unit) => (Aim::Unit(unit), options.item),
            Target::Item(item) => (Aim::None, options.item.or(Some(item))),
            Target::Point(at) if at.is_finite() => {
                (Aim::Point(self.0.world.clamp(at)), options.item)
            }
            Target::Point(_) => return false,
        };
        let given = Given {
            item: item.map(ItemId::of),
            queued: options.is_queued,
            name: options.name,
            overrides_pause: true,
            ..Given::new(action, aim)
        };
        self.ask(unit, |sim, ix| {
            let outcome = sim.give_order(ix, given);
            // Scripts try orders all the time, so a refusal is only for the trace.
            if let Err(reason) = &outcome {
                sim.record(|world| EventKind::Refused {
                    is_scripted: true,
                    unit: world.name(ix),
                    ability: action.to_string(),
                    reason: reason.to_string(),
                });
            }
            outcome.is_ok()
        })
    }

    /// Drops the orders that wait behind its present one.
    pub fn clear_queue(&mut self, unit: Unit) -> bool {
        self.on_living(unit, |sim, ix| sim.world.units.orders[ix].queue.clear())
    }

    /// Ends its present order. It goes on to the next.
    pub fn end_order(&mut self, unit: Unit) -> bool {
        self.on_living(unit, |sim, ix| sim.finish_order(ix))
    }

    /// Calls off the swing that it has begun.
    pub fn interrupt_swing(&mut self, unit: Unit) -> bool {
        self.on_living(unit, |sim, ix| sim.world.units.orders[ix].swing = None)
    }
}
