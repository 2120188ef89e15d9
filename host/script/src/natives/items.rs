//! Items and inventories.

use ability_api::Rawcode;
use glam::Vec2;
use hotcast_model::{Action, ItemRow};
use hotcast_sim::script::Target;

use super::groups::ALL;
use super::{count, id_of, point, rawcode};
use crate::machine::Machine;
use crate::state::{Due, Trinket};
use crate::value::{Handle, Text};

/// The classes of item, in the order of the game's `ITEM_TYPE_` constants.
const CLASSES: [&str; 7] =
    ["Permanent", "Charged", "PowerUp", "Artifact", "Purchasable", "Campaign", "Miscellaneous"];
const ANY_CLASS: Handle = Handle(8);
const ANY_LEVEL: i32 = -1;

natives! { cx;
    CreateItem(id: integer, x: real, y: real) -> item = cx.create_item(id, Vec2::new(x, y))?;
    BlzCreateItemWithSkin(id: integer, x: real, y: real, _skin: integer) -> item = cx.create_item(id, Vec2::new(x, y))?;
    HotcastItem(name: string) -> item = cx.item_handle(cx.world.item_named(&name.shown())?)?;
    RemoveItem(item: item) = {
        let it = cx.item(item)?.item;
        cx.act(|world| world.remove_item(it));
        cx.destroy::<Trinket>(item)
    };
    GetItemTypeId(item: item) -> integer = id_of(cx.trinket(item)?.item_type);
    GetItemName(item: item) -> string = Text::new(&cx.item_row(item)?.name);
    GetItemLevel(item: item) -> integer = cx.item_row(item)?.level as i32;
    GetItemType(item: item) -> itemtype = class_of(cx.item_row(item)?);
    IsItemPowerup(item: item) -> boolean = cx.item_row(item)?.powerup;
    IsItemIdPowerup(id: integer) -> boolean = cx.world.tables().items.get(rawcode(id))?.powerup;
    GetItemX(item: item) -> real = cx.position(item)?.x;
    GetItemY(item: item) -> real = cx.position(item)?.y;
    SetItemPosition(item: item, x: real, y: real) = {
        cx.get_mut::<Trinket>(item)?.is_hidden = false;
        let it = cx.item(item)?.item;
        cx.act(|world| world.put_item(it, Vec2::new(x, y)))
    };
    GetItemCharges(item: item) -> integer = cx.item(item)?.charges as i32;
    SetItemCharges(item: item, charges: integer) = cx.world.set_charges(cx.item(item)?.item, count(charges));
    GetItemUserData(item: item) -> integer = cx.trinket(item)?.user_data;
    SetItemUserData(item: item, data: integer) = cx.get_mut::<Trinket>(item)?.user_data = data;
    SetItemVisible(item: item, show: boolean) = cx.get_mut::<Trinket>(item)?.is_hidden = !show;
    IsItemVisible(item: item) -> boolean = !cx.trinket(item)?.is_hidden && cx.item(item)?.carrier.is_none();
    IsItemOwned(item: item) -> boolean = cx.item(item)?.carrier.is_some();
    EnumItemsInRect(rect: rect, filter: boolexpr, action: code) = {
        let rect = cx.rect(rect)?;
        let lying = cx.world.items().filter(|item| item.carrier.is_none() && item.at.is_some_and(|at| rect.contains(at)));
        let lying = lying.map(|item| cx.state.heap.item(item.item, item.item_type)).collect();
        let chosen = cx.sift(lying, |picked| &mut picked.item, filter, ALL);
        cx.enumerate(chosen, |picked| &mut picked.item, action)
    };
    ChooseRandomItem(level: integer) -> integer = cx.choose_item(ANY_CLASS, level).unwrap_or(-1);
    ChooseRandomItemEx(class: itemtype, level: integer) -> integer = cx.choose_item(class, level).unwrap_or(-1);

    UnitInventorySize(unit: unit) -> integer = cx.actor(unit)?.row().item_slots as i32;
    UnitItemInSlot(unit: unit, slot: integer) -> item = cx.item_in_slot(unit, slot)?;
    UnitHasItem(unit: unit, item: item) -> boolean = cx.item(item)?.carrier? == cx.unit(unit)?;
    UnitAddItem(unit: unit, item: item) -> boolean = cx.give(unit, item)?;
    UnitAddItemById(unit: unit, id: integer) -> item = {
        let item = cx.create_item(id, cx.actor(unit)?.at())?;
        cx.give(unit, item)?.then_some(item)?
    };
    UnitAddItemToSlotById(unit: unit, id: integer, _slot: integer) -> boolean = {
        let item = cx.create_item(id, cx.actor(unit)?.at())?;
        cx.give(unit, item)?
    };
    UnitRemoveItem(unit: unit, item: item) = cx.put_down(unit, item);
    UnitRemoveItemFromSlot(unit: unit, slot: integer) -> item = {
        let item = cx.item_in_slot(unit, slot)?;
        cx.put_down(unit, item)?.then_some(item)?
    };
    UnitDropItemPoint(unit: unit, item: item, x: real, y: real) -> boolean = cx.handle_item(unit, item, Action::Drop, point(x, y))?;
    UnitDropItemTarget(unit: unit, item: item, target: widget) -> boolean = cx.handle_item(unit, item, Action::Drop, cx.target(target)?)?;
    UnitUseItem(unit: unit, item: item) -> boolean = cx.handle_item(unit, item, Action::Use, Target::None)?;
    UnitUseItemPoint(unit: unit, item: item, x: real, y: real) -> boolean = cx.handle_item(unit, item, Action::Use, point(x, y))?;
    UnitUseItemTarget(unit: unit, item: item, target: widget) -> boolean = cx.handle_item(unit, item, Action::Use, cx.target(target)?)?;
}

