//! Abilities that are switched on and off.

use ability_api::prelude::*;

/// Marks a toggle's status that may be ended from outside, since it then [switches its ability off](switch_off_after).
pub const SWITCHES_OFF: Tag = Tag::new("switches-off");

/// From the `end` of the status `S`: switches its ability off, unless another `S` has taken its place.
pub fn switch_off_after<S: Status>(cx: &mut Context) {
    if !cx.has::<S>(cx.holder()) {
        cx.switch(false);
    }
}
