//! What hurts those round a unit as it moves.
#![forbid(unsafe_code)]

mod bladestorm;

ability_api::export_pack! {
    abilities: [
        bladestorm::Bladestorm,
    ],
    data: ["data/abilities.toml", "data/layouts.toml"],
}
