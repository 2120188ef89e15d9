//! The commands of the map and of players, which name units and are reported if they are refused.

use ability_api::{Conditions, Millis, Unit};
use hotcast_model::{Action, Command, EventKind, TimedCommand};

use super::orders::Given;
use crate::Sim;
use crate::world::{Aim, Refusal, UnitIx};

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
            let is_editing =
                matches!(action, Action::Learn(..) | Action::LearnSkill(_) | Action::Fire(_));
            let outcome = if !is_editing
                && self.world.units.stats[ix].conditions.contains(Conditions::UNCOMMANDABLE)
            {
                Err(Refusal::Uncommandable)
            } else {
                self.give_order(ix, Given { item, queued, slack, ..Given::new(action, aim) })
            };
            if let Err(reason) = outcome {
                let alias = self.intents(ix, &command.action).first().map(|intent| intent.alias());
                let action = alias.map_or_else(|| command.action.clone(), Action::Cast);
                self.refuse(ix, &action, reason);
            }
            self.settle();
        }
    }

    pub(super) fn refuse(&mut self, ix: UnitIx, action: &Action, reason: Refusal) {
        self.notice(|world| {
            let action = match *action {
                Action::Cast(alias) => &Action::Named(world.volley.ability_key(alias)),
                _ => action,
            };
            refusal(world.name(ix), action, reason)
        });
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
}

fn refusal(unit: String, action: &Action, reason: Refusal) -> EventKind {
    EventKind::Refused {
        unit,
        ability: action.to_string(),
        reason: reason.to_string(),
        is_scripted: false,
    }
}
