//! Mines, wells, treasure and blight.
#![forbid(unsafe_code)]

mod blight;
mod entangle;
mod gold_mine;
mod haunted_mine;
mod moon_well;
mod pillage;
mod treasure;
mod wisp_harvest;
mod workings;

ability_api::export_pack! {
    abilities: [
        blight::BlightPlacement,
        entangle::Entangle,
        haunted_mine::AcolyteHarvest,
        moon_well::MoonWell,
        treasure::Gold,
        treasure::Lumber,
        wisp_harvest::WispHarvest,
    ],
    passives: [
        entangle::EntangledMine,
        gold_mine::GoldMine,
        haunted_mine::HauntedMine,
        moon_well::MoonWell,
        pillage::Pillage,
    ],
    data: [
        "art/looks.toml",
        "data/abilities.toml",
        "data/items.toml",
        "data/layouts.toml",
        "data/units.toml",
    ],
}
