//! Finding corpses.

use std::cmp::Reverse;

use ability_api::prelude::*;

/// What is never raised, whatever its row says.
const UNFIT: Traits = Traits::HERO
    .union(Traits::STRUCTURE)
    .union(Traits::MECHANICAL)
    .union(Traits::SUMMONED)
    .union(Traits::ILLUSION);

/// A Meat Wagon has this tag while it carries a corpse, and puts one down beside it with this ability.
const CORPSE_CARGO: Tag = Tag::new("corpse-cargo");
const DROP_CORPSE: Rawcode = rawcode!("Amed");

/// The corpses near the caster that the row's mask accepts and that can be raised, nearest first.
pub(crate) fn corpses_within(cx: &Context, radius: f32) -> Vec<Unit> {
    corpses_round(cx, cx.caster(), radius)
}

/// The nearest friendly wagon within the row's `Area` that carries a corpse.
pub(crate) fn loaded_wagon(cx: &Context) -> Option<Unit> {
    let friends = Targets::FRIEND | Targets::VULNERABLE | Targets::INVULNERABLE;
    cx.units_touching(cx.caster(), cx.get(Field::AREA), friends)
        .find(|&unit| cx.has_tag(unit, CORPSE_CARGO))
}

/// Has that wagon put a corpse down, and gives the corpse.
pub(crate) fn unload_corpse(cx: &mut Context) -> Option<Unit> {
    let wagon = loaded_wagon(cx)?;
    cx.invoke(wagon, DROP_CORPSE, 1, None);
    corpses_round(cx, wagon, cx.get(Field::AREA)).first().copied()
}

fn corpses_round(cx: &Context, centre: Unit, radius: f32) -> Vec<Unit> {
    let mask = (cx.row().targets() - Targets::ALIVE) | Targets::DEAD;
    cx.units_touching(centre, radius, mask | Targets::VULNERABLE | Targets::INVULNERABLE)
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
