//! Units.

use ability_api::{Conditions, Millis, Stat};
use glam::Vec2;
use hotcast_model::{Action, UnitRow, UnitType};
use hotcast_sim::script::{FogState, Switchable, Target};

use super::{count, id_of, rawcode};
use crate::machine::Machine;
use crate::state::{Blast, Due, HitTypes, Location, Micros, Widget};
use crate::value::{Handle, Text};

const LIFE: Handle = Handle(0);
const MAX_LIFE: Handle = Handle(1);
const MANA: Handle = Handle(2);
const MAX_MANA: Handle = Handle(3);
/// The least life that the game counts as alive.
pub(super) const SPARK: f32 = 0.405;
/// The degrees within which every unit walks while it turns.
const WALKING_ANGLE: f32 = 60.0;

natives! { cx;
    CreateUnit(owner: player, id: integer, x: real, y: real, facing: real) -> unit =
        cx.create_unit(owner, UnitType(rawcode(id)), Vec2::new(x, y), facing)?;
    BlzCreateUnitWithSkin(owner: player, id: integer, x: real, y: real, facing: real, _skin: integer) -> unit =
        cx.create_unit(owner, UnitType(rawcode(id)), Vec2::new(x, y), facing)?;
    CreateUnitAtLoc(owner: player, id: integer, at: location, facing: real) -> unit =
        cx.create_unit(owner, UnitType(rawcode(id)), cx.point(at)?, facing)?;
    CreateUnitByName(owner: player, name: string, x: real, y: real, facing: real) -> unit =
        cx.create_unit(owner, cx.unit_type_named(&name)?, Vec2::new(x, y), facing)?;
    CreateUnitAtLocByName(owner: player, name: string, at: location, facing: real) -> unit =
        cx.create_unit(owner, cx.unit_type_named(&name)?, cx.point(at)?, facing)?;
    CreateCorpse(owner: player, id: integer, x: real, y: real, facing: real) -> unit = {
        cx.unit_row(id).filter(|row| row.decays)?;
        let unit = cx.create_unit(owner, UnitType(rawcode(id)), Vec2::new(x, y), facing)?;
        cx.act_on(unit, |world, it| world.kill(it))?;
        unit
    };
    HotcastUnit(name: string) -> unit = cx.state.heap.unit(cx.world.named(&name.shown())?);
    KillUnit(unit: unit) = cx.act_on(unit, |world, it| world.kill(it))?;
    RemoveUnit(unit: unit) = cx.act_on(unit, |world, it| world.remove(it))?;
    UnitSuspendDecay(unit: unit, suspend: boolean) = cx.act_on(unit, |world, it| world.suspend_decay(it, suspend))?;
    UnitDamageTarget(
        source: unit, target: widget, amount: real, _attack: boolean, _ranged: boolean, attack_type: attacktype,
        damage_type: damagetype, weapon_type: weapontype
    ) -> boolean = {
        let types = HitTypes { attack: attack_type, damage: damage_type, weapon: weapon_type };
        cx.deal(cx.unit(source)?, cx.unit(target)?, amount, types)
    };
    UnitDamagePoint(
        source: unit, delay: real, radius: real, x: real, y: real, amount: real, _attack: boolean, _ranged: boolean,
        attack_type: attacktype, damage_type: damagetype, weapon_type: weapontype
    ) -> boolean = {
        let types = HitTypes { attack: attack_type, damage: damage_type, weapon: weapon_type };
        let blast = Blast { source: cx.actor(source)?.unit(), at: Vec2::new(x, y), radius, amount, types };
        cx.state.agenda.add(cx.deadline(Micros::from_seconds(delay)), Due::Blast(blast.into()));
        true
    };

    UnitAlive(unit: unit) -> boolean = cx.actor(unit)?.is_alive();
    GetUnitTypeId(unit: unit) -> integer = id_of(cx.actor(unit)?.unit_type().0);
    GetUnitName(unit: unit) -> string = Text::new(&cx.actor(unit)?.row().name);
    GetUnitLevel(unit: unit) -> integer = cx.actor(unit)?.level() as i32;
    GetUnitFoodUsed(unit: unit) -> integer = cx.actor(unit)?.row().food_used as i32;
    GetUnitFoodMade(unit: unit) -> integer = cx.actor(unit)?.row().food_made as i32;
    GetFoodUsed(id: integer) -> integer = cx.unit_row(id)?.food_used as i32;
    GetFoodMade(id: integer) -> integer = cx.unit_row(id)?.food_made as i32;
    GetUnitUserData(unit: unit) -> integer = cx.get::<Widget>(unit)?.user_data;
    SetUnitUserData(unit: unit, data: integer) = cx.get_mut::<Widget>(unit)?.user_data = data;
    IsUnit(unit: unit, other: unit) -> boolean = unit == other;

    GetUnitState(unit: unit, state: unitstate) -> real = cx.unit_state(unit, state)?;
    SetUnitState(unit: unit, state: unitstate, value: real) = match state {
        LIFE => cx.set_life(unit, value)?,
        MANA => cx.set_mana(unit, value)?,
        _ => false,
    };
    BlzGetUnitMaxHP(unit: unit) -> integer = cx.unit_state(unit, MAX_LIFE)? as i32;
    BlzGetUnitMaxMana(unit: unit) -> integer = cx.unit_state(unit, MAX_MANA)? as i32;
    BlzSetUnitMaxHP(unit: unit, life: integer) = cx.act_on(unit, |world, it| world.set_total(it, Stat::MaxLife, life.max(1) as f32))?;
    BlzSetUnitMaxMana(unit: unit, mana: integer) = cx.act_on(unit, |world, it| world.set_total(it, Stat::MaxMana, mana.max(0) as f32))?;
    BlzGetUnitArmor(unit: unit) -> real = cx.actor(unit)?.stat(Stat::Armor);
    BlzSetUnitArmor(unit: unit, armor: real) = cx.act_on(unit, |world, it| world.set_total(it, Stat::Armor, armor))?;
    GetUnitMoveSpeed(unit: unit) -> real = cx.actor(unit)?.stat(Stat::MoveSpeed);
    GetUnitDefaultMoveSpeed(unit: unit) -> real = cx.actor(unit)?.row().speed;
    SetUnitMoveSpeed(unit: unit, speed: real) = cx.act_on(unit, |world, it| world.set_stat(it, Stat::MoveSpeed, speed))?;
    GetUnitAcquireRange(unit: unit) -> real = cx.actor(unit)?.acquisition();
    GetUnitDefaultAcquireRange(unit: unit) -> real = cx.actor(unit)?.row().acquisition;
    SetUnitAcquireRange(unit: unit, range: real) = cx.act_on(unit, |world, it| world.set_acquisition(it, range))?;
    SetUnitCreepGuard(unit: unit, guards: boolean) = cx.act_on(unit, |world, it| world.set_guarding(it, guards))?;
    GetUnitFlyHeight(unit: unit) -> real = cx.actor(unit)?.height();
    GetUnitDefaultFlyHeight(unit: unit) -> real = cx.actor(unit)?.row().fly_height;
    SetUnitFlyHeight(unit: unit, height: real, rate: real) = cx.act_on(unit, |world, it| world.set_height(it, height, rate))?;
    BlzGetUnitCollisionSize(unit: unit) -> real = cx.actor(unit)?.row().radius;
    GetResourceAmount(mine: unit) -> integer = cx.actor(mine)?.stock() as i32;
    SetResourceAmount(mine: unit, gold: integer) = cx.act_on(mine, |world, it| world.set_stock(it, count(gold)))?;
    AddResourceAmount(mine: unit, gold: integer) = {
        let gold = cx.actor(mine)?.stock().saturating_add_signed(gold);
        cx.act_on(mine, |world, it| world.set_stock(it, gold))
    };

    GetUnitX(unit: unit) -> real = cx.actor(unit)?.at().x;
    GetUnitY(unit: unit) -> real = cx.actor(unit)?.at().y;
    BlzGetUnitZ | BlzGetLocalUnitZ(unit: unit) -> real = cx.world.ground_height(cx.actor(unit)?.at());
    GetUnitLoc(unit: unit) -> location = cx.add(Location(cx.actor(unit)?.at()));
    GetUnitFacing(unit: unit) -> real = cx.actor(unit)?.facing().to_degrees().rem_euclid(360.0) % 360.0;
    SetUnitX(unit: unit, x: real) = cx.shift(unit, cx.actor(unit)?.at().with_x(x));
    SetUnitY(unit: unit, y: real) = cx.shift(unit, cx.actor(unit)?.at().with_y(y));
    SetUnitPosition(unit: unit, x: real, y: real) = cx.relocate(unit, Vec2::new(x, y));
    SetUnitPositionLoc(unit: unit, at: location) = cx.relocate(unit, cx.point(at)?);
    BlzSetUnitFacingEx(unit: unit, facing: real) = cx.act_on(unit, |world, it| world.face(it, facing.to_radians()))?;
    SetUnitFacing(unit: unit, facing: real) = cx.act_on(unit, |world, it| world.turn(it, facing.to_radians(), Millis::ZERO))?;
    SetUnitFacingTimed(unit: unit, facing: real, seconds: real) = {
        let time = Millis::from_seconds(if seconds >= 1.0 { seconds } else { 0.0 });
        cx.act_on(unit, |world, it| world.turn(it, facing.to_radians(), time))
    };
    IsUnitInRange(unit: unit, other: unit, range: real) -> boolean = {
        let other = cx.actor(other)?;
        cx.actor(unit)?.gap_to(other.at()) <= range + other.row().radius
    };
    IsUnitInRangeXY(unit: unit, x: real, y: real, range: real) -> boolean = cx.actor(unit)?.gap_to(Vec2::new(x, y)) <= range;
    IsUnitInRangeLoc(unit: unit, at: location, range: real) -> boolean = cx.actor(unit)?.gap_to(cx.point(at)?) <= range;

    PauseUnit(unit: unit, pause: boolean) = cx.switch(unit, Switchable::Paused, pause);
    BlzPauseUnitEx(unit: unit, pause: boolean) = cx.act_on(unit, |world, it| world.count_pause(it, pause))?;
    IsUnitPaused(unit: unit) -> boolean = cx.actor(unit)?.is(Switchable::Paused);
    ShowUnit(unit: unit, show: boolean) = cx.switch(unit, Switchable::Hidden, !show);
    IsUnitHidden(unit: unit) -> boolean = cx.actor(unit)?.is_hidden();
    SetUnitInvulnerable(unit: unit, invulnerable: boolean) = cx.switch(unit, Switchable::Invulnerable, invulnerable);
    BlzIsUnitInvulnerable(unit: unit) -> boolean = cx.actor(unit)?.conditions().contains(Conditions::INVULNERABLE);
    SetUnitPathing(unit: unit, pathing: boolean) = cx.switch(unit, Switchable::Unpathed, !pathing);
    SetUnitPropWindow(unit: unit, radians: real) = cx.switch(unit, Switchable::Rooted, radians <= 0.0);
    GetUnitPropWindow(unit: unit) -> real = if cx.actor(unit)?.is(Switchable::Rooted) { 0.0 } else { WALKING_ANGLE.to_radians() };
    GetUnitDefaultPropWindow(unit: unit) -> real = cx.actor(unit).map(|_| WALKING_ANGLE)?;

    GetOwningPlayer(unit: unit) -> player = Handle::of_player(cx.actor(unit)?.owner());
    SetUnitOwner(unit: unit, owner: player, _recolour: boolean) = {
        let owner = owner.player()?;
        cx.act_on(unit, |world, it| world.set_owner(it, owner))
    };
    IsUnitOwnedByPlayer(unit: unit, player: player) -> boolean = cx.actor(unit)?.owner() == player.player()?;
    IsUnitAlly(unit: unit, player: player) -> boolean = !cx.is_hostile(player.player()?, cx.actor(unit)?.owner());
    IsUnitEnemy(unit: unit, player: player) -> boolean = cx.is_hostile(player.player()?, cx.actor(unit)?.owner());
    IsUnitVisible(unit: unit, player: player) -> boolean = cx.world.can_see(player.player()?, cx.unit(unit)?);
    IsUnitFogged(unit: unit, player: player) -> boolean = cx.fog_at(player, cx.actor(unit)?.at())? == FogState::Fogged;
    IsUnitInvisible(unit: unit, player: player) -> boolean =
        cx.actor(unit)?.conditions().contains(Conditions::INVISIBLE) && !cx.world.can_see(player.player()?, cx.unit(unit)?);

}

