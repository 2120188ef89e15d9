//! Units.

use ability_api::{AttackType, Conditions, Damage, DamageKind, Millis, Stat, Targets, Traits};
use glam::Vec2;
use hotcast_model::{Action, Delivery, UnitRow, UnitType};
use hotcast_sim::script::{Switchable, Target, UnitView};

use super::{count, id_of, rawcode};
use crate::machine::Machine;
use crate::state::{Location, Widget};
use crate::value::{Handle, Text};

const LIFE: Handle = Handle(0);
const MAX_LIFE: Handle = Handle(1);
const MANA: Handle = Handle(2);
const MAX_MANA: Handle = Handle(3);
/// The least life that the game counts as alive.
const SPARK: f32 = 0.405;
/// The longest reach of a melee weapon.
const MELEE_RANGE: f32 = 128.0;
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
        let unit = cx.create_unit(owner, UnitType(rawcode(id)), Vec2::new(x, y), facing)?;
        cx.act_on(unit, |world, it| world.kill(it))?;
        unit
    };
    HotcastUnit(name: string) -> unit = cx.state.heap.unit(cx.world.named(&name.shown())?);
    KillUnit(unit: unit) = cx.act_on(unit, |world, it| world.kill(it))?;
    RemoveUnit(unit: unit) = cx.act_on(unit, |world, it| world.remove(it))?;
    UnitApplyTimedLife(unit: unit, buff: integer, seconds: real) = {
        let length = Some(Millis::from_seconds(seconds)).filter(|_| seconds > 0.0)?;
        cx.act_on(unit, |world, it| world.limit_life(it, (buff != 0).then(|| rawcode(buff)), length))
    };
    UnitDamageTarget(
        source: unit, target: widget, amount: real, _attack: boolean, _ranged: boolean, attack_type: attacktype,
        damage_type: damagetype, _weapon: weapontype
    ) -> boolean = {
        let source = cx.unit(source)?;
        cx.act_on(target, |world, it| world.damage(source, it, damage(amount, attack_type, damage_type)))?
    };

    UnitAlive(unit: unit) -> boolean = cx.actor(unit)?.is_alive();
    IsUnitIllusion(unit: unit) -> boolean = cx.actor(unit)?.traits().contains(Traits::ILLUSION);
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
        MANA => cx.act_on(unit, |world, it| world.set_mana(it, value))?,
        _ => false,
    };
    BlzGetUnitMaxHP(unit: unit) -> integer = cx.unit_state(unit, MAX_LIFE)? as i32;
    BlzGetUnitMaxMana(unit: unit) -> integer = cx.unit_state(unit, MAX_MANA)? as i32;
    BlzSetUnitMaxHP(unit: unit, life: integer) = cx.act_on(unit, |world, it| world.set_stat(it, Stat::MaxLife, life as f32))?;
    BlzSetUnitMaxMana(unit: unit, mana: integer) = cx.act_on(unit, |world, it| world.set_stat(it, Stat::MaxMana, mana as f32))?;
    BlzGetUnitArmor(unit: unit) -> real = cx.actor(unit)?.stat(Stat::Armor);
    BlzSetUnitArmor(unit: unit, armor: real) = cx.act_on(unit, |world, it| world.set_stat(it, Stat::Armor, armor))?;
    GetUnitMoveSpeed(unit: unit) -> real = cx.actor(unit)?.stat(Stat::MoveSpeed);
    GetUnitDefaultMoveSpeed(unit: unit) -> real = cx.actor(unit)?.row().speed;
    SetUnitMoveSpeed(unit: unit, speed: real) = cx.act_on(unit, |world, it| world.set_stat(it, Stat::MoveSpeed, speed))?;
    GetUnitAcquireRange(unit: unit) -> real = cx.actor(unit)?.acquisition();
    GetUnitDefaultAcquireRange(unit: unit) -> real = cx.actor(unit)?.row().acquisition;
    SetUnitAcquireRange(unit: unit, range: real) = cx.act_on(unit, |world, it| world.set_acquisition(it, range))?;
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
    SetUnitFacing | BlzSetUnitFacingEx(unit: unit, facing: real) = cx.act_on(unit, |world, it| world.face(it, facing.to_radians()))?;
    SetUnitFacingTimed(unit: unit, facing: real, _seconds: real) = cx.act_on(unit, |world, it| world.face(it, facing.to_radians()))?;
    IsUnitInRange(unit: unit, other: unit, range: real) -> boolean = {
        let other = cx.actor(other)?;
        cx.actor(unit)?.gap_to(other.at()) <= range + other.row().radius
    };
    IsUnitInRangeXY(unit: unit, x: real, y: real, range: real) -> boolean = cx.actor(unit)?.gap_to(Vec2::new(x, y)) <= range;
    IsUnitInRangeLoc(unit: unit, at: location, range: real) -> boolean = cx.actor(unit)?.gap_to(cx.point(at)?) <= range;

    PauseUnit | BlzPauseUnitEx(unit: unit, pause: boolean) = cx.switch(unit, Switchable::Paused, pause);
    IsUnitPaused(unit: unit) -> boolean = cx.actor(unit)?.conditions().contains(Conditions::PAUSED);
    ShowUnit(unit: unit, show: boolean) = cx.switch(unit, Switchable::Hidden, !show);
    IsUnitHidden(unit: unit) -> boolean = cx.actor(unit)?.is_hidden();
    SetUnitInvulnerable(unit: unit, invulnerable: boolean) = cx.switch(unit, Switchable::Invulnerable, invulnerable);
    BlzIsUnitInvulnerable(unit: unit) -> boolean = cx.actor(unit)?.conditions().contains(Conditions::INVULNERABLE);
    SetUnitPathing(unit: unit, pathing: boolean) = cx.switch(unit, Switchable::Unpathed, !pathing);
    SetUnitPropWindow(unit: unit, radians: real) = cx.switch(unit, Switchable::Rooted, radians <= 0.0);
    GetUnitPropWindow(unit: unit) -> real = if cx.actor(unit)?.is(Switchable::Rooted) { 0.0 } else { WALKING_ANGLE.to_radians() };
    GetUnitDefaultPropWindow(unit: unit) -> real = cx.actor(unit).map(|_| WALKING_ANGLE)?;
    SetPlayerAbilityAvailable(player: player, id: integer, available: boolean) =
        cx.world.set_available(player.player()?, rawcode(id), available);

    GetOwningPlayer(unit: unit) -> player = Handle::of_player(cx.actor(unit)?.owner());
    SetUnitOwner(unit: unit, owner: player, _recolour: boolean) = {
        let owner = owner.player()?;
        cx.act_on(unit, |world, it| world.set_owner(it, owner))
    };
    IsUnitOwnedByPlayer(unit: unit, player: player) -> boolean = cx.actor(unit)?.owner() == player.player()?;
    IsUnitAlly(unit: unit, player: player) -> boolean = !cx.is_hostile(player.player()?, cx.actor(unit)?.owner());
    IsUnitEnemy(unit: unit, player: player) -> boolean = cx.is_hostile(player.player()?, cx.actor(unit)?.owner());
    IsUnitVisible(unit: unit, player: player) -> boolean = cx.world.can_see(player.player()?, cx.unit(unit)?);
    IsUnitFogged(unit: unit, player: player) -> boolean = !cx.world.can_see_point(player.player()?, cx.actor(unit)?.at());
    IsUnitInvisible(unit: unit, player: player) -> boolean =
        cx.actor(unit)?.conditions().contains(Conditions::INVISIBLE) && !cx.world.can_see(player.player()?, cx.unit(unit)?);

    IsUnitType(unit: unit, class: unittype) -> boolean = is_of_class(cx.actor(unit)?, class);
    IsUnitIdType(id: integer, class: unittype) -> boolean = cx.unit_row(id).map(|row| row_is_of_class(row, row.traits, class))?;
    IsHeroUnitId(id: integer) -> boolean = cx.unit_row(id)?.hero.is_some();
    UnitAddType(unit: unit, class: unittype) -> boolean = cx.classify(unit, trait_of(class)?, true)?;
    UnitRemoveType(unit: unit, class: unittype) -> boolean = cx.classify(unit, trait_of(class)?, false)?;
}

