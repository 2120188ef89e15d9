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
pub(crate) const SHOWCASES: [Showcase; 6] = [
    showcase!("demo", "Demo", "Two armies, and always a spell in flight"),
    showcase!("spells", "Spells", "Heroes' spells, auras and summons"),
    showcase!("items", "Items and resources", "Potions, runes, shields, mines and wells"),
    showcase!("creeps", "Creeps", "Sleep, disease, nets, webs and storms"),
    showcase!("forms", "Forms and vision", "Changes of form, invisibility and detection"),
    showcase!("missiles", "Diablo II missiles", "Orbs, novas, meteors, chains and spirals"),
];

impl Showcase {
    pub(crate) fn layer(self) -> Result<Arc<Layer<MapFile>>> {
        Layer::of_map(Source::new(self.name, self.text))
    }
}
