//! Arrows, orbs and other effects of which an attack carries one.
#![forbid(unsafe_code)]

mod incinerate;
mod incinerate_arrow;

ability_api::export_pack! {
    abilities: [
        incinerate_arrow::IncinerateArrow,
    ],
    passives: [
        incinerate::Incinerate,
        incinerate_arrow::IncinerateArrow,
    ],
    data: ["data/abilities.toml"],
}
