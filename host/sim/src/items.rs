//! Inventories: coming by items, parting with them, and what using one costs. The use itself is a cast.

use ability_api::{Rawcode, Traits};
use glam::Vec2;
use hotcast_model::{Action, EventKind, ItemPlacement, UnitType};

use crate::Sim;
use crate::packs::Notification;
use crate::script::Happening;
use crate::world::{Aim, Item, ItemId, Name, Order, UnitIx, Whereabouts};

/// What a unit has done with an item.
#[derive(Clone, Copy)]
pub(crate) enum Handling {
    Pickup,
    Drop,
    Use,
}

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
    pub(crate) fn create_item(&mut self, item_type: Rawcode, name: Option<Name>) -> Option<ItemId> {
        let charges = self.rules.tables.items.get(item_type)?.charges;
        let name = name.unwrap_or_else(|| self.world.number(UnitType(item_type)));
        Some(self.world.items.insert(Item {
            name,
            item_type,
            charges,
            whereabouts: Whereabouts::Gone,
        }))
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
    pub(crate) fn carried(&self, ix: UnitIx, item_type: Rawcode) -> Result<ItemId, String> {
        let items = self.world.units.sheets[ix].items.iter().copied();
        let of_type = items.filter(|&id| self.world.items[id].item_type == item_type);
        of_type
            .min_by_key(|&id| self.world.items[id].charges == 0)
            .ok_or_else(|| format!("it carries no {item_type}"))
    }

    pub(crate) fn carries(&self, ix: UnitIx, id: ItemId) -> bool {
        self.world.units.sheets[ix].items.contains(&id)
    }

    fn free_slots(&self, ix: UnitIx) -> usize {
        let units = &self.world.units;
        usize::from(units.stats[ix].item_slots).saturating_sub(units.sheets[ix].items.len())
    }

    pub(crate) fn check_room(&self, ix: UnitIx, id: ItemId) -> Result<(), &'static str> {
        if self.world.units.stats[ix].item_slots == 0 {
            Err("it has no inventory")
        } else if self.free_slots(ix) == 0 && !self.is_used_on_pickup(id) {
            Err("its inventory is full")
        } else {
            Ok(())
        }
    }

    /// Takes an item from the ground, or uses it there if it is a powerup.
    pub(crate) fn pick_up(&mut self, ix: UnitIx, id: ItemId) -> Result<(), String> {
        if self.is_used_on_pickup(id) {
            return self.use_powerup(ix, id);
        }
        self.take_item(ix, id);
        Ok(())
    }

    /// Where a unit must go for an order about an item, and how near; or why it cannot be carried out.
    pub(crate) fn errand(&self, ix: UnitIx, order: Order) -> Result<(Aim, f32), &'static str> {
        match order {
            Order::PickUp(id) => {
                let Some(Whereabouts::Ground(at)) =
                    self.world.items.get(id).map(|item| item.whereabouts)
                else {
                    return Err("the item is not on the ground");
                };
                self.check_room(ix, id)?;
                Ok((Aim::Point(at), self.rules.item_ranges.pick_up))
            }
            Order::Drop(id, _) if !self.carries(ix, id) => Err("it no longer carries the item"),
            Order::Drop(id, _) if !self.rules.item(&self.world, id).droppable => {
                Err("the item cannot be dropped")
            }
            Order::Drop(_, aim @ Aim::Unit(unit)) => {
                let units = &self.world.units;
                let other = units
                    .find_living(unit)
                    .filter(|&other| other != ix)
                    .ok_or("there is nobody to give it to")?;
                self.check_aim(ix, other)?;
                if !self
                    .world
                    .players
                    .relation(units.bodies[ix].owner, units.bodies[other].owner)
                    .is_friend()
                {
                    return Err("the target must be a friend");
                } else if self.free_slots(other) == 0 {
                    return Err("the target has no room for it");
                }
                Ok((aim, self.rules.item_ranges.give))
            }
            Order::Drop(_, aim) => Ok((aim, self.rules.item_ranges.drop)),
            _ => Err("it is not an order about an item"),
        }
    }

    /// Carries out a unit's order about an item, if it has one and is near enough.
    pub(crate) fn attempt_errand(&mut self, ix: UnitIx) {
        let order = self.world.units.minds[ix].order;
        let (Order::PickUp(id) | Order::Drop(id, _)) = order else { return };
        self.space.refresh(&self.world);
        let (aim, range) = match self.errand(ix, order) {
            Ok(errand) => errand,
            Err(reason) => return self.abandon_errand(ix, reason),
        };
        if !self.world.units.stats[ix].can_act()
            || self.bearing(ix, aim).0 > range + crate::movement::TOLERANCE
        {
            return;
        }
        self.finish_order(ix);
        match (order, aim) {
            (Order::PickUp(_), _) => {
                if let Err(reason) = self.pick_up(ix, id) {
                    self.refuse(ix, &Action::PickUp, &reason);
                }
            }

            (_, Aim::Point(at)) => self.drop_item(ix, id, at),
            (_, aim) => {
                self.drop_item(ix, id, self.world.units.bodies[ix].at);
                if let Aim::Unit(unit) = aim
                    && let Some(other) = self.world.units.find_living(unit)
                {
                    self.take_item(other, id);
                }
            }
        }
    }

    pub(crate) fn abandon_errand(&mut self, ix: UnitIx, reason: &str) {
        let action = match self.world.units.minds[ix].order {
            Order::Drop(..) => Action::Drop(Rawcode::default()),
            _ => Action::PickUp,
        };
        self.refuse(ix, &action, reason);
        self.finish_order(ix);
    }

    /// A powerup that nothing implements is carried like any other item.
    fn is_used_on_pickup(&self, id: ItemId) -> bool {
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
        self.record_item(ix, id, Handling::Pickup);
        self.stow(ix, id);
    }

    pub(crate) fn stow(&mut self, ix: UnitIx, id: ItemId) {
        self.world.items[id].whereabouts = Whereabouts::Carried(self.world.units.handle(ix));
        self.world.units.sheets[ix].items.push(id);
        self.update_abilities(ix);
    }

    pub(crate) fn drop_item(&mut self, ix: UnitIx, id: ItemId, at: Vec2) {
        self.record_item(ix, id, Handling::Drop);
        self.move_item(id, Whereabouts::Ground(at));
    }

    /// A hero keeps its items for when it is revived, except those that always drop.
    pub(crate) fn drop_items_on_death(&mut self, ix: UnitIx) {
        let is_hero = self.world.units.stats[ix].traits.contains(Traits::HERO);
        for id in self.world.units.sheets[ix].items.clone() {
            let row = self.rules.item(&self.world, id);
            if row.drops_on_death || (row.droppable && !is_hero) {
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
            self.world.units.sheets[ix].items.retain(|&other| other != id);
            self.update_abilities(ix);
        }
    }

    fn is_last_use(&self, id: ItemId) -> bool {
        self.rules.item(&self.world, id).perishable && self.world.items[id].charges <= 1
    }

    /// The one ending of every use that took effect: the event, and then the charge.
    pub(crate) fn complete_use(&mut self, ix: UnitIx, id: ItemId) {
        self.record_item(ix, id, Handling::Use);
        for position in 0..self.world.units.sheets[ix].attached.len() {
            self.notify(Notification::ItemUsed(self.world.units.sheets[ix].attached[position], id));
        }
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
        self.gone_items.drain(..).for_each(|id| self.world.items.remove(id));
    }

    pub(crate) fn record_item(&mut self, ix: UnitIx, id: ItemId, handling: Handling) {
        let item_type = self.world.items[id].item_type;
        self.record(|world| match (handling, world.name(ix), item_type.to_string()) {
            (Handling::Pickup, unit, item) => EventKind::ItemPickup { unit, item },
            (Handling::Drop, unit, item) => EventKind::ItemDrop { unit, item },
            (Handling::Use, unit, item) => EventKind::ItemUse { unit, item },
        });
        self.happen(|sim| match (handling, sim.world.units.handle(ix), id.handle()) {
            (Handling::Pickup, unit, item) => Happening::ItemPickup { unit, item, item_type },
            (Handling::Drop, unit, item) => Happening::ItemDrop { unit, item, item_type },
            (Handling::Use, unit, item) => Happening::ItemUse { unit, item, item_type },
        });
    }
}
