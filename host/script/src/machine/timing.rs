//! Timers and sleeps.

use super::{Machine, event};
use crate::state::{Appointment, Context, Due, Micros, Timer};
use crate::value::Handle;

impl Machine<'_, '_> {
    /// A thread that the agenda started counts from when it was due, so a chain of waits never drifts.
    fn now(&self) -> Micros {
        self.progress.due.unwrap_or_else(|| self.world.now().into())
    }

    /// What the agenda starts cannot add to it for the same instant, or the tick might never end.
    pub(crate) fn deadline(&self, delay: Micros) -> Micros {
        self.now().plus(if self.progress.due.is_some() {
            delay.max(Micros::MILLISECOND)
        } else {
            delay
        })
    }

    pub(super) fn keep_appointments(&mut self) {
        // What is left when the budget runs out is late by a tick, not lost.
        while self.progress.budget > 0
            && let Some((time, due)) = self.state.agenda.take(self.world.now().into())
        {
            (self.progress.due, self.progress.budget) = (Some(time), self.progress.budget - 1);
            match due {
                Due::Timer(timer) => drop(self.expire(timer)),
                Due::Waking(thread) => drop(self.run(*thread)),
                Due::Death(unit) => drop(self.act(|world| world.kill(unit))),
            }
        }
        self.progress.due = None;
    }

    /// Has a timer run out after `delay`, in place of whenever it would have.
    pub(crate) fn wind(&mut self, handle: Handle, delay: Micros) -> Option<()> {
        self.halt(handle)?;
        let appointment = self.state.agenda.add(self.deadline(delay), Due::Timer(handle));
        let timer = self.get_mut::<Timer>(handle)?;
        (timer.running, timer.paused) = (Some(appointment), None);
        Some(())
    }

    /// Stops a timer where it is.
    pub(crate) fn halt(&mut self, handle: Handle) -> Option<()> {
        let remaining = self.remaining(handle)?;
        let timer = self.get_mut::<Timer>(handle)?;
        if let Some(appointment) = timer.running.take() {
            timer.paused = Some(remaining);
            self.state.agenda.cancel(appointment);
        }
        Some(())
    }

    pub(crate) fn remaining(&self, handle: Handle) -> Option<Micros> {
        let timer = self.get::<Timer>(handle)?;
        let running = timer.running.map(|Appointment(time, ..)| time.minus(self.now()));
        Some(running.or(timer.paused).unwrap_or_default().min(timer.timeout))
    }

    fn expire(&mut self, handle: Handle) -> Option<()> {
        let timer = self.get_mut::<Timer>(handle)?;
        timer.running = None;
        let Timer { timeout, is_periodic, handler, owner, .. } = *timer;
        if is_periodic && owner.is_none_or(|trigger| self.state.heap.is_live(trigger)) {
            self.wind(handle, timeout);
        }
        let context = Context { event: event::TIMER_EXPIRED, other: handle, ..Context::default() };
        self.announce(event::TIMER_EXPIRED, handle, context);
        self.call(handler?, context);
        Some(())
    }
}
