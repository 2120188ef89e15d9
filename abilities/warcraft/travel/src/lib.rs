//! Blinks, teleports and trapped souls.
#![forbid(unsafe_code)]

mod blink;
mod soul_trap;

ability_api::export_pack! {
    abilities: [
        blink::Blink,
        soul_trap::SoulPossession,
        soul_trap::SoulTheft,
    ],
    data: ["data/abilities.toml", "data/items.toml", "data/layouts.toml"],
}
