//! Transports, devouring and carried corpses.
#![forbid(unsafe_code)]

mod boarding;
mod cargo_death;
mod cargo_hold;
mod chaos_load;
mod corpse_hold;
mod creep_devour;
mod devour;
mod drop_corpse;
mod drop_pilot;
mod exhume;
mod get_corpse;
mod load;
mod load_pilot;
mod passenger;
mod stomach;
mod unload;

ability_api::export_pack! {
    abilities: [
        creep_devour::CreepDevour,
        devour::Devour,
        drop_corpse::DropCorpse,
        drop_pilot::DropPilot,
        get_corpse::GetCorpse,
        load::Load,
        load_pilot::LoadPilot,
        unload::Unload,
    ],
    passives: [
        cargo_death::CargoDeath,
        cargo_hold::CargoHold,
        chaos_load::ChaosLoad,
        corpse_hold::CorpseHold,
        exhume::Exhume,
        stomach::Stomach,
    ],
    data: ["data/abilities.toml", "data/layouts.toml", "data/units.toml"],
}
