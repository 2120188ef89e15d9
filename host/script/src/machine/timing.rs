//! Timers and sleeps.

use super::{Machine, event};
use crate::state::{Context, Due, Micros, Timer, TimerKey};
use crate::value::Handle;

impl Machine<'_, '_> {
    /// A thread that the agenda started counts from when it was due, so a chain of waits never drifts.
    pub(super) fn now(&self) -> Micros {
        self.progress.due.unwrap_or_else(|| self.world.now().into())
    }

    /// When a sleep that begins now ends.
    pub(crate) fn deadline(&self, delay: Micros) -> Micros {
        self.after(delay, Micros::MILLISECOND)
    }

    /// What the agenda starts cannot add to it for the same instant, or the tick might never end.
    fn after(&self, delay: Micros, least: Micros) -> Micros {
        self.now().plus(if self.progress.due.is_some() { delay.max(least) } else { delay })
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
                Due::Crossing(context) => self.fire_crossing(*context),
                Due::Blast(blast) => self.blast(&blast),
                Due::Death(unit) => drop(self.act(|world| world.kill(unit))),
            }
        }
        self.progress.due = None;
    }

    /// Has a timer run out after `delay`, in place of whenever it would have.
    pub(crate) fn wind(&mut self, handle: Handle, delay: Micros) -> Option<()> {
        self.halt(handle)?;
        let time = self.after(delay, Micros::SHORTEST_PERIOD);
        let appointment = self.state.agenda.add(time, Due::Timer(handle));
        self.get_mut::<Timer>(handle).map(|timer| timer.running = Some(appointment))
    }

    /// Takes a timer off the agenda.
    pub(crate) fn halt(&mut self, handle: Handle) -> Option<()> {
        let timer = self.get_mut::<Timer>(handle)?;
        timer.resumed = None;
        if let Some(appointment) = timer.running.take() {
            self.state.agenda.cancel(appointment);
        }
        Some(())
    }

    /// Stops a timer where it is. As in the game, it is no longer periodic.
    pub(crate) fn pause_timer(&mut self, handle: Handle) -> Option<()> {
        let remaining = self.remaining(handle)?;
        let timer = self.get_mut::<Timer>(handle)?;
        (timer.paused, timer.is_periodic) = (Some(remaining), false);
        self.halt(handle)
    }

    /// As in the game, a timer that has stopped runs for what was left, and then once for its whole timeout.
    pub(crate) fn resume_timer(&mut self, handle: Handle) -> Option<()> {
        let timer = self.get::<Timer>(handle)?;
        let was_started = timer.handler.is_some() || timer.timeout > Micros::default();
        let left = self.remaining(handle).filter(|_| was_started && timer.running.is_none())?;
        self.wind(handle, left)?;
        self.get_mut::<Timer>(handle).map(|timer| timer.resumed = Some(left))
    }

    pub(crate) fn remaining(&self, handle: Handle) -> Option<Micros> {
        let timer = self.get::<Timer>(handle)?;
        let length = timer.resumed.unwrap_or(timer.timeout);
        let running = timer.running.map(|TimerKey(time, ..)| time.minus(self.now()).min(length));
        Some(running.or(timer.paused).unwrap_or_default())
    }

    /// The time since a timer was started or resumed.
    pub(crate) fn elapsed(&self, handle: Handle) -> Option<Micros> {
        let timer = self.get::<Timer>(handle)?;
        Some(timer.resumed.unwrap_or(timer.timeout).minus(self.remaining(handle)?))
    }

    fn expire(&mut self, handle: Handle) -> Option<()> {
        let timer = self.get_mut::<Timer>(handle)?;
        timer.running = None;
        let Timer { timeout, is_periodic, handler, owner, resumed, .. } = *timer;
        let runs_again = is_periodic || resumed.is_some();
        if runs_again && owner.is_none_or(|trigger| self.state.heap.is_live(trigger)) {
            self.wind(handle, timeout);
        }
        let context = Context { event: event::TIMER_EXPIRED, other: handle, ..Context::default() };
        self.announce(event::TIMER_EXPIRED, handle, context);
        self.call(handler?, context);
        Some(())
    }
}
