//! What a thread can ask about the event that started it. Each answers only for its own kind of event.

use super::rawcode;
use crate::machine::event::*;
use crate::machine::{Machine, OfferedHit};
use crate::state::{Context, Location, Phrase, ScriptItem};
use crate::value::{Handle, Text};

const DAMAGE: &[i32] = [DAMAGING, DAMAGED].as_flattened();
const DEATHS: &[i32] = &[DEATH[0], DEATH[1], WIDGET_DEATH];
const ITEMS: &[i32] = [PICKUP_ITEM, DROP_ITEM, USE_ITEM].as_flattened();
const ORDERS: &[i32] = [ORDER, POINT_ORDER, TARGET_ORDER].as_flattened();
const SPELLS: &[i32] =
    [SPELL_CHANNEL, SPELL_CAST, SPELL_EFFECT, SPELL_FINISH, SPELL_END].as_flattened();

natives! { cx;
    GetTriggeringTrigger() -> trigger = cx.context.trigger;
    GetTriggerEventId() -> eventid = Handle(cx.context.event);
    GetTriggerPlayer() -> player = cx.context.player;
    GetTriggerWidget() -> widget = cx.context.widget;
    GetTriggerUnit() -> unit = cx.only_unit(cx.context.widget)?;
    GetTriggerDestructable() -> destructable = cx.only_destructable(cx.context.widget)?;
    GetExpiredTimer() -> timer = Some(cx.during(&[TIMER_EXPIRED])?.other).filter(|&timer| cx.state.heap.is_live(timer))?;
    GetEventPlayerChatString() -> string = cx.phrase(cx.during(&[CHAT, CHAT_MATCH])?.other);
    GetEventPlayerChatStringMatched() -> string = cx.phrase(cx.during(&[CHAT, CHAT_MATCH])?.item);
    GetEventUnitState() -> unitstate = cx.during(&[GAME_LIMIT, PLAYER_LIMIT, UNIT_LIMIT])?.other;
    GetEventPlayerState() -> playerstate = cx.during(&[GAME_LIMIT, PLAYER_LIMIT, UNIT_LIMIT])?.other;

    GetTriggeringRegion() -> region = cx.during(&[ENTER_REGION, LEAVE_REGION])?.other;
    GetEnteringUnit() -> unit = cx.during(&[ENTER_REGION, IN_RANGE])?.widget;
    GetLeavingUnit() -> unit = cx.during(&[LEAVE_REGION])?.widget;

    GetAttacker() -> unit = cx.during(&ATTACKED)?.other;
    GetEventDamage() -> real = cx.hit()?.amount;
    BlzGetEventAttackType() -> attacktype = cx.hit()?.types.attack;
    BlzGetEventDamageType() -> damagetype = cx.hit()?.types.damage;
    BlzGetEventWeaponType() -> weapontype = cx.hit()?.types.weapon;
    BlzSetEventDamage(damage: real) = cx.change_hit(DAMAGE, |hit| hit.amount = damage);
    BlzSetEventAttackType(attack_type: attacktype) -> boolean = cx.change_hit(&DAMAGING, |hit| hit.types.attack = attack_type)?;
    BlzSetEventDamageType(damage_type: damagetype) -> boolean = cx.change_hit(&DAMAGING, |hit| hit.types.damage = damage_type)?;
    BlzSetEventWeaponType(weapon_type: weapontype) -> boolean = cx.change_hit(&DAMAGING, |hit| hit.types.weapon = weapon_type)?;
    GetEventDamageSource() -> unit = cx.during(DAMAGE)?.other;
    BlzGetEventDamageTarget() -> unit = cx.during(DAMAGE)?.widget;
    BlzGetEventIsAttack() -> boolean = cx.during(DAMAGE)?.is_attack;
    GetDyingUnit() -> unit = cx.only_unit(cx.during(DEATHS)?.widget)?;
    GetKillingUnit() -> unit = cx.during(DEATHS)?.other;
    GetSummoningUnit() -> unit = cx.during(&SUMMON).map(|it| if it.event == SUMMON[0] { it.other } else { it.widget })?;
    GetSummonedUnit() -> unit = cx.during(&SUMMON[..1])?.widget;
    GetLearningUnit() -> unit = cx.during(&SKILL)?.widget;
    GetLearnedSkill() -> integer = cx.during(&SKILL)?.id;
    GetLearnedSkillLevel() -> integer = cx.during(&SKILL)?.level;
    GetLevelingUnit() -> unit = cx.during(&LEVEL)?.widget;
    GetRevivingUnit() -> unit = cx.during(&HERO_REVIVED)?.widget;
    GetChangingUnit() -> unit = cx.during(&CHANGE_OWNER)?.widget;
    GetChangingUnitPrevOwner() -> player = cx.during(&CHANGE_OWNER)?.other;
    GetManipulatingUnit() -> unit = cx.during(ITEMS)?.widget;
    GetManipulatedItem() -> item = cx.during(ITEMS)?.item;

    GetOrderedUnit() -> unit = cx.during(ORDERS)?.widget;
    GetIssuedOrderId() -> integer = cx.during(ORDERS)?.id;
    GetOrderPointX() -> real = cx.during(&POINT_ORDER)?.point?.x;
    GetOrderPointY() -> real = cx.during(&POINT_ORDER)?.point?.y;
    GetOrderPointLoc() -> location = cx.add(Location(cx.during(&POINT_ORDER).and_then(|it| it.point).unwrap_or_default()));
    GetOrderTarget() -> widget = cx.during(ORDERS)?.other;
    GetOrderTargetUnit() -> unit = cx.only_unit(cx.during(ORDERS)?.other)?;
    GetOrderTargetDestructable() -> destructable = cx.only_destructable(cx.during(ORDERS)?.other)?;
    GetOrderTargetItem() -> item = cx.only_item(cx.during(ORDERS)?.other)?;

    GetSpellAbilityUnit() -> unit = cx.during(SPELLS)?.widget;
    GetSpellAbilityId() -> integer = cx.during(SPELLS)?.id;
    GetSpellAbility() -> ability = cx.during(SPELLS).and_then(|it| cx.ability_of(it.widget, rawcode(it.id)))?;
    GetSpellTargetX() -> real = cx.during(SPELLS)?.point?.x;
    GetSpellTargetY() -> real = cx.during(SPELLS)?.point?.y;
    GetSpellTargetLoc() -> location = cx.add(Location(cx.during(SPELLS)?.point?));
    GetSpellTargetUnit() -> unit = cx.only_unit(cx.during(SPELLS)?.other)?;
    GetSpellTargetDestructable() -> destructable = cx.only_destructable(cx.during(SPELLS)?.other)?;
    GetSpellTargetItem() -> item = cx.only_item(cx.during(SPELLS)?.other)?;

    GetEnumUnit() -> unit = cx.context.enumerated.unit;
    GetEnumDestructable() -> destructable = cx.context.enumerated.destructable;
    GetEnumItem() -> item = cx.context.enumerated.item;
    GetEnumPlayer() -> player = cx.context.enumerated.player;
    GetFilterUnit() -> unit = cx.context.filtered.unit;
    GetFilterDestructable() -> destructable = cx.context.filtered.destructable;
    GetFilterItem() -> item = cx.context.filtered.item;
    GetFilterPlayer() -> player = cx.context.filtered.player;
}

