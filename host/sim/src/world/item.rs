//! Items.

use std::collections::BTreeMap;

use ability_api::{Rawcode, Unit};
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Name, UnitIx, World};

pub(crate) type ItemId = super::arena::Key;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Item {
    pub(crate) name: Name,
    pub(crate) item_type: Rawcode,
    pub(crate) charges: u32,
    pub(crate) whereabouts: Whereabouts,
    /// Its place in its carrier's inventory, from 0. With none it has the first that is free.
    #[serde(default)]
    pub(crate) slot: Option<u8>,
    /// The levels other than 1 that its abilities have while its present carrier has it.
    #[serde(default)]
    pub(crate) levels: BTreeMap<Rawcode, u32>,
    /// Whether a script has set its charges to none, so that it is used without end.
    #[serde(default)]
    pub(crate) is_endless: bool,
    /// Whether it is neither seen nor picked up where it lies.
    #[serde(default)]
    pub(crate) is_hidden: bool,
}

impl Item {
    pub(crate) fn new(name: Name, item_type: Rawcode, charges: u32) -> Self {
        Self {
            name,
            item_type,
            charges,
            whereabouts: Whereabouts::Gone,
            slot: None,
            levels: BTreeMap::new(),
            is_endless: false,
            is_hidden: false,
        }
    }

    pub(crate) fn level_of(&self, alias: Rawcode) -> u32 {
        self.levels.get(&alias).copied().unwrap_or(1)
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.charges == 0 && !self.is_endless
    }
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
    /// What a unit carries, by slot.
    pub(crate) fn inventory(&self, ix: UnitIx) -> BTreeMap<u8, ItemId> {
        let carried = self.units.states[ix].items.iter().map(|&id| (self.items[id].slot, id));
        let mut slots =
            BTreeMap::from_iter(carried.clone().filter_map(|(slot, id)| Some((slot?, id))));
        for (_, id) in carried.filter(|(slot, _)| slot.is_none()) {
            slots.extend(
                (0..=u8::MAX).find(|slot| !slots.contains_key(slot)).map(|slot| (slot, id)),
            );
        }
        slots
    }

    /// Gives each item that a unit carries its slot for good, so that none moves when another comes or goes.
    pub(crate) fn fix_slots(&mut self, ix: UnitIx) {
        for (slot, id) in self.inventory(ix) {
            self.items[id].slot = Some(slot);
        }
    }
    /// Where an item or its carrier is; `None` once it has gone.
    pub(crate) fn item_position(&self, id: ItemId) -> Option<Vec2> {
        match self.items.get(id)?.whereabouts {
            Whereabouts::Ground(at) => Some(at),
            Whereabouts::Carried(unit) => Some(self.units.bodies[self.units.find(unit)?].at),
            Whereabouts::Gone => None,
        }
    }
}
