//! The frames in which nothing happens to a missile, which are most of them.
//!
//! This is a shortcut through [`Sim::run_shot`]. It takes a shot only where it can tell cheaply that the whole
//! frame would do no more than move and age it, so no result depends on it.

use ability_api::diablo::Cell;

use crate::Sim;
use crate::rules::CoastRule;
use crate::space::{CellTerrain, TouchableCells};
use crate::world::diablo::{Shot, Side};

impl Sim {
    /// Runs the first `count` shots of a side, newest first, for as long as nothing happens to them. Gives how many
    /// are left.
    pub(super) fn coast(&mut self, side: Side, count: usize) -> usize {
        // A client function runs in every frame.
        if self.is_watched || side == Side::Phantom {
            return count;
        }
        let (coast_rules, terrain, touchable) =
            (&self.rules.diablo_index.coast_rules[..], &self.terrain, &self.space.touchable);
        let shots = &mut self.world.volley.shots.as_mut_slice()[..count];
        carry_until_eventful(shots, coast_rules, terrain, touchable).map_or(0, |index| index + 1)
    }
}

/// Apart from the tick, so that its loop has the registers to itself.
#[inline(never)]
fn carry_until_eventful(
    shots: &mut [Shot],
    coast_rules: &[Option<CoastRule>],
    terrain: &CellTerrain,
    touchable: &TouchableCells,
) -> Option<usize> {
    shots.iter_mut().rposition(|shot| {
        let rule = coast_rules[shot.row.index()].filter(|_| shot.is_coasting && !shot.is_gone);
        !rule.is_some_and(|rule| rule.carry(shot, terrain, touchable))
    })
}

impl CoastRule {
    /// Runs a shot's frame if nothing can come of it, and says whether it did.
    #[inline]
    fn carry(self, shot: &mut Shot, terrain: &CellTerrain, touchable: &TouchableCells) -> bool {
        let Some(motion) = shot.motion.coasted() else { return false };
        let (from, to) = (shot.motion.cell(), motion.cell());
        // A move to a neighbouring cell stays within these, which spares tracing its line.
        let is_short = (to.x.abs_diff(from.x) | to.y.abs_diff(from.y)) <= 1;
        let square = [from, Cell::new(from.x, to.y), Cell::new(to.x, from.y), to];
        let is_uneventful = is_short
            && shot.left > 1
            && terrain.is_open(square)
            && !touchable.may_touch(square, self.reach);
        if is_uneventful {
            (shot.motion, shot.was) = (motion, from);
            (shot.age, shot.left) = (shot.age.saturating_add(1), shot.left - 1);
        }
        is_uneventful
    }
}
