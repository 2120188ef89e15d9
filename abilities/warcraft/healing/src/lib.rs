//! Heals, potions and sacrifices that restore life or mana.
#![forbid(unsafe_code)]

mod area_restoration;
mod potions;

ability_api::export_pack! {
    abilities: [
        area_restoration::AreaHealing,
        area_restoration::AreaMana,
        potions::HealingPotion,
        potions::ManaPotion,
    ],
    data: ["data/abilities.toml", "data/items.toml", "data/layouts.toml"],
}
