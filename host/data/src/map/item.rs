//! `[[item]]`.

use ability_api::Rawcode;
use glam::Vec2;
use hotcast_model::{ItemPlacement, Tables};

use super::values;
use crate::document::{Node, Table};
use crate::keys::{Key, Shape, key};
use crate::text::{Located, Location};
use crate::{Error, limits};

pub(super) const KEYS: &[Key] = &[
    key("name", Shape::Text, "What `pickup` and reports call it."),
    key("type", Shape::Text, "Its item type's id."),
    key("at", Shape::Pair, "Where it lies."),
    key("charges", Shape::Whole, "How many it has left."),
];

/// An item on the ground, with what is needed to point at its parts.
#[derive(Debug)]
pub(super) struct PlacedItem {
    pub(super) name: Option<Located<String>>,
    pub(super) at: Vec2,
    pub(super) position_at: Location,
    item_type: Located<Rawcode>,
    charges: Option<u32>,
}

impl PlacedItem {
    pub(super) fn read(table: &Table<'_>) -> Result<Self, Error> {
        table.only(&[KEYS], "an item")?;
        Ok(Self {
            name: table.optional("name", Node::located_text)?,
            at: table.optional("at", values::place)?.unwrap_or(Vec2::ZERO),
            position_at: table.place_of("at"),
            item_type: table.required("type", "an item")?.id()?,
            charges: table
                .optional("charges", |node| node.integer(0..=limits::MAGNITUDE as u32))?,
        })
    }

    pub(super) fn resolve(&self, tables: &Tables) -> Result<ItemPlacement, Error> {
        let name = self.name.as_ref().map(|name| name.value.clone());
        Ok(ItemPlacement {
            name,
            item_type: values::known_item(&self.item_type, tables)?,
            at: self.at,
            charges: self.charges,
            is_editors: false,
        })
    }
}
