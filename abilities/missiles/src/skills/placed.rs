//! Skills that put missiles where they are aimed.

use ability_api::{Context, Refusal};

use super::casting::aim_of;
use super::volleys::first;
use crate::common::*;
use crate::patterns::ring16;

/// How many cells from the goal a corpse may lie.
const CORPSE_REACH: i32 = 5;

pub(super) fn is_free(cx: &Context, cast: &SkillCast) -> Result<(), Refusal> {
    let (goal, needs_open) = (cast.goal(cx), !cx.skill().has_flag(SkillFlags::IN_TOWN));
    if cx.ground(goal).contains(Ground::BARRIER) {
        Err(Refusal::new("there is no room for it there"))
    } else if needs_open && cx.ground(goal).contains(Ground::TOWN) {
        Err(Refusal::new("it cannot be aimed into a town"))
    } else {
        Ok(())
    }
}

/// One `A` at the goal.
pub(super) fn at_goal(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    cx.launch_skill_missile(first(cx).starting_at(cast.goal(cx)));
    AfterCast::Done
}

/// From the goal, an `A` each way across the caster's line. A `B` stays there.
pub(super) fn wall(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let (goal, across) = (cast.goal(cx), aim_of(cx, cast).perpendicular());
    for aim in [-across, across] {
        cx.launch_skill_missile(first(cx).starting_at(goal).along(aim));
    }
    cx.launch_skill_missile(Launch::new(cx.skill().missile(2)).starting_at(goal));
    AfterCast::Done
}

pub(super) fn has_target(cx: &Context, cast: &SkillCast) -> Result<(), Refusal> {
    let foe = cast.target().filter(|&unit| cx.passes(unit, AuraFilter::FOES));
    foe.map(drop).ok_or(Refusal::new("it must be aimed at a foe"))
}

/// One `A` on the target, which it remembers, under `srvoverlay`.
pub(super) fn on_target(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    if let Some(target) = cast.target() {
        cx.launch_skill_missile(first(cx).starting_at(cast.goal(cx)).locked_on(target));
        cx.show_target_overlay(target);
    }
    AfterCast::Done
}

pub(super) fn has_corpse(cx: &Context, cast: &SkillCast) -> Result<(), Refusal> {
    corpse(cx, cast).map(drop).ok_or(Refusal::new("there is no monster's corpse there"))
}

/// The monster's corpse that is nearest to the goal, and its cell.
fn corpse(cx: &Context, cast: &SkillCast) -> Option<(Unit, Cell)> {
    let goal = cast.goal(cx);
    let corpses = cx.units_passing(goal, CORPSE_REACH, AuraFilter::MONSTERS | AuraFilter::CORPSES);
    let placed = corpses.filter_map(|corpse| Some((corpse, Cell::at(cx.position(corpse)?))));
    placed.min_by_key(|&(_, cell)| (cell - goal).length())
}

/// Uses a corpse up, and eight slow `A` go out from it.
pub(super) fn corpse_clouds(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    if let Some((corpse, cell)) = corpse(cx, cast) {
        cx.remove_unit(corpse);
        let half_units =
            cx.skill().missile(1).map_or(0, |cloud| cx.param_of(cloud, Moment::SrvDo, 1));
        for aim in ring16(0, 2) {
            cx.launch_skill_missile(
                first(cx).starting_at(cell).along(aim).velocity(half_units * (VEL / 2)),
            );
        }
    }
    AfterCast::Done
}

/// Uses a corpse up and puts `A` there, or `B` for a small one and `C` for a large one.
pub(super) fn ward(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    if let Some((corpse, cell)) = corpse(cx, cast) {
        let number = match cx.size_of(corpse) {
            Size::Small => 2,
            Size::Large => 3,
            _ => 1,
        };
        cx.remove_unit(corpse);
        let row = cx.skill().missile(number).or(cx.skill().missile(1));
        cx.launch_skill_missile(Launch::new(row).starting_at(cell));
    }
    AfterCast::Done
}
