//! Spells that strike an area again and again.
#![forbid(unsafe_code)]

mod blizzard;
mod cloud;
mod cluster_rockets;
mod death_and_decay;
mod earthquake;
mod flame_strike;
mod healing_spray;
mod monsoon;
mod pulse;
mod starfall;
mod tranquility;
mod volcano;

ability_api::export_pack! {
    abilities: [
        blizzard::Blizzard,
        blizzard::RainOfFire,
        cloud::Cloud,
        cluster_rockets::ClusterRockets,
        death_and_decay::DeathAndDecay,
        earthquake::Earthquake,
        flame_strike::FlameStrike,
        healing_spray::HealingSpray,
        monsoon::Monsoon,
        starfall::Starfall,
        tranquility::Tranquility,
        volcano::Volcano,
    ],
    data: ["data/abilities.toml", "data/layouts.toml", "art/looks.toml", "sounds/sounds.toml"],
}
