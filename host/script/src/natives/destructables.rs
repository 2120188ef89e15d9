//! Destructables, and what all widgets share.

use ability_api::{Conditions, Stat};
use glam::Vec2;
use hotcast_model::UnitType;
use hotcast_sim::script::{Switchable, UnitView};

use super::units::SPARK;
use super::{id_of, rawcode};
use crate::machine::Machine;
use crate::value::{Handle, Text};

natives! { cx;
    GetWidgetX(widget: widget) -> real = cx.position(widget)?.x;
    GetWidgetY(widget: widget) -> real = cx.position(widget)?.y;
    GetWidgetLife(widget: widget) -> real = cx.actor(widget).map(UnitView::life).or_else(|| cx.item_life(widget))?;
    SetWidgetLife(widget: widget, life: real) = cx.set_life(widget, life).map(drop).or_else(|| cx.set_item_life(widget, life));

    CreateDestructable(id: integer, x: real, y: real, facing: real, scale: real, variation: integer) -> destructable =
        cx.create_destructable(id, [x, y, facing, scale], variation)?;
    CreateDestructableZ(id: integer, x: real, y: real, _z: real, facing: real, scale: real, variation: integer) -> destructable =
        cx.create_destructable(id, [x, y, facing, scale], variation)?;
    BlzCreateDestructableWithSkin(id: integer, x: real, y: real, facing: real, scale: real, variation: integer, _skin: integer) -> destructable =
        cx.create_destructable(id, [x, y, facing, scale], variation)?;
    BlzCreateDestructableZWithSkin(id: integer, x: real, y: real, _z: real, facing: real, scale: real, variation: integer, _skin: integer) -> destructable =
        cx.create_destructable(id, [x, y, facing, scale], variation)?;
    CreateDeadDestructable(id: integer, x: real, y: real, facing: real, scale: real, variation: integer) -> destructable =
        cx.create_stump(id, [x, y, facing, scale], variation)?;
    CreateDeadDestructableZ(id: integer, x: real, y: real, _z: real, facing: real, scale: real, variation: integer) -> destructable =
        cx.create_stump(id, [x, y, facing, scale], variation)?;
    BlzCreateDeadDestructableWithSkin(id: integer, x: real, y: real, facing: real, scale: real, variation: integer, _skin: integer) -> destructable =
        cx.create_stump(id, [x, y, facing, scale], variation)?;
    BlzCreateDeadDestructableZWithSkin(id: integer, x: real, y: real, _z: real, facing: real, scale: real, variation: integer, _skin: integer) -> destructable =
        cx.create_stump(id, [x, y, facing, scale], variation)?;
    KillDestructable(it: destructable) = cx.act_on(it, |world, it| world.kill(it))?;
    RemoveDestructable(it: destructable) = cx.act_on(it, |world, it| world.remove(it))?;
    DestructableRestoreLife(it: destructable, life: real, _birth: boolean) =
        cx.act_on(it, |world, it| world.revive(it, None))? && life != 0.0 && cx.set_life(it, life.max(0.5))?;
    ShowDestructable(it: destructable, show: boolean) = cx.switch(it, Switchable::Hidden, !show);
    SetDestructableInvulnerable(it: destructable, invulnerable: boolean) = cx.switch(it, Switchable::Invulnerable, invulnerable);
    IsDestructableInvulnerable(it: destructable) -> boolean = cx.actor(it)?.conditions().contains(Conditions::INVULNERABLE);
    GetDestructableTypeId(it: destructable) -> integer = id_of(cx.actor(it)?.unit_type().0);
    GetDestructableName(it: destructable) -> string = Text::new(&cx.actor(it)?.row().name);
    GetDestructableX(it: destructable) -> real = cx.position(it)?.x;
    GetDestructableY(it: destructable) -> real = cx.position(it)?.y;
    GetDestructableLife(it: destructable) -> real = cx.actor(it)?.life();
    SetDestructableLife(it: destructable, life: real) = {
        cx.act_on(it, |world, it| life >= SPARK && world.revive(it, None))?;
        cx.set_life(it, life)
    };
    GetDestructableMaxLife(it: destructable) -> real = cx.actor(it)?.stat(Stat::MaxLife);
    SetDestructableMaxLife(it: destructable, life: real) = cx.act_on(it, |world, it| world.set_stat(it, Stat::MaxLife, (life + 0.5).floor()))?;
    EnumDestructablesInRect(rect: rect, filter: boolexpr, action: code) = {
        let inside = cx.world.all_inside(cx.rect(rect)?.0);
        let inside = cx.handles_of(inside, true);
        let chosen = cx.sift(inside, |picked| &mut picked.destructable, filter);
        cx.enumerate(chosen, |picked| &mut picked.destructable, action)
    };
}

impl Machine<'_, '_> {
    fn create_destructable(
        &mut self,
        id: i32,
        [x, y, facing, scale]: [f32; 4],
        variation: i32,
    ) -> Option<Handle> {
        let (at, look) = (Vec2::new(x, y), (scale, variation.try_into().unwrap_or(0)));
        let made = self.act(|world| {
            world.create_destructable(UnitType(rawcode(id)), at, facing.to_radians(), look)
        })?;
        Some(self.state.heap.unit(made))
    }

    fn create_stump(&mut self, id: i32, placing: [f32; 4], variation: i32) -> Option<Handle> {
        let made = self.create_destructable(id, placing, variation)?;
        self.act_on(made, |world, it| world.kill(it))?;
        Some(made)
    }
}
