//! Chains, forks and drains.
#![forbid(unsafe_code)]

mod absorb_mana;
mod aerial_shackles;
mod chain_dispel;
mod chain_lightning;
mod drain;
mod forked_lightning;
mod healing_wave;
mod overfill;
mod steal;
mod tether;

ability_api::export_pack! {
    abilities: [
        absorb_mana::AbsorbMana,
        aerial_shackles::AerialShackles,
        chain_dispel::ChainDispel,
        chain_lightning::ChainLightning,
        drain::Drain,
        forked_lightning::ForkedLightning,
        healing_wave::HealingWave,
        steal::Steal,
    ],
    data: ["data/abilities.toml", "data/layouts.toml", "art/looks.toml", "sounds/sounds.toml"],
}
