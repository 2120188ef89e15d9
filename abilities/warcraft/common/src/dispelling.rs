//! What every dispel does.

use ability_api::prelude::*;

use crate::is_enabled;

/// Dispels the statuses on a unit that `chosen` picks, and counts them.
pub fn dispel(cx: &mut Context, unit: Unit, chosen: impl Fn(&StatusInfo) -> bool) -> usize {
    let statuses = cx.statuses(unit).into_iter().filter(chosen);
    statuses.filter(|status| cx.dispel_status(status.id)).count()
}

/// Deals a dispel's damage, if the unit is a summon or an illusion and is not resistant.
pub fn hurt_summon(cx: &mut Context, unit: Unit, amount: f32) {
    if cx.is(unit, Traits::SUMMONED | Traits::ILLUSION) && !cx.is_in(unit, Conditions::RESISTANT) {
        let reaches_invulnerable = is_enabled(cx, "InvulnSummonDispelDamage");
        if reaches_invulnerable && cx.is_in(unit, Conditions::INVULNERABLE) {
            match cx.life(unit).map(|life| life - amount) {
                Some(left) if left > 0.0 => cx.set_life(unit, left),
                _ => cx.kill(unit),
            }
        } else {
            cx.damage(unit, Damage::spell(amount));
        }
    }
}
