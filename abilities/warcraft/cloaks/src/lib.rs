//! What hurts those round a unit as it moves.
#![forbid(unsafe_code)]

mod bladestorm;
mod immolation;
mod lightning_shield;
mod mana_flare;
mod phoenix_fire;
mod tornado_damage;
mod tornado_spin;

use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [
        bladestorm::Bladestorm,
        immolation::Immolation,
        lightning_shield::LightningShield,
        mana_flare::ManaFlare,
    ],
    passives: [
        immolation::PermanentImmolation,
        immolation::FireSpiritImmolation,
        immolation::CloakOfFlames,
        phoenix_fire::PhoenixFire,
        tornado_damage::TornadoDamage,
        tornado_spin::TornadoSpin,
    ],
    data: [
        "data/abilities.toml",
        "data/items.toml",
        "data/layouts.toml",
        "art/looks.toml",
        "sounds/sounds.toml",
    ],
}

/// Whether a status's holder can harm those round it. An illusion only looks as if it did.
fn is_dangerous(cx: &Context) -> bool {
    !cx.is(cx.holder(), Traits::ILLUSION) && !cx.is_in(cx.holder(), Conditions::ABSENT)
}