/// The numbers are those of the game's `ATTACK_TYPE_` and `DAMAGE_TYPE_` constants.
fn damage(amount: f32, Handle(attack_type): Handle, Handle(damage_type): Handle) -> Damage {
    let attack_type = match attack_type {
        1 => AttackType::Normal,
        2 => AttackType::Pierce,
        3 => AttackType::Siege,
        4 => AttackType::Magic,
        5 => AttackType::Chaos,
        6 => AttackType::Hero,
        _ => AttackType::Spells,
    };
    // Unknown, enhanced, poison, disease, acid, demolition, slow poison and universal ignore both armour
    // and immunity.
    let kind = match damage_type {
        4 => DamageKind::Physical,
        5 | 11 | 12 | 16 | 22 | 23 => DamageKind::Enhanced,
        0 | 26 => DamageKind::Universal,
        _ => DamageKind::Magic,
    };
    Damage::new(amount, attack_type, kind)
}

/// The numbers here and below are those of the game's `UNIT_TYPE_` constants.
fn trait_of(Handle(class): Handle) -> Option<Traits> {
    Some(match class {
        0 => Traits::HERO,
        2 => Traits::STRUCTURE,
        3 => Traits::AIR,
        10 => Traits::SUMMONED,
        14 => Traits::UNDEAD,
        15 => Traits::MECHANICAL,
        17 => Traits::SAPPER,
        19 => Traits::ANCIENT,
        _ => return None,
    })
}

