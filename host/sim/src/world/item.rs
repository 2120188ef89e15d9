//! Items.

use ability_api::{Rawcode, Unit};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Name;

pub(crate) type ItemId = super::arena::Key;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Item {
    pub(crate) name: Name,
    pub(crate) item_type: Rawcode,
    pub(crate) charges: u32,
    pub(crate) whereabouts: Whereabouts,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Whereabouts {
    Ground(Vec2),
    Carried(Unit),
    /// Used up or removed. Its handle lasts until the tick ends, for those who are yet to be told.
    Gone,
}

impl ItemId {
    pub(crate) fn of(item: ability_api::Item) -> Self {
        Self::from_bits(item.to_bits())
    }

    /// What packs and scripts know it by.
    pub(crate) fn handle(self) -> ability_api::Item {
        ability_api::Item::from_bits(self.to_bits())
    }
}
