//! The fields of one unit, ability or item, by the Object Editor's ids.

use ability_api::{Rawcode, Stat};
use hotcast_model::{Attribute, Field, FieldValue, Fields};
use hotcast_sim::script::RowOwner;

use super::{count, rawcode};
use crate::machine::Machine;
use crate::state::Ability;
use crate::value::{Handle, Text};

const COOLDOWN: Handle = id(b"acdn");
const COST: Handle = id(b"amcs");
const BASE_DAMAGE: Handle = id(b"ua1b");
const DICE: Handle = id(b"ua1d");
const SIDES: Handle = id(b"ua1s");
const ATTACK_COOLDOWN: Handle = id(b"ua1c");
const TURN_RATE: Handle = id(b"umvr");
const NAME: Handle = id(b"unam");
const PROPER_NAME: Handle = id(b"upro");
const DROPPABLE: Handle = id(b"idro");
const DROPS_ON_DEATH: Handle = id(b"idrp");
const ITEM_ABILITIES: Handle = id(b"iabi");

/// The fields that only change how things look or sound in the game's own interface. They are kept without a warning.
const COSMETIC: &str = "
    aart abpx abpy acac acat aeat aaea aefl aefs alig amat arar aret arpx arpy arut asat atac atat atp1 auar aub1 aubx auby
    aut1 auu1 iarm ical iclb iclg iclr ipaw ipri isca uarm ucal ucs1 uept uerd ufor ufrd uhhb uhhd uhhm uhom ulfi ulfo umxp
    umxr unbm uocc uori upri upro urun uscb usew ushh ushr ushu ushw ushx ushy uslz ussc uubs uwal uwu1";

