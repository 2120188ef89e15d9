//! Missiles that stay with a unit, or act on their owner.

use ability_api::Stat;

use crate::common::*;
use crate::memory::GIVEN;
use crate::trails::trail;

/// An infection with fewer frames than this to run does not spread.
const SHORTEST_INFECTION: i32 = 10;

/// Stays on its owner, and ends only when that dies.
pub(crate) fn follow(shot: &mut Shot<Server>) -> Step {
    let Some(cell) = shot.cell_of(shot.caster()) else { return Step::End };
    shot.jump_to(cell);
    shot.set_frames_left(10);
    Step::Fly
}

/// [`follow`], with a [`trail`].
pub(crate) fn follow_trail(shot: &mut Shot<Server>) -> Step {
    trail(shot);
    follow(shot)
}

/// At the age `P1`, restores `calc1` percent of its owner's life.
pub(crate) fn recycle_life(shot: &mut Shot<Server>) -> Step {
    if let Some((owner, amount)) = recycled(shot, Stat::MaxLife) {
        shot.heal(owner, amount);
    }
    Step::Fly
}

/// The same for mana.
pub(crate) fn recycle_mana(shot: &mut Shot<Server>) -> Step {
    if let Some((owner, amount)) = recycled(shot, Stat::MaxMana) {
        shot.restore_mana(owner, amount);
    }
    Step::Fly
}

fn recycled(shot: &Shot<Server>, stat: Stat) -> Option<(Unit, f32)> {
    let most = shot.stat(shot.caster(), stat).filter(|_| shot.age() == shot.param(1))?;
    Some((shot.caster(), most * shot.skill_calc(1) as f32 / 100.0))
}

/// Rides on its target, or else its owner, for as long as the infection lasts. Every `P1` frames it fires
/// `Sub1` at a cell within `P2`.
pub(crate) fn plague(shot: &mut Shot<Server>) -> Step {
    let Some(cell) = shot.cell_of(shot.target().unwrap_or(shot.caster())) else {
        return Step::Vanish;
    };
    shot.jump_to(cell);
    if shot.age() == 0 && shot.skill_length() > 0 {
        let frames = frames_to_run(shot);
        shot.remember(GIVEN, shot.clock() + frames);
        shot.set_frames_left(frames);
    }
    if due(shot.age(), shot.param(1)) {
        let aim = shot.jitter(shot.param(2));
        shot.launch_child(shot.sub(1).along(aim).remembering([shot.memory(GIVEN)]));
    }
    Step::Fly
}

/// Infects a unit for as long as the infection has to run. If that is new to it, it spreads the infection in
/// turn, with its skill's `srvmissilea`.
pub(crate) fn contagion(shot: &mut Shot<Server>, unit: Option<Unit>) -> Verdict {
    let Some((unit, frames)) = unit.zip(infection(shot)) else { return Verdict::Die };
    if shot.give_state(unit, Recipient::Target, frames) {
        let plague = Launch::new(shot.skill_missile(1)).locked_on(unit);
        shot.launch_child(plague.remembering([shot.clock() + frames]));
    }
    Verdict::Damage
}

/// Its poison lasts as long as the infection has to run.
pub(crate) fn infect(shot: &mut Shot<Server>, _: Unit, blow: &mut Blow) {
    blow.poison_length = infection(shot).unwrap_or(0);
}

fn infection(shot: &Shot<Server>) -> Option<i32> {
    Some(frames_to_run(shot))
        .filter(|frames| (SHORTEST_INFECTION..=shot.skill_length()).contains(frames))
}

/// One that carries no infection yet starts one.
fn frames_to_run(shot: &Shot<Server>) -> i32 {
    match shot.memory(GIVEN) {
        0 => shot.skill_length(),
        ends => ends.saturating_sub(shot.clock()),
    }
}
