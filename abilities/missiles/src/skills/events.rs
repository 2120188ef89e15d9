//! What a state does when its holder strikes or is struck.

use ability_api::Context;

use super::volleys::first;
use crate::common::*;

/// Answers a foe's missile that has `ReturnFire` with an `A`.
pub(super) fn return_fire(
    cx: &mut Context,
    SkillEvent { holder, other, flags, .. }: SkillEvent,
    _: &mut Blow,
) {
    if let Some((from, to)) = cx.cell_of(holder).zip(cx.cell_of(other))
        && flags.contains(MissileFlags::RETURN_FIRE)
        && cx.is_enemy(other)
    {
        cx.launch_skill_missile(first(cx).starting_at(from).along(to - from));
    }
}

/// Freezes whoever has dealt physical damage, for `calc1` frames.
pub(super) fn freeze_attacker(cx: &mut Context, encounter: SkillEvent, blow: &mut Blow) {
    if blow.physical > 0 {
        let mut answer = Blow::default();
        answer.freeze_length = cx.skill().calc(1);
        answer_with(cx, encounter.other, answer);
    }
}

/// Deals a roll of the skill's element to the attacker.
pub(super) fn chill_attacker(cx: &mut Context, encounter: SkillEvent, _: &mut Blow) {
    let answer = cx.roll_skill_element();
    answer_with(cx, encounter.other, answer);
}

/// The holder takes `calc1` percent of the physical damage that it dealt. For a player or a mercenary it is `calc2`,
/// or against a player `calc3`.
pub(super) fn iron_maiden(
    cx: &mut Context,
    SkillEvent { holder, other, .. }: SkillEvent,
    blow: &mut Blow,
) {
    let is_player = |unit| cx.is(unit, Traits::HERO);
    let is_spared = is_player(holder) || cx.stat_of(holder, "mercenary") != 0;
    let number = if is_spared { 2 + u32::from(is_player(other)) } else { 1 };
    let mut answer = Blow::default();
    (answer.physical, answer.result) =
        (percent_of(blow.physical, cx.skill().calc(number)), cx.skill().result());
    answer_with(cx, holder, answer);
}

fn answer_with(cx: &mut Context, unit: Unit, mut blow: Blow) {
    blow.result |= ResultFlags::NO_PASSIVE;
    cx.deal_blow(unit, blow);
}

/// Heals the attacker by `calc1` percent of the physical damage.
pub(super) fn life_tap(cx: &mut Context, encounter: SkillEvent, blow: &mut Blow) {
    let amount = percent_of(blow.physical, cx.skill().calc(1));
    if amount > 0 {
        cx.heal(encounter.other, amount as f32 / Blow::POINT as f32);
    }
}

/// The state's first stat takes the physical damage, until it is used up.
pub(super) fn absorb_physical(cx: &mut Context, encounter: SkillEvent, blow: &mut Blow) {
    blow.physical -= cx.draw_on_skill_state(encounter.holder, blow.physical);
}

/// The same for fire, cold and lightning.
pub(super) fn absorb_elements(cx: &mut Context, encounter: SkillEvent, blow: &mut Blow) {
    for amount in [&mut blow.fire, &mut blow.cold, &mut blow.lightning] {
        *amount -= cx.draw_on_skill_state(encounter.holder, *amount);
    }
}

/// Mana takes `calc1` percent of all but poison, at `calc2` 16ths of a point for each. The state ends with the mana.
pub(super) fn energy_shield(
    cx: &mut Context,
    SkillEvent { holder, .. }: SkillEvent,
    blow: &mut Blow,
) {
    let (percent, price) =
        (cx.skill().calc(1).clamp(0, 100), cx.skill().calc(2).max(1) as f32 / 16.0);
    for amount in
        [&mut blow.physical, &mut blow.fire, &mut blow.lightning, &mut blow.cold, &mut blow.magic]
    {
        let wanted = percent_of(*amount, percent);
        if wanted > 0 {
            let paid = cx.drain_mana(holder, wanted as f32 / Blow::POINT as f32 * price);
            *amount -= ((paid / price * Blow::POINT as f32).round() as i32).min(wanted);
        }
    }
    if cx.mana(holder).unwrap_or_default() <= 0.0 {
        cx.end_skill_state(holder, Recipient::Ally);
    }
}
