//! Resurrected 3's waves and boomerang.

use crate::common::*;
use crate::memory::{Deed, GIVEN, OWN, has_done, is_first_time};

/// How many cells a boomerang flies back at most.
const LONGEST_RETURN: i32 = 50;

/// On a new cell, `Sub1`. For the last of its life, from `Param2` percent of it on, `Sub2` if there is one.
pub(crate) fn wave_trail<S: Side>(shot: &mut Shot<S>) -> Step {
    if shot.is_on_new_cell() {
        let life = shot.age() + shot.frames_left();
        let is_late = shot.age() >= percent_of(life, shot.param_in(Moment::SrvDo, 2));
        let row = shot.child(2).filter(|_| is_late).or(shot.child(1));
        shot.launch_child(Launch::new(row).along(shot.aim()).velocity(0).loops(shot.param(1)));
    }
    Step::Fly
}

/// Sends `Sub1` on along its way, and every `Param1` frames one more to each side, until there are `Param2` on each.
pub(crate) fn wave_wall<S: Side>(shot: &mut Shot<S>) -> Step {
    let [period, wings] = [1, 2].map(|number| shot.param_in(Moment::SrvDo, number));
    if due(shot.age(), period) {
        let (rank, across) = (shot.memory(OWN), shot.aim().perpendicular());
        let side = across * rank / across.x.abs().max(across.y.abs()).max(1);
        for step in [side, -side].into_iter().take(1 + usize::from(rank > 0)) {
            shot.launch_child(shot.sub(1).starting_at(shot.origin() + step).along(shot.aim()));
        }
        shot.remember(OWN, rank + 1);
    }
    if shot.memory(OWN) > wings.min(MOST) { Step::Vanish } else { Step::Fly }
}

/// Once it has turned back, flies to its owner and goes when it gets there.
pub(crate) fn come_back<S: Side>(shot: &mut Shot<S>) -> Step {
    if has_done(shot, Deed::TurnBack) {
        match shot.cell_of(shot.caster()).map(|cell| cell - shot.cell()) {
            Some(way) if !way.is_within(1) => shot.steer(way),
            _ => return Step::Vanish,
        }
    }
    Step::Fly
}

/// Passes through units. At a wall or the end of its life it turns back, once.
pub(crate) fn turn_back<S: Side>(shot: &mut Shot<S>, unit: Option<Unit>) -> Verdict {
    if unit.is_some() {
        return Verdict::Damage;
    }
    let Some(way) = shot.cell_of(shot.caster()).map(|cell| cell - shot.cell()) else {
        return Verdict::Die;
    };
    if !is_first_time(shot, Deed::TurnBack) {
        return Verdict::Die;
    }
    shot.steer(way);
    shot.set_frames_left(frames_to_fly(shot, LONGEST_RETURN));
    Verdict::Ignore
}

/// [`turn_back`], and it hurts a unit once on its way out and once on its way back.
pub(crate) fn soaring_hit(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    if let Some(unit) = unit {
        if !shot.passes(unit, AuraFilter::ANYONE | AuraFilter::NO_NEXT_HIT_DELAY) {
            return Verdict::Ignore;
        }
        // The way back is no longer than the way out was, unless its owner runs.
        let frames =
            if has_done(shot, Deed::TurnBack) { shot.memory(GIVEN) } else { shot.frames_left() };
        shot.set_next_hit_delay(unit, frames.min(shot.frames_left()));
    } else {
        shot.remember(GIVEN, shot.age());
    }
    turn_back(shot, unit)
}

/// On its way back, pulls with the calc as its chance.
pub(crate) fn soaring_damage(shot: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    if has_done(shot, Deed::TurnBack) && shot.random_below(100) < shot.calc() {
        blow.result |= ResultFlags::PULL;
    }
}
