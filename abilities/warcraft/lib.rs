//! Warcraft III's abilities, on the public API alone.
//!
//! Each family is a pack of its own, so that an edit compiles little. This crate only lists them.
#![forbid(unsafe_code)]

/// Every family, in load order.
pub static PACKS: [&ability_api::__export::Header; 26] = [
    &warcraft_base::HOTCAST_PACK,
    &warcraft_auras::HOTCAST_PACK,
    &warcraft_blasts::HOTCAST_PACK,
    &warcraft_blessings::HOTCAST_PACK,
    &warcraft_bolts::HOTCAST_PACK,
    &warcraft_bonuses::HOTCAST_PACK,
    &warcraft_cargo::HOTCAST_PACK,
    &warcraft_chains::HOTCAST_PACK,
    &warcraft_cloaks::HOTCAST_PACK,
    &warcraft_control::HOTCAST_PACK,
    &warcraft_corpses::HOTCAST_PACK,
    &warcraft_curses::HOTCAST_PACK,
    &warcraft_deaths::HOTCAST_PACK,
    &warcraft_defences::HOTCAST_PACK,
    &warcraft_dispels::HOTCAST_PACK,
    &warcraft_forms::HOTCAST_PACK,
    &warcraft_healing::HOTCAST_PACK,
    &warcraft_minions::HOTCAST_PACK,
    &warcraft_orbs::HOTCAST_PACK,
    &warcraft_poisons::HOTCAST_PACK,
    &warcraft_resources::HOTCAST_PACK,
    &warcraft_storms::HOTCAST_PACK,
    &warcraft_strikes::HOTCAST_PACK,
    &warcraft_summons::HOTCAST_PACK,
    &warcraft_travel::HOTCAST_PACK,
    &warcraft_vision::HOTCAST_PACK,
];
