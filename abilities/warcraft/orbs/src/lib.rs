//! Arrows, orbs and other effects of which an attack carries one.
#![forbid(unsafe_code)]

mod black_arrow;
mod cold_arrows;
mod elemental_orbs;
mod feedback;
mod frost_attack;
mod incinerate;
mod incinerate_arrow;
mod life_steal;
mod orb;
mod orb_of_annihilation;
mod orb_of_corruption;
mod orb_of_wounding;
mod searing_arrows;
mod spell_orb;

ability_api::export_pack! {
    abilities: [
        black_arrow::BlackArrow,
        black_arrow::Darkness,
        cold_arrows::ColdArrows,
        incinerate_arrow::IncinerateArrow,
        orb_of_annihilation::OrbOfAnnihilation,
        searing_arrows::SearingArrows,
    ],
    passives: [
        black_arrow::BlackArrow,
        cold_arrows::ColdArrows,
        elemental_orbs::OrbOfFire,
        elemental_orbs::OrbOfFreezing,
        elemental_orbs::OrbOfFrost,
        elemental_orbs::OrbOfLightning,
        elemental_orbs::OrbOfVenom,
        feedback::Feedback,
        frost_attack::FrostAttack,
        frost_attack::FrostBreath,
        incinerate::Incinerate,
        incinerate_arrow::IncinerateArrow,
        life_steal::LifeSteal,
        orb_of_annihilation::OrbOfAnnihilation,
        orb_of_corruption::OrbOfCorruption,
        orb_of_wounding::OrbOfWounding,
        searing_arrows::SearingArrows,
        spell_orb::SpellOrb,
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
