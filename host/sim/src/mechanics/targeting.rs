//! Whom a unit may aim at, and who is in an area.

use ability_api::{Conditions, Targets};
use glam::Vec2;

use crate::Sim;
use crate::world::{Refusal, UnitIx, Viewpoint};

impl Sim {
    /// Whether a unit may aim an order or an attack at another, whatever their masks.
    #[inline]
    pub(crate) fn check_aim(&self, ix: UnitIx, target: UnitIx) -> Result<(), Refusal> {
        let units = &self.world.units;
        if !self.can_see(units.bodies[ix].owner, target, Some(ix)) {
            Err(Refusal::TargetUnseen)
        } else if units.stats[target].conditions.contains(Conditions::UNTARGETABLE) {
            Err(Refusal::Untargetable)
        } else {
            Ok(())
        }
    }

    /// Replaces `found` with the units in a circle that a mask accepts, and their squared distances:
    /// nearest first, and then by slot.
    pub(crate) fn search(
        &mut self,
        centre: Vec2,
        radius: f32,
        mask: Targets,
        from: Viewpoint,
        found: &mut Vec<(f32, UnitIx)>,
    ) {
        found.clear();
        if !(centre.is_finite() && radius >= 0.0) {
            return;
        }
        self.space.each_within(&self.world, centre, radius, |ix, squared| {
            if self.world.accepts(mask, from, ix) {
                found.push((squared, ix));
            }
        });
        // Squares are never negative, so their bits are in their order.
        found.sort_unstable_by_key(|(squared, ix)| {
            u64::from(squared.to_bits()) << 32 | u64::from(ix.0)
        });
    }

    /// The same for the units whose bodies the circle touches.
    pub(crate) fn search_bodies(
        &mut self,
        centre: Vec2,
        radius: f32,
        mask: Targets,
        from: Viewpoint,
        found: &mut Vec<(f32, UnitIx)>,
    ) {
        self.search(centre, radius + self.space.bounds.body, mask, from, found);
        found.retain(|&(_, ix)| {
            radius >= 0.0 && self.world.units.gap_to_point(ix, centre) <= radius
        });
    }
}
