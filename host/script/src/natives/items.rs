//! Items and inventories.

use ability_api::{Player, Rawcode, Stat};
use glam::Vec2;
use hotcast_model::{Action, ItemRow};
use hotcast_sim::script::{ItemFacts, OrderOptions, Switchable, Target};

use super::units::SPARK;
use super::{count, id_of, point, rawcode};
use crate::machine::{Machine, event};
use crate::state::{Context, Due, ScriptItem};
use crate::value::{Handle, Text};

/// The classes of item, in the order of the game's `ITEM_TYPE_` constants.
const CLASSES: [&str; 7] =
    ["Permanent", "Charged", "PowerUp", "Artifact", "Purchasable", "Campaign", "Miscellaneous"];
const ANY_CLASS: Handle = Handle(8);
const ANY_LEVEL: i32 = -1;
/// The life of every item in the game's tables.
pub(super) const ITEM_LIFE: f32 = 75.0;

natives! { cx;
    CreateItem(id: integer, x: real, y: real) -> item = cx.create_item(id, Vec2::new(x, y))?;
    BlzCreateItemWithSkin(id: integer, x: real, y: real, _skin: integer) -> item = cx.create_item(id, Vec2::new(x, y))?;
    HotcastItem(name: string) -> item = cx.item_handle(cx.world.item_named(&name.shown())?)?;
    RemoveItem(item: item) = cx.remove_item(item);
    GetItemTypeId(item: item) -> integer = id_of(cx.script_item(item)?.item_type);
    GetItemName(item: item) -> string = Text::new(&cx.item_row(item)?.name);
    GetItemLevel(item: item) -> integer = cx.item_row(item)?.level as i32;
    GetItemType(item: item) -> itemtype = class_of(cx.item_row(item)?);
    IsItemPowerup(item: item) -> boolean = cx.item_row(item)?.powerup;
    IsItemIdPowerup(id: integer) -> boolean = cx.world.tables().items.get(rawcode(id))?.powerup;
    GetItemX(item: item) -> real = cx.position(item)?.x;
    GetItemY(item: item) -> real = cx.position(item)?.y;
    SetItemPosition(item: item, x: real, y: real) = {
        cx.hide_item(item, false)?;
        let it = cx.item(item)?.item;
        cx.act(|world| world.put_item(it, Vec2::new(x, y)))
    };
    GetItemCharges(item: item) -> integer = cx.item(item)?.charges as i32;
    SetItemCharges(item: item, charges: integer) = cx.world.set_charges(cx.item(item)?.item, count(charges));
    GetItemUserData(item: item) -> integer = cx.script_item(item)?.user_data;
    SetItemUserData(item: item, data: integer) = cx.get_mut::<ScriptItem>(item)?.user_data = data;
    GetItemPlayer(item: item) -> player = Handle::of_player(cx.script_item(item)?.player.unwrap_or(Player::NEUTRAL_PASSIVE));
    SetItemPlayer(item: item, player: player, _recolour: boolean) = cx.get_mut::<ScriptItem>(item)?.player = Some(player.player()?);
    SetItemVisible(item: item, show: boolean) = cx.hide_item(item, !show);
    IsItemVisible(item: item) -> boolean = !cx.script_item(item)?.is_hidden && cx.item(item)?.carrier.is_none();
    IsItemOwned(item: item) -> boolean = cx.item(item)?.carrier.is_some();
    EnumItemsInRect(rect: rect, filter: boolexpr, action: code) = {
        let rect = cx.rect(rect)?;
        let lying = cx.world.items().filter(|item| item.carrier.is_none() && item.at.is_some_and(|at| rect.contains(at)));
        let lying = lying.map(|item| cx.state.heap.item(item.item, item.item_type)).collect();
        let chosen = cx.sift(lying, |picked| &mut picked.item, filter);
        cx.enumerate(chosen, |picked| &mut picked.item, action)
    };
    ChooseRandomItem(level: integer) -> integer = cx.choose_item(ANY_CLASS, level)?;
    ChooseRandomItemEx(class: itemtype, level: integer) -> integer = cx.choose_item(class, level)?;

    UnitInventorySize(unit: unit) -> integer = cx.actor(unit)?.stat(Stat::ItemSlots) as i32;
    UnitItemInSlot(unit: unit, slot: integer) -> item = cx.item_in_slot(unit, slot)?;
    UnitHasItem(unit: unit, item: item) -> boolean = cx.item(item)?.carrier? == cx.unit(unit)?;
    UnitAddItem(unit: unit, item: item) -> boolean = cx.give(unit, item)?;
    UnitAddItemById(unit: unit, id: integer) -> item = {
        let item = cx.create_item(id, cx.actor(unit)?.at())?;
        cx.give(unit, item)?.then_some(item)?
    };
    UnitAddItemToSlotById(unit: unit, id: integer, slot: integer) -> boolean = {
        let item = cx.create_item(id, cx.actor(unit)?.at())?;
        let has_slot = (0..cx.actor(unit)?.stat(Stat::ItemSlots) as i32).contains(&slot) && cx.item_in_slot(unit, slot).is_none();
        let is_given = has_slot && cx.give(unit, item)?;
        cx.move_to_slot(unit, item, slot);
        is_given
    };
    UnitDropItemSlot(unit: unit, item: item, slot: integer) -> boolean = cx.move_to_slot(unit, item, slot)?;
    UnitRemoveItem(unit: unit, item: item) = cx.put_down(unit, item);
    UnitRemoveItemFromSlot(unit: unit, slot: integer) -> item = {
        let item = cx.item_in_slot(unit, slot)?;
        cx.put_down(unit, item)?.then_some(item)?
    };
    UnitDropItemPoint(unit: unit, item: item, x: real, y: real) -> boolean = cx.handle_item(unit, item, Action::Drop, point(x, y))?;
    UnitDropItemTarget(unit: unit, item: item, target: widget) -> boolean = cx.handle_item(unit, item, Action::Drop, cx.target(target)?)?;
    UnitUseItem(unit: unit, item: item) -> boolean = cx.handle_item(unit, item, Action::Use, Target::None)?;
    // The game answers `false` whatever happens.
    UnitUseItemPoint(unit: unit, item: item, x: real, y: real) -> boolean = cx.handle_item(unit, item, Action::Use, point(x, y)).map(|_| false)?;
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
    fn script_item(&self, item: Handle) -> Option<&ScriptItem> {
        let is_handling =
            |due: &Due| matches!(due, Due::Waking(thread) if thread.context.item == item);
        let is_valid = || {
            self.item(item).is_some()
                || self.context.item == item
                || self.state.agenda.entries().any(is_handling)
        };
        self.get(item).filter(|_| is_valid())
    }

    pub(super) fn item_row(&self, item: Handle) -> Option<&ItemRow> {
        let script_item = self.script_item(item)?;
        self.world
            .item_row(script_item.item)
            .or_else(|| self.world.tables().items.get(script_item.item_type))
    }

    pub(super) fn item_life(&self, item: Handle) -> Option<f32> {
        self.item(item)?.at.and(Some(self.script_item(item)?.life.unwrap_or(ITEM_LIFE)))
    }

    /// With no life left an item dies, and is gone.
    pub(super) fn set_item_life(&mut self, item: Handle, life: f32) -> Option<()> {
        self.item_life(item).filter(|&before| before > 0.0)?;
        let life = if life < SPARK { 0.0 } else { life.min(ITEM_LIFE) };
        self.get_mut::<ScriptItem>(item)?.life = Some(life);
        if life == 0.0 {
            self.announce(
                event::WIDGET_DEATH,
                item,
                Context { widget: item, ..Context::default() },
            );
            self.remove_item(item);
        }
        Some(())
    }

    /// Its carrier drops it first.
    fn remove_item(&mut self, item: Handle) -> Option<()> {
        let ItemFacts { item: it, at, carrier, .. } = self.item(item)?;
        self.act(|world| {
            if let Some(at) = carrier.and(at) {
                world.put_item(it, at);
            }
            world.remove_item(it);
        });
        self.destroy::<ScriptItem>(item)
    }

    fn hide_item(&mut self, item: Handle, is_hidden: bool) -> Option<()> {
        self.get_mut::<ScriptItem>(item)?.is_hidden = is_hidden;
        self.world.hide_item(self.item(item)?.item, is_hidden);
        Some(())
    }

    fn move_to_slot(&mut self, unit: Handle, item: Handle, slot: i32) -> Option<bool> {
        let (item, slot) = (self.item(item)?.item, slot.try_into().ok()?);
        self.act_on(unit, |world, it| world.move_to_slot(it, item, slot))
    }

    pub(super) fn create_item(&mut self, id: i32, at: Vec2) -> Option<Handle> {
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
        let item = self.actor(unit)?.item_in(slot.try_into().ok()?)?;
        self.item_handle(item)
    }

    fn give(&mut self, unit: Handle, item: Handle) -> Option<bool> {
        self.hide_item(item, false)?;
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
        let (actor, item) = (self.actor(unit)?, self.item(item)?);
        let can_obey = item.carrier? == actor.unit() && !actor.is(Switchable::Paused);
        let (unit, manner) =
            (actor.unit(), OrderOptions { item: Some(item.item), ..OrderOptions::default() });
        Some(
            can_obey
                && self
                    .act(|world| world.order_with(unit, &action(item.item_type), target, manner)),
        )
    }
}
