//! Inventories: coming by items, parting with them, and what using one costs. The use itself is a cast.

use ability_api::{ItemLimits, Rawcode, Traits};
use glam::Vec2;
use hotcast_model::{ItemPlacement, UnitType};

use crate::Sim;
use crate::events::GameEvent;
use crate::world::{
    Cooldown, Edited, Item, ItemId, Name, Refusal, UNIT_LIMIT, UnitIx, Whereabouts,
};

impl Sim {
    pub(crate) fn place_item(&mut self, placement: &ItemPlacement) -> Option<ItemId> {
        let name = placement.name.as_deref().map(|name| Name::Given(name.into()));
        let id = self.create_item(placement.item_type, name)?;
        let item = &mut self.world.items[id];
        item.charges = placement.charges.unwrap_or(item.charges);
        item.whereabouts = Whereabouts::Ground(placement.at);
        Some(id)
    }

    /// Makes an item that is nowhere yet.
    pub(super) fn create_item(&mut self, item_type: Rawcode, name: Option<Name>) -> Option<ItemId> {
        let charges = self.rules.tables.items.get(item_type)?.charges;
        let name = name.unwrap_or_else(|| self.world.number(UnitType(item_type)));
        Some(self.world.items.insert(Item::new(name, item_type, charges)))
    }

    /// Makes an item in a unit's inventory, where the item `in_use` counts as gone if this use is its last.
    pub(crate) fn give_new_item(
        &mut self,
        ix: UnitIx,
        item_type: Rawcode,
        in_use: Option<ItemId>,
    ) -> Option<ItemId> {
        let is_leaving = |id| self.carries(ix, id) && self.is_last_use(id);
        if self.free_slots(ix) == 0 && !in_use.is_some_and(is_leaving) {
            return None;
        }
        let id = self.create_item(item_type, None)?;
        self.take_item(ix, id);
        Some(id)
    }

    pub(crate) fn item_named(&self, text: &str) -> Option<ItemId> {
        let names = Name::readings(text);
        self.world
            .items
            .iter()
            .find(|(_, item)| names.contains(&Some(item.name.clone())))
            .map(|(id, _)| id)
    }

    /// The first item of a type that a unit carries, preferring one that has a charge left.
    pub(crate) fn carried(&self, ix: UnitIx, item_type: Rawcode) -> Result<ItemId, Refusal> {
        let items = self.world.units.states[ix].items.iter().copied();
        let of_type = items.filter(|&id| self.world.items[id].item_type == item_type);
        of_type
            .min_by_key(|&id| self.world.items[id].charges == 0)
            .ok_or(Refusal::LacksItem(item_type))
    }

    pub(crate) fn carries(&self, ix: UnitIx, id: ItemId) -> bool {
        self.world.units.states[ix].items.contains(&id)
    }

    pub(crate) fn free_slots(&self, ix: UnitIx) -> usize {
        let units = &self.world.units;
        usize::from(units.stats[ix].item_slots).saturating_sub(units.states[ix].items.len())
    }

    pub(crate) fn check_room(&self, ix: UnitIx, id: ItemId) -> Result<(), Refusal> {
        if self.world.units.stats[ix].item_slots == 0 {
            Err(Refusal::NoInventory)
        } else if self.free_slots(ix) == 0 && !self.is_used_on_pickup(id) {
            Err(Refusal::InventoryFull)
        } else {
            Ok(())
        }
    }

    /// A powerup that nothing implements is carried like any other item.
    pub(crate) fn is_used_on_pickup(&self, id: ItemId) -> bool {
        self.rules.item(&self.world, id).powerup && self.item_ability(id).is_some()
    }

    /// The first of an item's abilities that can be cast.
    pub(crate) fn item_ability(&self, id: ItemId) -> Option<Rawcode> {
        let mut listed = self.rules.item(&self.world, id).abilities.iter().copied();
        listed.find(|&alias| {
            self.rules.code_of(alias).is_some_and(|code| self.packs.ability(code).is_some())
        })
    }

    pub(crate) fn take_item(&mut self, ix: UnitIx, id: ItemId) {
        self.announce_pickup(ix, id);
        self.stow(ix, id);
    }

    pub(super) fn stow(&mut self, ix: UnitIx, id: ItemId) {
        self.world.items[id].whereabouts = Whereabouts::Carried(self.world.units.handle(ix));
        self.world.units.states[ix].items.push(id);
        self.world.fix_slots(ix);
        self.update_abilities(ix);
    }

    pub(crate) fn drop_item(&mut self, ix: UnitIx, id: ItemId, at: Vec2) {
        let (unit, item_type) = (self.world.units.handle(ix), self.world.items[id].item_type);
        self.emit(GameEvent::ItemDropped { unit, item: id.handle(), item_type });
        self.move_item(id, Whereabouts::Ground(at));
    }

    /// A hero keeps its items for when it is revived, except those that always drop.
    pub(super) fn drop_items_on_death(&mut self, ix: UnitIx, limits: ItemLimits) {
        let keeps = self.world.units.stats[ix].traits.contains(Traits::HERO)
            || limits.contains(ItemLimits::KEPT_AT_DEATH);
        for id in self.world.units.states[ix].items.clone() {
            let row = self.rules.item(&self.world, id);
            if row.drops_on_death || (row.droppable && !keeps) {
                self.drop_item(ix, id, self.world.units.bodies[ix].at);
            }
        }
    }

