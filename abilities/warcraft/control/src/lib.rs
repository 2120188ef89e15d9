//! Charms, possessions, taunts and illusions.
#![forbid(unsafe_code)]

mod channelled_possession;
mod charm;
mod command;
mod control_magic;
mod dark_conversion;
mod illusion;
mod mirror_image;
mod possession;
mod takeover;
mod taunt;
mod wand_of_illusion;

ability_api::export_pack! {
    abilities: [
        channelled_possession::ChannelledPossession,
        charm::Charm,
        command::Command,
        control_magic::ControlMagic,
        dark_conversion::DarkConversion,
        mirror_image::MirrorImage,
        possession::Possession,
        taunt::Taunt,
        wand_of_illusion::WandOfIllusion,
    ],
    data: [
        "data/abilities.toml",
        "data/items.toml",
        "data/layouts.toml",
        "data/units.toml",
        "art/looks.toml",
        "sounds/sounds.toml",
    ],
}
