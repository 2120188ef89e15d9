//! Clearing blight, which is the map's own or lies in patches that an ability has spread.

use ability_api::prelude::*;

/// On the destructable at the centre of a patch.
pub const BLIGHT_PATCH: Tag = Tag::new("blight-patch");

/// Heals the ground in a circle, and removes the patches whose centres are in it.
pub fn clear_blight(cx: &mut Context, at: Point, radius: f32) {
    cx.set_blight(at, radius, false);
    for unit in cx.units_in(at, radius, Targets::DECORATION) {
        if cx.has_tag(unit, BLIGHT_PATCH) {
            cx.remove_unit(unit);
        }
    }
}
