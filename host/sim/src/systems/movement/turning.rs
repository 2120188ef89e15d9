//! Facing. It is kept as a unit vector, so turning needs no trigonometry.

use glam::Vec2;

use crate::Sim;
use crate::world::{Gait, UnitIx};

impl Sim {
    /// Goes on with the turns that a script has asked for. Walking or fighting ends one.
    pub(crate) fn run_turns(&mut self) {
        for (unit, turn) in std::mem::take(&mut self.world.turns) {
            let standing = self.world.units.find_living(unit);
            let Some(ix) =
                standing.filter(|&ix| self.world.units.bodies[ix].gait == Gait::Standing)
            else {
                continue;
            };
            let left = self.angle_to(ix, turn.to);
            let after = (left.abs() - turn.step).max(0.0);
            self.set_facing(ix, turn.to - after.copysign(left));
            if after > 0.0 {
                self.world.turns.insert(unit, turn);
            }
        }
    }
    /// Turns for one tick towards `toward`, and says whether the cosine of the angle that is left is at
    /// least `tolerance`.
    #[inline]
    pub(super) fn turn(&mut self, ix: UnitIx, toward: Vec2, tolerance: f32) -> bool {
        toward.try_normalize().is_none_or(|wanted| self.turn_to_unit_vector(ix, wanted, tolerance))
    }

    #[inline]
    pub(super) fn turn_to_unit_vector(&mut self, ix: UnitIx, wanted: Vec2, tolerance: f32) -> bool {
        let (body, stats) = (&mut self.world.units.bodies[ix], &self.world.units.stats[ix]);
        if stats.is_fixed() {
            return true;
        }
        if stats.turn.x <= -1.0 || body.facing.dot(wanted) >= stats.turn.x {
            body.facing = wanted;
            return true;
        }
        // With the goal straight behind it, the lot chooses the side.
        let is_left = match body.facing.dot(wanted) < 0.0 {
            true => self.world.lot.is_left(body.facing, wanted),
            false => body.facing.perp_dot(wanted) >= 0.0,
        };
        let side = if is_left { 1.0 } else { -1.0 };
        body.facing = (stats.turn * Vec2::new(1.0, side)).rotate(body.facing).normalize();
        body.facing.dot(wanted) >= tolerance
    }

    /// Whether the unit faces `toward` without taking any time to turn.
    pub(crate) fn face_at_once(&mut self, ix: UnitIx, toward: Vec2) -> bool {
        let Some(wanted) = toward.try_normalize() else { return true };
        let (body, stats) = (&self.world.units.bodies[ix], &self.world.units.stats[ix]);
        let is_instant = stats.is_fixed() || stats.turn.x <= -1.0;
        body.facing.dot(wanted) >= self.rules.facing_tolerance
            || (is_instant && self.turn_to_unit_vector(ix, wanted, 1.0))
    }
}
