//! The game's gameplay constants.

use ability_api::prelude::*;

/// Whether a constant that is a switch, such as `CanDeactivateDefend`, is on.
pub fn is_enabled(cx: &Context, constant: &str) -> bool {
    cx.setting(constant).is_some_and(|value| value != 0.0)
}
