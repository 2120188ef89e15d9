//! Auras.
#![forbid(unsafe_code)]

#[macro_use]
mod aura;
mod big_bad_voodoo;
mod brilliance;
mod damage;
mod devotion;
mod regeneration;
mod speed;
mod thorns;
mod unholy;
mod vampiric;

ability_api::export_pack! {
    abilities: [big_bad_voodoo::BigBadVoodoo],
    passives: [
        brilliance::BrillianceAura,
        damage::CommandAura,
        damage::TrueshotAura,
        damage::WarDrums,
        devotion::DevotionAura,
        regeneration::BlightAura,
        regeneration::HealingAura,
        regeneration::ManaAura,
        speed::EnduranceAura,
        speed::SlowAura,
        thorns::ThornsAura,
        unholy::UnholyAura,
        vampiric::VampiricAura,
    ],
    data: [
        "art/looks.toml",
        "data/abilities.toml",
        "data/items.toml",
        "data/layouts.toml",
        "data/units.toml",
        "sounds/sounds.toml",
    ],
}