impl Machine<'_, '_> {
    /// The thread's context, if one of these events started it.
    fn during(&self, events: &[i32]) -> Option<Context> {
        Some(self.context).filter(|context| events.contains(&context.event))
    }

    /// As the triggers have left it, or for a thread that has slept as it was.
    fn hit(&self) -> Option<OfferedHit> {
        let context = self.during(DAMAGE)?;
        Some(
            self.offered.unwrap_or(OfferedHit { amount: context.damage, types: context.hit_types }),
        )
    }

    fn change_hit(&mut self, events: &[i32], change: impl FnOnce(&mut OfferedHit)) -> Option<bool> {
        self.during(events)?;
        let hit = self.offered.as_mut()?;
        change(hit);
        (self.context.damage, self.context.hit_types) = (hit.amount, hit.types);
        Some(true)
    }

    fn phrase(&self, phrase: Handle) -> Text {
        self.get::<Phrase>(phrase).map(|phrase| phrase.text.clone()).unwrap_or_default()
    }

    /// One that has gone since is still given, so that it can be compared and used as a key.
    fn only_unit(&self, widget: Handle) -> Option<Handle> {
        self.only_destructable(widget).or(self.only_item(widget)).is_none().then_some(widget)
    }

    fn only_destructable(&self, widget: Handle) -> Option<Handle> {
        self.actor(widget)?.is_destructable().then_some(widget)
    }

    fn only_item(&self, widget: Handle) -> Option<Handle> {
        self.get::<ScriptItem>(widget).map(|_| widget)
    }
}