impl Machine<'_, '_> {
    pub(crate) fn unit_state(&self, unit: Handle, state: Handle) -> Option<f32> {
        let actor = self.actor(unit)?;
        match state {
            LIFE => Some(actor.life()),
            MAX_LIFE => Some(actor.stat(Stat::MaxLife)),
            MANA => Some(actor.mana()),
            MAX_MANA => Some(actor.stat(Stat::MaxMana)),
            _ => None,
        }
    }

    pub(super) fn set_life(&mut self, widget: Handle, life: f32) -> Option<bool> {
        let life = if life < SPARK { 0.0 } else { life };
        let is_set = self.act_on(widget, |world, it| world.set_life(it, life));
        self.check_limits_of(widget);
        is_set
    }

    pub(super) fn set_mana(&mut self, unit: Handle, mana: f32) -> Option<bool> {
        let is_set = self.act_on(unit, |world, it| world.set_mana(it, mana));
        self.check_limits_of(unit);
        is_set
    }

    pub(super) fn switch(
        &mut self,
        widget: Handle,
        switchable: Switchable,
        is_on: bool,
    ) -> Option<bool> {
        self.act_on(widget, |world, it| world.switch(it, switchable, is_on))
    }

    fn shift(&mut self, unit: Handle, to: Vec2) -> Option<()> {
        let unit = self.unit(unit)?;
        self.act(|world| world.shift(unit, to));
        self.cross_regions(unit);
        Some(())
    }

    pub(super) fn unit_row(&self, id: i32) -> Option<&UnitRow> {
        self.world.tables().units.get(UnitType(rawcode(id)))
    }

    pub(super) fn create_unit(
        &mut self,
        owner: Handle,
        unit_type: UnitType,
        at: Vec2,
        facing: f32,
    ) -> Option<Handle> {
        let owner = owner.player()?;
        let unit =
            self.act(|world| world.create_unit(owner, unit_type, at, facing.to_radians()))?;
        Some(self.state.heap.unit(unit))
    }

    /// Unlike `SetUnitX`, this orders the unit to stop, and finds it a free place unless its pathing is off.
    fn relocate(&mut self, unit: Handle, to: Vec2) -> Option<()> {
        let actor = self.actor(unit)?;
        let (unit, is_alive, is_unpathed) =
            (actor.unit(), actor.is_alive(), actor.is(Switchable::Unpathed));
        self.act(|world| {
            _ = if is_unpathed { world.shift(unit, to) } else { world.teleport(unit, to) };
            is_alive && world.order(unit, &Action::Stop, Target::None)
        });
        self.cross_regions(unit);
        Some(())
    }
}
