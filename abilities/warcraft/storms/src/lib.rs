//! Spells that strike an area again and again.
#![forbid(unsafe_code)]

mod earthquake;
mod monsoon;

ability_api::export_pack! {
    abilities: [
        earthquake::Earthquake,
        monsoon::Monsoon,
    ],
    data: ["data/abilities.toml", "data/layouts.toml"],
}
