//! Bonuses to stats and attributes, and tomes.
#![forbid(unsafe_code)]

ability_api::export_pack! {
    data: ["data/abilities.toml"],
}
