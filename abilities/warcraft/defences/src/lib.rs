//! Shields, armours and other ways to take less harm.
#![forbid(unsafe_code)]

mod defend;
mod spell_shield;

ability_api::export_pack! {
    abilities: [
        defend::Defend,
        spell_shield::ShieldRune,
    ],
    passives: [
        spell_shield::ShieldAmulet,
    ],
    data: ["data/abilities.toml", "data/items.toml", "data/layouts.toml"],
}
