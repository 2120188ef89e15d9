use crate::state::{Bytes, Codec};
use crate::{Context, Length, Millis, Missile, Place, Status, Task, Terms, Unit};

/// # Statuses, tasks and missiles
///
/// Each type that is started here must be listed in [`Ability::USES`](crate::Ability::USES); one that
/// is not is reported as a fault. [`Status`], [`Task`] and [`Missile`] each have an example too. A delay or
/// a [`Length`] is a time, or a field of the row whose edits it then follows.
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
        self.apply_encoded(target, S::NAME, &or_panic(status.encode()), terms)
    }

    fn apply_encoded(&mut self, target: Unit, name: &str, state: &[u8], terms: Terms) -> bool {
        let (name, state) = (name.into(), state.into());
        match terms.from_row {
            None => self.host.apply(name, state, target, terms.raw),
            Some(length) => self.host.apply_for(name, state, target, terms.raw, length.0),
        }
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
    pub fn after<T: Task>(&mut self, delay: impl Into<Length>, task: T) {
        self.start_encoded(T::NAME, &or_panic(task.encode()), delay.into(), None);
    }

    /// Starts a task that first runs after `delay`, and that the caster is busy with in place of its order.
    ///
    /// It ends when it stops itself, when `length` has passed, or when the caster dies, is stunned or
    /// silenced, or takes another order.
    #[inline]
    pub fn channel<T: Task>(
        &mut self,
        delay: impl Into<Length>,
        task: T,
        length: impl Into<Length>,
    ) {
        self.start_encoded(T::NAME, &or_panic(task.encode()), delay.into(), Some(length.into()));
    }

    fn start_encoded(&mut self, name: &str, state: &[u8], delay: Length, channel: Option<Length>) {
        let (name, state) = (name.into(), state.into());
        match (delay.fixed(), channel.map(Length::fixed)) {
            (Some(delay), None) => self.host.start_task(name, state, delay),
            (Some(delay), Some(Some(length))) => {
                self.host.start_channel(name, state, delay, length)
            }
            _ => self.host.schedule(name, state, delay.0, channel.map(|length| length.0).into()),
        }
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

    /// As [`launch`](Self::launch), from another unit or from a point.
    #[inline]
    pub fn launch_from<M: Missile>(
        &mut self,
        from: impl Into<Place>,
        at: impl Into<Place>,
        missile: M,
    ) {
        let state = or_panic(missile.encode());
        self.host.launch_from(
            M::NAME.into(),
            state.as_slice().into(),
            from.into().into(),
            at.into().into(),
        );
    }

    /// From a missile: has it fly to another unit or point when this call returns. From [`land`](Missile::land), it
    /// flies on, and can touch again those whom it has touched.
    pub fn redirect(&mut self, to: impl Into<Place>) {
        self.is_redirected = true;
        self.host.choose(to.into().into());
    }

    /// From a status: runs [`Status::tick`] every `period`, first one period from now. If it is ticking
    /// already, the next tick keeps its time. Zero means every tick of the simulation.
    ///
    /// An edit to this period reaches a running status only when it makes the call again, so prefer
    /// [`Modifiers::tick_every`](crate::Modifiers::tick_every), which takes precedence.
    pub fn tick_every(&mut self, period: Millis) {
        self.host.tick_every(period);
    }

    /// From a status: runs [`Status::tick`] once, after `delay`, in place of any ticks that were planned. A
    /// [declared](crate::Modifiers::tick_every) period goes on from that tick.
    pub fn tick_after(&mut self, delay: impl Into<Length>) {
        let delay = delay.into();
        match delay.fixed() {
            Some(delay) => self.host.tick_after(delay),
            None => self.host.tick_in(delay.0),
        }
    }

    /// From a status, task or missile: ends it when this call returns. A missile that is stopped does not land, and a
    /// passive cannot be stopped.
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

pub(super) fn or_panic(state: Result<Bytes, String>) -> Bytes {
    state.unwrap_or_else(|cause| panic!("state cannot be serialised: {cause}"))
}
