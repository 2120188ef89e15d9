//! What Diablo II's missiles show and play. It is saved but not hashed, and gameplay never reads it.

use std::collections::{BTreeSet, VecDeque};

use ability_api::diablo::{MissileFlags, Step};
use ability_api::host::{ROption, RawLaunch, RawLook};
use ability_api::{Millis, Unit};
use glam::Vec2;
use hotcast_model::diablo::{Missile, OverlayId, Slot};
use serde::{Deserialize, Serialize};

use super::dice::Dice;
use super::{Look, ShotIx, Side, Turn, Volley, to_world};
use crate::Sim;
use crate::stage::FLEETING;
use crate::world::UnitIx;

/// Overlays, and sounds, beyond this many at once are dropped.
const CAPACITY: usize = 4096;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Scenery {
    pub(crate) phantoms: Volley,
    /// For each real shot and for each phantom, while somebody watches.
    pub(crate) looks: [Vec<Look>; 2],
    /// Each on a unit, oldest first.
    pub(crate) overlays: VecDeque<Cue<Unit>>,
    /// Each at a point, oldest first.
    pub(crate) sounds: VecDeque<Cue<Vec2>>,
    pub(crate) shake: Shake,
    /// The units that are no longer drawn.
    pub(crate) concealed: BTreeSet<Unit>,
    serial: u64,
    dice: Dice,
}

/// Art or a sound that plays once.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Cue<Place> {
    pub(crate) serial: u64,
    pub(crate) name: String,
    pub(crate) place: Place,
    pub(crate) began: Millis,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Shake {
    pub(crate) pixels: i32,
    pub(crate) until: Millis,
}

impl Scenery {
    /// A serial number and a seed.
    pub(super) fn next_identity(&mut self) -> (u64, u32) {
        self.serial = self.serial.wrapping_add(1);
        (self.serial, self.dice.next())
    }

    fn cue<Place>(&mut self, name: &str, place: Place, began: Millis) -> Cue<Place> {
        Cue { serial: self.next_identity().0, name: name.into(), place, began }
    }

    pub(crate) fn expire(&mut self, now: Millis) {
        while self.overlays.pop_front_if(|cue| cue.began + FLEETING < now).is_some() {}
        while self.sounds.pop_front_if(|cue| cue.began + FLEETING < now).is_some() {}
    }
}

impl Sim {
    /// Says whether anybody sees or hears the run. Client functions run only if so; the hash is the same
    /// either way.
    pub fn set_watched(&mut self, is_watched: bool) {
        self.is_watched = is_watched;
        self.fit_scenery();
    }

    /// Gives each shot a look if somebody watches, and drops all looks and phantoms if nobody does.
    pub(super) fn fit_scenery(&mut self) {
        if !self.is_watched {
            (self.stage.scenery.phantoms, self.stage.scenery.looks) = Default::default();
            return;
        }
        for side in [Side::Real, Side::Phantom] {
            let count = self.volley(side).shots.len();
            if self.stage.scenery.looks[side as usize].len() != count {
                self.stage.scenery.looks[side as usize].clear();
                (0..count).for_each(|index| {
                    self.add_look(ShotIx { side, index }, RawLook::default(), false)
                });
            }
        }
    }

    pub(super) fn add_look(&mut self, ix: ShotIx, given: RawLook, is_lobbed: bool) {
        let shot = self.shot(ix);
        let look = Look::new(
            shot,
            self.details(ix),
            &self.rules.tables.diablo[shot.row],
            given,
            is_lobbed,
        );
        self.stage.scenery.looks[ix.side as usize].push(look);
    }

    pub(crate) fn look_mut(&mut self, ix: ShotIx) -> &mut Look {
        &mut self.stage.scenery.looks[ix.side as usize][ix.index]
    }

    /// In pixels.
    pub(crate) fn height_drawn(&self, ix: ShotIx) -> i32 {
        self.stage.scenery.looks[ix.side as usize][ix.index].height(self.shot(ix))
    }

    pub(crate) fn set_rise(&mut self, ix: ShotIx, rise: i32) {
        let mut look = std::mem::take(self.look_mut(ix));
        look.set_rise(rise, self.shot(ix));
        *self.look_mut(ix) = look;
    }

    /// Counts a delay down, and says whether it holds the shot still.
    pub(super) fn is_waiting(&mut self, ix: ShotIx) -> bool {
        let delay = &mut self.look_mut(ix).given.delay;
        let waits = *delay > 0;
        *delay -= i32::from(waits);
        waits && ix.side == Side::Phantom
    }

