//! What a thread can ask about the event that started it. Each answers only for its own kind of event.

use crate::machine::Machine;
use crate::machine::event::*;
use crate::state::{Context, Location, Trinket};
use crate::value::Handle;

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
    GetExpiredTimer() -> timer = cx.during(&[TIMER_EXPIRED])?.other;
    GetEventUnitState() -> unitstate = cx.during(&[GAME_LIMIT, PLAYER_LIMIT, UNIT_LIMIT])?.other;
    GetEventPlayerState() -> playerstate = cx.during(&[GAME_LIMIT, PLAYER_LIMIT, UNIT_LIMIT])?.other;

    GetTriggeringRegion() -> region = cx.during(&[ENTER_REGION, LEAVE_REGION])?.other;
    GetEnteringUnit() -> unit = cx.during(&[ENTER_REGION, IN_RANGE])?.widget;
    GetLeavingUnit() -> unit = cx.during(&[LEAVE_REGION])?.widget;

    GetAttacker() -> unit = cx.during(&ATTACKED)?.other;
    GetEventDamage() -> real = cx.offered_damage.unwrap_or(cx.during(DAMAGE)?.damage);
    BlzSetEventDamage(damage: real) = {
        *cx.offered_damage.as_mut()? = damage;
        cx.context.damage = damage
    };
    GetEventDamageSource() -> unit = cx.during(DAMAGE)?.other;
    BlzGetEventDamageTarget() -> unit = cx.during(DAMAGE)?.widget;
    BlzGetEventIsAttack() -> boolean = cx.during(DAMAGE)?.is_attack;
    GetDyingUnit() -> unit = cx.only_unit(cx.during(DEATHS)?.widget)?;
    GetKillingUnit() -> unit = cx.during(DEATHS)?.other;
    GetSummoningUnit() -> unit = cx.during(&SUMMON)?.widget;
    GetSummonedUnit() -> unit = cx.during(&SUMMON)?.other;
    GetLevelingUnit() -> unit = cx.during(&LEVEL)?.widget;
    GetRevivingUnit() -> unit = cx.during(&HERO_REVIVED)?.widget;
    GetChangingUnit() -> unit = cx.during(&CHANGE_OWNER)?.widget;
    GetChangingUnitPrevOwner() -> player = cx.during(&CHANGE_OWNER)?.other;
    GetManipulatingUnit() -> unit = cx.during(ITEMS)?.widget;
    GetManipulatedItem() -> item = cx.during(ITEMS)?.item;

    GetOrderedUnit() -> unit = cx.during(ORDERS)?.widget;
    GetIssuedOrderId() -> integer = cx.during(ORDERS)?.id;
    GetOrderPointX() -> real = cx.during(ORDERS)?.point?.x;
    GetOrderPointY() -> real = cx.during(ORDERS)?.point?.y;
    GetOrderPointLoc() -> location = cx.add(Location(cx.during(ORDERS)?.point?));
    GetOrderTarget() -> widget = cx.during(ORDERS)?.other;
    GetOrderTargetUnit() -> unit = cx.only_unit(cx.during(ORDERS)?.other)?;
    GetOrderTargetDestructable() -> destructable = cx.only_destructable(cx.during(ORDERS)?.other)?;
    GetOrderTargetItem() -> item = cx.only_item(cx.during(ORDERS)?.other)?;

    GetSpellAbilityUnit() -> unit = cx.during(SPELLS)?.widget;
    GetSpellAbilityId() -> integer = cx.during(SPELLS)?.id;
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

    /// One that has gone since is still given, so that it can be compared and used as a key.
    fn only_unit(&self, widget: Handle) -> Option<Handle> {
        self.only_destructable(widget).or(self.only_item(widget)).is_none().then_some(widget)
    }

    fn only_destructable(&self, widget: Handle) -> Option<Handle> {
        self.actor(widget)?.is_destructable().then_some(widget)
    }

    fn only_item(&self, widget: Handle) -> Option<Handle> {
        self.get::<Trinket>(widget).map(|_| widget)
    }
}