natives! { cx;
    BlzGetUnitBooleanField(unit: unit, field: unitbooleanfield) -> boolean = cx.unit_field(unit, field, 0)?.number() != 0.0;
    BlzGetUnitIntegerField(unit: unit, field: unitintegerfield) -> integer = whole(cx.unit_field(unit, field, 0)?);
    BlzGetUnitRealField(unit: unit, field: unitrealfield) -> real = cx.unit_field(unit, field, 0)?.number() as f32;
    BlzGetUnitStringField(unit: unit, field: unitstringfield) -> string = text(cx.unit_field(unit, field, 0));
    BlzSetUnitBooleanField(unit: unit, field: unitbooleanfield, value: boolean) -> boolean = cx.set_unit_field(unit, field, 0, number(value))?;
    BlzSetUnitIntegerField(unit: unit, field: unitintegerfield, value: integer) -> boolean = cx.set_unit_field(unit, field, 0, number(value))?;
    BlzSetUnitRealField(unit: unit, field: unitrealfield, value: real) -> boolean = cx.set_unit_field(unit, field, 0, number(value))?;
    BlzSetUnitStringField(unit: unit, field: unitstringfield, value: string) -> boolean = cx.set_unit_field(unit, field, 0, cx.words(&value))?;

    BlzGetUnitWeaponBooleanField(unit: unit, field: unitweaponbooleanfield, weapon: integer) -> boolean = cx.unit_field(unit, field, weapon)?.number() != 0.0;
    BlzGetUnitWeaponIntegerField(unit: unit, field: unitweaponintegerfield, weapon: integer) -> integer = whole(cx.unit_field(unit, field, weapon)?);
    BlzGetUnitWeaponRealField(unit: unit, field: unitweaponrealfield, weapon: integer) -> real = cx.unit_field(unit, field, weapon)?.number() as f32;
    BlzGetUnitWeaponStringField(unit: unit, field: unitweaponstringfield, weapon: integer) -> string = text(cx.unit_field(unit, field, weapon));
    BlzSetUnitWeaponBooleanField(unit: unit, field: unitweaponbooleanfield, weapon: integer, value: boolean) -> boolean = cx.set_unit_field(unit, field, weapon, number(value))?;
    BlzSetUnitWeaponIntegerField(unit: unit, field: unitweaponintegerfield, weapon: integer, value: integer) -> boolean = cx.set_unit_field(unit, field, weapon, number(value))?;
    BlzSetUnitWeaponRealField(unit: unit, field: unitweaponrealfield, weapon: integer, value: real) -> boolean = cx.set_unit_field(unit, field, weapon, number(value))?;
    BlzSetUnitWeaponStringField(unit: unit, field: unitweaponstringfield, weapon: integer, value: string) -> boolean = cx.set_unit_field(unit, field, weapon, cx.words(&value))?;

    BlzGetUnitBaseDamage(unit: unit, weapon: integer) -> integer = whole(cx.unit_field(unit, BASE_DAMAGE, weapon)?);
    BlzGetUnitDiceNumber(unit: unit, weapon: integer) -> integer = whole(cx.unit_field(unit, DICE, weapon)?);
    BlzGetUnitDiceSides(unit: unit, weapon: integer) -> integer = whole(cx.unit_field(unit, SIDES, weapon)?);
    BlzGetUnitAttackCooldown(unit: unit, weapon: integer) -> real = cx.unit_field(unit, ATTACK_COOLDOWN, weapon)?.number() as f32;
    BlzSetUnitBaseDamage(unit: unit, damage: integer, weapon: integer) = cx.set_unit_field(unit, BASE_DAMAGE, weapon, number(damage));
    BlzSetUnitDiceNumber(unit: unit, dice: integer, weapon: integer) = cx.set_unit_field(unit, DICE, weapon, number(dice));
    BlzSetUnitDiceSides(unit: unit, sides: integer, weapon: integer) = cx.set_unit_field(unit, SIDES, weapon, number(sides));
    BlzSetUnitAttackCooldown(unit: unit, seconds: real, weapon: integer) = cx.set_unit_field(unit, ATTACK_COOLDOWN, weapon, number(seconds));
    GetUnitTurnSpeed(unit: unit) -> real = cx.actor(unit)?.row().turn_rate;
    GetUnitDefaultTurnSpeed(unit: unit) -> real = cx.world.tables().units.get(cx.actor(unit)?.unit_type())?.turn_rate;
    SetUnitTurnSpeed(unit: unit, rate: real) = cx.set_unit_field(unit, TURN_RATE, 0, number(rate));
    BlzSetUnitName(unit: unit, name: string) = cx.set_unit_field(unit, NAME, 0, cx.words(&name));
    GetHeroProperName(hero: unit) -> string = {
        let given = cx.world.kept_field(RowOwner::Unit(cx.hero(hero)?.unit()), key(PROPER_NAME, 0));
        text(given.or_else(|| cx.unit_field(hero, NAME, 0)))
    };
    BlzSetHeroProperName(hero: unit, name: string) = cx.set_unit_field(hero, PROPER_NAME, 0, cx.words(&name));

    BlzGetAbilityBooleanField(ability: ability, field: abilitybooleanfield) -> boolean = cx.ability_field(ability, field, 0)?.number() != 0.0;
    BlzGetAbilityIntegerField(ability: ability, field: abilityintegerfield) -> integer = whole(cx.ability_field(ability, field, 0)?);
    BlzGetAbilityRealField(ability: ability, field: abilityrealfield) -> real = cx.ability_field(ability, field, 0)?.number() as f32;
    BlzGetAbilityStringField(ability: ability, field: abilitystringfield) -> string = text(cx.ability_field(ability, field, 0));
    BlzGetAbilityBooleanLevelField(ability: ability, field: abilitybooleanlevelfield, level: integer) -> boolean = cx.ability_field(ability, field, level)?.number() != 0.0;
    BlzGetAbilityIntegerLevelField(ability: ability, field: abilityintegerlevelfield, level: integer) -> integer = whole(cx.ability_field(ability, field, level)?);
    BlzGetAbilityRealLevelField(ability: ability, field: abilityreallevelfield, level: integer) -> real = cx.ability_field(ability, field, level)?.number() as f32;
    BlzGetAbilityStringLevelField(ability: ability, field: abilitystringlevelfield, level: integer) -> string = text(cx.ability_field(ability, field, level));
    BlzSetAbilityBooleanField(ability: ability, field: abilitybooleanfield, value: boolean) -> boolean = cx.set_ability_field(ability, field, 0, number(value))?;
    BlzSetAbilityIntegerField(ability: ability, field: abilityintegerfield, value: integer) -> boolean = cx.set_ability_field(ability, field, 0, number(value))?;
    BlzSetAbilityRealField(ability: ability, field: abilityrealfield, value: real) -> boolean = cx.set_ability_field(ability, field, 0, number(value))?;
    BlzSetAbilityStringField(ability: ability, field: abilitystringfield, value: string) -> boolean = cx.set_ability_field(ability, field, 0, cx.words(&value))?;
    BlzSetAbilityBooleanLevelField(ability: ability, field: abilitybooleanlevelfield, level: integer, value: boolean) -> boolean = cx.set_ability_field(ability, field, level, number(value))?;
    BlzSetAbilityIntegerLevelField(ability: ability, field: abilityintegerlevelfield, level: integer, value: integer) -> boolean = cx.set_ability_field(ability, field, level, number(value))?;
    BlzSetAbilityRealLevelField(ability: ability, field: abilityreallevelfield, level: integer, value: real) -> boolean = cx.set_ability_field(ability, field, level, number(value))?;
    BlzSetAbilityStringLevelField(ability: ability, field: abilitystringlevelfield, level: integer, value: string) -> boolean = cx.set_ability_field(ability, field, level, cx.words(&value))?;

    BlzGetUnitAbilityCooldown(unit: unit, id: integer, level: integer) -> real = {
        let ability = cx.ability_of(unit, rawcode(id))?;
        cx.ability_field(ability, COOLDOWN, level)?.number() as f32
    };
    BlzGetUnitAbilityManaCost(unit: unit, id: integer, level: integer) -> integer = {
        let ability = cx.ability_of(unit, rawcode(id))?;
        whole(cx.ability_field(ability, COST, level)?)
    };
    BlzSetUnitAbilityCooldown(unit: unit, id: integer, level: integer, seconds: real) = {
        let ability = cx.ability_of(unit, rawcode(id))?;
        cx.set_ability_field(ability, COOLDOWN, level, number(seconds))
    };
    BlzSetUnitAbilityManaCost(unit: unit, id: integer, level: integer, mana: integer) = {
        let ability = cx.ability_of(unit, rawcode(id))?;
        cx.set_ability_field(ability, COST, level, number(mana))
    };

    BlzGetItemBooleanField(item: item, field: itembooleanfield) -> boolean = cx.item_field(item, field)?.number() != 0.0;
    BlzGetItemIntegerField(item: item, field: itemintegerfield) -> integer = whole(cx.item_field(item, field)?);
    BlzGetItemRealField(item: item, field: itemrealfield) -> real = cx.item_field(item, field)?.number() as f32;
    BlzGetItemStringField(item: item, field: itemstringfield) -> string = text(cx.item_field(item, field));
    BlzSetItemBooleanField(item: item, field: itembooleanfield, value: boolean) -> boolean = cx.set_item_field(item, field, number(value))?;
    BlzSetItemIntegerField(item: item, field: itemintegerfield, value: integer) -> boolean = cx.set_item_field(item, field, number(value))?;
    BlzSetItemRealField(item: item, field: itemrealfield, value: real) -> boolean = cx.set_item_field(item, field, number(value))?;
    BlzSetItemStringField(item: item, field: itemstringfield, value: string) -> boolean = cx.set_item_field(item, field, cx.words(&value))?;
    BlzSetItemName(item: item, name: string) = cx.set_item_field(item, NAME, cx.words(&name));
    SetItemDroppable(item: item, droppable: boolean) = cx.set_item_field(item, DROPPABLE, number(droppable));
    SetItemDropOnDeath(item: item, drops: boolean) = cx.set_item_field(item, DROPS_ON_DEATH, number(drops));
    BlzItemAddAbility(item: item, id: integer) -> boolean = cx.give_item_ability(item, rawcode(id), true)?;
    BlzItemRemoveAbility(item: item, id: integer) -> boolean = cx.give_item_ability(item, rawcode(id), false)?;
}

