//! Skills that strike around their caster, most of them for as long as it is in their state.

use ability_api::Context;

use super::casting::is_in_town;
use super::states::in_radius;
use super::volleys::{first, random_step};
use crate::common::*;

/// How many cells a rockfall tries before it gives up for that round.
const TRIES: usize = 5;

/// Gives the caster `aurastate` in the first round. In the later ones, while it is still in that, runs `pulse`.
fn while_in_state(
    cx: &mut Context,
    cast: &mut SkillCast,
    period: i32,
    pulse: fn(&mut Context, &mut SkillCast),
) -> AfterCast {
    let caster = cx.caster();
    if cast.round == 0 {
        cx.give_skill_state(caster, SkillState::new(Recipient::Ally).with_passives());
    }
    if !cx.skill().state(Recipient::Ally).is_some_and(|state| cx.has_state(caster, &state)) {
        return AfterCast::Done;
    }
    if cast.round > 0 && !is_in_town(cx) {
        pulse(cx, cast);
    }
    AfterCast::Pulse(period)
}

/// `aurastate`. If the skill has an `A`, the caster leaves one in each cell that it enters meanwhile.
pub(super) fn blaze(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let sequel = while_in_state(cx, cast, 1, |cx, cast| {
        if Cell::new(cast.memory[0], cast.memory[1]) != cx.caster_cell() {
            cx.launch_skill_missile(first(cx));
        }
    });
    let Cell { x, y } = cx.caster_cell();
    [cast.memory[0], cast.memory[1]] = [x, y];
    if cx.skill().missile(1).is_some() { sequel } else { AfterCast::Done }
}

/// Every `perdelay`, an `A` strikes the next foe within `Param7`.
pub(super) fn thunder(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    while_in_state(cx, cast, cx.skill().period(), |cx, cast| {
        let last = cast.target().filter(|&unit| unit != cx.caster());
        if let Some(foe) =
            next_foe(cx, cx.caster_cell(), cx.skill().param(7), AuraFilter::SEEN_FOES, last)
        {
            cast.at = foe.into();
            cx.launch_skill_missile(
                first(cx).starting_at(cast.goal(cx)).striking(Some(foe)).lasting(1),
            );
        }
    })
}

/// Every `perdelay`, the skill's damage in the radius.
pub(super) fn blade_shield(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    while_in_state(cx, cast, cx.skill().period(), |cx, cast| _ = hurricane(cx, cast))
}

/// Every `Param4` frames, the function of `aurastate`. Entering a town ends the state.
pub(super) fn storm(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    if cast.round > 0 && is_in_town(cx) && !cx.skill().has_flag(SkillFlags::IN_TOWN) {
        cx.end_skill_state(cx.caster(), Recipient::Ally);
    }
    while_in_state(cx, cast, cx.skill().param(4), |cx, cast| {
        let code = cx.skill().state_function();
        if code != cx.skill().do_function() {
            cx.run_skill_function(Moment::SkillDo, code, cast);
        }
    })
}

/// One roll of the skill's damage, on all in the radius.
pub(super) fn hurricane(cx: &mut Context, _: &mut SkillCast) -> AfterCast {
    let blow = cx.roll_skill();
    for foe in in_radius(cx) {
        cx.deal_blow(foe, blow);
    }
    AfterCast::Done
}

/// An `A` on a random free cell, up to the radius away on each axis.
pub(super) fn rockfall(cx: &mut Context, _: &mut SkillCast) -> AfterCast {
    let (centre, reach) = (cx.caster_cell(), cx.skill().aura_range());
    for _ in 0..TRIES {
        let cell = centre + random_step(cx, reach);
        if !cx.ground(cell).contains(Ground::IMPASSABLE) && cx.has_clear_line(centre, cell) {
            cx.launch_skill_missile(first(cx).starting_at(cell));
            break;
        }
    }
    AfterCast::Done
}

/// Takes `calc1` percent of the life of all in the radius, short of the last point, and at least `calc2` 256ths. A
/// resistance below 0 adds nothing.
pub(super) fn static_field(cx: &mut Context, _: &mut SkillCast) -> AfterCast {
    let (skill, element) = (cx.skill(), cx.skill().element());
    let (percent, least, length) = (skill.calc(1), skill.calc(2), skill.element_length());
    for foe in in_radius(cx) {
        let life = cx.life(foe).unwrap_or_default() as i32;
        let amount = percent_of(life, percent).min(life - 1).saturating_mul(Blow::POINT).max(least);
        let weakness =
            resistance_stat(element).map_or(0, |name| cx.stat_of(foe, name)).clamp(-100, 0);
        let mut blow = Blow::default();
        blow.amount_mut(element)
            .into_iter()
            .for_each(|it| *it = (i64::from(amount) * 100 / i64::from(100 - weakness)) as i32);
        blow.length_mut(element).into_iter().for_each(|it| *it = length);
        blow.result |= ResultFlags::SOFT_HIT | ResultFlags::NO_PASSIVE;
        cx.deal_blow(foe, blow);
    }
    AfterCast::Done
}

fn resistance_stat(element: Option<Element>) -> Option<&'static str> {
    Some(match element {
        None => "damageresist",
        Some(Element::Fire) => "fireresist",
        Some(Element::Lightning) => "lightresist",
        Some(Element::Magic) => "magicresist",
        Some(Element::Cold | Element::Freeze) => "coldresist",
        Some(Element::Poison) => "poisonresist",
        _ => return None,
    })
}