    /// Runs a shot's client function and its animation for a frame. `born` is the first real shot that its
    /// server function made.
    pub(super) fn show_frame(&mut self, ix: ShotIx, row: &Missile, born: usize) -> Step {
        let turn = Turn { shot: ix, showing: Some((Slot::CltDo, born)) };
        let is_over = self.look_mut(ix).is_over;
        let answer = if is_over { None } else { self.call_function(turn, row, Slot::CltDo, None) };
        let step = answer.map_or(Step::Fly, Step::from_code);

        let ending = row.animation.town_ending;
        if ending > 0 && self.is_in_town(self.details(ix).owner) && self.shot(ix).left > ending {
            if ix.side == Side::Phantom {
                self.shot_mut(ix).left = ending;
            }
            if !row.flags.contains(MissileFlags::LOOP_ANIM) {
                self.look_mut(ix).set_picture(row.animation.length.saturating_sub(ending), row);
            }
        }
        let left = self.shot(ix).left;
        let look = self.look_mut(ix);
        look.is_over |= step == Step::Vanish;
        if step != Step::Rest {
            look.advance(row, left);
        }
        step
    }

    /// If a client function's launch is the twin of what the server's function makes, gives the real one its
    /// look, and says so.
    pub(super) fn dress_twin(&mut self, turn: Turn, launch: &RawLaunch) -> bool {
        let showing = turn.showing.filter(|_| turn.shot.side == Side::Real);
        let Some(((slot, born), id)) = showing.zip(self.row_of(launch)) else { return false };
        let (parent, shots) = (self.shot(turn.shot).row, &self.world.volley.shots);
        let server = self.rules.tables.diablo[parent].behaviour(if slot == Slot::CltDo {
            Slot::SrvDo
        } else {
            Slot::SrvHit
        });
        let mut made = shots
            .iter()
            .zip(&mut self.stage.scenery.looks[Side::Real as usize])
            .skip(born)
            .filter(|((shot, _), _)| shot.row == id)
            .peekable();
        let is_twin = made.peek().is_some() || server.offspring().any(|child| child == id);
        if let Some((_, look)) = made.find(|(_, look)| !look.is_dressed) {
            // A real missile is never hidden for a look's sake.
            look.give(RawLook { delay: 0, ..launch.look }, &self.rules.tables.diablo[id]);
            look.is_dressed = true;
        }
        is_twin
    }

    /// Removes a shot that has hit or ended, with its `ExplosionMissile` if that `is_seen`.
    pub(super) fn explode(&mut self, ix: ShotIx, row: &Missile, is_seen: bool) {
        if self.is_watched {
            if let Some(explosion) = row.explosion.filter(|_| is_seen) {
                let look = RawLook { height: self.height_drawn(ix), ..RawLook::default() };
                let launch =
                    RawLaunch { row: ROption::RSome(explosion.0), look, ..RawLaunch::default() };
                self.launch_child(
                    Turn { shot: ix, showing: Some((Slot::CltHit, usize::MAX)) },
                    &launch,
                );
            }
            if let Some(sound) = &row.sounds.died {
                self.play_at_shot(ix, sound);
            }
        }
        self.remove_shot(ix);
    }

    pub(crate) fn play_at_shot(&mut self, ix: ShotIx, name: &str) {
        self.play(name, to_world(self.shot(ix).motion.at));
    }

    fn play(&mut self, name: &str, at: Vec2) {
        let scenery = &mut self.stage.scenery;
        if self.is_watched && scenery.sounds.len() < CAPACITY {
            let cue = scenery.cue(name, at, self.world.now);
            scenery.sounds.push_back(cue);
        }
    }

    /// Shows an overlay once, unless it began on that unit in this tick already.
    pub(crate) fn show_overlay(&mut self, id: OverlayId, on: Unit) {
        let (scenery, name, now) =
            (&mut self.stage.scenery, self.rules.tables.diablo[id].art(), self.world.now);
        let mut fresh = scenery.overlays.iter().rev().take_while(|cue| cue.began == now);
        if scenery.overlays.len() < CAPACITY
            && !fresh.any(|cue| cue.place == on && cue.name == name)
        {
            let cue = scenery.cue(name, on, now);
            scenery.overlays.push_back(cue);
        }
    }

    pub(super) fn show_state_change(
        &mut self,
        unit: UnitIx,
        overlay: Option<OverlayId>,
        sound: Option<&str>,
    ) {
        if let Some(id) = overlay {
            self.show_overlay(id, self.world.units.handle(unit));
        }
        if let Some(name) = sound {
            self.play(name, self.world.units.bodies[unit].at);
        }
    }
}