const fn id(bytes: &[u8; 4]) -> Handle {
    Handle(i32::from_be_bytes(*bytes))
}

fn key(field: Handle, index: i32) -> Field {
    Field { id: rawcode(field.0), index: count(index) }
}

fn number(value: impl Into<f64>) -> FieldValue {
    FieldValue::Number(value.into())
}

/// An id keeps its bits, though it may be past the largest integer.
fn whole(value: FieldValue) -> i32 {
    value.number() as i64 as i32
}

fn text(value: Option<FieldValue>) -> Text {
    Text::new(value.as_ref().map_or("", FieldValue::text))
}

/// The attribute that a field stands for, and whether that is with its bonuses.
fn attribute_in(id: [u8; 4]) -> Option<(Attribute, bool)> {
    let attribute = match &id[..3] {
        b"ust" => Attribute::Strength,
        b"uag" => Attribute::Agility,
        b"uin" => Attribute::Intelligence,
        _ => return None,
    };
    matches!(id[3], b'c' | b'm' | b'b').then_some((attribute, id[3] == b'b'))
}

impl Machine<'_, '_> {
    fn words(&self, text: &Text) -> FieldValue {
        FieldValue::Text(self.localise(text.clone()).shown().into())
    }

    /// A field that rows do not have gives what it was last set to.
    fn field(&mut self, owner: RowOwner, field: Field) -> Option<FieldValue> {
        self.world.field(owner, field).or_else(|| {
            self.warn_of_field(field.id);
            self.world.kept_field(owner, field)
        })
    }

