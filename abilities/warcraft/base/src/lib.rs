//! What a unit simply is or has, Channel and Spell Book, and the heroes and units that every family uses.
#![forbid(unsafe_code)]

mod inventory;
mod protections;
mod sleep;

ability_api::export_pack! {
    passives: [
        inventory::Inventory,
        protections::Invulnerability,
        protections::SpellImmunity,
        sleep::CreepSleep,
    ],
    data: ["data/abilities.toml", "data/inert.toml", "data/items.toml", "data/units.toml"],
}
