//! Charms, possessions, taunts and illusions.
#![forbid(unsafe_code)]

ability_api::export_pack! {
    data: ["data/abilities.toml"],
}
