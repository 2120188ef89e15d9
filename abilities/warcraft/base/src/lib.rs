//! What a unit simply is or has, Channel and Spell Book, and the heroes and units that every family uses.
#![forbid(unsafe_code)]

mod inventory;
mod locust;
mod protections;
mod sleep;

ability_api::export_pack! {
    passives: [
        inventory::Inventory,
        locust::Locust,
        protections::Ethereal,
        protections::Invulnerability,
        protections::ResistantSkin,
        protections::SpellImmunity,
        sleep::CreepSleep,
    ],
    data: ["data/abilities.toml", "data/inert.toml", "data/items.toml", "data/units.toml"],
}
