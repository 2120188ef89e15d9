//! Warcraft III abilities, one to a file, on the public API alone.
#![forbid(unsafe_code)]

mod creeps;
mod spells;
mod stun;

use creeps::*;
use spells::*;

ability_api::export_pack! {
    abilities: [ChainLightning, FireBolt, HolyLight, LightningPurge, Purge, StormBolt],
    passives: [DiseaseCloud],
    data: ["data/abilities.toml", "data/art.toml", "data/layouts.toml", "data/units.toml"],
}
