//! A script's items.

use ability_api::{Item, Rawcode, Unit};
use glam::Vec2;
use hotcast_model::ItemPlacement;

use crate::events::script::ScriptApi;
use crate::world::{ItemId, UNIT_LIMIT, Whereabouts};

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
        let (at, carrier) = match found.whereabouts {
            Whereabouts::Ground(at) => (Some(at), None),
            Whereabouts::Carried(unit) => (self.actor(unit).map(|actor| actor.at()), Some(unit)),
            Whereabouts::Gone => (None, None),
        };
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
        let has_room = self.0.world.items.len() < UNIT_LIMIT;
        let at = Some(self.0.world.clamp(at)).filter(|_| has_room && at.is_finite())?;
        self.0.scripting.opening.iter_mut().for_each(|opening| opening.items.push(at));
        let placement = ItemPlacement { item_type, at, ..ItemPlacement::default() };
        self.0.place_item(&placement).map(ItemId::handle)
    }

    /// Takes an item out of the world.
    pub fn remove_item(&mut self, item: Item) {
        self.0.remove_item(ItemId::of(item));
        self.0.settle();
    }

    /// Hands an item to a unit from wherever it is, as if it had picked it up. Says whether it could.
    pub fn give_item(&mut self, unit: Unit, item: Item) -> bool {
        let Some(ix) = self.0.world.units.find_living(unit) else { return false };
        let Some(ItemFacts { at: Some(at), carrier, .. }) = self.item(item) else { return false };
        if carrier == Some(unit) || self.0.check_room(ix, ItemId::of(item)).is_err() {
            return carrier == Some(unit);
        }
        self.put_item(item, at);
        let is_taken = self.0.pick_up(ix, ItemId::of(item)).is_ok();
        self.0.settle();
        is_taken
    }

    /// Puts an item on the ground, from wherever it is.
    pub fn put_item(&mut self, item: Item, at: Vec2) -> bool {
        let Some(facts) = self.item(item).filter(|facts| facts.at.is_some() && at.is_finite())
        else {
            return false;
        };
        let (id, at) = (ItemId::of(item), self.0.world.clamp(at));
        match facts.carrier.and_then(|unit| self.0.world.units.find(unit)) {
            Some(ix) => self.0.drop_item(ix, id, at),
            None => self.0.world.items[id].whereabouts = Whereabouts::Ground(at),
        }
        self.0.settle();
        true
    }

    /// Sets an item's charges.
    pub fn set_charges(&mut self, item: Item, charges: u32) {
        self.0
            .world
            .items
            .get_mut(ItemId::of(item))
            .into_iter()
            .for_each(|item| item.charges = charges);
    }
}
