//! Spells that weaken or hold a unit.
#![forbid(unsafe_code)]

mod affliction;
mod banish;
mod cripple;
mod curse;
mod cyclone;
mod doom;
mod drunken_haze;
mod ensnare;
mod entangling_roots;
mod faerie_fire;
mod hex;
mod howl_of_terror;
mod polymorph;
mod silence;
mod sleep;
mod slow;
mod soul_burn;
mod web;

ability_api::export_pack! {
    abilities: [
        banish::Banish,
        cripple::Cripple,
        curse::Curse,
        cyclone::Cyclone,
        doom::Doom,
        drunken_haze::DrunkenHaze,
        ensnare::Ensnare,
        entangling_roots::EntanglingRoots,
        faerie_fire::FaerieFire,
        hex::Hex,
        howl_of_terror::HowlOfTerror,
        polymorph::Polymorph,
        silence::Silence,
        sleep::Sleep,
        slow::Slow,
        soul_burn::SoulBurn,
        web::ItemWeb,
        web::Web,
    ],
    data: [
        "data/abilities.toml",
        "data/buffs.toml",
        "data/items.toml",
        "data/layouts.toml",
        "data/units.toml",
        "art/looks.toml",
        "sounds/sounds.toml",
    ],
}
