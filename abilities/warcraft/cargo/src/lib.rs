//! Transports, devouring and carried corpses.
#![forbid(unsafe_code)]

ability_api::export_pack! {
    data: ["data/abilities.toml"],
}
