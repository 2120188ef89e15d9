//! Dispels, purges and spell stealing.
#![forbid(unsafe_code)]

mod dispel_magic;
mod purge;

ability_api::export_pack! {
    abilities: [
        dispel_magic::DispelMagic,
        purge::LightningPurge,
        purge::Purge,
    ],
    passives: [
        purge::LightningPurge,
    ],
    data: ["data/abilities.toml", "data/items.toml", "data/layouts.toml"],
}
