//! What comes down from the sky, or up from the ground.

use crate::common::*;
use crate::showers::{growing_scatter, skill_scatter};

/// `Sub1` and `Sub2` come down for `P1` frames, by `P2` pixels a frame and `P3` sideways. `ProgSound` plays two
/// frames before they land.
pub(crate) fn meteor(shot: &mut Shot<Client>) -> Step {
    let [frames, fall, slide] = [1, 2, 3].map(|number| shot.param(number));
    if shot.age() == 0 {
        for launch in [shot.sub(1), shot.sub(2)] {
            let [height, distance] = [fall, slide].map(|rate| rate.saturating_mul(frames));
            shot.launch(launch.living(frames).raised(height, -fall).sliding(distance, slide));
        }
    }
    if shot.age() == frames - 2 {
        shot.play_sound();
    }
    Step::Fly
}

/// One of two sub-missiles falls where a monster's blizzard strikes, as its own `CltParam1` and `CltParam2` say.
pub(crate) fn monster_blizzard(shot: &mut Shot<Client>) -> Step {
    let cell = growing_scatter(shot);
    hail(shot, cell, [0; 2])
}

/// The same where a blizzard strikes, from the height `P1` at the rate `P2` if it has them.
pub(crate) fn blizzard(shot: &mut Shot<Client>) -> Step {
    let cell = skill_scatter(shot);
    hail(shot, cell, [shot.param(1), shot.param(2)])
}

fn hail(shot: &mut Shot<Client>, cell: Option<Cell>, [height, rate]: [i32; 2]) -> Step {
    let number = 1 + shot.below(2) as u32;
    if let Some((cell, stone)) = cell.zip(shot.child(number).or(shot.child(1))) {
        let own = |number| shot.param_of(stone, Moment::CltDo, number);
        let launch = Launch::new(stone).at(cell).raised(either(height, own(1)), 0);
        shot.launch(launch.lifting(-either(rate, own(2)), 0));
    }
    Step::Fly
}

/// Where an eruption strikes, a spent `Sub1` and a `Sub2`.
pub(crate) fn eruption(shot: &mut Shot<Client>) -> Step {
    if let Some(cell) = skill_scatter(shot) {
        shot.launch(shot.sub(1).at(cell).spent());
        shot.launch(shot.sub(2).at(cell));
    }
    Step::Fly
}
