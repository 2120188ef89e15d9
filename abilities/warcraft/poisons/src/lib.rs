//! Poisons and diseases.
#![forbid(unsafe_code)]

mod corrosive_breath;
mod disease_cloud;
mod mind_rot;
mod parasite;
mod plague_toss;
mod poison_arrows;
mod shadow_strike;
mod slow_poison;
mod venom;

ability_api::export_pack! {
    abilities: [
        mind_rot::MindRot,
        parasite::Parasite,
        poison_arrows::PoisonArrows,
        shadow_strike::ShadowStrike,
    ],
    passives: [
        corrosive_breath::CorrosiveBreath,
        disease_cloud::DiseaseCloud,
        plague_toss::PlagueToss,
        poison_arrows::PoisonArrows,
        slow_poison::SlowPoison,
        venom::EnvenomedWeapons,
        venom::OrbPoison,
        venom::PoisonSting,
    ],
    data: [
        "data/abilities.toml",
        "data/items.toml",
        "data/layouts.toml",
        "data/units.toml",
        "art/looks.toml",
        "sounds/sounds.toml",
    ],
}
