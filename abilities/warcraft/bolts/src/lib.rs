//! Spells that are thrown or struck at one unit.
#![forbid(unsafe_code)]

mod death_coil;
mod finger_of_death;
mod holy_light;
mod storm_bolt;

ability_api::export_pack! {
    abilities: [
        death_coil::DeathCoil,
        finger_of_death::FingerOfDeath,
        holy_light::HolyLight,
        storm_bolt::FireBolt,
        storm_bolt::StormBolt,
    ],
    data: ["data/abilities.toml", "data/layouts.toml"],
}
