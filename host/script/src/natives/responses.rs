//! What a thread can ask about the event that started it. Each answers only for its own kind of event.

use crate::machine::Machine;
use crate::state::Occasion::{
    self, Attacked, Damaged, Death, Entering, Item, Leaving, Level, Limit, Order, OwnerChange,
    Spell, Summon, Timer,
};
use crate::state::{Context, Location, Trinket};
use crate::value::Handle;

natives! { cx;
    GetTriggeringTrigger() -> trigger = cx.context.trigger;
    GetTriggerEventId() -> eventid = Handle(cx.context.event);
    GetTriggerPlayer() -> player = cx.context.player;
    GetTriggerWidget() -> widget = cx.context.widget;
    GetTriggerUnit() -> unit = cx.only_unit(cx.context.widget)?;
    GetTriggerDestructable() -> destructable = cx.only_destructable(cx.context.widget)?;
    GetExpiredTimer() -> timer = cx.during(Timer)?.other;
    GetEventUnitState() -> unitstate = cx.during(Limit)?.other;
    GetEventPlayerState() -> playerstate = cx.during(Limit)?.other;

    GetTriggeringRegion() -> region = cx.during(Entering).or(cx.during(Leaving))?.other;
    GetEnteringUnit() -> unit = cx.during(Entering).or(cx.during(Occasion::InRange))?.widget;
    GetLeavingUnit() -> unit = cx.during(Leaving)?.widget;

    GetAttacker() -> unit = cx.during(Attacked)?.other;
    GetEventDamage() -> real = cx.during(Damaged)?.damage;
    GetEventDamageSource() -> unit = cx.during(Damaged)?.other;
    BlzGetEventDamageTarget() -> unit = cx.during(Damaged)?.widget;
    BlzGetEventIsAttack() -> boolean = cx.during(Damaged)?.is_attack;
    GetDyingUnit() -> unit = cx.only_unit(cx.during(Death)?.widget)?;
    GetKillingUnit() -> unit = cx.during(Death)?.other;
    GetSummoningUnit() -> unit = cx.during(Summon)?.widget;
    GetSummonedUnit() -> unit = cx.during(Summon)?.other;
    GetLevelingUnit() -> unit = cx.during(Level)?.widget;
    GetChangingUnit() -> unit = cx.during(OwnerChange)?.widget;
    GetChangingUnitPrevOwner() -> player = cx.during(OwnerChange)?.other;
    GetManipulatingUnit() -> unit = cx.during(Item)?.widget;
    GetManipulatedItem() -> item = cx.during(Item)?.item;

    GetOrderedUnit() -> unit = cx.during(Order)?.widget;
    GetIssuedOrderId() -> integer = cx.during(Order)?.id;
    GetOrderPointX() -> real = cx.during(Order)?.point?.x;
    GetOrderPointY() -> real = cx.during(Order)?.point?.y;
    GetOrderPointLoc() -> location = cx.add(Location(cx.during(Order)?.point?));
    GetOrderTarget() -> widget = cx.during(Order)?.other;
    GetOrderTargetUnit() -> unit = cx.only_unit(cx.during(Order)?.other)?;
    GetOrderTargetDestructable() -> destructable = cx.only_destructable(cx.during(Order)?.other)?;
    GetOrderTargetItem() -> item = cx.only_item(cx.during(Order)?.other)?;

    GetSpellAbilityUnit() -> unit = cx.during(Spell)?.widget;
    GetSpellAbilityId() -> integer = cx.during(Spell)?.id;
    GetSpellTargetX() -> real = cx.during(Spell)?.point?.x;
    GetSpellTargetY() -> real = cx.during(Spell)?.point?.y;
    GetSpellTargetLoc() -> location = cx.add(Location(cx.during(Spell)?.point?));
    GetSpellTargetUnit() -> unit = cx.only_unit(cx.during(Spell)?.other)?;
    GetSpellTargetDestructable() -> destructable = cx.only_destructable(cx.during(Spell)?.other)?;
    GetSpellTargetItem() -> item = cx.only_item(cx.during(Spell)?.other)?;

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
    fn during(&self, occasion: Occasion) -> Option<Context> {
        Some(self.context).filter(|context| context.occasion == occasion)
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
