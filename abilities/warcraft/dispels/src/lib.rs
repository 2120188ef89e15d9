//! Dispels, purges and spell stealing.
#![forbid(unsafe_code)]

mod abolish_magic;
mod detonate;
mod devour_magic;
mod dispel_magic;
mod purge;
mod spell_steal;

ability_api::export_pack! {
    abilities: [
        abolish_magic::AbolishMagic,
        detonate::Detonate,
        devour_magic::DevourMagic,
        dispel_magic::Disenchant,
        dispel_magic::DispelMagic,
        dispel_magic::ItemDispel,
        purge::LightningPurge,
        purge::Purge,
        spell_steal::SpellSteal,
    ],
    passives: [
        purge::LightningPurge,
    ],
    data: ["data/abilities.toml", "data/items.toml", "data/layouts.toml"],
}
