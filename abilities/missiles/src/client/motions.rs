//! How a missile itself moves and plays.

use super::any_direction;
use crate::common::*;
use crate::memory::OWN;
use crate::seeking::creep_from;

/// How many cells from the player the game's screen reaches.
const SCREEN: i32 = 40;

/// Stops on the last picture of its animation, and lies there for as long as its owner is within a screen of it.
pub(crate) fn blood(shot: &mut Shot<Client>) -> Step {
    if shot.cell_of(shot.caster()).is_none_or(|cell| (cell - shot.cell()).length() > SCREEN) {
        return Step::Vanish;
    }
    shot.set_frames_left(128);
    if shot.pictures() > 1 && keep_last_picture(shot) {
        shot.set_speed(0);
    }
    Step::Fly
}

/// Holds its animation if that has come to its last picture, and says whether it has.
fn keep_last_picture(shot: &mut Shot<Client>) -> bool {
    let has_come = shot.picture() >= shot.pictures() - 1;
    if has_come {
        shot.set_picture(shot.pictures() - 1);
    }
    has_come
}

/// At the end of its `SubLoop`, goes back to a random picture of it.
pub(crate) fn flicker(shot: &mut Shot<Client>) -> Step {
    let pictures = shot.sub_loop();
    if shot.picture() == pictures.end - 1 && shot.frames_left() - 1 > shot.pictures() - pictures.end
    {
        let picture = pictures.start + shot.random_below(pictures.end - pictures.start - 1);
        shot.set_picture(picture);
    }
    Step::Fly
}

/// Stays on its last picture, with no light, for ten seconds.
pub(crate) fn hold_last(shot: &mut Shot<Client>) -> Step {
    if !keep_last_picture(shot) {
        return Step::Fly;
    }
    shot.set_light(0);
    shot.remember(OWN, shot.memory(OWN) + 1);
    if shot.memory(OWN) < 250 { Step::Rest } else { Step::Vanish }
}

/// Stays on its last picture, with no light, for as long as its owner is there.
pub(crate) fn hold_for_owner(shot: &mut Shot<Client>) -> Step {
    if !keep_last_picture(shot) {
        return Step::Fly;
    }
    shot.set_light(0);
    if shot.exists(shot.caster()) { Step::Rest } else { Step::Vanish }
}

/// Shakes the camera by `P1` for `P2` frames.
pub(crate) fn shake(shot: &mut Shot<Client>) -> Step {
    if shot.age() == 0 {
        shot.shake(shot.param(1).max(0), shot.param(2));
    }
    Step::Fly
}

/// Creeps towards its target as `P3` to `P5` say.
pub(crate) fn creep(shot: &mut Shot<Client>) -> Step {
    creep_from(shot, 3)
}

/// Sends out `Sub1` at the age `P1`, and from the age `P2` does as [`creep`].
pub(crate) fn creep_and_split(shot: &mut Shot<Client>) -> Step {
    // The game's own row is its own sub-missile, so a copy must not split again.
    if shot.age() == shot.param(1).max(1) && shot.memory(OWN) == 0 {
        let copy = shot.sub(1).along(shot.aim()).locked_on(shot.target().unwrap_or_default());
        shot.launch_child(copy.remembering([0, 1]));
    }
    if shot.age() >= shot.param(2) { creep(shot) } else { Step::Fly }
}

/// Never runs out.
pub(crate) fn undying(shot: &mut Shot<Client>) -> Step {
    if shot.frames_left() < 100 {
        shot.set_frames_left(500);
    }
    Step::Fly
}

/// Flies out, circles slowly, and at last hurries back.
pub(crate) fn sun_ball(shot: &mut Shot<Client>) -> Step {
    if shot.age() == 20 {
        shot.set_speed(shot.speed() / 2);
    }
    if shot.frames_left() == 20 {
        shot.set_speed(shot.speed() * 2);
        shot.steer(shot.origin() - shot.cell());
    } else if shot.age() >= 20 && shot.frames_left() > 20 {
        shot.steer((shot.cell() - shot.origin()).perpendicular());
    }
    Step::Fly
}

/// Stays on its first picture while it has an owner.
pub(crate) fn fragment(shot: &mut Shot<Client>) -> Step {
    if shot.exists(shot.caster()) {
        shot.set_picture(0);
    }
    Step::Fly
}

/// Plays at half speed from `SubStart`, and at double speed in its last 10 frames.
pub(crate) fn soul(shot: &mut Shot<Client>) -> Step {
    if shot.frames_left() <= 10 {
        shot.set_picture_rate(32);
    } else if shot.picture() >= shot.sub_loop().start {
        shot.set_picture_rate(8);
    }
    Step::Fly
}

/// Stays on its owner, and goes when that dies.
pub(crate) fn attached(shot: &mut Shot<Client>) -> Step {
    let Some(cell) = shot.cell_of(shot.caster()) else { return Step::Vanish };
    shot.jump_to(cell);
    Step::Fly
}

/// Stops on the ground, and at 400 pixels up.
pub(crate) fn chip(shot: &mut Shot<Client>) -> Step {
    if shot.age() > 0 && !(1..400).contains(&shot.height_drawn()) {
        shot.set_speed(0);
        shot.set_rise(0);
    }
    Step::Fly
}

/// Turns on every second frame, and so goes round.
pub(crate) fn whirl(shot: &mut Shot<Client>) -> Step {
    if due(shot.age(), 2) { tight_whirl(shot) } else { Step::Fly }
}

/// Turns on every frame.
pub(crate) fn tight_whirl(shot: &mut Shot<Client>) -> Step {
    let turned = shot.aim() * 2 + shot.aim().perpendicular();
    shot.steer(turned * 30 / turned.length().max(1));
    Step::Fly
}

/// Wanders for 100 frames, circles for 100 where it set out from, and then rises.
pub(crate) fn spirit(shot: &mut Shot<Client>) -> Step {
    match shot.age() {
        age @ ..100 if age % 10 == 9 => {
            let aim = shot.aim() + any_direction(shot) / 2;
            shot.steer(aim * 30 / aim.length().max(1));
        }
        100..200 => shot.steer((shot.cell() - shot.origin()).perpendicular()),
        200 => {
            shot.set_rise(8);
            shot.set_speed(0);
        }
        _ => {}
    }
    Step::Fly
}
