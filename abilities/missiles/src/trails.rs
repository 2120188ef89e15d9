//! Missiles that leave others behind them as they go.

use crate::common::*;
use crate::memory::{GIVEN, OWN, OWN_SECOND};
use crate::patterns::direction;

/// Only the usual move.
pub(crate) fn plain<S: Side>(_: &mut Shot<S>) -> Step {
    Step::Coast
}

/// On a new cell, launches this.
pub(crate) fn leave<S: Side>(
    shot: &mut Shot<S>,
    launch: impl FnOnce(&mut Shot<S>) -> Launch,
) -> Step {
    if shot.is_on_new_cell() {
        let launch = launch(shot);
        shot.launch_child(launch);
    }
    Step::Fly
}

/// On a new cell, `Sub1`.
pub(crate) fn trail<S: Side>(shot: &mut Shot<S>) -> Step {
    leave(shot, |shot| shot.sub(1))
}

/// On a new cell, `Sub1` with `P1` loops.
pub(crate) fn looping_trail<S: Side>(shot: &mut Shot<S>) -> Step {
    leave(shot, |shot| shot.sub(1).loops(shot.param(1)))
}

/// On a new cell, a motionless `Sub1`. If the calc is above 0 it loops twice for each level after the first.
pub(crate) fn cloud_trail(shot: &mut Shot<Server>) -> Step {
    leave(shot, |shot| {
        shot.sub(1).velocity(0).loops(if shot.calc() > 0 {
            2 * (shot.missile_level() - 1)
        } else {
            0
        })
    })
}

/// As [`trail`], but it goes if it has no owner or nothing to leave.
pub(crate) fn wall_maker(shot: &mut Shot<Server>) -> Step {
    if shot.exists(shot.caster()) && shot.child(1).is_some() { trail(shot) } else { Step::Vanish }
}

/// On a new cell, `Sub1` to each side, with `P1` loops.
pub(crate) fn wake<S: Side>(shot: &mut Shot<S>) -> Step {
    if shot.age() <= 1 {
        let side = shot.aim().perpendicular();
        shot.remember(OWN, side.x);
        shot.remember(OWN_SECOND, side.y);
    }
    both_ways(shot, [OWN, OWN_SECOND], shot.param(1))
}

/// On a new cell, `Sub1` each way along the step that its maker gave it to remember, else to each side.
pub(crate) fn sideways<S: Side>(shot: &mut Shot<S>) -> Step {
    both_ways(shot, [GIVEN, OWN], 0)
}

/// Along the step that it remembers in those two places.
fn both_ways<S: Side>(shot: &mut Shot<S>, [x, y]: [u32; 2], loops: i32) -> Step {
    if shot.is_on_new_cell() {
        let given =
            Some(Cell::new(shot.memory(x), shot.memory(y))).filter(|&step| step != Cell::ZERO);
        let side = given.unwrap_or(shot.aim().perpendicular());
        for aim in [side, -side] {
            shot.launch_child(shot.sub(1).along(aim).loops(loops));
        }
    }
    Step::Fly
}

/// Every `P1` frames, `Sub1`, facing the same way.
pub(crate) fn vines<S: Side>(shot: &mut Shot<S>) -> Step {
    if due(shot.age(), shot.param(1)) {
        shot.launch_child(shot.sub(1).along(shot.aim()));
    }
    Step::Fly
}

/// Every `P1` frames, `Sub1` in a direction that is `P2` 64ths of a turn on from the last.
pub(crate) fn frozen_orb<S: Side>(shot: &mut Shot<S>) -> Step {
    if due(shot.age(), shot.param(1)) {
        let index = shot.memory(OWN);
        shot.launch_child(shot.sub(1).along(direction(index)));
        shot.remember(OWN, index.wrapping_add(shot.param(2)).rem_euclid(64));
    }
    Step::Fly
}

/// `Sub1`, `Sub2` and `Sub3` at the ages `P1`, `P2` and `P3`.
pub(crate) fn delayed(shot: &mut Shot<Server>) -> Step {
    delayed_at(shot, shot.cell())
}

pub(crate) fn delayed_at<S: Side>(shot: &mut Shot<S>, cell: Cell) -> Step {
    for number in 1..=3 {
        if shot.age() == shot.param(number) {
            shot.launch_child(shot.sub(number).starting_at(cell));
        }
    }
    Step::Fly
}

/// While it is still, marks its cell as holding a missile.
pub(crate) fn still(shot: &mut Shot<Server>) -> Step {
    if shot.speed() == 0 {
        shot.mark(false);
    }
    Step::Coast
}

/// Marks all that it covers as holding a missile.
pub(crate) fn ground_fire(shot: &mut Shot<Server>) -> Step {
    shot.mark(true);
    Step::Coast
}
