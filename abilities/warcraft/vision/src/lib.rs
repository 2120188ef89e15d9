//! Invisibility, detection and far sight.
#![forbid(unsafe_code)]

mod detection;
mod far_sight;
mod flare;
mod ghost;
mod invisibility;
mod moonstone;
mod permanent_invisibility;
mod sentinel;
mod shadow_meld;
mod supply;
mod tracking;
mod true_sight;
mod wind_walk;

ability_api::export_pack! {
    abilities: [
        far_sight::FarSight,
        far_sight::Omniscience,
        far_sight::Reveal,
        flare::Flare,
        flare::FlareGun,
        invisibility::Invisibility,
        invisibility::InvisibilityPotion,
        moonstone::Moonstone,
        sentinel::Sentinel,
        shadow_meld::Hide,
        shadow_meld::ShadowMeld,
        tracking::DustOfAppearance,
        tracking::Shadowsight,
        wind_walk::WindWalk,
    ],
    passives: [
        ghost::Ghost,
        ghost::VisibleGhost,
        permanent_invisibility::PermanentInvisibility,
        shadow_meld::Hide,
        shadow_meld::ShadowMeld,
        true_sight::BurrowDetection,
        true_sight::Detector,
        true_sight::FlyingMachineSight,
        true_sight::MagicSentry,
        true_sight::TrueSight,
    ],
    data: [
        "art/looks.toml",
        "data/abilities.toml",
        "data/items.toml",
        "data/layouts.toml",
        "sounds/sounds.toml",
    ],
}
