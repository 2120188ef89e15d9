//! Hits that put other missiles in their own place.

use crate::common::*;
use crate::memory::{Deed, is_first_time};

/// Each sub-missile. With a `P1`, each at once touches the same unit.
pub(crate) fn successors(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    let strikes = unit.is_some() && shot.param(1) > 0;
    for launch in [1, 2, 3, 4].map(|number| shot.sub(number)) {
        shot.launch_child(if strikes { launch.striking(unit) } else { launch });
    }
    Verdict::DamageAndDie
}

/// As [`successors`], with no damage of its own.
pub(crate) fn harmless_successors(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    successors(shot, unit);
    Verdict::Die
}

/// The first three sub-missiles. The guide puts the client's at the owner, but the game's rows use them for the
/// explosion where a rock lands.
pub(crate) fn debris<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    for number in 1..=3 {
        shot.launch_child(shot.sub(number));
    }
    Verdict::Die
}

/// `Sub1`, and it flies on.
pub(crate) fn lay(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    shot.launch_child(shot.sub(1));
    Verdict::Pass
}

/// Passes through units. At its end, `Sub1`, facing the same way.
pub(crate) fn next<S: Side>(shot: &mut Shot<S>, unit: Option<Unit>) -> Verdict {
    if unit.is_some() { Verdict::Pass } else { heir(shot, unit) }
}

/// `Sub1`, facing the same way.
pub(crate) fn heir<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    shot.launch_child(shot.sub(1).along(shot.aim()));
    Verdict::Die
}

/// `Sub1`, living `P1` frames, else `calc1` and at least 5.
pub(crate) fn ward<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    shot.launch_child(
        shot.sub(1).along(shot.aim()).lasting(either(shot.param(1), shot.skill_calc(1).max(5))),
    );
    Verdict::Die
}

/// `Sub1`, on towards the same goal.
pub(crate) fn roll_on(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    shot.launch_child(shot.sub(1).along(shot.goal() - shot.cell()));
    Verdict::Die
}

/// `Sub1`, fired at a cell within `P1`, which its place picks.
pub(crate) fn stray_bolt<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    shot.reseed(shot.cell().x);
    let aim = shot.jitter(shot.param(1).max(1));
    shot.launch_child(shot.sub(1).along(aim));
    Verdict::Die
}

/// Once, `Sub1` on its target, or else at its goal.
pub(crate) fn once_at_goal<S: Side>(shot: &mut Shot<S>) -> Step {
    if is_first_time(shot, Deed::Spawn) {
        let cell = shot.target().and_then(|target| shot.cell_of(target)).unwrap_or(shot.goal());
        shot.launch_child(shot.sub(1).starting_at(cell));
    }
    Step::Coast
}
