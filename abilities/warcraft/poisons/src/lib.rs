//! Poisons and diseases.
#![forbid(unsafe_code)]

mod disease_cloud;
mod plague_toss;

ability_api::export_pack! {
    passives: [
        disease_cloud::DiseaseCloud,
        plague_toss::PlagueToss,
    ],
    data: ["data/abilities.toml", "data/layouts.toml", "data/units.toml"],
}