fn class_of(row: &ItemRow) -> Handle {
    Handle(
        CLASSES
            .iter()
            .position(|class| class.eq_ignore_ascii_case(&row.class))
            .unwrap_or(CLASSES.len()) as i32,
    )
}

impl Machine<'_, '_> {
    /// An item that has been used up stays valid while any thread that was told of it is still going.
    fn trinket(&self, item: Handle) -> Option<&Trinket> {
        let is_handling =
            |due: &Due| matches!(due, Due::Waking(thread) if thread.context.item == item);
        let is_valid = || {
            self.item(item).is_some()
                || self.context.item == item
                || self.state.agenda.entries().any(is_handling)
        };
        self.get(item).filter(|_| is_valid())
    }

    fn item_row(&self, item: Handle) -> Option<&ItemRow> {
        self.world.tables().items.get(self.trinket(item)?.item_type)
    }

    fn create_item(&mut self, id: i32, at: Vec2) -> Option<Handle> {
        // The editor's drop tables ask for -1 to mean nothing.
        let item_type = Some(rawcode(id)).filter(|_| id > 0)?;
        let item = self.act(|world| world.create_item(item_type, at))?;
        self.item_handle(item)
    }

    fn choose_item(&mut self, class: Handle, level: i32) -> Option<i32> {
        let fits = |row: &ItemRow| {
            let is_of_level = level == ANY_LEVEL || row.level as i32 == level;
            row.is_picked_at_random && is_of_level && (class == ANY_CLASS || class == class_of(row))
        };
        let ids = Vec::from_iter(
            self.world.tables().items.iter().filter(|(_, row)| fits(row)).map(|(id, _)| id),
        );
        ids.get(self.below(ids.len() as u64) as usize).copied().map(id_of)
    }

    fn item_in_slot(&mut self, unit: Handle, slot: i32) -> Option<Handle> {
        let item = self.actor(unit)?.items().nth(slot.try_into().ok()?)?;
        self.item_handle(item)
    }

    fn give(&mut self, unit: Handle, item: Handle) -> Option<bool> {
        let item = self.item(item)?.item;
        self.act_on(unit, |world, it| world.give_item(it, item))
    }

    fn put_down(&mut self, unit: Handle, item: Handle) -> Option<bool> {
        let item = self.item(item)?;
        let at = item.at?;
        Some(item.carrier? == self.unit(unit)? && self.act(|world| world.put_item(item.item, at)))
    }

    fn handle_item(
        &mut self,
        unit: Handle,
        item: Handle,
        action: fn(Rawcode) -> Action,
        target: Target,
    ) -> Option<bool> {
        let (unit, item) = (self.unit(unit)?, self.item(item)?);
        Some(
            item.carrier? == unit
                && self.act(|world| world.order(unit, &action(item.item_type), target)),
        )
    }
}
