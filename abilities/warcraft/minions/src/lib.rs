//! Summons that their ability goes on directing.
//!
//! All are universal, so that their statuses take on a summon which is immune to magic or ethereal.
#![forbid(unsafe_code)]

mod factory;
mod lava_spawn;
mod locust_swarm;
mod phoenix;
mod storm_earth_and_fire;
mod tornado;
mod vengeance;

ability_api::export_pack! {
    abilities: [
        factory::PocketFactory,
        lava_spawn::LavaSpawn,
        locust_swarm::LocustSwarm,
        phoenix::Phoenix,
        storm_earth_and_fire::StormEarthAndFire,
        tornado::Tornado,
        vengeance::Vengeance,
    ],
    passives: [
        factory::Factory,
    ],
    data: [
        "art/looks.toml",
        "data/abilities.toml",
        "data/layouts.toml",
        "data/units.toml",
        "sounds/sounds.toml",
    ],
}
