use crate::state::{Bytes, Codec};
use crate::{Context, Millis, Missile, Place, Status, Task, Terms, Unit};

/// # Statuses, tasks and missiles
///
/// Each type that is started here must be listed in [`Ability::USES`](crate::Ability::USES); one that
/// is not is reported as a fault. [`Status`], [`Task`] and [`Missile`] each have an example too.
///
/// ```
/// # use ability_api::prelude::*;
/// # #[derive(Default, Serialize, Deserialize)]
/// # struct Chilled;
/// # impl Status for Chilled { const NAME: &str = "chilled"; }
/// # #[derive(Default, Serialize, Deserialize)]
/// # struct Frozen;
/// # impl Status for Frozen { const NAME: &str = "frozen"; }
/// /// The third chill freezes.
/// fn cast(cx: &mut Context, target: Unit) {
///     cx.apply(target, Chilled);
///     if cx.stacks_on::<Chilled>(target) == 3 {
///         cx.remove::<Chilled>(target);
///         cx.apply_with(target, Frozen, Terms::default().buff(1));
///     }
/// }
/// ```
// The generic methods are `#[inline]` so that they are compiled with their callers, and not all together.
impl Context {
    /// Puts a status on a living unit, on the default [`Terms`]. Returns whether it took.
    ///
    /// It takes the place of another status that shows the same buff, as [`Stacking`](crate::Stacking) says.
    #[inline]
    pub fn apply<S: Status>(&mut self, target: Unit, status: S) -> bool {
        self.apply_with(target, status, Terms::default())
    }

    /// Puts a status on a living unit. Returns whether it took.
    #[inline]
    pub fn apply_with<S: Status>(&mut self, target: Unit, status: S, terms: Terms) -> bool {
        self.host.apply(
            S::NAME.into(),
            or_panic(status.encode()).as_slice().into(),
            target,
            terms.0,
        )
    }

    /// Whether the unit has the status `S`.
    #[inline]
    pub fn has<S: Status>(&self, unit: Unit) -> bool {
        self.stacks_on::<S>(unit) > 0
    }

    /// How many times the status `S` has been applied to the unit without lapsing.
    #[inline]
    pub fn stacks_on<S: Status>(&self, unit: Unit) -> u32 {
        self.host.stacks_on(S::NAME.into(), unit)
    }

    /// Ends every status `S` on the unit, unless it is a passive or comes from an aura.
    #[inline]
    pub fn remove<S: Status>(&mut self, unit: Unit) {
        self.host.remove_status(S::NAME.into(), unit);
    }

    /// Starts a task that first runs after `delay`. Zero means in the next round of timers.
    #[inline]
    pub fn after<T: Task>(&mut self, delay: Millis, task: T) {
        self.host.start_task(T::NAME.into(), or_panic(task.encode()).as_slice().into(), delay);
    }

    /// Starts a task that first runs after `delay`, and that the caster is busy with in place of its order.
    ///
    /// It ends when it stops itself, when `length` has passed, or when the caster dies, is stunned or
    /// silenced, or takes another order.
    #[inline]
    pub fn channel<T: Task>(&mut self, delay: Millis, task: T, length: Millis) {
        self.host.start_channel(
            T::NAME.into(),
            or_panic(task.encode()).as_slice().into(),
            delay,
            length,
        );
    }

    /// Launches a missile from the caster, with the row's `Missileart`, `Missilespeed`, `Missilearc`
    /// and `MissileHoming`. With no speed it lands in this tick.
    #[inline]
    pub fn launch<M: Missile>(&mut self, at: impl Into<Place>, missile: M) {
        self.host.launch(
            M::NAME.into(),
            or_panic(missile.encode()).as_slice().into(),
            at.into().into(),
        );
    }

    /// From a status: runs [`Status::tick`] every `period`, first one period from now. If it is ticking
    /// already, the next tick keeps its time. Zero means every tick of the simulation.
    pub fn tick_every(&mut self, period: Millis) {
        self.host.tick_every(period);
    }

    /// From a status: runs [`Status::tick`] once, after `delay`, in place of any ticks that were planned.
    pub fn tick_after(&mut self, delay: Millis) {
        self.host.tick_after(delay);
    }

    /// From a status or task: ends it when this call returns. A passive cannot be stopped.
    pub fn stop(&mut self) {
        self.host.stop();
    }

    /// From a status or task: how long ago it was started or last refreshed.
    pub fn elapsed(&self) -> Millis {
        self.host.elapsed()
    }

    /// From a status or task: how long it has left, which may be [`Millis::FOREVER`].
    pub fn remaining(&self) -> Millis {
        self.host.remaining()
    }

    /// From a status: how many times it has been applied without lapsing, from 1.
    pub fn stacks(&self) -> u32 {
        self.host.stacks()
    }
}

fn or_panic(state: Result<Bytes, String>) -> Bytes {
    state.unwrap_or_else(|cause| panic!("state cannot be serialised: {cause}"))
}
