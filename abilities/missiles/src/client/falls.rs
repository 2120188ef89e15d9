//! What comes down from the sky, or up from the ground.

use super::any_child;
use crate::common::*;
use crate::showers::{growing_scatter, skill_scatter};

/// `Sub1` and `Sub2` come down for `P1` frames, by `P2` pixels a frame and `P3` sideways. `ProgSound` plays two
/// frames before they land.
pub(crate) fn meteor(shot: &mut Shot<Client>) -> Step {
    let [frames, fall, slide] = [1, 2, 3].map(|number| shot.param(number));
    if shot.age() == 0 {
        for launch in [shot.sub(1), shot.sub(2)] {
            let [height, distance] = [fall, slide].map(|rate| rate.saturating_mul(frames));
            shot.launch_child(
                launch.lasting(frames).raised(height, -fall).sliding(distance, slide),
            );
        }
    }
    if shot.age() == frames - 2 {
        shot.play_sound();
    }
    Step::Fly
}

/// [`hail`] where a monster's blizzard strikes.
pub(crate) fn monster_blizzard(shot: &mut Shot<Client>) -> Step {
    let cell = growing_scatter(shot);
    hail(shot, cell, either)
}

/// [`hail`] where a blizzard strikes. Its own parameters come before the stone's.
pub(crate) fn blizzard(shot: &mut Shot<Client>) -> Step {
    let cell = skill_scatter(shot);
    hail(shot, cell, |stone, own| either(own, stone))
}

/// One of two sub-missiles falls from the height `CltParam1`, `CltParam2` pixels faster on each frame. `pick` chooses
/// between the stone's parameter and the blizzard's.
fn hail(shot: &mut Shot<Client>, cell: Option<Cell>, pick: fn(i32, i32) -> i32) -> Step {
    if let Some((cell, stone)) = cell.zip(any_child(shot, 2, Moment::SrvDo)) {
        let [height, pull] = [1, 2]
            .map(|number| pick(shot.param_of(stone, Moment::CltDo, number), shot.param(number)));
        shot.launch_child(Launch::new(stone).starting_at(cell).raised(height, 0).lifting(-pull, 0));
    }
    Step::Fly
}

/// Where an eruption strikes, a spent `Sub1` and a `Sub2`.
pub(crate) fn eruption(shot: &mut Shot<Client>) -> Step {
    if let Some(cell) = skill_scatter(shot) {
        shot.launch_child(shot.sub(1).starting_at(cell).spent());
        shot.launch_child(shot.sub(2).starting_at(cell));
    }
    Step::Fly
}
