//! Units that enter and leave regions at a stroke, by being made or moved. As in the game, the filter runs at once
//! and the trigger when the thread is over. Those that walk are found by [`watches`](super::watches).

use std::ops::Bound;

use ability_api::Unit;

use super::{Machine, event};
use crate::state::{Context, Due, Listener, Micros, Region, Trigger, Watched};
use crate::value::Handle;

impl Machine<'_, '_> {
    /// Tells the region events where a unit is now.
    pub(crate) fn cross_regions(&mut self, unit: Unit) {
        // A filter may register more, or move the unit again.
        let (mut after, end) = (Bound::Unbounded, Bound::Excluded(self.state.registrations));
        while let Some((serial, listener, context)) = self.next_crossing(unit, (after, end)) {
            after = Bound::Excluded(serial);
            let is_on = self.get::<Trigger>(listener.trigger).is_some_and(|it| !it.is_disabled);
            if is_on && self.passes(listener.filter, context) {
                // Triggers that send a unit to and fro must not keep the tick from ending.
                let is_chained =
                    [event::ENTER_REGION, event::LEAVE_REGION].contains(&self.context.event);
                let time = if is_chained { self.deadline(Micros::default()) } else { self.now() };
                self.state.agenda.add(time, Due::Crossing(context.into()));
            }
        }
    }

    /// Brings the region events in a range up to date, as far as the first that the unit sets off.
    fn next_crossing(
        &mut self,
        unit: Unit,
        serials: (Bound<u64>, Bound<u64>),
    ) -> Option<(u64, Listener, Context)> {
        let actor = self.world.actor(unit).filter(|it| !(it.is_destructable() || it.has_left()))?;
        let (at, player, heap) = (actor.at(), Handle::of_player(actor.owner()), &self.state.heap);
        let (serial, listener, event, other) =
            self.state.watches.range_mut(serials).find_map(|(&serial, watch)| {
                let (event, region) = match watch.watched {
                    Watched::Entering(region) => (event::ENTER_REGION, region),
                    Watched::Leaving(region) => (event::LEAVE_REGION, region),
                    _ => return None,
                };
                let is_inside = heap.get::<Region>(region)?.contains(at);
                let has_crossed =
                    if is_inside { watch.inside.insert(unit) } else { watch.inside.remove(&unit) };
                (has_crossed && is_inside == (event == event::ENTER_REGION)).then_some((
                    serial,
                    watch.listener,
                    event,
                    region,
                ))
            })?;
        let widget = self.state.heap.unit(unit);
        let mut context = Context {
            event,
            trigger: listener.trigger,
            player,
            widget,
            other,
            ..Context::default()
        };
        context.filtered.unit = widget;
        Some((serial, listener, context))
    }

    pub(super) fn fire_crossing(&mut self, context: Context) {
        let is_there = self.actor(context.widget).is_some_and(|actor| !actor.has_left());
        if is_there && self.state.heap.is_live(context.other) {
            self.fire(Listener { trigger: context.trigger, filter: Handle::NULL }, context);
        }
    }

    /// A region has changed its shape. Those that it now holds, or no longer does, have not crossed.
    pub(crate) fn recount_region(&mut self, region: Handle) {
        let of_region =
            self.state.watches.iter().filter(|(_, it)| it.watched.subject() == Some(region));
        for (serial, watched) in Vec::from_iter(of_region.map(|(&serial, it)| (serial, it.watched)))
        {
            if let Some(inside) = self.occupants(watched)
                && let Some(watch) = self.state.watches.get_mut(&serial)
            {
                watch.inside = inside;
            }
        }
    }
}
