//! What the channels that tie a caster to one unit share.

use ability_api::prelude::*;

/// The row's duration for a unit, as the field, so that an edit reaches a running channel.
pub(crate) fn duration_field(cx: &Context, target: Unit) -> Field<Millis> {
    if cx.takes_hero_duration(target) { Field::HERO_DURATION } else { Field::DURATION }
}

/// Whether a unit is still one that the channel can hold on to.
pub(crate) fn holds(cx: &Context, target: Unit) -> bool {
    cx.accepts(target) && cx.can_affect(target)
}

/// Shows a buff on one end of a channel, and does nothing else.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Tethered;

impl Status for Tethered {
    const NAME: &str = "tethered";
}

/// The terms of a status that shows this entry of `BuffID` until the channel ends.
pub(crate) fn while_channelled(buff: u32) -> Terms {
    Terms::default().buff(buff).while_this_lasts()
}
