//! The steps that the curses share.

use ability_api::prelude::*;
use warcraft_common::{check_not_resistant, present};

/// Puts a status on the target, with the row's art and sound.
pub(crate) fn afflict(cx: &mut Context, target: Unit, status: impl Status) {
    cx.apply(target, status);
    present(cx, [target]);
}

/// Takes away shares of a unit's speed and of its attack rate.
pub(crate) fn slow_down(modifiers: &mut Modifiers, speed_lost: f32, attack_rate_lost: f32) {
    modifiers
        .add_share(Stat::MoveSpeed, -speed_lost)
        .add_share(Stat::AttackSpeed, -attack_rate_lost);
}

/// From a status's `miss`: rolls whether an attack misses. Spells never do.
pub(crate) fn misses(cx: &mut Context, hit: Hit, chance: Field<f32>) -> bool {
    let chance = cx.get(chance);
    hit.is_attack && chance > 0.0 && cx.random() < chance
}

/// From a status: shows the holder to the caster's side, through fog and invisibility.
pub(crate) fn expose(cx: &mut Context) {
    cx.reveal(cx.player(), cx.holder(), cx.body_radius(cx.holder()).unwrap_or(0.0), true);
}

/// Refuses resistant units, if the row's mask keeps heroes out.
pub(crate) fn check_resistance(cx: &Context, target: Unit) -> Result<(), Refusal> {
    let ranks = cx.row().targets() & (Targets::HERO | Targets::NON_HERO);
    if ranks == Targets::NON_HERO { check_not_resistant(cx, target) } else { Ok(()) }
}

/// What to autocast the status `S` at: the caster's own foe, or else the nearest enemy that `is_worth` it.
///
/// Only those who can be aimed at and lack the row's buff count.
pub(crate) fn choose_enemy<S: Status>(
    cx: &Context,
    is_worth: impl Fn(Unit) -> bool,
) -> Option<Unit> {
    let (caster, buff) = (cx.caster(), cx.get(Field::BUFF));
    let reach = cx.get(Field::RANGE).max(cx.stat(caster, Stat::AcquisitionRange)?)
        + cx.body_radius(caster)?;
    let own_foe = cx.attack_target(caster).filter(|&foe| cx.accepts(foe));
    own_foe.into_iter().chain(cx.targets_touching(caster, reach)).find(|&unit| {
        cx.is_enemy(unit)
            && is_worth(unit)
            && !buff.map_or_else(|| cx.has::<S>(unit), |buff| cx.has_buff(unit, buff))
            && !cx.is_in(unit, Conditions::UNTARGETABLE | Conditions::IGNORED)
            && cx.can_affect(unit)
            && cx.can_see(unit)
    })
}

/// Whether a unit is attacking, or the caster is attacking it.
pub(crate) fn is_in_a_fight(cx: &Context, unit: Unit) -> bool {
    cx.activity(unit) == Some(Activity::Fighting) || cx.attack_target(cx.caster()) == Some(unit)
}
