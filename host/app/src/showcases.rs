//! The maps that are built in.

use std::sync::Arc;

use hotcast_data::{MapFile, Source};
use miette::Result;

use crate::engine::Layer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Showcase {
    /// What messages and the window's title call it.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) shows: &'static str,
    text: &'static str,
}

macro_rules! showcase {
    ($name:literal, $title:literal, $shows:literal) => {
        Showcase {
            name: $name,
            title: $title,
            shows: $shows,
            text: include_str!(concat!("../showcases/", $name, ".toml")),
        }
    };
}

/// The first is what a bare `hotcast` opens.
pub(crate) const SHOWCASES: [Showcase; 14] = [
    showcase!("demo", "Demo", "Two armies, and always a spell in flight"),
    showcase!("skirmish", "Skirmish", "Five a side, to the death"),
    showcase!("spells", "Spells", "Heroes' spells, auras and summons"),
    showcase!("heroes-humans", "Human heroes", "Paladin, Archmage, Mountain King, Blood Mage"),
    showcase!("heroes-orcs", "Orc heroes", "Blademaster, Far Seer, Chieftain, Shadow Hunter"),
    showcase!("heroes-undead", "Undead heroes", "Death Knight, Lich, Dreadlord, Crypt Lord"),
    showcase!("heroes-night-elves", "Night elf heroes", "Keeper, Priestess, Demon Hunter, Warden"),
    showcase!("heroes-neutral-1", "Neutral heroes", "Sea Witch, Ranger, Brewmaster, Beastmaster"),
    showcase!("heroes-neutral-2", "More neutral heroes", "Pit Lord, Tinker, Alchemist, Firelord"),
    showcase!("items", "Items and resources", "Potions, runes, shields, mines and wells"),
    showcase!("creeps", "Creeps", "Sleep, disease, nets, webs and storms"),
    showcase!("forms", "Forms and vision", "Changes of form, invisibility and detection"),
    showcase!("missiles", "Diablo II missiles", "Orbs, novas, meteors, chains and spirals"),
    showcase!("skills", "Diablo II skills", "Fans, channels, auras, curses and storms"),
];

impl Showcase {
    /// What a fight is built on.
    #[cfg(feature = "graphics")]
    pub(crate) const EMPTY: Self = Self {
        name: "new map",
        title: "New map",
        shows: "Empty ground, paused",
        text: "size = [4096, 3072]\n",
    };

    pub(crate) fn layer(self) -> Result<Arc<Layer<MapFile>>> {
        Layer::of_map(Source::new(self.name, self.text))
    }
}
