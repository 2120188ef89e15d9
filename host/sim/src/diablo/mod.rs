//! Diablo II's missiles: the mechanisms under their functions, which packs supply.
//!
//! A live one is a *shot*. Real shots are gameplay. Phantoms are those that client functions make; they and
//! every shot's look are presentation, and exist only while somebody watches.

mod blows;
mod catalogue;
mod character;
mod coasting;
mod contact;
mod cover;
mod crowding;
mod dice;
mod flight;
mod launching;
mod look;
mod motion;
mod payload;
mod retuning;
mod scenery;
mod shots;
mod states;
mod terrain;
mod volley;

use ability_api::Millis;
use ability_api::diablo::{Blow, Cell};
use glam::Vec2;

pub(crate) use blows::Delivery;
pub(crate) use catalogue::Catalogue;
pub(crate) use character::{Character, StatSieve};
pub(crate) use cover::Cover;
use crowding::Crowding;
pub(crate) use flight::Turn;
pub(crate) use launching::Maker;
pub(crate) use look::Look;
pub(crate) use motion::to_world;
pub(crate) use scenery::{Scenery, Shake};
pub(crate) use shots::{Details, Marks, Shot};
use states::State;
pub(crate) use terrain::Terrain;
pub(crate) use volley::{ShotIx, Side, Tag, Volley};

use crate::Sim;
use crate::packs::{to_point, to_vec};

/// The time from one frame to the next, whatever the map's step.
pub(crate) const FRAME: Millis = Millis(40);

/// What lasts only for a frame.
#[derive(Default)]
pub(crate) struct Scratch {
    /// The number of the frame in progress.
    frame: Option<u32>,
    /// The blow that a Dmg function is being offered.
    pub(crate) blow: Blow,
    /// Built when a frame first needs it.
    crowding: Option<Crowding>,
    /// How many shots are striking as they are made, each inside the last.
    depth: u32,
    /// Whether any shot has gone since the lists were swept.
    is_littered: bool,
}

impl Sim {
    /// Runs the frames that begin before the next tick, so that the state at a time is the same for any step.
    pub(crate) fn run_frames(&mut self) {
        let (now, next) = (self.world.now, self.world.now + self.world.step);
        for frame in now.0.div_ceil(FRAME.0)..next.0.div_ceil(FRAME.0) {
            let rules = self.rules.clone();
            (self.frames.frame, self.frames.crowding) = (Some(frame), None);
            // It pays for itself only where there are more shots than units.
            let shots = self.world.volley.shots.len() + self.stage.scenery.phantoms.shots.len();
            if shots > self.world.units.count() {
                self.space.cover.fill(&self.world);
            }
            self.journal.tally.flights += self.world.volley.shots.len() as u64;
            // Newest first. What is made meanwhile goes on the end, and waits for the next frame.
            for side in [Side::Phantom, Side::Real] {
                let mut count = self.volley(side).shots.len();
                while let Some(index) = self.coast(side, count).checked_sub(1) {
                    self.run_shot(ShotIx { side, index }, &rules.tables.diablo);
                    self.settle();
                    count = index;
                }
            }
            self.space.cover.clear();
            self.run_states();
            self.sweep_shots();
        }
        self.frames.frame = None;
        self.sweep_shots();
    }

    /// The number of the frame in progress, or else of the next.
    pub(crate) fn clock(&self) -> u32 {
        self.frames.frame.unwrap_or(self.world.now.0.div_ceil(FRAME.0))
    }
}

pub(crate) fn cell_at(point: Vec2) -> Cell {
    Cell::at(to_point(point))
}

pub(crate) fn centre_of(cell: Cell) -> Vec2 {
    to_vec(cell.centre())
}

/// `value * times / over`, truncated, with no overflow on the way.
fn scaled(value: i32, times: i32, over: i32) -> i32 {
    let exact = i64::from(value) * i64::from(times) / i64::from(over);
    exact.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
