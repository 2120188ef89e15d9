//! Auras.
#![forbid(unsafe_code)]

mod devotion;
mod regeneration;
mod unholy;

ability_api::export_pack! {
    passives: [
        devotion::DevotionAura,
        regeneration::BlightAura,
        regeneration::HealingAura,
        regeneration::ManaAura,
        unholy::UnholyAura,
    ],
    data: ["data/abilities.toml", "data/layouts.toml", "data/units.toml"],
}
