//! Spells that weaken or hold a unit.
#![forbid(unsafe_code)]

mod cyclone;
mod ensnare;
mod web;

ability_api::export_pack! {
    abilities: [
        cyclone::Cyclone,
        ensnare::Ensnare,
        web::Web,
    ],
    data: ["data/abilities.toml", "data/layouts.toml"],
}
