//! Buffs and curses.

use ability_api::prelude::*;

use super::casting::time_of;
use crate::common::*;

/// How far a monster notices foes under Dim Vision.
const DIM_SIGHT: f32 = 4.0 * Cell::SIDE;

/// `aurastate` on the caster, with the passive stats too.
pub(super) fn armor(cx: &mut Context, _: &mut SkillCast) -> AfterCast {
    cx.give_skill_state(cx.caster(), SkillState::new(Recipient::Ally).with_passives());
    AfterCast::Done
}

/// `aurastate` on the friend that it is aimed at, or else the caster.
pub(super) fn enchant(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let friend = cast.target().filter(|&unit| cx.is_friend(unit));
    cx.give_skill_state(friend.unwrap_or(cx.caster()), SkillState::new(Recipient::Ally));
    AfterCast::Done
}

/// `auratargetstate`, with only the first stat, on all in the radius who pass the filter.
pub(super) fn hex_around(cx: &mut Context, _: &mut SkillCast) -> AfterCast {
    for unit in in_radius(cx) {
        cx.give_skill_state(unit, SkillState::new(Recipient::Target).with_stats([1]));
    }
    AfterCast::Done
}

/// Those around the caster who pass the skill's filter, or with none its foes.
pub(super) fn in_radius(cx: &Context) -> Units {
    cx.units_passing(cx.caster_cell(), cx.skill().aura_range(), filter_or(cx, AuraFilter::FOES))
}

/// `auratargetstate` on the foes within the radius of the goal. Two states change what a monster does.
pub(super) fn curse(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let kinds = AuraFilter::PLAYERS | AuraFilter::MONSTERS;
    let filter = filter_or(cx, kinds) | (AuraFilter::FOES - kinds);
    let (state, frames) = (cx.skill().state(Recipient::Target), cx.skill().aura_length());
    for foe in cx.units_passing(cast.goal(cx), cx.skill().aura_range(), filter) {
        if state.as_deref() == Some("terror") {
            let distance = cx.skill().param(5) + (cx.skill().level() - 1) * cx.skill().param(6);
            cx.scare(foe, cx.caster_cell(), distance, frames);
        }
        cx.give_skill_state(foe, SkillState::new(Recipient::Target));
        if cx.has_state(foe, DIM_VISION) && !cx.has::<Dimmed>(foe) {
            cx.apply_with(foe, Dimmed, Terms::until_removed().hidden());
        }
    }
    AfterCast::Done
}

const DIM_VISION: &str = "dimvision";

/// Keeps a monster from noticing foes that are not beside it, for as long as it is in the state.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Dimmed;

impl Status for Dimmed {
    const NAME: &str = "dimmed";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.at_most(Stat::AcquisitionRange, DIM_SIGHT).tick_every(time_of(1));
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.order(cx.holder(), Order::Stop);
    }

    fn tick(&mut self, cx: &mut Context) {
        if !cx.has_state(cx.holder(), DIM_VISION) {
            cx.stop();
        }
    }
}
