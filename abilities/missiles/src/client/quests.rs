//! The set pieces of the game's quests.

use super::bosses::falling_debris;
use super::motions::attached;
use super::{fling, owners_cell, quickening};
use crate::bursts::strew;
use crate::common::*;
use crate::links::cairn_bolts;
use crate::memory::OWN;
use crate::patterns::circle;

/// Scatters `Sub1` as the server's function does. From the age `P1`, every eighth frame, both sub-missiles stand on
/// each of five stones.
pub(crate) fn cairn(shot: &mut Shot<Client>) -> Step {
    if shot.age() >= shot.param(1) && due(shot.age(), 8) {
        [1, 2].into_iter().for_each(|number| strew(shot, shot.sub(number), circle(8, 5)));
    }
    cairn_bolts(shot)
}

/// Seven lights; from the age 150 shaking and dust; and at 165 a bolt.
pub(crate) fn horadric_staff(shot: &mut Shot<Client>) -> Step {
    match shot.age() {
        0 => strew(shot, shot.named("horadriclight"), circle(6, 7)),
        150 => shot.shake(6, shot.frames_left()),
        165 => {
            shot.launch_child(
                shot.named("horadriclightning").along(Cell::new(-20, 0)).velocity(20 * VEL),
            );
        }
        _ => {}
    }
    if shot.age() >= 150 && due(shot.age(), 2) {
        shot.drop_near(shot.named("dust"), 15);
    }
    Step::Fly
}

/// Ever more flashes. Its owner stands for the altar, and is lit.
pub(crate) fn tainted_sun(shot: &mut Shot<Client>) -> Step {
    if shot.age() == 0 {
        shot.show_named_overlay("horadric_light", shot.caster());
    }
    if quickening(shot, 20, 2) {
        shot.drop_near(shot.named("taintedsunflash"), 12);
    }
    Step::Fly
}

/// The camera shakes, and ever more fragments are lobbed.
pub(crate) fn hellforge(shot: &mut Shot<Client>) -> Step {
    shot.shake(4, 2);
    if quickening(shot, 16, 2) {
        (0..2).for_each(|_| shot.lob_near(shot.named("hffragment1"), 8));
    }
    Step::Fly
}

/// A spirit rises every 3 to 12 frames.
pub(crate) fn free_spirits(shot: &mut Shot<Client>) -> Step {
    if shot.age() >= shot.memory(OWN) {
        let wait = 3 + shot.random_below(10);
        shot.remember(OWN, shot.age() + wait);
        if shot.age() > 0 {
            fling(shot, shot.named("hfspirit1").raised(0, 4), 0);
        }
    }
    Step::Fly
}

/// Until the age 110, shaking, ice and ever less steam. Until 200, a vent every seventh frame.
pub(crate) fn anya(shot: &mut Shot<Client>) -> Step {
    if shot.age() < 110 {
        shot.shake(3, 2);
        shot.launch_child(shot.named("anya icemagic"));
        for _ in 0..3 - shot.age() / 40 {
            let speed = VEL * (2 + shot.random_below(6));
            fling(shot, shot.named("anyasteam1").velocity(speed), 2);
        }
    }
    if shot.age() < 200 && due(shot.age(), 7) {
        let cell = shot.cell() + shot.jitter(8);
        shot.launch_child(shot.named("anyasteamvent").starting_at(cell));
        shot.launch_child(shot.named("anyasteam").starting_at(cell));
    }
    Step::Fly
}

/// Stays on its owner. The camera shakes every one to three seconds, and now and then debris falls.
pub(crate) fn worldstone(shot: &mut Shot<Client>) -> Step {
    if shot.age() >= shot.memory(OWN) {
        let wait = 25 + shot.random_below(50);
        shot.remember(OWN, shot.age() + wait);
        shot.shake(5, 15);
    }
    if due(shot.age(), 5) && shot.random_below(5) == 0 {
        falling_debris(shot, owners_cell(shot));
    }
    attached(shot)
}
