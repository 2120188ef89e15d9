//! Plain summons, wards and traps.
#![forbid(unsafe_code)]

mod beasts;
mod feral_spirit;
mod sentry_ward;
mod stasis_trap;

ability_api::export_pack! {
    abilities: [
        beasts::Bear,
        beasts::Hawk,
        beasts::Quilbeast,
        feral_spirit::FeralSpirit,
        sentry_ward::SentryWard,
        stasis_trap::StasisTrap,
    ],
    data: ["data/abilities.toml", "data/layouts.toml", "data/units.toml"],
}
