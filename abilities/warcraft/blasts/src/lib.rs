//! Stomps, waves and impacts, which strike an area once.
#![forbid(unsafe_code)]

ability_api::export_pack! {
    data: ["data/abilities.toml"],
}
