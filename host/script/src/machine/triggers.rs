//! Triggers, conditions and filters.

use super::Machine;
use crate::state::{Context, Listener, Test, Trigger};
use crate::value::{Handle, Value};

impl Machine<'_, '_> {
    /// Has a trigger wait for an event about a player, a widget or a timer. Gives the `event` handle.
    pub(crate) fn listen(
        &mut self,
        event: i32,
        subject: Handle,
        listener: Listener,
    ) -> Option<Handle> {
        self.get::<Trigger>(listener.trigger).filter(|_| self.state.heap.is_live(subject))?;
        let handle = self.admit_event(false)?;
        self.state.listeners.entry((event, subject)).or_default().push(listener);
        Some(handle)
    }

    /// Fires the triggers that wait for an event, in the order in which they were registered.
    pub(crate) fn announce(&mut self, event: i32, subject: Handle, context: Context) {
        let listeners = self.state.listeners.get(&(event, subject)).cloned();
        listeners
            .into_iter()
            .flatten()
            .for_each(|listener| self.fire(listener, Context { event, ..context }));
    }

    pub(super) fn fire(&mut self, Listener { trigger, filter }: Listener, mut context: Context) {
        context.trigger = trigger;
        context.filtered.unit = context.widget;
        if self.get::<Trigger>(trigger).is_some_and(|trigger| !trigger.is_disabled)
            && self.passes(filter, context)
            && self.evaluate(trigger, context) == Some(true)
        {
            self.perform(trigger, context);
        }
    }

    /// Whether all of a trigger's conditions hold. As in the game, each runs whatever the others say.
    pub(crate) fn evaluate(&mut self, handle: Handle, context: Context) -> Option<bool> {
        let trigger = self.get_mut::<Trigger>(handle)?;
        trigger.evaluations = trigger.evaluations.wrapping_add(1);
        let mut all_hold = true;
        for (_, test) in trigger.conditions.clone() {
            all_hold &= self.passes(test, Context { trigger: handle, ..context });
        }
        Some(all_hold)
    }

    /// Runs a trigger's actions.
    pub(crate) fn perform(&mut self, handle: Handle, context: Context) -> Option<()> {
        let trigger = self.get_mut::<Trigger>(handle)?;
        trigger.executions = trigger.executions.wrapping_add(1);
        let actions = trigger.actions.iter().map(|(_, action)| *action).collect();
        self.start(actions, Context { trigger: handle, ..context });
        Some(())
    }

    /// What a `boolexpr` says. With none, anything passes.
    pub(crate) fn passes(&mut self, test: Handle, context: Context) -> bool {
        match self.get::<Test>(test).copied() {
            None => true,
            Some(Test::Function(code)) => match self.call(code, context) {
                Value::Unset | Value::Null | Value::Boolean(false) | Value::Integer(0) => false,
                Value::Real(real) => real != 0.0,
                _ => true,
            },
            Some(_) if self.progress.budget == 0 => false,
            Some(Test::Not(inner)) => self.nested(|this| !this.passes(inner, context)),
            Some(Test::And(a, b)) => {
                self.nested(|this| this.passes(a, context) && this.passes(b, context))
            }
            Some(Test::Or(a, b)) => {
                self.nested(|this| this.passes(a, context) || this.passes(b, context))
            }
        }
    }
}