    pub(crate) fn remove_item(&mut self, id: ItemId) {
        if self.world.items.get(id).is_some_and(|item| item.whereabouts != Whereabouts::Gone) {
            self.move_item(id, Whereabouts::Gone);
            self.gone_items.push(id);
        }
    }

    fn move_item(&mut self, id: ItemId, to: Whereabouts) {
        if let Whereabouts::Carried(unit) =
            std::mem::replace(&mut self.world.items[id].whereabouts, to)
            && let Some(ix) = self.world.units.find(unit)
        {
            self.world.fix_slots(ix);
            self.world.units.states[ix].items.retain(|&other| other != id);
            let item = &mut self.world.items[id];
            (item.slot, item.levels) = Default::default();
            self.update_abilities(ix);
        }
    }

    fn is_last_use(&self, id: ItemId) -> bool {
        let item = &self.world.items[id];
        self.rules.item(&self.world, id).perishable && item.charges <= 1 && !item.is_endless
    }

    /// The one ending of every use that took effect: the event, and then the charge.
    pub(crate) fn complete_use(&mut self, ix: UnitIx, id: ItemId) {
        let (unit, item_type) = (self.world.units.handle(ix), self.world.items[id].item_type);
        self.emit(GameEvent::ItemUsed { unit, item: id.handle(), item_type });
        // Being on the ground is not enough: a user that its own use kills drops the item first.
        let is_powerup = self.rules.item(&self.world, id).powerup && !self.carries(ix, id);
        let is_used_up = is_powerup || self.is_last_use(id);
        let charges = &mut self.world.items[id].charges;
        *charges = charges.saturating_sub(1);
        if is_used_up {
            self.remove_item(id);
        }
    }

    pub(crate) fn forget_gone_items(&mut self) {
        // In slot order, so that it does not matter whether the list was rebuilt by a load.
        self.gone_items.sort_unstable();
        for id in std::mem::take(&mut self.gone_items) {
            self.world.items.remove(id);
            self.forget_edits(Edited::Item(id));
        }
    }

    /// A powerup is picked up without being stowed.
    pub(crate) fn announce_pickup(&mut self, ix: UnitIx, id: ItemId) {
        let (unit, item_type) = (self.world.units.handle(ix), self.world.items[id].item_type);
        self.emit(GameEvent::ItemPickedUp { unit, item: id.handle(), item_type });
    }

    /// Makes an item on the ground, unless the world has too many.
    pub(crate) fn create_ground_item(&mut self, item_type: Rawcode, at: Vec2) -> Option<ItemId> {
        (at.is_finite() && self.world.items.len() < UNIT_LIMIT).then_some(())?;
        self.place_item(&ItemPlacement {
            item_type,
            at: self.world.clamp(at),
            ..ItemPlacement::default()
        })
    }

    /// One that `is_endless` can be used with no charges.
    pub(crate) fn set_charges(&mut self, id: ItemId, charges: u32, is_endless: bool) {
        if let Some(item) = self.world.items.get_mut(id) {
            (item.charges, item.is_endless) = (charges, is_endless);
        }
    }

    /// The items that can be seen on the ground in a circle, nearest first.
    pub(crate) fn items_within(&self, centre: Vec2, radius: f32) -> Vec<ItemId> {
        let lying = self.world.items.iter().filter_map(|(id, item)| match item.whereabouts {
            Whereabouts::Ground(at) if !item.is_hidden => Some((at.distance(centre), id)),
            _ => None,
        });
        let mut near = Vec::from_iter(lying.filter(|&(distance, _)| distance <= radius));
        near.sort_by(|one, other| one.0.total_cmp(&other.0));
        near.into_iter().map(|(_, id)| id).collect()
    }

    /// Puts an item on the ground, from wherever it is. Says whether it was anywhere.
    pub(crate) fn put_item(&mut self, id: ItemId, at: Vec2) -> bool {
        if !at.is_finite() || self.world.item_position(id).is_none() {
            return false;
        }
        let at = self.world.clamp(at);
        let carrier = match self.world.items[id].whereabouts {
            Whereabouts::Carried(unit) => self.world.units.find(unit),
            _ => None,
        };
        match carrier {
            Some(ix) => self.drop_item(ix, id, at),
            None => self.move_item(id, Whereabouts::Ground(at)),
        }
        true
    }

    /// Moves a carried item to a slot, and whatever is there to its own. Says whether the unit has both.
    pub(crate) fn move_to_slot(&mut self, ix: UnitIx, id: ItemId, slot: u8) -> bool {
        let can_move = self.carries(ix, id) && slot < self.world.units.stats[ix].item_slots;
        if can_move {
            self.world.fix_slots(ix);
            let displaced = self.world.inventory(ix).get(&slot).copied().unwrap_or(id);
            self.world.items[displaced].slot = self.world.items[id].slot;
            self.world.items[id].slot = Some(slot);
        }
        can_move
    }

    /// The item that gives a unit an alias: of several, the last that it came by.
    pub(crate) fn item_giving(&self, ix: UnitIx, alias: Rawcode) -> Option<ItemId> {
        let mut items = self.world.units.states[ix].items.iter().copied();
        items.rfind(|&id| self.rules.item(&self.world, id).abilities.contains(&alias))
    }

    /// The cooldown that a carried item waits for and starts.
    pub(crate) fn item_cooldown(&self, item: ItemId) -> Cooldown {
        let row = self.rules.item(&self.world, item);
        let group = row.cooldown_group.or_else(|| self.item_ability(item));
        group.filter(|_| !row.ignores_cooldown).map_or(Cooldown::None, Cooldown::Item)
    }
}
