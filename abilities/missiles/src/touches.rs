//! Hits that decide what becomes of the one unit that is touched.

use crate::common::*;

/// No state lasts fewer frames than this where the game sets a least.
const SHORTEST_STATE: i32 = 5;

/// Nothing but its own end.
pub(crate) fn fizzle(_: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    Verdict::Die
}

/// Damages, and flies on.
pub(crate) fn cut(_: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    Verdict::Damage
}

/// Damages only while it has more than `P1` frames left.
pub(crate) fn wither(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    Verdict::Pass.damaging_if(shot.frames_left() > shot.param(1))
}

/// Damages all but its owner, while that is in the state `blaze`.
pub(crate) fn blaze(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    let is_spared = unit == Some(shot.caster()) && shot.has_state(shot.caster(), "blaze");
    Verdict::Pass.damaging_if(!is_spared)
}

/// With a `P1`, heals a friend by `calc1` to `calc2` points. Hits players, and monsters as `P2` says: 0 all, 2 demons, 3 demons
/// and the undead, and anything else the undead. `P3` says what ends it: 0 nothing, 1 healing, 2 a hit, and 3 or a
/// blank cell either.
pub(crate) fn holy_bolt(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    let verdict = holy_verdict(shot, unit);
    if let Some(friend) = unit.filter(|&unit| heals(shot, unit)) {
        let [least, most] = [1, 2].map(|number| shot.skill_calc(number) * Blow::POINT);
        heal_between(shot, friend, [least, most]);
    }
    verdict
}

pub(crate) fn holy_verdict<S: Side>(shot: &Shot<S>, unit: Option<Unit>) -> Verdict {
    const HEALING_ENDS: i32 = 1;
    const A_HIT_ENDS: i32 = 2;
    let Some(unit) = unit else { return Verdict::Die };
    let is_unholy = match shot.param(2) {
        0 => true,
        code => shot.is_player(unit) || shot.is(unit, unholy(code).unwrap_or(Traits::UNDEAD)),
    };
    if heals(shot, unit) {
        Verdict::Pass.dying_if(shot.param(3) & HEALING_ENDS != 0)
    } else if shot.is_enemy(unit) && is_unholy {
        Verdict::Damage.dying_if(shot.param(3) & A_HIT_ENDS != 0)
    } else {
        Verdict::Ignore
    }
}

/// The monsters that a holy bolt's `sHitPar2` names.
pub(crate) fn unholy(code: i32) -> Option<Traits> {
    match code {
        1 => Some(Traits::UNDEAD),
        2 => Some(Traits::DEMON),
        3 => Some(Traits::UNDEAD | Traits::DEMON),
        _ => None,
    }
}

fn heals<S: Side>(shot: &Shot<S>, unit: Unit) -> bool {
    shot.is_friend(unit) && shot.param(1) != 0
}

/// Heals the unit by a roll of its skill's physical damage.
pub(crate) fn heal(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    if let Some(unit) = unit {
        heal_between(shot, unit, shot.skill_physical());
    }
    Verdict::Pass.dying_if(shot.has_flag(MissileFlags::COLLIDE_KILL))
}

fn heal_between(shot: &mut Shot<Server>, unit: Unit, [least, most]: [i32; 2]) {
    let amount = least.saturating_add(shot.random_below(most.saturating_sub(least)));
    shot.heal(unit, amount as f32 / Blow::POINT as f32);
}

/// Damages the unit, and heals its owner by a roll of its own element.
pub(crate) fn fire_head(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    if unit.is_some() {
        let amount = shot.roll_element().amount_mut(shot.element()).map_or(0, |amount| *amount);
        heal_between(shot, shot.caster(), [amount; 2]);
    }
    Verdict::Damage.dying_if(shot.has_flag(MissileFlags::COLLIDE_KILL))
}

/// Damages, and takes `P1` percent of a player's mana. A player who has none ends it.
pub(crate) fn mana_burn(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    let Some(player) = unit.filter(|&unit| shot.is_player(unit)) else { return Verdict::Damage };
    let Some(mana) = shot.mana(player).filter(|&mana| mana > 0.0) else { return Verdict::Die };
    let burnt = mana * shot.param(1).clamp(1, 100) as f32 / 100.0;
    shot.drain_mana(player, burnt);
    Verdict::Damage
}

/// The skill's `auratargetstate`, for `calc4` frames.
pub(crate) fn goo(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    give(shot, unit, Recipient::Target, shot.skill_calc(4).max(SHORTEST_STATE));
    Verdict::Pass
}

/// Damage, and the skill's `auratargetstate` for the aura's length.
pub(crate) fn curse(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    give(shot, unit, Recipient::Target, shot.aura_length().max(SHORTEST_STATE));
    Verdict::DamageAndDie
}

/// The skill's `auratargetstate` for the aura's length. A unit that is no foe in sight ends it.
pub(crate) fn battle_cry(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    let unit = unit.filter(|&unit| shot.passes(unit, AuraFilter::SEEN_FOES));
    give(shot, unit, Recipient::Target, shot.aura_length());
    Verdict::Pass.dying_if(unit.is_none())
}

/// Gives a friend the skill's `aurastate` for the aura's length.
pub(crate) fn shout(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    give(shot, unit.filter(|&unit| shot.is_friend(unit)), Recipient::Ally, shot.aura_length());
    Verdict::Pass
}

fn give(shot: &mut Shot<Server>, unit: Option<Unit>, recipient: Recipient, frames: i32) {
    if let Some(unit) = unit {
        shot.give_state(unit, recipient, frames);
    }
}

/// A monster flees if its level is below the sum of the missile's, the owner's and the skill's `Param2`: as far
/// as `Param3` and `Param4` say, for as long as `Param5` and `Param6` do, in the skill's `auratargetstate`.
pub(crate) fn howl(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    let level = |unit| shot.unit_level(unit).unwrap_or(0) as i32;
    let menace = shot.missile_level() + shot.skill_param(2) + level(shot.caster());
    let is_afraid = |unit| {
        shot.skill().state(Recipient::Target).is_some_and(|state| shot.has_state(unit, &state))
    };
    if let Some(monster) =
        unit.filter(|&unit| !shot.is_player(unit) && menace > level(unit) && !is_afraid(unit))
    {
        let (from, distance, frames) = (shot.origin(), shot.skill_linear(3), shot.skill_linear(5));
        shot.scare(monster, from, distance, frames);
        shot.give_state(monster, Recipient::Target, frames);
    }
    Verdict::Pass
}

/// A monster that is nearer to where it started than the skill's `Param1` and `Param2` say flees `Param5` cells
/// for `Param6` frames.
pub(crate) fn ward_scare(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    let is_near = |unit| {
        shot.cell_of(unit).is_some_and(|cell| {
            square(cell - shot.origin()) < i64::from(shot.skill_linear(1).max(0)).pow(2)
        })
    };
    if let Some(monster) = unit.filter(|&unit| !shot.is_player(unit) && is_near(unit)) {
        let (from, distance, frames) = (shot.origin(), shot.skill_param(5), shot.skill_param(6));
        shot.scare(monster, from, distance, frames);
    }
    Verdict::Die
}
