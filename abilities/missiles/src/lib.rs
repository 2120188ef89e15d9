//! The functions of Diablo II's `Missiles.txt` and `Skills.txt`, on the public API alone.
//!
//! `codes` says which function has which code. In their comments `P1` is the first parameter of the column
//! that they run from, `Sub1` its first sub-missile, and "`A`, else `B`" means `B` where `A` is 0 or less.
#![forbid(unsafe_code)]

mod areas;
mod attached;
mod bursts;
mod caster;
mod client;
mod codes;
mod common;
mod damage;
mod links;
mod memory;
mod patterns;
mod seeking;
mod showers;
mod skills;
mod successors;
mod tethers;
mod touches;
mod trails;
mod waves;

ability_api::export_pack! {
    abilities: [caster::FireMissile, skills::CastSkill],
    functions: [codes::SRV_DO, codes::SRV_HIT, codes::SRV_DMG, codes::CLT_DO, codes::CLT_HIT,
        skills::START, skills::DO, skills::EVENTS],
    data: ["data/abilities.toml", "data/Missiles.txt", "data/Overlay.txt", "data/Skills.txt", "data/States.txt"],
}
