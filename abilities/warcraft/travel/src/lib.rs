//! Blinks, teleports and trapped souls.
#![forbid(unsafe_code)]

mod blink;
mod mass_teleport;
mod recall;
mod soul_preservation;
mod soul_trap;
mod staves;
mod teleporting;
mod town_portal;

ability_api::export_pack! {
    abilities: [
        blink::Blink,
        mass_teleport::MassTeleport,
        recall::DarkSummoning,
        recall::Recall,
        soul_preservation::SoulPreservation,
        soul_trap::SoulPossession,
        soul_trap::SoulTheft,
        staves::Preservation,
        staves::Sanctuary,
        town_portal::TownPortal,
    ],
    data: [
        "art/looks.toml",
        "data/abilities.toml",
        "data/items.toml",
        "data/layouts.toml",
        "sounds/sounds.toml",
    ],
}
