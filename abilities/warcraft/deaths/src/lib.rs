//! What a death sets off, and cheating it.
#![forbid(unsafe_code)]

mod blast;
mod death_blast;
mod kaboom;
mod mine;
mod reincarnation;
mod revenge;
mod spawn_on_death;
mod unstable_concoction;

use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [
        kaboom::Kaboom,
        unstable_concoction::UnstableConcoction,
    ],
    passives: [
        death_blast::DeathBlast,
        kaboom::Explosives,
        mine::Mine,
        reincarnation::Reincarnation,
        reincarnation::CreepReincarnation,
        reincarnation::Ankh,
        revenge::Revenge,
        spawn_on_death::SpawnSkeleton,
        spawn_on_death::SpawnSpiderlings,
        spawn_on_death::SpawnSpiders,
    ],
    data: [
        "data/abilities.toml",
        "data/items.toml",
        "data/units.toml",
        "data/layouts.toml",
        "art/looks.toml",
        "sounds/sounds.toml",
    ],
}

/// From a passive's `end`: where its holder died, if it did. An illusion's death sets nothing off.
fn place_of_death(cx: &Context, why: End) -> Option<Point> {
    cx.position(cx.holder()).filter(|_| why == End::Death && !cx.is(cx.holder(), Traits::ILLUSION))
}
