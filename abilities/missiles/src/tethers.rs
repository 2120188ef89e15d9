//! Resurrected 3's missiles that hang on a unit, and hurt along a link from there to their anchor.

use ability_api::Context;

use crate::common::*;
use crate::memory::{Deed, GIVEN, OWN, OWN_SECOND, has_done, is_first_time};

/// What a missile is given to remember if its anchor is a cell, and not its owner.
const ON_GROUND: i32 = -1;

/// Where its link begins.
fn anchor<S: Side>(shot: &Shot<S>) -> Cell {
    match shot.memory(GIVEN) {
        ON_GROUND => Cell::new(shot.memory(OWN), shot.memory(OWN_SECOND)),
        _ => shot.caster_cell(),
    }
}

/// The foes within `width` cells of its link.
fn along_link(shot: &Shot<Server>, width: i32) -> Vec<Unit> {
    let (from, to) = (anchor(shot), shot.cell());
    let (way, steps) = (to - from, (to - from).length().clamp(1, 4 * MOST));
    let is_near =
        |cell: Cell| (0..=steps).any(|step| (from + way * step / steps - cell).is_within(width));
    let foes = shot.foes_within(from + way / 2, steps / 2 + width + 1);
    foes.filter(|&foe| shot.cell_of(foe).is_some_and(is_near)).collect()
}

/// Stays on its target, while that lives.
pub(crate) fn hang_on<S: Side>(shot: &mut Shot<S>) -> Step {
    if let Some(cell) = shot.target().and_then(|target| shot.cell_of(target)) {
        shot.jump_to(cell);
    }
    Step::Fly
}

/// [`hang_on`], and hits its target every `InitSteps` frames, or with a `P2` all along its link. With a `P1` it goes
/// when its target dies.
pub(crate) fn hang_and_hit(shot: &mut Shot<Server>) -> Step {
    let target = shot.target().filter(|&target| shot.is_alive(target));
    if target.is_none() && shot.param(1) > 0 {
        return Step::Vanish;
    }
    hang_on(shot);
    if due(shot.age(), shot.hidden_for()) {
        let mut struck = Vec::from_iter(target);
        if shot.param(2) != 0 {
            struck.extend(along_link(shot, 1).into_iter().filter(|&foe| Some(foe) != target));
        }
        struck.into_iter().for_each(|unit| shot.touch(unit));
    }
    Step::Fly
}

/// Every `InitSteps` frames, all its damage within `Radius`: of itself, or with a `P1` of its link.
pub(crate) fn linger(shot: &mut Shot<Server>) -> Step {
    if due(shot.age(), shot.hidden_for()) {
        let (radius, blow) = (either(shot.radius(), shot.aura_range()), shot.roll());
        if shot.param(1) > 0 {
            along_link(shot, radius).into_iter().for_each(|foe| shot.strike(foe, blow));
        } else {
            shot.strike_area(radius, blow);
        }
    }
    rest(shot)
}

/// Ages without touching anything.
fn rest<S: Side>(shot: &mut Shot<S>) -> Step {
    shot.set_speed(0);
    Step::Drift
}

/// Makes one `Sub1`, linked to the anchor that `P1` chooses if that is within the calc, and goes. With a `P2` the
/// link stays where that anchor was. With a `P4` the child flies to this missile's goal from there.
pub(crate) fn spawn_linked(shot: &mut Shot<Server>) -> Step {
    let (here, target) = (shot.cell(), shot.target());
    let nearest = |cx: &Context, centre: Cell| {
        let foes = cx.units_passing(centre, shot.calc(), AuraFilter::FOES);
        foes.filter_map(|foe| cx.cell_of(foe)).min_by_key(|&cell| (cell - centre).length())
    };
    let from = match shot.param(1) {
        1 => Some(shot.place_of(target)),
        2..=4 => shot.attack_target(shot.caster()).and_then(|foe| shot.cell_of(foe)),
        5 => nearest(shot, here),
        6 => nearest(shot, shot.place_of(target)),
        7 => nearest(shot, shot.caster_cell()),
        _ => shot.cell_of(shot.caster()),
    };
    if let Some(from) = from.filter(|&from| (here - from).is_within(either(shot.calc(), MOST))) {
        let mut launch = shot.sub(1).locked_on(target.unwrap_or_default());
        if shot.param(2) > 0 || shot.param(1) != 0 {
            launch = launch.remembering([ON_GROUND, from.x, from.y]);
        }
        if shot.param(4) > 0 {
            launch = launch.starting_at(from).along(shot.goal() - from);
        }
        shot.launch_child(launch);
    }
    Step::Vanish
}

/// Flies until a foe is within `Radius`, or it is at its goal or its end. Then it hangs there for its whole `Range`.
pub(crate) fn grapple<S: Side>(shot: &mut Shot<S>) -> Step {
    if !has_done(shot, Deed::Attach) {
        let foes = shot.foes_within(shot.cell(), shot.radius());
        let foe = foes.min_by_key(|&foe| (shot.place_of(Some(foe)) - shot.cell()).length());
        let has_arrived =
            (shot.goal() - shot.origin()).length() <= (shot.cell() - shot.origin()).length();
        if foe.is_none() && !has_arrived && shot.frames_left() > 1 {
            return Step::Drift;
        }
        is_first_time(shot, Deed::Attach);
        shot.lock_on(foe.unwrap_or_default());
        shot.set_frames_left(shot.range());
    }
    hang_on(shot);
    rest(shot)
}

/// [`grapple`], and once it hangs it hits as [`hang_and_hit`] does.
pub(crate) fn grapple_and_hit(shot: &mut Shot<Server>) -> Step {
    let step = grapple(shot);
    if has_done(shot, Deed::Attach) && hang_and_hit(shot) == Step::Vanish {
        Step::Vanish
    } else {
        step
    }
}

/// Makes the unit its target.
pub(crate) fn take_target(shot: &mut Shot<Client>, unit: Option<Unit>) -> Verdict {
    unit.into_iter().for_each(|unit| shot.lock_on(unit));
    shot.usual_verdict()
}
