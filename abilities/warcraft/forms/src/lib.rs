//! Changes of form, mounting and dismounting.
#![forbid(unsafe_code)]

mod bear_form;
mod burrow;
mod chaos;
mod chemical_rage;
mod corporeal_form;
mod destroyer_form;
mod dismount;
mod ethereal_form;
mod form;
mod metamorphosis;
mod morph;
mod mount_hippogryph;
mod mount_nearest;
mod phoenix_egg;
mod pick_up_archer;
mod raven_form;
mod riding;
mod robo_goblin;
mod stone_form;
mod submerge;

ability_api::export_pack! {
    abilities: [
        bear_form::BearForm,
        burrow::Burrow,
        chemical_rage::ChemicalRage,
        corporeal_form::CorporealForm,
        destroyer_form::DestroyerForm,
        dismount::Dismount,
        ethereal_form::EtherealForm,
        metamorphosis::Metamorphosis,
        mount_hippogryph::MountHippogryph,
        mount_nearest::MountNearest,
        pick_up_archer::PickUpArcher,
        raven_form::RavenForm,
        robo_goblin::RoboGoblin,
        stone_form::StoneForm,
        submerge::Submerge,
    ],
    passives: [
        bear_form::BearForm,
        burrow::Burrow,
        chaos::Chaos,
        chemical_rage::ChemicalRage,
        corporeal_form::CorporealForm,
        destroyer_form::DestroyerForm,
        ethereal_form::EtherealForm,
        metamorphosis::Metamorphosis,
        phoenix_egg::PhoenixEgg,
        raven_form::RavenForm,
        robo_goblin::RoboGoblin,
        stone_form::StoneForm,
        submerge::Submerge,
    ],
    data: [
        "data/abilities.toml",
        "data/layouts.toml",
        "data/units.toml",
        "art/looks.toml",
        "sounds/sounds.toml",
    ],
}
