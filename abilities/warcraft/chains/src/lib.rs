//! Chains, forks and drains.
#![forbid(unsafe_code)]

mod chain_lightning;

ability_api::export_pack! {
    abilities: [
        chain_lightning::ChainLightning,
    ],
    data: ["data/abilities.toml", "data/layouts.toml"],
}
