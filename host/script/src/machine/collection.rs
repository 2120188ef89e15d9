//! Drops the objects that nothing can reach, and reports the effects among them.

use std::collections::BTreeSet;

use ability_api::Millis;
use hotcast_diagnostic::quote;

use super::Machine;
use crate::array::Array;
use crate::state::{Due, Object, State};
use crate::value::{Handle, Value};

/// The least time between collections, and how many references add a millisecond to it. So a large script
/// is collected seldom, and the cost for each second of play has a ceiling.
const PAUSE: Millis = Millis(100);
const REFERENCES_A_MILLISECOND: usize = 50;

impl State {
    /// Drops the registered events that can never come, and counts the rest.
    pub(super) fn forget_ended_events(&mut self) {
        let Self { heap, listeners, watches, variables, .. } = self;
        listeners.retain(|(_, subject), listeners| {
            listeners.retain(|listener| heap.is_live(listener.trigger));
            heap.is_live(*subject) && !listeners.is_empty()
        });
        watches.retain(|_, watch| {
            let mut needed = watch.watched.subject().into_iter().chain([watch.listener.trigger]);
            needed.all(|handle| heap.is_live(handle))
        });
        variables.retain(|_, watches| {
            watches.retain(|watch| heap.is_live(watch.trigger));
            !watches.is_empty()
        });
        let listening: usize = listeners.values().map(Vec::len).sum();
        self.registered =
            listening + watches.len() + variables.values().map(Vec::len).sum::<usize>();
    }
}

impl Machine<'_, '_> {
    /// No thread may be running.
    pub(super) fn collect(&mut self) {
        let mut pending = self.roots();
        let (mut kept, mut work) = (BTreeSet::new(), 0);
        while let Some(handle) = pending.pop() {
            work += 1;
            if let Some(object) = self.state.heap.object(handle)
                && kept.insert(handle)
            {
                object.each_reference(|reference| pending.push(reference));
            }
        }
        for object in self.state.heap.sweep(&kept) {
            self.report_lost(&object);
        }
        self.state.has_run = false;
        self.state.next_collection =
            self.world.now() + PAUSE + Millis((work / REFERENCES_A_MILLISECOND) as u32);
    }

    /// Forgets what can never fire or be found again, and gives all that is still in use.
    fn roots(&mut self) -> Vec<Handle> {
        let State { globals, arrays, heap, agenda, .. } = &mut self.state;
        let world = &*self.world;
        let mut roots = Vec::new();
        let mut handled = BTreeSet::new();
        for due in agenda.entries() {
            match due {
                Due::Timer(timer) => roots.push(*timer),
                Due::Waking(thread) => {
                    handled.insert(thread.context.item);
                    roots.extend(thread.references());
                }
                Due::Crossing(context) => roots.extend(context.references()),
                Due::Death(_) | Due::Blast(_) => {}
            }
        }
        roots.extend(heap.prune(
            |unit| world.actor(unit).is_some(),
            |item, handle| world.item(item).is_some() || handled.contains(&handle),
        ));
        roots.extend(
            globals.iter().chain(arrays.iter().flat_map(Array::values)).map(Value::reference),
        );

        self.state.forget_ended_events();
        let State { heap, listeners, watches, variables, .. } = &self.state;
        roots.extend(variables.values().flatten().map(|watch| watch.trigger));
        let waiting =
            listeners.values().flatten().chain(watches.values().map(|watch| &watch.listener));
        roots.extend(waiting.flat_map(|listener| [listener.trigger, listener.filter]));
        roots.extend(watches.values().filter_map(|watch| watch.watched.subject()));
        roots.extend(heap.objects().filter_map(|(handle, object)| {
            matches!(object, Object::Deformation(it) if it.ends > world.now()).then_some(handle)
        }));
        roots
    }

    /// It goes on showing, as it does in the game, unless it goes with a unit that is dead or removed.
    fn report_lost(&mut self, object: &Object) {
        let is_gone = |unit| self.world.actor(unit).is_none_or(|actor| !actor.is_alive());
        let (site, what) = match object {
            Object::Effect(effect) if !effect.on.is_some_and(is_gone) => {
                (effect.made_at, format!("effect {}", quote(&effect.art.shown())))
            }
            Object::Bolt(bolt) => (bolt.made_at, format!("lightning `{}`", bolt.style)),
            _ => return,
        };
        if self.state.reported.insert(site) {
            let place = self.program.place(site);
            let help = "so nothing can destroy it; keep it in a variable until it is destroyed";
            self.world
                .warn(format!("{place}: the last handle of the {what} made here was lost, {help}"));
        }
    }
}
