//! The frames of Diablo II's missiles. Packs supply their numbered functions.

mod blows;
mod calcs;
mod client;
mod coasting;
mod contact;
mod defences;
mod flight;
mod interception;
mod launching;
mod retuning;
mod rolls;
mod sweeping;

use ability_api::diablo::Blow;

use crate::Sim;
use crate::world::diablo::{FRAME, ShotIx, Side};
use interception::MissileCells;

pub(crate) use blows::BlowKind;
pub(crate) use launching::Maker;

/// What lasts only for a frame.
#[derive(Default)]
pub(crate) struct FrameScratch {
    /// The blow that a Dmg function is being offered.
    pub(crate) blow: Blow,
    /// Built when a frame first needs it.
    missile_cells: Option<MissileCells>,
    /// How many shots are striking as they are made, each inside the last.
    depth: u32,
    /// Whether any shot has gone since the lists were swept.
    has_gone_shots: bool,
}

impl Sim {
    /// Runs the frames that begin before the next tick, so that the state at a time is the same for any step.
    pub(crate) fn run_frames(&mut self) {
        let (now, next) = (self.world.now, self.world.now + self.world.step);
        for frame in now.0.div_ceil(FRAME.0)..next.0.div_ceil(FRAME.0) {
            let rules = self.rules.clone();
            (self.running_frame, self.frames.missile_cells) = (Some(frame), None);
            // It pays for itself only where there are more shots than units.
            let shots = self.world.volley.shots.len() + self.stage.scenery.phantoms.shots.len();
            if shots > self.world.units.count() {
                self.space.touchable.fill(&self.world);
            }
            self.trace.tally.flights += self.world.volley.shots.len() as u64;
            // Newest first. What is made meanwhile goes on the end, and waits for the next frame.
            for side in [Side::Phantom, Side::Real] {
                let mut count = self.volley(side).shots.len();
                while let Some(index) = self.coast(side, count).checked_sub(1) {
                    self.run_shot(ShotIx { side, index }, &rules.tables.diablo);
                    self.settle();
                    count = index;
                }
            }
            self.space.touchable.clear();
            self.run_states();
            self.sweep_shots();
        }
        self.running_frame = None;
        self.sweep_shots();
    }
}
