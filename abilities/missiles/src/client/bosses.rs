//! The deaths and entrances of the game's great monsters.

use super::{any_named, fling, quickening};
use crate::bursts::throw;
use crate::common::*;
use crate::patterns::ring64;

/// Flings `Sub1` from within `P1`: every 25, 10, 3 and then 15 frames, for 100 frames each.
pub(crate) fn blood_raven(shot: &mut Shot<Client>) -> Step {
    if due(shot.age(), [25, 10, 3, 15][(shot.age() / 100).min(3) as usize]) {
        fling(shot, shot.sub(1), shot.param(1));
    }
    Step::Fly
}

/// Within `P3`, `Sub1` every `P1` frames, and a lobbed `Sub2` of level 1 to 5 every `P2`.
pub(crate) fn smith(shot: &mut Shot<Client>) -> Step {
    if due(shot.age(), shot.param(1)) {
        fling(shot, shot.sub(1), shot.param(3));
    }
    if due(shot.age(), shot.param(2)) {
        let level = 1 + shot.random_below(5);
        shot.lob_near(shot.sub(2).level(level), shot.param(3));
    }
    Step::Fly
}

/// At the age `P1`, `Sub1` in four directions.
pub(crate) fn burst_apart(shot: &mut Shot<Client>) -> Step {
    if shot.age() == shot.param(1) {
        throw(shot, shot.sub(1), ring64(16));
    }
    Step::Fly
}

/// From the age 10 a column of `Sub1`'s own sub-missile rises out of `Sub1`. `Sub2` runs about every `P1` frames. At
/// 90 the camera shakes for `P2` seconds, and from 115 to 315 `Sub3` falls.
pub(crate) fn andariel(shot: &mut Shot<Client>) -> Step {
    let age = shot.age();
    if age == 10 {
        shot.launch_child(shot.sub(1));
    }
    let column = shot.child(1).and_then(|base| shot.child_of(base, Moment::CltDo, 1));
    if let Some(flame) = column.filter(|_| (10..90).contains(&age)) {
        let [height, fastest, lift] =
            [1, 2, 3].map(|number| shot.param_of(flame, Moment::CltDo, number));
        shot.launch_child(Launch::new(flame).raised(height, 0).lifting(lift, fastest));
    }
    if due(age, shot.param(1)) {
        fling(shot, shot.sub(2), 20);
    }
    if age == 90 {
        shot.shake(8, 25 * shot.param(2));
        shot.play_sound();
    }
    if let Some(debris) = shot.child(3).filter(|_| (115..=315).contains(&age)) {
        let [height, rate] = [1, 2].map(|number| shot.param_of(debris, Moment::CltDo, number));
        shot.drop_near(Launch::new(debris).raised(height, -rate), 6);
    }
    Step::Fly
}

/// Ever more often, a hand of god.
pub(crate) fn radament(shot: &mut Shot<Client>) -> Step {
    if quickening(shot, 30, 5) {
        shot.drop_near(shot.named("radamenthandofgod"), 10);
    }
    Step::Fly
}

/// Every fourth frame, lobs a glob within 12.
pub(crate) fn maggot_queen(shot: &mut Shot<Client>) -> Step {
    if due(shot.age(), 4) {
        shot.lob_near(shot.named("queendeathglob"), 12);
    }
    Step::Fly
}

/// The camera shakes, and ever more explosions and rocks come.
pub(crate) fn duriel(shot: &mut Shot<Client>) -> Step {
    shot.shake(6, 2);
    if quickening(shot, 12, 2) {
        shot.drop_near(shot.named("explodingarrowexp"), 15);
    }
    if quickening(shot, 24, 6) {
        shot.drop_near(shot.named("durieldeathrock").raised(400, -10), 15);
    }
    Step::Fly
}

/// The camera shakes, and Diablo speaks.
pub(crate) fn diablo(shot: &mut Shot<Client>) -> Step {
    if shot.age() == 0 {
        shot.shake(8, shot.frames_left());
        shot.play_named_sound("monster_diablo_taunt_1");
    }
    Step::Fly
}

/// Mist within 10 on each frame, and lightning from the age `Param1` to `Param2`.
pub(crate) fn izual(shot: &mut Shot<Client>) -> Step {
    shot.drop_near(shot.named("izual mist loop"), 10);
    if (shot.param_in(Moment::SrvDo, 1)..shot.param_in(Moment::SrvDo, 2)).contains(&shot.age()) {
        fling(shot, shot.named("izual lightning"), 0);
    }
    Step::Fly
}

/// Every third frame, flings a cloud.
pub(crate) fn ancient(shot: &mut Shot<Client>) -> Step {
    if due(shot.age(), 3) {
        fling(shot, shot.named("ancient death cloud"), 3);
    }
    Step::Fly
}

/// Ever more often, a catapult's ball of ice or of fire.
pub(crate) fn overseer(shot: &mut Shot<Client>) -> Step {
    if quickening(shot, 25, 3) {
        let ball = any_named(shot, &["catapult cold ball", "catapult meteor ball"]);
        shot.drop_near(ball.raised(500, -20), 15);
    }
    Step::Fly
}

/// A whirl of debris, a hole at the age 25, and after 60 a bolt every 20 frames.
pub(crate) fn nihlathak(shot: &mut Shot<Client>) -> Step {
    const WHIRLED: [&str; 5] = [
        "nehlithakswoosh",
        "nehlithakdebris1",
        "nehlithakdebris2",
        "nehlithakdebris3",
        "nehlithakdebris4",
    ];
    if shot.random_below(2) == 0 {
        for _ in 0..2 {
            let piece = any_named(shot, &WHIRLED);
            fling(shot, piece, 6);
        }
    }
    if shot.age() == 25 {
        shot.launch_child(shot.named("nehlithakhole"));
        shot.launch_child(shot.named("nehlithakholelight"));
    }
    if shot.age() > 60 && due(shot.age(), 20) {
        fling(shot, shot.named("brdeathlightningbolt"), 0);
    }
    Step::Fly
}

/// Ever more spirits; four heads as its frames left count down from 450; and debris from when Tyrael comes.
pub(crate) fn baal(shot: &mut Shot<Client>) -> Step {
    if quickening(shot, 20, 2) {
        let spirit = any_named(shot, &["baalfx spirit 1", "baalfx spirit 2"]);
        fling(shot, spirit, 0);
    }
    let heads = [
        (450, "baalfx baal head appear"),
        (425, "baalfx baal head 1"),
        (375, "baalfx baal head 2"),
        (325, "baalfx baal head 3"),
    ];
    if let Some((_, head)) = heads.into_iter().find(|&(left, _)| left == shot.frames_left()) {
        shot.launch_child(shot.named(head));
    }
    if (50..=100).contains(&shot.frames_left()) {
        falling_debris(shot, shot.cell());
    }
    Step::Fly
}

/// A piece of the ceiling comes down within 15 of a cell, and ends as it lands.
pub(super) fn falling_debris(shot: &mut Shot<Client>, centre: Cell) {
    let piece = any_named(
        shot,
        &["baalfx tyreal debris 1", "baalfx tyreal debris 2", "baalfx tyreal debris 3"],
    );
    let cell = centre + shot.jitter(15);
    shot.launch_child(piece.starting_at(cell).raised(400, -20).lasting(20));
}
