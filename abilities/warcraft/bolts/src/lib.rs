//! Spells that are thrown or struck at one unit.
#![forbid(unsafe_code)]

mod acid_bomb;
mod death_coil;
mod fan_of_knives;
mod finger_of_death;
mod frost_nova;
mod holy_light;
mod mana_burn;
mod storm_bolt;
mod transmute;

ability_api::export_pack! {
    abilities: [
        acid_bomb::AcidBomb,
        death_coil::DeathCoil,
        fan_of_knives::FanOfKnives,
        finger_of_death::FingerOfDeath,
        frost_nova::FrostNova,
        holy_light::HolyLight,
        mana_burn::ManaBurn,
        storm_bolt::FireBolt,
        storm_bolt::HurlBoulder,
        storm_bolt::StormBolt,
        transmute::Transmute,
    ],
    data: ["data/abilities.toml", "data/layouts.toml", "art/looks.toml", "sounds/sounds.toml"],
}
