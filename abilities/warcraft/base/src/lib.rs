//! What a unit simply is or has, Channel and Spell Book, and the heroes and units that every family uses.
#![forbid(unsafe_code)]

mod channel;
mod inventory;
mod locust;
mod protections;
mod sleep;
mod spell_book;
mod wander;

ability_api::export_pack! {
    abilities: [channel::Channel],
    passives: [
        channel::Channel,
        inventory::Inventory,
        locust::Locust,
        protections::Ethereal,
        protections::Invulnerability,
        protections::ResistantSkin,
        protections::SpellImmunity,
        sleep::CreepSleep,
        sleep::SleepAlways,
        spell_book::SpellBook,
        wander::TornadoWander,
        wander::Wander,
    ],
    data: [
        "art/looks.toml",
        "data/abilities.toml",
        "data/heroes.toml",
        "data/inert.toml",
        "data/items.toml",
        "data/layouts.toml",
        "data/units.toml",
        "sounds/sounds.toml",
    ],
}
