//! Orb effects, of which an attack carries one, and the arrows that pay mana for theirs.
//!
//! Of two effects with one rank the older counts, which among items is the one in the earlier slot.

use ability_api::prelude::*;

/// The rank of a unit's own passive, such as Feedback.
pub const OWN_ORB_RANK: u32 = 100;
/// The rank of an orb item.
pub const ITEM_ORB_RANK: u32 = 200;
/// The rank of life steal.
pub const LIFE_STEAL_RANK: u32 = 300;
/// The rank of an arrow on autocast. One that is cast by hand outranks everything.
pub const ARROW_RANK: u32 = 400;

/// Whether an effect that comes with the caster's attacks works on a unit. An illusion's never does.
pub fn takes_effect(cx: &Context, target: Unit) -> bool {
    !cx.is(cx.caster(), Traits::ILLUSION) && cx.accepts(target) && cx.can_affect(target)
}

/// From `striking`: has the attack carry this orb effect, if that [takes effect](takes_effect) and nothing outranks it.
pub fn offer_orb(cx: &Context, strike: &mut events::Striking, rank: u32) -> bool {
    takes_effect(cx, strike.target) && cx.load_orb(strike, rank)
}

/// From `attack`: whether an effect that is no orb may leave its buff. A missile carries only one, and an orb's goes first.
pub fn may_leave_buff(cx: &Context, hit: Hit) -> bool {
    let came_with_this_hit = |status: &StatusInfo| {
        let row = cx.row_at(status.alias, status.level);
        status.buff.is_some()
            && status.caster == hit.source
            && status.alias != cx.alias()
            && [Field::DURATION, Field::HERO_DURATION]
                .map(|it| row.get(it))
                .contains(&status.remaining)
    };
    takes_effect(cx, hit.target)
        && !(hit.is_weapon_missile && cx.statuses(hit.target).iter().any(came_with_this_hit))
}

/// From an arrow's `striking`: pays for it and puts it on the attack, if its autocast is on and it could be cast.
pub fn nock(cx: &mut Context, strike: &mut events::Striking) {
    let (archer, alias) = (cx.holder(), cx.alias());
    if !cx.is_on()
        || cx.is_in(archer, Conditions::SILENCED)
        || cx.ability_charges(archer, alias) == 0
    {
        return;
    }
    let cost = cx.mana_cost(archer, alias);
    if cx.mana(archer).unwrap_or(0.0) >= cost && offer_orb(cx, strike, ARROW_RANK) {
        cx.drain_mana(archer, cost);
        cx.set_cooldown(archer, alias, cx.get(Field::COOLDOWN));
    }
}

/// An arrow's `validate`.
pub fn check_can_shoot(cx: &Context) -> Result<(), Refusal> {
    let is_armed = cx.stat(cx.caster(), Stat::AttackRange).is_some()
        && !cx.is_in(cx.caster(), Conditions::DISARMED | Conditions::ETHEREAL);
    if is_armed { Ok(()) } else { Err(Refusal::new("it cannot attack")) }
}

/// An arrow's `cast`: one attack that carries it. If no weapon can hit the target, the mana is given back.
pub fn shoot(cx: &mut Context, target: Unit) {
    if !cx.attack_now(cx.caster(), target) {
        cx.restore_mana(cx.caster(), cx.mana_cost(cx.caster(), cx.alias()));
    }
}

/// Makes a status an arrow: an ability that is one attack when cast, and a passive for its autocast.
///
/// The status calls [`nock`] from `striking`, and has its effect in `orb_hits` or `orb_dealt`.
#[macro_export]
macro_rules! arrow {
    ($arrow:ident: $code:literal, $class:ident, $columns:expr) => {
        impl Ability for $arrow {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = $columns;
            const CLASS: SpellClass = SpellClass::$class;
            const BLOCKING: Blocking = Blocking::Never;
            const SWITCH: Switch = Switch::Autocast;
            const TIMING: Timing = Timing::Weapon;
            type Target = Unit;

            fn validate(cx: &Context, _: Unit) -> Result<(), Refusal> {
                $crate::check_can_shoot(cx)
            }

            fn cast(cx: &mut Context, target: Unit) {
                $crate::shoot(cx, target);
            }
        }
    };
}
