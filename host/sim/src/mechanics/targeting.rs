//! Whom a unit may aim at, and who is in an area.

use ability_api::host::TargetKind;
use ability_api::{Conditions, Targets, Unit};
use glam::Vec2;
use hotcast_model::{AbilityRow, LevelColumn};

use crate::Sim;
use crate::packs::Handler;
use crate::world::{Reach, Refusal, UnitIx, Viewpoint};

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

    /// The foe's slot, and the first weapon that can hit it.
    #[inline]
    pub(crate) fn reach_against(&self, ix: UnitIx, foe: Unit) -> Option<(UnitIx, u8, Reach)> {
        let foe = self.world.units.find_living(foe)?;
        let (index, reach) = self.weapon_against(ix, foe)?;
        Some((foe, index, reach))
    }

    #[inline]
    pub(crate) fn weapon_against(&self, ix: UnitIx, foe: UnitIx) -> Option<(u8, Reach)> {
        let from = self.world.viewpoint(ix);
        let is_ethereal = self.world.units.stats[foe].conditions.contains(Conditions::ETHEREAL);
        let weapon = (0..).zip(&self.world.units.stats[ix].weapons).find_map(|(index, reach)| {
            reach
                .filter(|reach| {
                    (reach.is_magic || !is_ethereal) && self.world.accepts(reach.targets, from, foe)
                })
                .map(|reach| (index, reach))
        });
        weapon.filter(|_| self.check_aim(ix, foe).is_ok())
    }

    /// What one level of an ability is aimed at.
    pub(crate) fn target_kind(&self, handler: Handler, row: &AbilityRow, level: u32) -> TargetKind {
        let (export, numbers) = (self.packs.export(handler), row.level(level));
        if let Some(skill) = row.skill {
            return self.skill_target(skill);
        } else if export.target != TargetKind::ByRow {
            return export.target;
        }
        let by_column = export.columns.iter().find_map(|declared| {
            let value = numbers.number(LevelColumn::from_code(declared.column)?);
            Some(declared.aims?[(value as usize).min(3)])
        });
        by_column.unwrap_or(TargetKind::None)
    }
}
