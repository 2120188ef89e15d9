//! How scenery ends: ice, rocks, fragments and set pieces.

use super::{any_named, cover, fling};
use crate::bursts::{pieces, throw};
use crate::common::*;
use crate::patterns::ring64;

/// A puddle that melts at the slowest rate: a small one for `icebreaksmall`, and a large one for any other.
pub(crate) fn melt(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    let is_small = shot.missile_row("icebreaksmall") == Some(shot.own_row());
    shot.launch_child(
        shot.named(if is_small { "icebreaksmallmelt" } else { "icebreaklargemelt" })
            .picture_rate(1),
    );
    Verdict::Die
}

/// Lobs two to five `Sub1` within `P1`.
pub(crate) fn rocks(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    (0..2 + shot.random_below(4)).for_each(|_| shot.lob_near(shot.sub(1), shot.param(1)));
    Verdict::Die
}

/// Its owner is no longer drawn.
pub(crate) fn conceal(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    shot.conceal(shot.caster());
    Verdict::Die
}

/// Unless a wall stopped it, fires of 13 to 37 frames on each cell within `Param1`, else `P1`.
pub(crate) fn hell_meteor(shot: &mut Shot<Client>, unit: Option<Unit>) -> Verdict {
    if unit.is_some() || shot.frames_left() == 0 {
        cover(shot, either(shot.param_in(Moment::SrvDo, 1), shot.param(1)), |shot| {
            let fire = any_named(shot, &["firewall", "firesmall", "firemedium"]);
            Some(fire.lasting(13 + shot.random_below(25)))
        });
    }
    Verdict::Die
}

/// Flings three to six holy bolts from within 3.
pub(crate) fn hand_of_god(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    (0..3 + shot.random_below(4)).for_each(|_| fling(shot, shot.named("radamentholybolt"), 3));
    Verdict::Die
}

/// Flings a ball of the tainted sun.
pub(crate) fn sun_flash(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    fling(shot, shot.named("taintedsunball"), 0);
    Verdict::Die
}

/// One of the two rows that follow its own.
pub(crate) fn splat(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    let places = 1 + shot.random_below(2) as u32;
    shot.launch_child(Launch::new(shot.row_after(places)));
    Verdict::Die
}

/// Three pieces of debris within 6, and smoke.
pub(crate) fn rockfall(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    (0..3).for_each(|_| shot.lob_near(shot.named("durieldeathdebris"), 6));
    shot.launch_child(shot.named("durieldeathsmoke"));
    Verdict::Die
}

/// The soulstone's second fragment.
pub(crate) fn first_fragment(shot: &mut Shot<Client>, unit: Option<Unit>) -> Verdict {
    shot.launch_child(shot.named("hffragment2").starting_at(shot.place_of(unit)));
    Verdict::Die
}

/// Its third, motionless, after 10 to 45 frames.
pub(crate) fn second_fragment(shot: &mut Shot<Client>, unit: Option<Unit>) -> Verdict {
    let delay = 10 + shot.random_below(36);
    shot.launch_child(
        shot.named("hffragment3").starting_at(shot.place_of(unit)).velocity(0).delayed(delay),
    );
    Verdict::Die
}

/// `Sub2`, and a spray of `Sub1`: `P1` and `P2` more for each later level, else `calc4`, lobbed within a quarter of
/// that number.
pub(crate) fn spikes(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    let count = pieces(shot).min(MOST);
    (0..count).for_each(|_| shot.lob_near(shot.sub(1), count / 4));
    shot.launch_child(shot.sub(2));
    Verdict::Die
}

/// A freezing arrow's burst in eight directions, and eight lobbed lumps of ice.
pub(crate) fn cold_ball(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    shot.launch_child(shot.named("freezingarrowexp1"));
    throw(shot, shot.named("freezingarrowexp2"), ring64(8));
    for _ in 0..8 {
        let speed = VEL * (6 + shot.random_below(10));
        shot.lob_near(shot.named("catapult cold explosion").velocity(speed).raised(30, 0), 8);
    }
    Verdict::Die
}

/// `Sub1`, and `Sub2` `P1` pixels above it.
pub(crate) fn stacked(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    shot.launch_child(shot.sub(1));
    shot.launch_child(shot.sub(2).raised(shot.param(1), 0));
    Verdict::Die
}

/// The camera stops shaking.
pub(crate) fn calm(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    shot.shake(0, 0);
    Verdict::Die
}

/// `Sub1`, aimed at a random cell within `P1` and living from 1 to `P1` frames.
pub(crate) fn stray_bolt(shot: &mut Shot<Client>, _: Option<Unit>) -> Verdict {
    let aim = shot.jitter(shot.param(1).clamp(1, MOST));
    let frames = 1 + shot.random_below(shot.param(1));
    shot.launch_child(shot.sub(1).along(aim).lasting(frames));
    Verdict::Die
}
