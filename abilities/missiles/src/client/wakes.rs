//! What a missile leaves behind it to be seen.

use super::motions::attached;
use super::{any_child, any_direction, owners_cell};
use crate::common::*;
use crate::memory::GIVEN;
use crate::trails::{delayed_at, leave, trail};

/// On a new cell, a motionless `Sub1` with the calc's loops.
pub(crate) fn cloud_trail(shot: &mut Shot<Client>) -> Step {
    leave(shot, |shot| shot.sub(1).velocity(0).loops(shot.calc()))
}

/// Every `P1` frames, `P2` of `Sub1` within `P3`.
pub(crate) fn puffs(shot: &mut Shot<Client>) -> Step {
    if due(shot.age(), shot.param(1)) {
        (0..shot.param(2).min(MOST)).for_each(|_| shot.drop_near(shot.sub(1), shot.param(3)));
    }
    Step::Fly
}

/// Every `P3` frames, `Sub1` within `P2`, which drifts towards a cell within `P1` of that.
pub(crate) fn mist(shot: &mut Shot<Client>) -> Step {
    if due(shot.age(), shot.param(3)) {
        let aim = shot.jitter(shot.param(1).min(MOST));
        shot.drop_near(shot.sub(1).along(aim), shot.param(2));
    }
    Step::Fly
}

/// From the age `P1`, every `P2` frames, `Sub1` within `P3`.
pub(crate) fn glitter(shot: &mut Shot<Client>) -> Step {
    if shot.age() >= shot.param(1) && due(shot.age(), shot.param(2)) {
        shot.drop_near(shot.sub(1), shot.param(3));
    }
    Step::Fly
}

/// On a new cell, one of three sub-missiles, of which one in `P1` has no light.
pub(crate) fn flames(shot: &mut Shot<Client>) -> Step {
    leave(shot, |shot| {
        let flame = Launch::new(any_child(shot, 3, Moment::SrvDo));
        dimmed(shot, flame, shot.param(1))
    })
}

/// On a new cell, `Sub1`, of which half have their light.
pub(crate) fn dim_trail(shot: &mut Shot<Client>) -> Step {
    leave(shot, |shot| dimmed(shot, shot.sub(1), 2))
}

fn dimmed(shot: &mut Shot<Client>, launch: Launch, one_in: i32) -> Launch {
    if one_in > 0 && shot.random_below(one_in) == 0 { launch.light(0) } else { launch }
}

/// [`flames`], and `ProgSound` at each bounce.
pub(crate) fn boulder(shot: &mut Shot<Client>) -> Step {
    if shot.has_bounced() {
        shot.play_sound();
    }
    flames(shot)
}

/// Once it shows, on a new cell, `Sub1` with `P1` loops and at least one, at the same height.
pub(crate) fn crackle(shot: &mut Shot<Client>) -> Step {
    if shot.age() < shot.hidden_for() {
        Step::Fly
    } else {
        leave(shot, |shot| shot.sub(1).loops(shot.param(1).max(1)).raised(shot.height_drawn(), 0))
    }
}

/// Once it shows, on each frame, `Sub1` with `P1` loops, facing the same way and at the same height.
pub(crate) fn streak(shot: &mut Shot<Client>) -> Step {
    if shot.age() >= shot.hidden_for() {
        shot.launch_child(
            shot.sub(1).along(shot.aim()).loops(shot.param(1)).raised(shot.height_drawn(), 0),
        );
    }
    Step::Fly
}

/// A [`trail`] that takes a random direction every `P1` frames.
pub(crate) fn wander(shot: &mut Shot<Client>) -> Step {
    if due(shot.age(), shot.param(1)) {
        let aim = any_direction(shot);
        shot.steer(aim);
    }
    trail(shot)
}

/// [`attached`], with a [`trail`].
pub(crate) fn attached_trail(shot: &mut Shot<Client>) -> Step {
    trail(shot);
    attached(shot)
}

/// [`attached`], and from the age 5 a spiralling `Sub1` from its owner on each frame.
pub(crate) fn blade_shield(shot: &mut Shot<Client>) -> Step {
    let step = attached(shot);
    if shot.age() >= 5 {
        shot.launch_child(shot.sub(1).starting_at(owners_cell(shot)).path(Path::Spiral));
    }
    step
}

/// From the age `P1`, every third frame, a disc of `Sub1`, one for each cell of its radius: the count that it was made with,
/// else `Radius`, else the aura's range.
pub(crate) fn curse(shot: &mut Shot<Client>) -> Step {
    let radius = either(shot.memory(GIVEN), either(shot.radius(), shot.aura_range())).min(MOST);
    if shot.age() >= shot.param(1) && due(shot.age(), 3) {
        for _ in 0..radius {
            let step = any_direction(shot) * shot.random_below(radius + 1) / 30;
            shot.launch_child(shot.sub(1).starting_at(shot.cell() + step));
        }
    }
    Step::Fly
}

/// `P3` of `Sub1` within `P4` at the age `P1`, and `Sub2` with `ProgSound` at the age `P2`.
pub(crate) fn recycle(shot: &mut Shot<Client>) -> Step {
    if shot.age() == shot.param(1) {
        (0..shot.param(3).min(MOST)).for_each(|_| shot.drop_near(shot.sub(1), shot.param(4)));
    }
    if shot.age() == shot.param(2) {
        shot.launch_child(shot.sub(2));
        shot.play_sound();
    }
    Step::Fly
}

/// Picks one of three sub-missiles on each frame, and makes it if its period, of `P1` to `P3`, has come.
pub(crate) fn taunt(shot: &mut Shot<Client>) -> Step {
    let number = 1 + shot.random_below(3) as u32;
    if due(shot.age(), shot.param(number)) {
        shot.launch_child(shot.sub(number));
    }
    Step::Fly
}

/// `Sub1`, `Sub2` and `Sub3` on its owner, at the ages `P1`, `P2` and `P3`.
pub(crate) fn delayed(shot: &mut Shot<Client>) -> Step {
    delayed_at(shot, owners_cell(shot))
}
