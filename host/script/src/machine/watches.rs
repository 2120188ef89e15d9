//! The events that are found by looking once a tick: regions, ranges and limits.

use std::collections::BTreeSet;
use std::mem;

use ability_api::Unit;

use super::{Machine, event};
use crate::state::{Context, Gauge, Listener, Region, Trigger, Watch, Watched};
use crate::value::Handle;

/// The largest radius of a unit that a range event allows for.
const WIDEST_UNIT: f32 = 256.0;
/// The game's `limitop`s.
const LESS: Handle = Handle(0);
const AT_MOST: Handle = Handle(1);
const EQUAL: Handle = Handle(2);
const AT_LEAST: Handle = Handle(3);
const GREATER: Handle = Handle(4);

impl Machine<'_, '_> {
    /// Has a trigger wait for a change from how things are now. Gives the `event` handle.
    pub(crate) fn watch(&mut self, watched: Watched, listener: Listener) -> Option<Handle> {
        self.get::<Trigger>(listener.trigger)?;
        let (inside, was_met) = match watched {
            Watched::Entering(_) | Watched::Leaving(_) => (self.occupants(watched)?, false),
            Watched::Range { .. } => Default::default(),
            Watched::Limit { .. } => (BTreeSet::new(), self.is_met(watched)?),
        };
        let handle = self.admit_event(true)?;
        if let Watched::Limit { gauge: Gauge::Unit { unit, .. }, .. } = watched {
            // Nothing announces this. It has the script told of the hits and heals that may meet the limit.
            let marks = self.state.listeners.entry((event::UNIT_LIMIT, unit)).or_default();
            marks.retain(|mark| self.state.heap.is_live(mark.trigger));
            marks.push(listener);
        }
        let serial = self.state.registrations;
        self.state.registrations = serial.wrapping_add(1);
        self.state.watches.insert(serial, Watch { listener, watched, inside, was_met });
        Some(handle)
    }

    pub(super) fn check_watches(&mut self) {
        for serial in Vec::from_iter(self.state.watches.keys().copied()) {
            self.check_watch(serial);
        }
    }

    /// A unit's life or mana has just changed.
    pub(crate) fn check_limits_of(&mut self, widget: Handle) {
        if self.state.listeners.contains_key(&(event::UNIT_LIMIT, widget)) {
            let watches = self.state.watches.iter();
            let of_unit = watches.filter(|(_, it)| {
                matches!(it.watched, Watched::Limit { gauge: Gauge::Unit { unit, .. }, .. } if unit == widget)
            });
            for serial in Vec::from_iter(of_unit.map(|(&serial, _)| serial)) {
                self.check_watch(serial);
            }
        }
    }

    fn check_watch(&mut self, serial: u64) -> Option<()> {
        let &Watch { listener, watched, .. } = self.state.watches.get(&serial)?;
        self.get::<Trigger>(listener.trigger)?;
        let (event, other) = match watched {
            Watched::Entering(region) => (event::ENTER_REGION, region),
            Watched::Leaving(region) => (event::LEAVE_REGION, region),
            Watched::Range { .. } => (event::IN_RANGE, Handle::NULL),
            Watched::Limit { gauge, .. } => {
                let is_met = self.is_met(watched)?;
                if !mem::replace(&mut self.state.watches.get_mut(&serial)?.was_met, is_met)
                    && is_met
                {
                    self.fire(listener, limit_context(gauge));
                }
                return Some(());
            }
        };
        let mut now = self.occupants(watched)?;
        let before = mem::take(&mut self.state.watches.get_mut(&serial)?.inside);
        // A hero who waits for revival has not left, and a unit that is removed never does.
        let mut left = Vec::from_iter(before.difference(&now).copied());
        left.retain(|&unit| match (self.world.actor(unit), self.get::<Region>(other)) {
            (Some(actor), Some(region)) if region.contains(actor.at()) => !now.insert(unit),
            (actor, _) => actor.is_some_and(|actor| !actor.has_left()),
        });
        let movers = if event == event::LEAVE_REGION {
            left
        } else {
            now.difference(&before).copied().collect()
        };
        self.state.watches.get_mut(&serial)?.inside = now;
        for unit in movers {
            let Some(owner) = self.world.actor(unit).map(|actor| actor.owner()) else { continue };
            let (widget, player) = (self.state.heap.unit(unit), Handle::of_player(owner));
            self.fire(listener, Context { event, player, widget, other, ..Context::default() });
        }
        Some(())
    }

    pub(super) fn occupants(&mut self, watched: Watched) -> Option<BTreeSet<Unit>> {
        let mut units = match watched {
            Watched::Range { unit, range } => {
                let (middle, at) = self.actor(unit).map(|actor| (actor.unit(), actor.at()))?;
                let mut near = self.world.within(at, range + WIDEST_UNIT);
                let is_near = |unit| {
                    self.world.actor(unit).is_some_and(|it| it.is_alive() && it.gap_to(at) <= range)
                };
                near.retain(|&unit| unit != middle && is_near(unit));
                near
            }
            _ => {
                let region = self.state.heap.get::<Region>(watched.subject()?)?;
                let mut near =
                    region.bounds().map(|it| self.world.all_inside(it)).unwrap_or_default();
                near.retain(|&unit| {
                    self.world.actor(unit).is_some_and(|it| region.contains(it.at()))
                });
                near
            }
        };
        units.retain(|&unit| self.world.actor(unit).is_some_and(|actor| !actor.is_destructable()));
        Some(units.into_iter().collect())
    }

    fn is_met(&self, watched: Watched) -> Option<bool> {
        let Watched::Limit { gauge, comparison, limit } = watched else { return None };
        let value = match gauge {
            Gauge::Hour => self.world.hour(),
            Gauge::Unit { unit, state } => self.unit_state(unit, state)?,
            Gauge::Player { player, state } => self.player_state(player.player()?, state) as f32,
        };
        Some(match comparison {
            // The hour goes in steps and would never be equal, so it counts as soon as it has come.
            EQUAL if matches!(gauge, Gauge::Hour) => (value - limit + 24.0) % 24.0 < 1.0,
            _ => compare(value, comparison, limit),
        })
    }
}

pub(super) fn compare(value: f32, comparison: Handle, limit: f32) -> bool {
    match comparison {
        LESS => value < limit,
        AT_MOST => value <= limit,
        EQUAL => value == limit,
        AT_LEAST => value >= limit,
        GREATER => value > limit,
        _ => value != limit,
    }
}

fn limit_context(gauge: Gauge) -> Context {
    let context = Context::default();
    match gauge {
        Gauge::Hour => Context { event: event::GAME_LIMIT, ..context },
        Gauge::Unit { unit, state } => {
            Context { event: event::UNIT_LIMIT, widget: unit, other: state, ..context }
        }
        Gauge::Player { player, state } => {
            Context { event: event::PLAYER_LIMIT, player, other: state, ..context }
        }
    }
}