    fn set_field(&mut self, owner: RowOwner, field: Field, value: FieldValue) -> bool {
        if self.world.field(owner, field).is_none() {
            self.warn_of_field(field.id);
        }
        self.act(|world| world.set_field(owner, field, value))
    }

    fn warn_of_field(&mut self, id: Rawcode) {
        let id = id.to_string();
        if !COSMETIC.split_whitespace().any(|cosmetic| cosmetic == id)
            && self.state.missed.insert(id.clone())
        {
            let place = self.program.place(self.site);
            let result = "it reads as 0 until it is set, and setting it has no effect";
            self.world
                .warn(format!("{place}: this object has no field `{id}` in Hotcast; {result}"));
        }
    }

    /// Some of a unit's fields are its live numbers, and the rest are its row's.
    fn unit_field(&mut self, unit: Handle, field: Handle, index: i32) -> Option<FieldValue> {
        let (actor, id) = (self.actor(unit)?, field.0.to_be_bytes());
        Some(number(match (&id, attribute_in(id)) {
            (_, Some((attribute, with_bonuses))) => actor.attribute(attribute, with_bonuses),
            (b"uhpc", _) => actor.life(),
            (b"umpc", _) => actor.mana(),
            (b"ufyh", _) => actor.height(),
            (b"uacq", _) => actor.acquisition(),
            (b"umvc", _) => actor.stat(Stat::MoveSpeed),
            (b"udfc", _) => actor.stat(Stat::Armor),
            (b"ulev", _) if actor.row().hero.is_some() => actor.level() as f32,
            (b"ua1b", _) => {
                actor.row().weapon(count(index) as usize)?.damage.plus + actor.primary_damage()
            }
            _ if is_of_weapon(id) && actor.row().weapon(count(index) as usize).is_none() => {
                return None;
            }
            _ => return self.field(RowOwner::Unit(actor.unit()), key(field, index)),
        }))
    }

