//! What a relief means for the units on it. A map with none is level, dry and open to all.

use ability_api::Conditions;
use glam::Vec2;
use hotcast_model::{Delivery, Medium, RegenWhen, Surface, Weapon};

use crate::Sim;
use crate::movement::MELEE_RANGE;
use crate::world::{UnitIx, World};

/// The cliff level of a map that has no relief, which is what the World Editor begins with.
const USUAL_LEVEL: u8 = 2;

impl World {
    /// Whether the land at a point keeps out a medium, whatever may stand there.
    #[inline]
    pub(crate) fn bars(&self, medium: Medium, point: Vec2) -> bool {
        self.relief.as_ref().is_some_and(|relief| relief.surface_at(point).intersects(medium.bar()))
    }

    #[inline]
    pub(crate) fn cliff_level(&self, point: Vec2) -> u8 {
        self.relief.as_ref().map_or(USUAL_LEVEL, |relief| relief.level_at(point))
    }
}

impl Sim {
    #[inline]
    pub(crate) fn medium(&self, ix: UnitIx) -> Medium {
        if self.world.units.stats[ix].flies {
            return Medium::Air;
        }
        // A map can keep a flying type on the ground.
        match self.world.relief.as_ref().map(|_| self.rules.row(&self.world, ix).medium) {
            None | Some(Medium::Air) => Medium::Land,
            Some(medium) => medium,
        }
    }

    /// Rolls whether a ranged attack misses because its target is on higher ground. Artillery never does.
    pub(crate) fn misses_uphill(&mut self, ix: UnitIx, foe: UnitIx, weapon: &Weapon) -> bool {
        let units = &self.world.units;
        let is_grounded = |ix: UnitIx| {
            !units.stats[ix].flies || units.stats[ix].conditions.contains(Conditions::GROUNDED)
        };
        self.world.cliff_level(units.bodies[foe].at) > self.world.cliff_level(units.bodies[ix].at)
            && is_grounded(ix)
            && is_grounded(foe)
            && weapon.range > MELEE_RANGE
            && !matches!(weapon.delivery, Delivery::Artillery(_))
            && self.world.random.fraction() < self.rules.number("ChanceToMiss")
    }

    /// One tick of the regeneration that works only on blight.
    pub(crate) fn regenerate_on_blight(&mut self) {
        let Some(relief) = self.world.relief.clone().filter(|relief| relief.has_blight()) else {
            return;
        };
        for ix in self.world.units.indices() {
            let units = &self.world.units;
            if !units.is_alive(ix) {
                continue;
            }
            let row = self.rules.row(&self.world, ix);
            if row.regenerates == RegenWhen::OnBlight
                && relief.surface_at(units.bodies[ix].at).contains(Surface::BLIGHT)
            {
                let gain = row.life_regen * self.world.step.seconds();
                let vitals = &mut self.world.units.vitals[ix];
                vitals.life = (vitals.life + gain).max(vitals.life.min(1.0)).min(vitals.max_life);
            }
        }
    }
}