fn is_of_class(actor: UnitView<'_>, class: Handle) -> bool {
    actor.conditions().contains(match class.0 {
        1 => return !actor.is_alive(),

        11 => Conditions::STUNNED,
        13 => Conditions::ROOTED,
        25 => Conditions::ETHEREAL,
        26 => Conditions::MAGIC_IMMUNE,
        _ => return row_is_of_class(actor.row(), actor.traits(), class),
    })
}

fn row_is_of_class(row: &UnitRow, traits: Traits, class: Handle) -> bool {
    let mut weapons = row.weapons.iter();
    match class.0 {
        4 => !traits.contains(Traits::AIR),
        5 => weapons.any(|weapon| weapon.targets.contains(Targets::AIR)),
        6 => weapons.any(|weapon| weapon.targets.contains(Targets::GROUND)),
        7 | 8 => weapons.any(|weapon| {
            (weapon.range <= MELEE_RANGE && matches!(weapon.delivery, Delivery::Instant))
                == (class.0 == 7)
        }),
        _ => trait_of(class).is_some_and(|wanted| traits.contains(wanted)),
    }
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
        self.act_on(widget, |world, it| world.set_life(it, if life < SPARK { 0.0 } else { life }))
    }

    pub(super) fn switch(
        &mut self,
        widget: Handle,
        switchable: Switchable,
        is_on: bool,
    ) -> Option<bool> {
        self.act_on(widget, |world, it| world.switch(it, switchable, is_on))
    }

    fn shift(&mut self, unit: Handle, to: Vec2) -> Option<bool> {
        self.act_on(unit, |world, it| world.shift(it, to))
    }

    fn classify(&mut self, unit: Handle, traits: Traits, has: bool) -> Option<bool> {
        self.act_on(unit, |world, it| world.set_traits(it, traits, has))
    }

    fn unit_row(&self, id: i32) -> Option<&UnitRow> {
        self.world.tables().units.get(UnitType(rawcode(id)))
    }

    fn create_unit(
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

    /// Unlike `SetUnitX`, this stops the unit and finds it a free place.
    fn relocate(&mut self, unit: Handle, to: Vec2) -> Option<bool> {
        let is_busy = self.actor(unit)?.order().is_some();
        self.act_on(unit, |world, it| {
            if is_busy {
                world.order(it, &Action::Stop, Target::None);
            }
            world.teleport(it, to)
        })
    }
}
