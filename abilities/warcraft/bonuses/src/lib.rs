//! Bonuses to stats and attributes, and tomes.
#![forbid(unsafe_code)]

mod attributes;
mod engineering_upgrade;
mod retraining;
mod stats;
mod tomes;
mod ultravision;

ability_api::export_pack! {
    abilities: [
        retraining::Retraining,
        tomes::AgilityTome,
        tomes::DamageTome,
        tomes::ExperienceTome,
        tomes::IntelligenceTome,
        tomes::KnowledgeTome,
        tomes::LevelTome,
        tomes::LifeTome,
        tomes::StrengthTome,
    ],
    passives: [
        attributes::AttributeBonus,
        attributes::ItemAttributes,
        engineering_upgrade::EngineeringUpgrade,
        stats::ArmorBonus,
        stats::AttackSpeedBonus,
        stats::DamageBonus,
        stats::LifeBonus,
        stats::LifeRegenerationBonus,
        stats::ManaBonus,
        stats::ManaRegenerationBonus,
        stats::SightBonus,
        stats::SpeedBonus,
        ultravision::Ultravision,
    ],
    data: [
        "art/looks.toml",
        "data/abilities.toml",
        "data/items.toml",
        "data/layouts.toml",
        "sounds/sounds.toml",
    ],
}
