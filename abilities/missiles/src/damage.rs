//! Changes to a blow that has been rolled.

use crate::common::*;
use crate::touches::unholy;

/// The `HitClass` of a blow that stuns.
const STUN_CLASS: i32 = 96;

/// Moves the calc's percentage of the physical damage into its own element.
pub(crate) fn convert(shot: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    let moved = percent_of(blow.physical, shot.calc().clamp(0, 100));
    blow.physical -= moved;
    add(blow, shot.element(), moved);
}

/// If the calc is above 0, only a fresh roll of its own element is left, with that percentage of the physical.
pub(crate) fn convert_all(shot: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    let percent = shot.calc().min(100);
    if percent > 0 {
        let (moved, knockback) = (percent_of(blow.physical, percent), blow.knockback_chance);
        *blow = shot.roll_element();
        blow.knockback_chance = knockback;
        add(blow, shot.element(), moved);
    }
}

/// Freezes for `P1` percent of the chill, in place of it.
pub(crate) fn partly_freeze(shot: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    blow.freeze_length = percent_of(std::mem::take(&mut blow.chill_length), shot.param(1));
}

/// Freezes in place of chilling.
pub(crate) fn freeze(_: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    blow.freeze_length = std::mem::take(&mut blow.chill_length);
}

/// Freezes as well as chilling.
pub(crate) fn freeze_and_chill(_: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    blow.freeze_length = blow.chill_length;
}

/// Is a soft hit `P1` times in 128.
pub(crate) fn singe(shot: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    if shot.random_below(128) < shot.param(1) {
        blow.result |= ResultFlags::SOFT_HIT;
    }
}

/// Adds `P1` percent of a fresh roll of its own element against the undead, and `P2` percent against demons.
pub(crate) fn smite(shot: &mut Shot<Server>, unit: Unit, blow: &mut Blow) {
    let rolled = shot.roll_element().amount_mut(shot.element()).map_or(0, |amount| *amount);
    for (traits, number) in [(Traits::UNDEAD, 1), (Traits::DEMON, 2)] {
        if shot.is(unit, traits) {
            add(blow, shot.element(), percent_of(rolled, shot.param(number)));
        }
    }
}

/// Against monsters, raises the physical damage by the owner's `damagepercent`, and then does as [`smite`].
pub(crate) fn old_smite(shot: &mut Shot<Server>, unit: Unit, blow: &mut Blow) {
    if !shot.is_player(unit) {
        add(blow, None, percent_of(blow.physical, shot.stat_of(shot.caster(), "damagepercent")));
        smite(shot, unit, blow);
    }
}

/// Adds `P1` percent to the elements, against those whom `sHitPar2` names: 0 players, 1 the undead, 2 demons, 3 both.
pub(crate) fn holy(shot: &mut Shot<Server>, unit: Unit, blow: &mut Blow) {
    let is_named = match shot.param_in(Moment::SrvHit, 2) {
        code if shot.is_player(unit) => code == 0,
        code => unholy(code).is_some_and(|traits| shot.is(unit, traits)),
    };
    if is_named {
        for amount in elements(blow) {
            *amount = percent_of(*amount, 100 + shot.param(1));
        }
    }
}

/// The target will drop nothing, unless the owner is a `mercenary`.
pub(crate) fn spoil(shot: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    blow.spoils_drops = shot.stat_of(shot.caster(), "mercenary") == 0;
}

/// Stuns for `P1` frames, else as the skill's `Param1` and `Param2` say.
pub(crate) fn war_cry(shot: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    (blow.stun_length, blow.hit_class) = (either(shot.param(1), shot.skill_linear(1)), STUN_CLASS);
}

/// Stuns for `P1` frames, else the skill's `Param2`.
pub(crate) fn twister(shot: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    (blow.stun_length, blow.hit_class) = (either(shot.param(1), shot.skill_param(2)), STUN_CLASS);
}

/// Shows `ProgOverlay` on the target.
pub(crate) fn scorch(shot: &mut Shot<Server>, unit: Unit, _: &mut Blow) {
    shot.show_overlay(unit);
}

/// Knocks back with a multiple of the chance `P2`, which is greater for a greater `P1` and a smaller target.
pub(crate) fn bowl(shot: &mut Shot<Server>, unit: Unit, blow: &mut Blow) {
    let force = shot.param(1).clamp(0, 2);
    let times = match shot.size_of(unit) {
        _ if shot.is_player(unit) => force.min(1),
        Size::Small => force + 1,
        Size::Medium => force,
        _ => (force - 1).max(0),
    };
    blow.knockback_chance = times * shot.param(2);
}

/// Makes every kind of damage the calc's percentage of what it was.
pub(crate) fn scale(shot: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    let percent = shot.calc().max(0);
    for amount in elements(blow) {
        *amount = percent_of(*amount, percent);
    }
    blow.physical = percent_of(blow.physical, percent);
}

fn elements(blow: &mut Blow) -> [&mut i32; 6] {
    [
        &mut blow.fire,
        &mut blow.magic,
        &mut blow.lightning,
        &mut blow.cold,
        &mut blow.poison,
        &mut blow.burn,
    ]
}

fn add(blow: &mut Blow, element: Option<Element>, more: i32) {
    if let Some(amount) = blow.amount_mut(element) {
        *amount = amount.saturating_add(more);
    }
}
