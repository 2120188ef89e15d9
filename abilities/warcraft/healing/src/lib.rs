//! Heals, potions and sacrifices that restore life or mana.
#![forbid(unsafe_code)]

mod area_restoration;
mod cannibalize;
mod death_pact;
mod gift;
mod heal;
mod potions;
mod regeneration;
mod replenish;
mod ritual_dagger;

ability_api::export_pack! {
    abilities: [
        area_restoration::AreaHealing,
        area_restoration::AreaMana,
        area_restoration::AreaRestoration,
        cannibalize::Cannibalize,
        death_pact::DarkRitual,
        death_pact::DeathPact,
        heal::CreepHeal,
        heal::Heal,
        potions::HealingPotion,
        potions::ManaPotion,
        potions::RestorationPotion,
        regeneration::Regeneration,
        replenish::EssenceOfBlight,
        replenish::Replenish,
        replenish::SpiritTouch,
        ritual_dagger::RitualDagger,
    ],
    data: [
        "art/looks.toml",
        "data/abilities.toml",
        "data/item_abilities.toml",
        "data/items.toml",
        "data/layouts.toml",
        "sounds/sounds.toml",
    ],
}
