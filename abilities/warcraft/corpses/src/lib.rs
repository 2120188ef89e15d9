//! Raising and reviving the dead.
#![forbid(unsafe_code)]

mod resurrection;

ability_api::export_pack! {
    abilities: [
        resurrection::Resurrection,
    ],
    data: ["data/abilities.toml", "data/items.toml", "data/layouts.toml"],
}
