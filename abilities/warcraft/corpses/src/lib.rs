//! Raising and reviving the dead.
#![forbid(unsafe_code)]

mod ancestral_spirit;
mod animate_dead;
mod raise_dead;
mod rebirth;
mod resurrection;
mod search;

ability_api::export_pack! {
    abilities: [
        ancestral_spirit::AncestralSpirit,
        animate_dead::AnimateDead,
        animate_dead::CreepAnimateDead,
        animate_dead::ItemAnimateDead,
        raise_dead::CarrionBeetles,
        raise_dead::ItemRaiseDead,
        raise_dead::RaiseDead,
        raise_dead::SpiritOfVengeance,
        rebirth::Rebirth,
        resurrection::ItemResurrection,
        resurrection::Resurrection,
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
