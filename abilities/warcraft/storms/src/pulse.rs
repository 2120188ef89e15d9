//! What the storms share: how one pulse is dealt out, and how it is shown.

use ability_api::prelude::*;
use warcraft_common::capped;

/// No pulse draws more shards, rockets or rocks, whatever its row says.
const MOST_DRAWN: u32 = 32;
/// The turn between neighbours at which a spiral of points covers a disc evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// The factor on what a unit gets of a pulse: the row's for a structure, and otherwise 1.
pub(crate) fn structure_factor(cx: &Context, unit: Unit, factor: Field<f32>) -> f32 {
    if cx.is(unit, Traits::STRUCTURE) { cx.get(factor) } else { 1.0 }
}

/// What each of these units gets of an amount whose total has a cap. Destructables use none of it.
pub(crate) fn portion(cx: &Context, units: &[Unit], amount: Field<f32>, cap: Field<f32>) -> f32 {
    let count = units.iter().filter(|&&unit| !cx.is(unit, Traits::DESTRUCTABLE)).count();
    capped(cx.get(amount), count, cx.get(cap))
}

/// Whether a unit is one that can be stunned.
pub(crate) fn is_mobile(cx: &Context, unit: Unit) -> bool {
    !cx.is(unit, Traits::STRUCTURE | Traits::DESTRUCTABLE)
}

/// Points spread over the row's `Area`, turned differently for each wave. They are only seen, so they use up no random
/// numbers.
pub(crate) fn scatter(cx: &Context, centre: Point, count: u32, wave: u32) -> Vec<Point> {
    let (count, radius) = (count.min(MOST_DRAWN), cx.get(Field::AREA));
    let point = |index: u32| {
        let distance = radius * ((index as f32 + 0.5) / count as f32).sqrt();
        centre + Point::polar(distance, index as f32 * GOLDEN_ANGLE + wave as f32)
    };
    (0..count).map(point).collect()
}

/// Shows the row's buff on a unit until a little after the next pulse, which renews it.
pub(crate) fn mark(cx: &mut Context, unit: Unit, interval: impl Into<Length>) {
    if !cx.is(unit, Traits::DESTRUCTABLE) {
        let terms = Terms::default().lasting(interval.into() + cx.step()).dispellable(false);
        cx.apply_with(unit, InStorm, terms);
    }
}

/// Shows a buff, and does nothing else.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct InStorm;

impl Status for InStorm {
    const NAME: &str = "in-storm";
}

/// A missile that is only seen. It shows the row's effect art where it lands.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Decoy;

impl Missile for Decoy {
    const NAME: &str = "storm-decoy";

    fn land(&mut self, cx: &mut Context, at: Place) {
        cx.show(Slot::Effect, at);
    }
}
