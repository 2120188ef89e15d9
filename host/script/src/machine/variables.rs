//! The events of global reals, by which damage systems and indexers call a map's triggers.

use std::mem;

use super::watches::compare;
use super::{Machine, event};
use crate::state::{Context, Listener, Trigger, VariableWatch};
use crate::value::{Handle, Value};

impl Machine<'_, '_> {
    /// Has a trigger wait for the global of this name. Gives the `event` handle.
    pub(crate) fn watch_variable(&mut self, name: &str, watch: VariableWatch) -> Option<Handle> {
        self.get::<Trigger>(watch.trigger)?;
        let slot = self.program.globals.iter().rposition(|global| global == name)?;
        let handle = self.admit_event(false)?;
        self.state.variables.entry(slot as u32).or_default().push(watch);
        Some(handle)
    }

    /// Sets a global, and fires the triggers whose limits it has come to meet.
    pub(super) fn set_watched(&mut self, slot: u32, value: Value) -> Option<()> {
        let before = mem::replace(self.state.globals.get_mut(slot as usize)?, value.clone());
        let Value::Real(now) = value else { return Some(()) };
        let context = Context { event: event::VARIABLE_LIMIT, ..Context::default() };
        for VariableWatch { trigger, comparison, limit } in self.state.variables.get(&slot)?.clone()
        {
            if compare(now, comparison, limit) && !compare(before.get(), comparison, limit) {
                self.fire(Listener { trigger, filter: Handle::NULL }, context);
            }
        }
        Some(())
    }
}
