//! What Diablo II's missiles show and play. It is saved but not hashed, and gameplay never reads it.

use std::collections::{BTreeSet, VecDeque};

use ability_api::{Millis, Unit};
use glam::Vec2;
use hotcast_model::diablo::OverlayId;
use serde::{Deserialize, Serialize};

use super::{FLEETING, Look};
use crate::Sim;
use crate::world::UnitIx;
use crate::world::diablo::{Dice, Volley};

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
    pub(crate) fn next_identity(&mut self) -> (u64, u32) {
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
    pub(crate) fn play(&mut self, name: &str, at: Vec2) {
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

    pub(crate) fn show_state_change(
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
