//! Missiles that turn, and those that go from one unit to the next.

use crate::common::*;
use crate::memory::{Deed, GIVEN, has_done, is_first_time};
use crate::skills::GUIDED;
use crate::trails::trail;

/// Whom a fist's bolts go to if its skill has no filter.
pub(crate) const FIST_FILTER: AuraFilter =
    AuraFilter::SEEN_FOES.difference(AuraFilter::NOT_IN_TOWN);

/// Every `P1` frames, else 5, turns to its target if that is 4 to 24 cells off. It goes with its owner's
/// death, and in town. One that its skill fires at the ground lives only until it gets there.
pub(crate) fn guided<S: Side>(shot: &mut Shot<S>) -> Step {
    if !shot.is_alive(shot.caster()) || shot.ground(shot.cell()).contains(Ground::TOWN) {
        return Step::Vanish;
    }
    if shot.age() == 0 && shot.target().is_none() && shot.skill().do_function() == i32::from(GUIDED)
    {
        shot.set_frames_left(frames_to_fly(shot, shot.aim().length()));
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

/// Passes all but its target. With none it passes everybody, and when its time is up it looks once for the first foe
/// within `Param2`, and starts again. From then on it hits whoever is in its path, unless it found one.
pub(crate) fn guided_hit<S: Side>(shot: &mut Shot<S>, unit: Option<Unit>) -> Verdict {
    if shot.ground(shot.cell()).contains(Ground::TOWN) {
        return Verdict::Die;
    }
    if unit.is_some() {
        let is_blind = shot.target().is_none() && has_done(shot, Deed::LookForTarget);
        return if is_blind || unit == shot.target() {
            Verdict::DamageAndDie
        } else {
            Verdict::Ignore
        };
    }
    if shot.frames_left() > 0
        || shot.target().is_some()
        || !is_first_time(shot, Deed::LookForTarget)
    {
        return Verdict::Die;
    }
    let foe =
        next_foe(shot, shot.cell(), shot.param_in(Moment::SrvDo, 2), AuraFilter::SEEN_FOES, None);
    shot.lock_on(foe.unwrap_or_default());
    shot.steer(way_to_target(shot).unwrap_or(shot.aim()));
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

/// While it has hops left, a copy flies on to the next foe within `P1`, else the aura's range, that is in its owner's
/// sight and under no mark. The hops are the count that it was made with, else `calc1`.
pub(crate) fn chain<S: Side>(shot: &mut Shot<S>, unit: Option<Unit>) -> Verdict {
    let hops = either(shot.memory(GIVEN), shot.skill_calc(1));
    hop_within(shot, unit, either(shot.param(1), shot.aura_range()), hops)
}

fn hop_within<S: Side>(shot: &mut Shot<S>, unit: Option<Unit>, radius: i32, hops: i32) -> Verdict {
    if unit.is_some() && hops > 1 {
        let next = next_foe(
            shot,
            shot.cell(),
            radius,
            AuraFilter::SEEN_FOES | AuraFilter::NO_NEXT_HIT_DELAY,
            unit,
        );
        if let Some(next) = next.filter(|&next| Some(next) != unit) {
            launch_at(shot, Launch::new(shot.own_row()).remembering([hops - 1]), next);
        }
    }
    Verdict::DamageAndDie
}

/// `Sub1`, which with a `P1` has the unit as its target. Then as [`chain`], with only the hops that it was made
/// with, and within the aura's range, else `P2`.
pub(crate) fn spawn_and_chain(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    let target = unit.filter(|_| shot.param(1) != 0).unwrap_or_default();
    shot.launch_child(shot.sub(1).starting_at(shot.place_of(unit)).locked_on(target));
    if has_done(shot, Deed::Attach) {
        return Verdict::Damage;
    }
    hop_within(shot, unit, either(shot.aura_range(), shot.param(2)), shot.memory(GIVEN))
}

/// `Sub1`, and `Sub2`, else `Sub1`, for as many other foes within `Radius` as `SrvCalc1` says: on each, or with a `P2`
/// flying to it. With a `P1` the first has the unit as its target.
pub(crate) fn splatter(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    shot.launch_child(
        shot.sub(1).locked_on(unit.filter(|_| shot.param(1) != 0).unwrap_or_default()),
    );
    let (launch, most) =
        (Launch::new(shot.child(2).or(shot.child(1))), shot.calc_in(Moment::SrvDo).max(0));
    let foes = shot.foes_within(shot.cell(), shot.radius()).filter(|&foe| Some(foe) != unit);
    for foe in foes.take(most as usize) {
        if shot.param(2) > 0 {
            launch_at(shot, launch, foe);
        } else {
            shot.launch_child(launch.starting_at(shot.place_of(Some(foe))).locked_on(foe));
        }
    }
    Verdict::DamageAndDie
}

/// One `Sub1` at each foe within `P1`, else the aura's range: at most `P2` of them, else `calc1`.
pub(crate) fn fury<S: Side>(shot: &mut Shot<S>, _: Option<Unit>) -> Verdict {
    one_at_each(shot, shot.skill_calc(1), AuraFilter::SEEN_FOES);
    Verdict::DamageAndDie
}

/// Strikes the unit that it was fired at, and then does as [`fury`] with `calc4`.
pub(crate) fn fist(shot: &mut Shot<Server>, _: Option<Unit>) -> Verdict {
    if let Some(target) = shot.target().filter(|&target| shot.is_alive(target)) {
        let blow = shot.roll();
        shot.strike(target, blow);
        one_at_each(shot, shot.skill_calc(4), FIST_FILTER);
    }
    Verdict::Die
}

pub(crate) fn one_at_each<S: Side>(shot: &mut Shot<S>, usual_most: i32, usual_filter: AuraFilter) {
    let (radius, filter) =
        (either(shot.param(1), shot.aura_range()), filter_or(shot, usual_filter));
    let foes = shot.units_passing(shot.cell(), radius, filter);
    let most = either(shot.param(2), usual_most).max(0) as usize;
    for foe in foes.take(most) {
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
