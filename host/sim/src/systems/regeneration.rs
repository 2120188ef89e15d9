//! Life and mana that come back with time.

use ability_api::Conditions;
use hotcast_model::{RegenWhen, Surface};

use crate::Sim;

impl Sim {
    /// Regeneration can be negative, but it never kills.
    pub(crate) fn regenerate(&mut self) {
        let (seconds, night) =
            (self.world.step.seconds(), usize::from(self.rules.is_night(&self.world)));
        let vitals = self.world.units.vitals.iter_mut();
        for vitals in vitals.filter(|it| it.life_regen[night] != 0.0 || it.mana_regen != 0.0) {
            let life = vitals.life + vitals.life_regen[night] * seconds;
            vitals.life = life.max(vitals.life.min(1.0)).min(vitals.max_life);
            vitals.mana = (vitals.mana + vitals.mana_regen * seconds).max(0.0).min(vitals.max_mana);
        }
    }

    /// One tick of the regeneration that works only on blight.
    pub(crate) fn regenerate_on_blight(&mut self) {
        let Some(terrain_grid) = self.world.grid().filter(|grid| grid.has_blight()).cloned() else {
            return;
        };
        for ix in self.world.units.indices() {
            let units = &self.world.units;
            if !units.is_alive(ix) || units.stats[ix].conditions.contains(Conditions::ON_BLIGHT) {
                continue;
            }
            let row = self.rules.row(&self.world, ix);
            if row.regenerates == RegenWhen::OnBlight
                && terrain_grid.surface_at(units.bodies[ix].at).contains(Surface::BLIGHT)
            {
                let gain = row.life_regen * self.world.step.seconds();
                let vitals = &mut self.world.units.vitals[ix];
                vitals.life = (vitals.life + gain).max(vitals.life.min(1.0)).min(vitals.max_life);
            }
        }
    }
}
