//! Summons that their ability goes on directing.
#![forbid(unsafe_code)]

ability_api::export_pack! {
    data: ["data/abilities.toml"],
}
