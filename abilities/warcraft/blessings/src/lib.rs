//! Spells that strengthen a unit for a while.
#![forbid(unsafe_code)]

mod bloodlust;
mod protection;
mod speed;

ability_api::export_pack! {
    abilities: [
        bloodlust::Bloodlust,
        protection::Protection,
        speed::AreaSpeed,
        speed::Speed,
    ],
    data: ["data/abilities.toml", "data/items.toml", "data/layouts.toml"],
}
