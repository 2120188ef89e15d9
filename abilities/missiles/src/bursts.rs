//! Hits that throw missiles out in a pattern.

use crate::common::*;
use crate::patterns::{fan, ring16, ring64};

/// A launch that is aimed nearer than this fails only if its row is blank or there are too many missiles. The
/// rest of its pattern would fail too, so that is not tried.
const FARTHEST_AIM: i32 = 100;

/// Sends one missile along each of these steps.
pub(crate) fn throw<S: Side>(
    shot: &mut Shot<S>,
    launch: Launch,
    aims: impl IntoIterator<Item = Cell>,
) {
    for aim in aims {
        if !shot.launch_child(launch.along(aim)) && aim.length() < FARTHEST_AIM {
            return;
        }
    }
}

/// Puts one missile at each of these steps from its own cell.
pub(crate) fn strew<S: Side>(
    shot: &mut Shot<S>,
    launch: Launch,
    steps: impl IntoIterator<Item = Cell>,
) {
    for step in steps {
        if !shot.launch_child(launch.starting_at(shot.cell() + step)) {
            return;
        }
    }
}

/// `Sub1` in every `P1`th of 64 directions.
pub(crate) fn nova<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    throw(shot, shot.sub(1), ring64(shot.param(1)));
    Verdict::DamageAndDie
}

/// Passes through units, and bursts as a [`nova`] only when its time is up.
pub(crate) fn orb_burst<S: Side>(shot: &mut Shot<S>, unit: Option<Unit>) -> Verdict {
    if shot.frames_left() == 0 { nova(shot, unit) } else { Verdict::Damage }
}

/// `Sub1` in every `P1`th of eight directions.
pub(crate) fn shards<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    let aims = ring16(0, 2).map(|step| Cell::new(step.y, step.x) * 8);
    throw(shot, shot.sub(1), aims.step_by(shot.param(1).max(1) as usize));
    Verdict::Die
}

/// A slow ring of `Sub1` with the stride `P2`, and if there is a `P1` a faster one with that. `P3` is their loops.
pub(crate) fn plague_rings<S: Side>(shot: &mut Shot<S>, unit: Option<Unit>) -> Verdict {
    gas(
        shot,
        unit,
        shot.param(3),
        shot.param(2),
        Some(shot.param(1)).filter(|&stride| stride != 0),
    );
    Verdict::DamageAndDie
}

/// A ring of `Sub1` in every `P1`th of eight directions, which loops for each level after the first.
pub(crate) fn gas_ring<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    gas(shot, None, shot.missile_level() - 1, 2 * shot.param(1).max(1), None);
    Verdict::DamageAndDie
}

/// A slow ring of eight `Sub1`, and a faster one with the stride `P1`.
pub(crate) fn double_gas_ring<S: Side>(shot: &mut Shot<S>, unit: Option<Unit>) -> Verdict {
    gas(shot, unit, 0, 2, Some(shot.param(1)));
    Verdict::Die
}

/// The rings' speeds are the cloud's own `Param1` and `Param2`, in halves of a unit of `Vel`.
fn gas<S: Side>(
    shot: &mut Shot<S>,
    unit: Option<Unit>,
    loops: i32,
    inner: i32,
    outer: Option<i32>,
) {
    let Some(cloud) = shot.child(1) else { return };
    let launch = Launch::new(cloud).starting_at(shot.place_of(unit)).loops(loops);
    let [slow, fast] = [1, 2]
        .map(|number| launch.velocity(shot.param_of(cloud, Moment::SrvDo, number) * (VEL / 2)));
    throw(shot, slow, ring16(0, inner));
    throw(shot, fast, outer.into_iter().flat_map(|stride| ring16(1, stride)));
}

/// A fan of `P1` of `Sub1`, which zigzag if there is a `P2`.
pub(crate) fn sparks<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    let path = if shot.param(2) != 0 { Path::Zigzag } else { Path::Straight };
    throw(shot, shot.sub(1).path(path), fan(shot.param(1)));
    Verdict::Die
}

/// A zigzagging fan of `Sub1`: `P1` and `P2` more for each later level, else `calc4`.
pub(crate) fn charged_ball<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    let bolt = Launch::new(shot.child(1).or(shot.child_in(Moment::SrvHit, 1)));
    throw(shot, bolt.path(Path::Zigzag), fan(pieces(shot)));
    Verdict::Die
}

/// Lobs as many `Sub1` as a [`charged_ball`] throws, at cells within a quarter of that number of its aim. Fewer
/// than eight make one.
pub(crate) fn spike_bag<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    let count = pieces(shot).min(MOST * MOST);
    let spike = shot.sub(1).path(Path::Lob);
    if count < 8 {
        shot.launch_child(spike.along(shot.goal() - shot.cell()));
        return Verdict::Die;
    }
    for _ in 0..count {
        let aim = shot.goal() + shot.jitter(count / 4) - shot.cell();
        if aim.length() >= 2 && !shot.launch_child(spike.along(aim)) && aim.length() < FARTHEST_AIM
        {
            break;
        }
    }
    Verdict::Die
}

/// `P1`, and `P2` more for each later level, else `calc4`.
pub(crate) fn pieces<S: Side>(shot: &Shot<S>) -> i32 {
    either(shot.param(1) + (shot.missile_level() - 1) * shot.param(2), shot.skill_calc(4))
}

/// A [`charged_ball`] that damages too.
pub(crate) fn charged_disc(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    charged_ball(shot, unit).damaging_if(true)
}
