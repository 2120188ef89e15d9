use crate::abi::hook::Hook;
use crate::{Area, Context, End, Length, Millis, PushEnd, Row, State, Stored, Unit};

/// Work that runs later. Start one with [`Context::after`], or [`Context::channel`] to tie it to the cast.
///
/// In its hooks the context gives the caster, alias and level that started it. Unless it is a channel it
/// outlives its caster.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Strikes an area three times, a second apart.
/// #[derive(Default, Serialize, Deserialize)]
/// struct Barrage {
///     at: Point,
///     waves: u32,
/// }
///
/// impl Task for Barrage {
///     const NAME: &str = "barrage";
///
///     fn start(&mut self, cx: &mut Context) {
///         cx.show_lasting(Slot::Area, self.at);
///     }
///
///     fn run(&mut self, cx: &mut Context) -> Next {
///         for unit in cx.targets_in(self.at, cx.get(Field::AREA)) {
///             cx.damage(unit, Damage::spell(40.0));
///         }
///         self.waves += 1;
///         if self.waves < 3 { Next::After(Millis::SECOND) } else { Next::Stop }
///     }
/// }
///
/// fn cast(cx: &mut Context, at: Point) {
///     cx.after(Millis::SECOND, Barrage { at, waves: 0 });
/// }
/// ```
pub trait Task: State {
    /// Its name in saves and across reloads: unique in the pack, and never to be changed.
    const NAME: &'static str;

    /// Runs at once when it is started. May do anything.
    ///
    /// For one that was started under a build without this hook, it runs at the reload or load that brings the hook.
    fn start(&mut self, cx: &mut Context) {
        cx.unsubscribe(Self::NAME, Hook::Start);
    }

    /// Runs in the first tick at or after its deadline, and says when to run again. May do anything.
    ///
    /// A task without it stops at its first deadline.
    fn run(&mut self, cx: &mut Context) -> Next {
        let _ = cx;
        Next::Stop
    }

    /// Runs once, after it has ended and the call that ended it has returned. May do anything.
    fn end(&mut self, cx: &mut Context, why: End) {
        let _ = why;
        cx.unsubscribe(Self::NAME, Hook::End);
    }

    /// Says which [`Area`] it keeps watch on, if any.
    ///
    /// Runs whenever its fields, its row or the pack's code may have changed. It sees nothing else and can do nothing
    /// else.
    fn area(&self, row: Row<'_>) -> Option<Area> {
        let _ = row;
        Some(Area::missing(Self::NAME))
    }

    /// Runs when a unit has come into the area that it watches, after the movement of that tick. May do
    /// anything.
    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        let _ = unit;
        cx.unsubscribe(Self::NAME, Hook::Enter);
    }

    /// Runs when a unit is no longer in that area: it has walked out, died, or ceased to suit the mask, which
    /// [`Context::accepts`] tells. May do anything.
    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        let _ = unit;
        cx.unsubscribe(Self::NAME, Hook::Leave);
    }

    /// Runs after a [forced movement](Context::push) that it began has ended. May do anything.
    fn push_ended(&mut self, cx: &mut Context, unit: Unit, why: PushEnd) {
        let _ = (unit, why);
        cx.unsubscribe(Self::NAME, Hook::PushEnded);
    }

    /// Adapts state that an earlier build stored, if a field was renamed or changed type.
    ///
    /// Runs at a reload or a load, for each one whose stored fields are not exactly this build's. It can
    /// change only those; [`Stored`] has an example.
    fn migrate(stored: &mut Stored) {
        let _ = stored;
    }
}

/// What a task does after a run. [`Task`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// It runs again this long after the deadline that it just met, so it never drifts. Zero means in
    /// the next tick.
    After(Millis),
    /// As `After`, with a length that follows edits to the row. [`Next::after`] makes one.
    AfterLength(Length),
    /// It ends.
    Stop,
}

impl Next {
    /// It runs again after a time, or after a [`Field`](crate::Field) of the row, which an edit then reaches.
    pub fn after(delay: impl Into<Length>) -> Self {
        Self::AfterLength(delay.into())
    }
}
