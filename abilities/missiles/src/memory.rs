//! Who keeps what in a missile's four numbers. A row may pair any Do function with any Hit function, so those
//! must not write over each other. Saves hold these positions.

use crate::common::{Shot, Side};

/// What its maker gave it: a count, a monster's number or the frame in which an infection ends.
pub(crate) const GIVEN: u32 = 0;
/// The Do function's own.
pub(crate) const OWN: u32 = 1;
/// The Do function's own too.
pub(crate) const OWN_SECOND: u32 = 2;
/// A bit for each [`Deed`] that has been done.
const DONE: u32 = 3;

/// What a missile does only once, whichever of its functions comes to it first.
#[derive(Clone, Copy)]
pub(crate) enum Deed {
    OpenPortal = 1,
    BringTyrael = 1 << 1,
    LookForTarget = 1 << 2,
    TurnBack = 1 << 3,
    Attach = 1 << 4,
    Spawn = 1 << 5,
}

/// Notes a deed as done, and says whether it was not yet.
pub(crate) fn is_first_time<S: Side>(shot: &mut Shot<S>, deed: Deed) -> bool {
    let done = shot.memory(DONE);
    shot.remember(DONE, done | deed as i32);
    done & deed as i32 == 0
}

pub(crate) fn has_done<S: Side>(shot: &Shot<S>, deed: Deed) -> bool {
    shot.memory(DONE) & deed as i32 != 0
}
