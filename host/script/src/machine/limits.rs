//! The limits on a script's registered events and on its memory.

use super::{Fault, Machine};
use crate::array::Array;
use crate::state::{Due, Object, State, Thread};
use crate::value::{Handle, Value};

/// The most events that can be registered at once, and the most of those that are looked for in each tick.
pub(super) const MOST_EVENTS: usize = 200_000;
pub(super) const MOST_WATCHES: usize = 10_000;
/// The most that a script can hold. Sizes are fixed numbers, so that every machine stops a script at the same moment.
pub(super) const MOST_BYTES: usize = 256 << 20;
/// It is measured again when it may have grown by this much.
pub(super) const MEASURING_STEP: usize = MOST_BYTES / 4;
const VALUE_BYTES: usize = 32;
pub(super) const OBJECT_BYTES: usize = 64;

/// A string counts wherever it is held, since a save holds it so.
pub(super) fn size_of_value(value: &Value) -> usize {
    match value {
        Value::String(text) => VALUE_BYTES + text.bytes().len(),
        _ => VALUE_BYTES,
    }
}

fn size_of_values<'a>(values: impl IntoIterator<Item = &'a Value>) -> usize {
    values.into_iter().map(size_of_value).sum()
}

/// Sets an element, and gives the most that this can have added.
#[inline(always)]
pub(super) fn growth_of(array: &mut Array, index: i32, value: Value) -> usize {
    let text = size_of_value(&value) - VALUE_BYTES;
    if array.set(index, value) { text + Array::room_for(index) } else { text }
}

fn size_of_array(array: &Array) -> usize {
    let texts = array.values().map(|value| size_of_value(value) - VALUE_BYTES);
    array.room() + texts.sum::<usize>()
}

fn size_of_thread(thread: &Thread) -> usize {
    let waiting = thread.waiting.len() * size_of::<u32>();
    OBJECT_BYTES
        + waiting
        + size_of_values(&thread.stack)
        + thread.arrays.iter().map(size_of_array).sum::<usize>()
}

fn size_of_object(object: &Object) -> usize {
    OBJECT_BYTES
        + match object {
            Object::Hashtable(table) => size_of_values(table.values()),
            Object::Cache(cache) => {
                size_of_values(cache.values())
                    + cache
                        .0
                        .keys()
                        .map(|(a, b, _)| a.bytes().len() + b.bytes().len())
                        .sum::<usize>()
            }
            Object::Group(group) => group.cells() * VALUE_BYTES,
            Object::Region(region) => region.cells() * VALUE_BYTES,
            Object::Pool(pool) => pool.cells() * VALUE_BYTES,
            Object::Trigger(it) => (it.conditions.len() + it.actions.len()) * VALUE_BYTES,
            Object::Phrase(phrase) => phrase.text.bytes().len(),
            Object::Effect(effect) => effect.art.bytes().len(),
            _ => 0,
        }
}

impl State {
    #[inline]
    pub(crate) fn count_growth(&mut self, bytes: usize) {
        self.unmeasured = self.unmeasured.saturating_add(bytes);
    }

    fn size(&self) -> usize {
        let arrays = self.arrays.iter().map(size_of_array);
        let objects = self.heap.objects().map(|(_, object)| size_of_object(object));
        let waits = self.agenda.entries().map(|due| match due {
            Due::Waking(thread) => size_of_thread(thread),
            _ => OBJECT_BYTES,
        });
        let strings = self.string_ids.keys().map(|text| text.bytes().len());
        size_of_values(&self.globals)
            + arrays.chain(objects).chain(waits).chain(strings).sum::<usize>()
    }
}

impl Machine<'_, '_> {
    /// Stops the whole script once it holds too much, since ending one thread would free nothing.
    #[inline]
    pub(super) fn check_memory(&mut self, running: &mut Thread) -> Result<(), Fault> {
        if self.state.unmeasured > MEASURING_STEP {
            self.state.unmeasured = 0;
            self.state.arrays.iter_mut().chain(&mut running.arrays).for_each(Array::trim);
            if self.state.size() + size_of_thread(running) > MOST_BYTES {
                self.state.is_stopped = true;
                return Err(Fault::OutOfMemory);
            }
        }
        Ok(())
    }

    /// Counts a new event, or ends the thread if there is no room for one. Gives the `event` handle.
    pub(super) fn admit_event(&mut self, is_watch: bool) -> Option<Handle> {
        let refusal = |state: &State| {
            (state.registered >= MOST_EVENTS).then_some(Fault::ManyEvents).or_else(|| {
                (is_watch && state.watches.len() >= MOST_WATCHES).then_some(Fault::ManyWatches)
            })
        };
        if refusal(&self.state).is_some() {
            // Counting again is dear, so it is paid for from the budget.
            self.progress.budget =
                self.progress.budget.saturating_sub(self.state.registered as u32);
            self.state.forget_ended_events();
        }
        if let Some(fault) = refusal(&self.state) {
            self.fail(fault);
            return None;
        }
        self.state.registered += 1;
        Some(self.state.heap.add(Object::Token))
    }
}
