//! What comes before a do function.

use ability_api::{Context, Refusal};

use super::volleys::ARROWS;
use crate::common::*;

/// A stream's do function runs on every other frame, unless that says otherwise.
const STREAM_PERIOD: i32 = 2;

/// Begins a channel that is paid for by the round.
pub(super) fn stream(_: &mut Context, _: &mut SkillCast) -> AfterCast {
    AfterCast::Channel(STREAM_PERIOD)
}

pub(super) fn has_mana(cx: &Context, _: &SkillCast) -> Result<(), Refusal> {
    let needed = cx.skill().start_mana();
    let has_enough = cx.mana(cx.caster()).unwrap_or_default() >= needed as f32;
    has_enough.then_some(()).ok_or_else(|| Refusal::new(format!("it needs {needed} mana to begin")))
}

/// Plans an arrow for each foe in the radius: at least `calc3`, and at most `calc1`.
pub(super) fn count_targets(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let skill = cx.skill();
    let foes =
        cx.units_passing(cx.caster_cell(), skill.aura_range(), AuraFilter::SEEN_FOES).count();
    cast.memory[ARROWS] = (foes as i32).max(skill.calc(3)).min(skill.calc(1));
    AfterCast::Done
}

/// Gives the caster `aurastate`.
pub(super) fn enter_state(cx: &mut Context, _: &mut SkillCast) -> AfterCast {
    cx.give_skill_state(cx.caster(), SkillState::new(Recipient::Ally));
    AfterCast::Done
}
