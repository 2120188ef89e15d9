//! A script's items.

use ability_api::{Item, Rawcode, Unit};
use glam::Vec2;
use hotcast_model::ItemRow;

use super::ScriptActions;
use crate::events::script::ScriptApi;
use crate::world::{ItemId, Whereabouts};

/// An item as it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ItemFacts {
    /// Its handle.
    pub item: Item,
    /// Its type.
    pub item_type: Rawcode,
    /// Its charges left.
    pub charges: u32,
    /// Where it or its carrier is; `None` if it was used up or removed in this tick.
    pub at: Option<Vec2>,
    /// Who has it.
    pub carrier: Option<Unit>,
}

impl ScriptApi<'_> {
    /// `None` from the tick after it has gone.
    pub fn item(&self, item: Item) -> Option<ItemFacts> {
        let found = self.0.world.items.get(ItemId::of(item))?;
        let at = self.0.world.item_position(ItemId::of(item));
        let carrier =
            if let Whereabouts::Carried(unit) = found.whereabouts { Some(unit) } else { None };
        Some(ItemFacts { item, item_type: found.item_type, charges: found.charges, at, carrier })
    }

    /// Every item, in a fixed order.
    pub fn items(&self) -> impl Iterator<Item = ItemFacts> {
        self.0.world.items.iter().filter_map(|(id, _)| self.item(id.handle()))
    }

    /// The item that a map's orders would call so.
    pub fn item_named(&self, name: &str) -> Option<Item> {
        self.0.item_named(name).map(ItemId::handle)
    }

    /// Its type's row, with the fields that have been set on it.
    pub fn item_row(&self, item: Item) -> Option<&ItemRow> {
        self.item(item).map(|_| self.0.rules.item(&self.0.world, ItemId::of(item)))
    }

    /// Sets an item's charges. With none it can be used without end.
    pub fn set_charges(&mut self, item: Item, charges: u32) {
        self.0.set_charges(ItemId::of(item), charges, charges == 0);
    }

    /// Sets whether an item is neither seen nor picked up where it lies.
    pub fn hide_item(&mut self, item: Item, is_hidden: bool) {
        if let Some(item) = self.0.world.items.get_mut(ItemId::of(item)) {
            item.is_hidden = is_hidden;
        }
    }
}

impl ScriptActions<'_> {
    /// Puts a new item on the ground.
    pub fn create_item(&mut self, item_type: Rawcode, at: Vec2) -> Option<Item> {
        if self.0.rules.tables.items.position(item_type).is_none() {
            let message = || {
                format!(
                    "the script creates the item type {item_type}, which the data does not have"
                )
            };
            self.0.warn_once(item_type, message);
        }
        let id = self.0.create_ground_item(item_type, at)?;
        let at = self.0.world.clamp(at);
        self.0.scripting.opening.iter_mut().for_each(|opening| opening.items.push(at));
        Some(id.handle())
    }

    /// Takes an item out of the world.
    pub fn remove_item(&mut self, item: Item) {
        self.0.remove_item(ItemId::of(item));
        self.0.settle();
    }

    /// Hands an item to a unit from wherever it is, as if it had picked it up. Says whether it could.
    pub fn give_item(&mut self, unit: Unit, item: Item) -> bool {
        self.ask_living(unit, |sim, ix| sim.hand_item(ix, ItemId::of(item)).is_ok())
    }

    /// Moves a carried item to a slot, and whatever is there to its own. Says whether the unit has both.
    pub fn move_to_slot(&mut self, unit: Unit, item: Item, slot: u8) -> bool {
        self.ask(unit, |sim, ix| sim.move_to_slot(ix, ItemId::of(item), slot))
    }

    /// Puts an item on the ground, from wherever it is.
    pub fn put_item(&mut self, item: Item, at: Vec2) -> bool {
        let is_put = self.0.put_item(ItemId::of(item), at);
        self.0.settle();
        is_put
    }
}
