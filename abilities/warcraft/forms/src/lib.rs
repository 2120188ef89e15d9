//! Changes of form, mounting and dismounting.
#![forbid(unsafe_code)]

mod raven_form;

ability_api::export_pack! {
    abilities: [
        raven_form::RavenForm,
    ],
    passives: [
        raven_form::RavenForm,
    ],
    data: ["data/abilities.toml", "data/layouts.toml"],
}
