//! Items.

use ability_api::{Rawcode, Unit};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Name, World};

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

impl World {
    /// Where an item or its carrier is; `None` once it has gone.
    pub(crate) fn item_position(&self, id: ItemId) -> Option<Vec2> {
        match self.items.get(id)?.whereabouts {
            Whereabouts::Ground(at) => Some(at),
            Whereabouts::Carried(unit) => Some(self.units.bodies[self.units.find(unit)?].at),
            Whereabouts::Gone => None,
        }
    }
}
