//! Plain summons, wards and traps.
//!
//! All are universal, so that a summon which is immune to magic or ethereal still runs out of time.
#![forbid(unsafe_code)]

mod beasts;
mod creatures;
mod dark_portal;
mod feral_spirit;
mod figurine;
mod force_of_nature;
mod mechanical_critter;
mod monster_lure;
mod random;
mod sentry_ward;
mod stasis_trap;
mod tiny_building;
mod wards;

ability_api::export_pack! {
    abilities: [
        beasts::Bear,
        beasts::Hawk,
        beasts::Quilbeast,
        creatures::Scout,
        creatures::WaterElemental,
        creatures::WateryMinion,
        dark_portal::DarkPortal,
        feral_spirit::FeralSpirit,
        feral_spirit::SummonHeadhunter,
        figurine::Figurine,
        force_of_nature::ForceOfNature,
        mechanical_critter::MechanicalCritter,
        monster_lure::MonsterLure,
        sentry_ward::SentryWard,
        stasis_trap::StasisTrap,
        tiny_building::TinyBuilding,
        wards::HealingWard,
        wards::LandMine,
        wards::SerpentWard,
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
