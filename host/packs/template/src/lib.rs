//! The `{{name}}` pack. Each ability has a file of its own, and a place in the list below.
#![forbid(unsafe_code)]

mod kindle;

ability_api::export_pack! {
    abilities: [kindle::Kindle],
    data: ["data/abilities.toml", "art/kindle.toml"],
}
