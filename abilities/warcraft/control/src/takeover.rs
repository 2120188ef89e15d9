//! What every spell that takes a unit from its owner does.

use ability_api::prelude::*;
use warcraft_common::{check_creep_level, check_not_resistant};

columns! {
    pub(crate) const HIGHEST_CREEP_LEVEL: Field<u32> = Field::data('A');
}

/// Refuses heroes, resistant units and creeps that are too strong.
pub(crate) fn check(cx: &Context, target: Unit) -> Result<(), Refusal> {
    check_not_resistant(cx, target)?;
    check_creep_level(cx, target, cx.get(HIGHEST_CREEP_LEVEL))
}

/// Gives a unit to the caster's player for good.
pub(crate) fn take(cx: &mut Context, target: Unit) {
    cx.set_owner(target, cx.player());
    cx.show(Slot::Target, target);
    cx.sound(target);
}