    fn set_unit_field(
        &mut self,
        unit: Handle,
        field: Handle,
        index: i32,
        value: FieldValue,
    ) -> Option<bool> {
        let (actor, id, amount) = (self.actor(unit)?, field.0.to_be_bytes(), value.number() as f32);
        let (it, primary_damage) = (actor.unit(), actor.primary_damage());
        Some(match (&id, attribute_in(id)) {
            (_, Some((attribute, with_bonuses))) => {
                let bonus =
                    actor.attribute(attribute, with_bonuses) - actor.attribute(attribute, false);
                self.act(|world| world.set_attribute(it, attribute, amount - bonus))
            }
            (b"uhpc", _) => self.set_life(unit, amount)?,
            (b"umpc", _) => self.set_mana(unit, amount)?,
            (b"ufyh", _) => self.act(|world| world.set_height(it, amount, 0.0)),
            (b"uacq", _) => self.act(|world| world.set_acquisition(it, amount)),
            (b"umvc", _) => self.act(|world| world.set_stat(it, Stat::MoveSpeed, amount)),
            (b"udfc", _) => self.act(|world| world.set_total(it, Stat::Armor, amount)),
            _ if is_of_weapon(id) && actor.row().weapon(count(index) as usize).is_none() => false,
            (b"ua1b", _) => self.set_field(
                RowOwner::Unit(it),
                key(field, index),
                number(amount - primary_damage),
            ),
            _ => self.set_field(RowOwner::Unit(it), key(field, index), value),
        })
    }

    /// An item's ability is its carrier's.
    fn owner_of(&self, ability: Handle) -> Option<RowOwner> {
        let &Ability { holder, id } = self.get(ability)?;
        let unit = self.unit(holder).or_else(|| self.item(holder)?.carrier)?;
        Some(RowOwner::Ability(unit, id))
    }

    fn ability_field(&mut self, ability: Handle, field: Handle, level: i32) -> Option<FieldValue> {
        let row = self.world.tables().abilities.get(self.get::<Ability>(ability)?.id)?;
        match self.owner_of(ability) {
            Some(owner) => self.field(owner, key(field, level)),
            None => row.field(key(field, level)),
        }
    }

    fn set_ability_field(
        &mut self,
        ability: Handle,
        field: Handle,
        level: i32,
        value: FieldValue,
    ) -> Option<bool> {
        let levels =
            self.world.tables().abilities.get(self.get::<Ability>(ability)?.id)?.levels.len();
        let owner = self.owner_of(ability).filter(|_| (0..levels as i32).contains(&level))?;
        Some(self.set_field(owner, key(field, level), value))
    }

    fn item_field(&mut self, item: Handle, field: Handle) -> Option<FieldValue> {
        let facts = self.item(item)?;
        match &field.0.to_be_bytes() {
            b"iuse" => Some(number(facts.charges)),
            b"ihpc" => self.item_life(item).map(number),
            b"ihtp" => Some(number(super::items::ITEM_LIFE)),
            _ => self.field(RowOwner::Item(facts.item), key(field, 0)),
        }
    }

    fn set_item_field(&mut self, item: Handle, field: Handle, value: FieldValue) -> Option<bool> {
        let it = self.item(item)?.item;
        match &field.0.to_be_bytes() {
            b"iuse" => self.world.set_charges(it, value.number() as u32),
            b"ihpc" => self.set_item_life(item, value.number() as f32)?,
            _ => return Some(self.set_field(RowOwner::Item(it), key(field, 0), value)),
        }
        Some(true)
    }

    /// As in the game, the item must be carried.
    fn give_item_ability(&mut self, item: Handle, alias: Rawcode, has_it: bool) -> Option<bool> {
        self.item(item)?.carrier.and(self.world.tables().abilities.get(alias))?;
        let mut aliases = self
            .item_row(item)
            .filter(|row| row.abilities.contains(&alias) != has_it)?
            .abilities
            .clone();
        aliases.retain(|&other| other != alias);
        aliases.extend(has_it.then_some(alias));
        let list = Vec::from_iter(aliases.iter().map(Rawcode::to_string)).join(",");
        self.set_item_field(item, ITEM_ABILITIES, FieldValue::Text(list))
    }
}

/// Whether a field is one of a weapon's. Whether it is enabled is asked of the unit.
fn is_of_weapon(id: [u8; 4]) -> bool {
    id.contains(&b'1') || &id == b"uamn"
}
