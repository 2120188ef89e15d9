//! Finding corpses.

use std::cmp::Reverse;

use ability_api::prelude::*;

/// What is never raised, whatever its row says.
const UNFIT: Traits = Traits::HERO
    .union(Traits::STRUCTURE)
    .union(Traits::MECHANICAL)
    .union(Traits::SUMMONED)
    .union(Traits::ILLUSION);

/// The corpses near the caster that the row's mask accepts and that can be raised, nearest first.
pub(crate) fn corpses_within(cx: &Context, radius: f32) -> Vec<Unit> {
    let mask = (cx.row().targets() - Targets::ALIVE) | Targets::DEAD;
    cx.units_touching(cx.caster(), radius, mask | Targets::VULNERABLE | Targets::INVULNERABLE)
        .filter(|&unit| cx.is(unit, Traits::RAISABLE) && !cx.is(unit, UNFIT))
        .collect()
}

/// The best `count` of some corpses: higher levels first, and otherwise in the order that they came.
pub(crate) fn strongest(cx: &Context, mut corpses: Vec<Unit>, count: usize) -> Vec<Unit> {
    corpses.sort_by_key(|&unit| Reverse(cx.unit_level(unit)));
    corpses.truncate(count);
    corpses
}

/// Refuses a cast that has found no corpse.
pub(crate) fn check_found(corpses: impl IntoIterator<Item = Unit>) -> Result<(), Refusal> {
    match corpses.into_iter().next() {
        Some(_) => Ok(()),
        None => Err(Refusal::new("there is no corpse to raise nearby")),
    }
}
