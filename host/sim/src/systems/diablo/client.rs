//! Running client functions, and keeping each shot's look, while somebody watches.

use ability_api::diablo::{MissileFlags, Step};
use ability_api::host::{ROption, RawLaunch, RawLook};
use hotcast_model::diablo::{Missile, Slot};

use crate::Sim;
use crate::presentation::stage::Look;
use crate::world::diablo::{FunctionCall, ShotIx, Side, to_world};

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
        let turn = FunctionCall { shot: ix, showing: Some((Slot::CltDo, born)) };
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
    pub(super) fn dress_twin(&mut self, turn: FunctionCall, launch: &RawLaunch) -> bool {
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
                    FunctionCall { shot: ix, showing: Some((Slot::CltHit, usize::MAX)) },
                    &launch,
                    Default::default(),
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
}
