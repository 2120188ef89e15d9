//! Missiles that turn, and those that go from one unit to the next.

use crate::common::*;
use crate::memory::{Deed, GIVEN, is_first_time};
use crate::trails::trail;

/// Every `P1` frames, else 5, turns to its target if that is 4 to 24 cells off. It goes with its owner's
/// death, and in town.
pub(crate) fn guided<S: Side>(shot: &mut Shot<S>) -> Step {
    if !shot.is_alive(shot.caster()) || shot.ground(shot.cell()).contains(Ground::TOWN) {
        return Step::Vanish;
    }
    if due(shot.frames_left(), either(shot.param(1), 5))
        && let Some(way) = way_to_target(shot).filter(|way| (4..=24).contains(&way.length()))
    {
        shot.steer(way);
    }
    Step::Fly
}

/// [`guided`], with a [`trail`].
pub(crate) fn guided_trail<S: Side>(shot: &mut Shot<S>) -> Step {
    trail(shot);
    guided(shot)
}

/// Passes all but its target. With none, when its time is up it looks once for the nearest foe within
/// `Param2`, and starts again.
pub(crate) fn guided_hit<S: Side>(shot: &mut Shot<S>, unit: Option<Unit>) -> Verdict {
    if unit.is_some() {
        return if unit == shot.target() { Verdict::DamageAndDie } else { Verdict::Ignore };
    }
    if shot.frames_left() > 0
        || shot.target().is_some()
        || !is_first_time(shot, Deed::LookForTarget)
    {
        return Verdict::Die;
    }
    let foes = shot.foes_within(shot.cell(), shot.param_in(Moment::SrvDo, 2));
    let ways = foes.filter_map(|foe| Some((foe, shot.cell_of(foe)? - shot.cell())));
    if let Some((foe, way)) = ways.min_by_key(|(_, way)| way.length()) {
        shot.lock_on(foe);
        shot.steer(way);
    }
    let each_level = (shot.total_frames() - shot.range()) / shot.missile_level();
    shot.set_frames_left(shot.total_frames() - each_level);
    Verdict::Ignore
}

/// Every `P1` frames, else 5, turns to whichever of eight directions leads to its target, if that is within
/// `P2`. `P3` is the length of that step.
pub(crate) fn creep(shot: &mut Shot<Server>) -> Step {
    creep_from(shot, 1)
}

/// With the three parameters from `first` on.
pub(crate) fn creep_from<S: Side>(shot: &mut Shot<S>, first: u32) -> Step {
    if due(shot.frames_left(), either(shot.param(first), 5))
        && let Some(way) = way_to_target(shot).filter(|way| way.length() <= shot.param(first + 1))
    {
        shot.steer(way.signum() * shot.param(first + 2).max(1));
    }
    Step::Fly
}

/// Until the age `P1`, turns an eighth of a circle every `P2` frames.
pub(crate) fn curl<S: Side>(shot: &mut Shot<S>) -> Step {
    if shot.age() >= shot.param(1) {
        return Step::Coast;
    }
    if due(shot.age(), shot.param(2)) {
        shot.steer((shot.aim() + shot.aim().perpendicular()) / 2);
    }
    Step::Fly
}

/// Every `Param1` frames, veers about 14 degrees to one side or the other.
pub(crate) fn veer<S: Side>(shot: &mut Shot<S>) -> Step {
    if due(shot.age(), shot.param_in(Moment::SrvDo, 1)) {
        let side = shot.aim().perpendicular() * (2 * shot.random_below(2) - 1);
        let Cell { x, y } = shot.aim() + side / 4;
        shot.steer(Cell::new(if x == 0 { 1 } else { x }, if y == 0 { 1 } else { y }));
    }
    Step::Fly
}

/// While it has hops left, a copy flies on to the foe within `P1`, else the aura's range, whose handle
/// follows the struck unit's. The hops are the count that it was made with, else `calc1`.
pub(crate) fn chain<S: Side>(shot: &mut Shot<S>, unit: Option<Unit>) -> Verdict {
    let hops = either(shot.memory(GIVEN), shot.skill_calc(1));
    if let Some(struck) = unit.filter(|_| hops > 1) {
        let foes = shot.foes_within(shot.cell(), either(shot.param(1), shot.aura_range()));
        if let Some(next) = foes.filter(|&foe| foe != struck).min_by_key(|&foe| (foe < struck, foe))
        {
            launch_at(shot, Launch::new(shot.own_row()).remembering([hops - 1]), next);
        }
    }
    Verdict::DamageAndDie
}

/// One `Sub1` at each foe within `P1`, else the aura's range: at most `P2` of them, else `calc1`.
pub(crate) fn fury<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    one_at_each(shot, shot.skill_calc(1));
    Verdict::DamageAndDie
}

/// Strikes the unit that it was fired at, and then does as [`fury`] with `calc4`.
pub(crate) fn fist(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    if let Some(target) = shot.target().filter(|&target| shot.is_alive(target)) {
        let blow = shot.roll();
        shot.strike(target, blow);
        one_at_each(shot, shot.skill_calc(4));
    }
    Verdict::Die
}

pub(crate) fn one_at_each<S: Side>(shot: &mut Shot<S>, usual_most: i32) {
    let foes = shot.foes_within(shot.cell(), either(shot.param(1), shot.aura_range()));
    let most = either(shot.param(2), usual_most).max(0) as usize;
    for foe in Vec::from_iter(foes.filter(|&foe| shot.passes_filter(foe)).take(most)) {
        launch_at(shot, shot.sub(1), foe);
    }
}

fn launch_at<S: Side>(shot: &mut Shot<S>, launch: Launch, unit: Unit) {
    if let Some(cell) = shot.cell_of(unit) {
        shot.launch_child(launch.along(cell - shot.cell()).locked_on(unit));
    }
}

fn way_to_target<S: Side>(shot: &Shot<S>) -> Option<Cell> {
    Some(shot.cell_of(shot.target()?)? - shot.cell())
}
