//! Invisibility, detection and far sight.
#![forbid(unsafe_code)]

mod far_sight;
mod ghost;
mod invisibility;
mod permanent_invisibility;
mod shadow_meld;
mod true_sight;
mod wind_walk;

ability_api::export_pack! {
    abilities: [
        far_sight::FarSight,
        invisibility::Invisibility,
        shadow_meld::ShadowMeld,
        wind_walk::WindWalk,
    ],
    passives: [
        ghost::Ghost,
        ghost::VisibleGhost,
        permanent_invisibility::PermanentInvisibility,
        shadow_meld::ShadowMeld,
        true_sight::Detector,
        true_sight::TrueSight,
    ],
    data: ["data/abilities.toml", "data/layouts.toml"],
}
