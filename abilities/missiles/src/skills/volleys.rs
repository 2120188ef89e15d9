//! Skills that send missiles out from their caster.

use ability_api::Context;

use super::casting::aim_of;
use crate::common::*;
use crate::patterns::ring64;

/// Where a strafe's cast keeps how many arrows it has.
pub(super) const ARROWS: usize = 0;
/// The frames that a zigzagging missile lives at most.
const ZIGZAG_LIFE: i32 = 77;
/// The frames between a strafe's arrows. The game takes them from an animation, which the tables do not have.
const STRAFE_PERIOD: i32 = 3;

pub(super) fn first(cx: &Context) -> Launch {
    Launch::new(cx.skill().missile(1))
}

/// `A` for a caster with the stat `bow`, and for any other `B` if there is one.
fn arrow(cx: &Context) -> Launch {
    let bolt = cx.skill().missile(2).filter(|_| cx.stat_of(cx.caster(), "bow") == 0);
    Launch::new(bolt.or(cx.skill().missile(1)))
}

/// `calc1`, within reason.
fn count(cx: &Context) -> i32 {
    cx.skill().calc(1).min(MOST * MOST)
}

/// `calc1` arrows, aimed at a row of cells across the goal. `calc2` is their `Activate`.
pub(super) fn fan(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let (way, count) = (aim_of(cx, cast), count(cx));
    let mut step = -way.perpendicular();
    for (least, factor) in [(4, 4), (16, 2)] {
        step = if square(step) < least { step * factor } else { step };
    }
    while square(step) > 3 {
        step = step / 2;
    }
    let (launch, end) = (arrow(cx).active_from(cx.skill().calc(2)), way + step * count / -2);
    for index in 0..count {
        cx.launch_skill_missile(launch.along(end + step * index));
    }
    AfterCast::Done
}

/// One arrow with `calc1` percent more damage, locked on the target if there is one.
pub(super) fn guided(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let launch = arrow(cx).along(aim_of(cx, cast)).physical_bonus(cx.skill().calc(1));
    cx.launch_skill_missile(launch.locked_on(cast.target().unwrap_or_default()));
    AfterCast::Done
}

/// In each round an arrow with `calc2` percent more damage, at the target and then at each foe in the radius in turn.
pub(super) fn strafe(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let (centre, radius) = (cx.caster_cell(), cx.skill().aura_range());
    if cast.round > 0 || cast.target().is_none() {
        match next_foe(cx, centre, radius, AuraFilter::SEEN_FOES, cast.target()) {
            Some(foe) => cast.at = foe.into(),
            None if cast.round > 0 => return AfterCast::Done,
            None => {}
        }
    }
    cx.launch_skill_missile(arrow(cx).along(aim_of(cx, cast)).physical_bonus(cx.skill().calc(2)));
    cast.memory[ARROWS] -= 1;
    if cast.memory[ARROWS] > 0 { AfterCast::Channel(STRAFE_PERIOD) } else { AfterCast::Done }
}

/// `calc1` of `A`, each zigzagging its own way towards the goal.
pub(super) fn zigzags(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    zigzag_from(cx, cast, 0)
}

/// As [`zigzags`], but the first goes straight.
pub(super) fn firestorm(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    if count(cx) > 0 {
        cx.launch_skill_missile(first(cx).along(aim_of(cx, cast)));
    }
    zigzag_from(cx, cast, 1)
}

fn zigzag_from(cx: &mut Context, cast: &SkillCast, start: i32) -> AfterCast {
    let launch = first(cx).along(aim_of(cx, cast)).path(Path::Zigzag).lasting_at_most(ZIGZAG_LIFE);
    for index in start..count(cx) {
        cx.launch_skill_missile(launch.seeded(index.wrapping_add(cast.goal(cx).x)));
    }
    AfterCast::Done
}

/// In each round but the first, an `A` that lives `calc1` frames.
pub(super) fn flame(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    if cast.round > 0 {
        cx.launch_skill_missile(
            first(cx).along(aim_of(cx, cast)).lasting(cx.skill().calc(1).max(1)),
        );
    }
    AfterCast::Done
}

/// An `A` every `prgcalc1` frames.
pub(super) fn blades(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    cx.launch_skill_missile(first(cx).along(aim_of(cx, cast)));
    Some(cx.skill().charge_calc(1))
        .filter(|&frames| frames > 0)
        .map_or(AfterCast::Done, AfterCast::Channel)
}

/// `A` in each of 64 directions, faster by `calc1` units of `Vel`.
pub(super) fn nova(cx: &mut Context, _: &mut SkillCast) -> AfterCast {
    ring(cx, first(cx).faster_by(cx.skill().calc(1) * VEL))
}

/// `A` in each of 64 directions, and `aurastate` for the caster.
pub(super) fn shout(cx: &mut Context, _: &mut SkillCast) -> AfterCast {
    cx.give_skill_state(cx.caster(), SkillState::new(Recipient::Ally));
    ring(cx, first(cx))
}

fn ring(cx: &mut Context, launch: Launch) -> AfterCast {
    for aim in ring64(1) {
        cx.launch_skill_missile(launch.along(aim));
    }
    AfterCast::Done
}

/// One `A` with `calc1` hops.
pub(super) fn chain(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    cx.launch_skill_missile(first(cx).along(aim_of(cx, cast)).remembering([cx.skill().calc(1)]));
    AfterCast::Done
}

/// Lobs `prgcalc1` of `A` at cells within the radius of the goal, but none within two cells of the caster.
pub(super) fn scatter(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let (count, reach) = (cx.skill().charge_calc(1).min(MOST * MOST), cx.skill().aura_range());
    let (launch, way) = (first(cx).path(Path::Lob), aim_of(cx, cast));
    if count <= 1 || reach < 2 {
        cx.launch_skill_missile(launch.along(way));
        return AfterCast::Done;
    }
    for _ in 0..count {
        let aim = way + random_step(cx, reach);
        if !aim.is_within(1) {
            cx.launch_skill_missile(launch.along(aim));
        }
    }
    AfterCast::Done
}

/// Up to `reach` on each axis.
pub(super) fn random_step(cx: &mut Context, reach: i32) -> Cell {
    let reach = reach.max(0);
    let mut side = || ((cx.random() * (2 * reach + 1) as f32) as i32 - reach).min(reach);
    Cell::new(side(), side())
}

/// One `A` on the spiral. Under `concentration`, it gains `Param1` eighths of that state's `damagepercent`.
pub(super) fn hammer(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let bonus = cx.state_stat(cx.caster(), "concentration", "damagepercent");
    let launch = first(cx).along(aim_of(cx, cast)).path(Path::Spiral);
    cx.launch_skill_missile(launch.elemental_bonus(bonus.saturating_mul(cx.skill().param(1)) / 8));
    AfterCast::Done
}

/// One `A`, which is given the step across its way to remember.
pub(super) fn wake(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let way = aim_of(cx, cast);
    cx.launch_skill_missile(first(cx).along(way).remembering([-way.y, way.x]));
    AfterCast::Done
}
