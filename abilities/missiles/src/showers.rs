//! Missiles that strew others over the ground round them.

use crate::common::*;

/// When its age is a multiple of `period`, a free cell within `radius`. It is seeded by place and age, so
/// both sides pick the same one.
pub(crate) fn scatter<S: Side>(shot: &mut Shot<S>, radius: i32, period: i32) -> Option<Cell> {
    if period == 0 || shot.age() % period != 0 {
        return None;
    }
    shot.reseed(shot.cell().x.wrapping_add(shot.age()));
    let reach = (radius - 1).max(0);
    let mut side = || shot.random_below(2 * reach) - reach;
    let step = Cell::new(side(), side());
    Some(shot.cell() + step).filter(|&cell| !shot.ground(cell).contains(Ground::IMPASSABLE))
}

/// A scatter whose radius, `P1`, grows and whose period, `P2`, shrinks with each `P3` levels.
pub(crate) fn growing_scatter<S: Side>(shot: &mut Shot<S>) -> Option<Cell> {
    let growth = shot.missile_level() / shot.param(3).max(1);
    scatter(shot, shot.param(1) + growth.max(2), (shot.param(2) - growth).max(3))
}

/// A scatter with the skill's `calc1` as its radius and `calc2` as its period.
pub(crate) fn skill_scatter<S: Side>(shot: &mut Shot<S>) -> Option<Cell> {
    scatter(shot, shot.skill_calc(1), shot.skill_calc(2))
}

pub(crate) fn drop_at<S: Side>(shot: &mut Shot<S>, cell: Option<Cell>) -> Step {
    if let Some(cell) = cell {
        shot.launch_child(shot.sub(1).starting_at(cell));
    }
    Step::Fly
}

/// Scatters `Sub1`, more widely and more often with its level.
pub(crate) fn monster_blizzard(shot: &mut Shot<Server>) -> Step {
    let cell = growing_scatter(shot);
    drop_at(shot, cell)
}

/// Scatters `Sub1` as its skill says.
pub(crate) fn blizzard(shot: &mut Shot<Server>) -> Step {
    let cell = skill_scatter(shot);
    drop_at(shot, cell)
}

/// As [`blizzard`], but not where there is a missile already.
pub(crate) fn eruption(shot: &mut Shot<Server>) -> Step {
    let cell = skill_scatter(shot).filter(|&cell| !shot.is_marked(cell));
    drop_at(shot, cell)
}

/// Between the ages `P3` and `P4`, every `P1` frames, else `calc4`, lobs `Sub1` from `P5` pixels up at a cell
/// within `P2`, else the aura's range.
pub(crate) fn volcano<S: Side>(shot: &mut Shot<S>) -> Step {
    let is_active = (shot.param(3) + 1..shot.param(4)).contains(&shot.age());
    if is_active && due(shot.age(), either(shot.param(1), shot.skill_calc(4))) {
        shot.lob_near(
            shot.sub(1).raised(shot.param(5), 0),
            either(shot.param(2), shot.aura_range()),
        );
    }
    Step::Fly
}

/// From the age `P1`, sets off one of its sub-missiles, whose periods are `P2` to `P4`. Its place picks which.
pub(crate) fn taunt(shot: &mut Shot<Server>) -> Step {
    if shot.age() >= shot.param(1) {
        let choices = (1..=3).take_while(|&number| shot.child(number).is_some()).count();
        shot.reseed(shot.cell().x);
        let number = 1 + shot.random_below(choices as i32) as u32;
        if due(shot.age(), shot.param(number + 1)) {
            shot.launch_child(shot.sub(number).striking(None));
        }
    }
    Step::Fly
}
