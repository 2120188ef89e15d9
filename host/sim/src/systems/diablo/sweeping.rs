//! Keeping the lists of shots in order: dropping those that have gone, and following a load or an edit.

use super::FrameScratch;
use crate::Sim;
use crate::world::diablo::ShotIx;

impl Sim {
    pub(super) fn remove_shot(&mut self, ix: ShotIx) {
        self.shot_mut(ix).is_gone = true;
        self.frames.has_gone_shots = true;
    }

    /// Drops the shots that have gone, with their looks.
    pub(super) fn sweep_shots(&mut self) {
        if !std::mem::take(&mut self.frames.has_gone_shots) {
            return;
        }
        let scenery = &mut self.stage.scenery;
        let volleys = [&mut self.world.volley, &mut scenery.phantoms];
        for (volley, looks) in volleys.into_iter().zip(&mut scenery.looks) {
            let mut gone = volley.shots.as_mut_slice().iter().map(|shot| shot.is_gone);
            looks.retain(|_| gone.next() == Some(false));
            volley.shots.sweep();
        }
    }

    /// Has every shot's Do function called again, as its code or its row may have changed.
    pub(crate) fn wake_shots(&mut self) {
        self.world.volley.shots.as_mut_slice().iter_mut().for_each(|shot| shot.is_coasting = false);
    }

    /// Follows a load, or a change of tables.
    pub(crate) fn reindex_shots(&mut self) {
        self.world.volley.bind(&self.rules.diablo_index);
        self.stage.scenery.phantoms.bind(&self.rules.diablo_index);
        self.frames = FrameScratch { has_gone_shots: true, ..Default::default() };
        self.sweep_shots();
        self.fit_scenery();
    }
}
