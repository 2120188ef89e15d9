//! Indexes of where things are. They rebuild themselves when they are read, and every query is exact, so no
//! result depends on when they were built.

mod bounds;
mod cell_terrain;
mod clearance;
mod flow;
mod grid;
mod ground;
mod lazy;
mod pathfinder;
#[cfg(test)]
mod terrain_tests;
#[cfg(test)]
mod tests;
mod touchable;
mod visited;

use glam::Vec2;
use hotcast_model::Medium;

use crate::world::{Stats, UnitIx, World};
use lazy::Lazy;

pub(crate) use cell_terrain::{CellTerrain, is_built_on};
pub(crate) use grid::{Entry, Grid, Search, picked};
pub(crate) use ground::Ground;
pub(crate) use touchable::TouchableCells;
pub(crate) use visited::VisitedMask;

#[derive(Default)]
pub(crate) struct Space {
    /// Units that can be moved.
    mobile: Lazy<Grid>,
    /// Units with a footprint. There can be many, and they seldom change.
    fixed: Lazy<Grid>,
    /// Where units can be, for each [`Medium`].
    grounds: [Lazy<Ground>; 4],
    /// Kept only during a frame of Diablo II's missiles, in which nobody walks.
    pub(crate) touchable: TouchableCells,
    pub(crate) bounds: bounds::SearchBounds,
}

const _: () = assert!((Medium::Air as usize) < 4 && (Medium::Shore as usize) < 4);

impl Space {
    #[inline]
    pub(crate) fn mobile(&self, world: &World) -> &Grid {
        self.mobile.get(|grid| grid.rebuild(world, false))
    }

    #[inline]
    pub(crate) fn fixed(&self, world: &World) -> &Grid {
        self.fixed.get(|grid| grid.rebuild(world, true))
    }

    #[inline]
    pub(crate) fn grids(&self, world: &World) -> [&Grid; 2] {
        [self.mobile(world), self.fixed(world)]
    }

    #[inline]
    pub(crate) fn ground(&self, world: &World, medium: Medium) -> &Ground {
        self.grounds[medium as usize].get(|ground| ground.rebuild(world, medium))
    }

    /// The same for planning paths, which are cached in it.
    #[inline]
    pub(crate) fn ground_mut(&mut self, world: &World, medium: Medium) -> &mut Ground {
        self.grounds[medium as usize].get_mut(|ground| ground.rebuild(world, medium))
    }

    /// Visits each unit, alive or dead, whose centre is within `radius`, with its squared distance.
    pub(crate) fn each_within(
        &self,
        world: &World,
        centre: Vec2,
        radius: f32,
        mut visit: impl FnMut(UnitIx, f32),
    ) {
        for grid in self.grids(world) {
            for run in grid.around(centre, radius) {
                for entry in picked(run, |entry| entry.is_within(centre, radius)) {
                    visit(entry.ix, entry.at.distance_squared(centre));
                }
            }
        }
    }

    /// Has the units that walked filed under their new cells. The grid then depends on the world alone, stacks and all.
    pub(crate) fn tighten(&mut self) {
        if self.mobile.if_fresh().is_some_and(|grid| !grid.is_tight()) {
            self.mobile.invalidate();
        }
    }

    /// Notes that a unit has taken a step.
    #[inline]
    pub(crate) fn walked(&mut self, ix: UnitIx, to: Vec2) {
        if let Some(grid) = self.mobile.if_fresh() {
            grid.walked(ix, to);
        }
    }

    /// Notes that a unit has appeared, gone or jumped.
    pub(crate) fn displaced(&mut self, world: &World, ix: UnitIx) {
        self.touchable.add(world, ix);
        if world.units.stats[ix].is_fixed() {
            self.footprints_changed();
        } else {
            self.patch_mobile(|grid| grid.refile(world, ix));
        }
    }

    /// Notes that a unit's stats were derived again.
    pub(crate) fn unit_changed(&mut self, world: &World, ix: UnitIx, before: &Stats) {
        self.touchable.add(world, ix);
        let after = &world.units.stats[ix];
        // One that is out of the world has no tokens, alive or dead, and blocks the ground until it dies.
        if after.footprint != before.footprint
            || (after.is_fixed() && (after.tokens != before.tokens || after.tokens.is_empty()))
        {
            self.footprints_changed();
            if after.is_fixed() != before.is_fixed() {
                self.mobile.invalidate();
            }
        } else if !after.is_fixed() {
            self.patch_mobile(|grid| grid.update(world, ix));
        } else if self.fixed.if_fresh().is_some_and(|grid| grid.is_crowded()) {
            self.fixed.invalidate();
        }
    }

    /// Notes that what the land bars has changed in the cell under a point.
    pub(crate) fn cell_changed(&mut self, at: Vec2) {
        self.grounds.iter_mut().for_each(|ground| ground.invalidated().cell_changed(at));
    }

    /// Notes that a flat map is getting a grid, after which its ground is no longer taken to be open.
    pub(crate) fn grid_made(&mut self) {
        self.grounds = Default::default();
    }

    fn patch_mobile(&mut self, patch: impl FnOnce(&mut Grid)) {
        let Some(grid) = self.mobile.if_fresh() else { return };
        patch(grid);
        if grid.has_too_many_strays() {
            self.mobile.invalidate();
        }
    }

    fn footprints_changed(&mut self) {
        self.fixed.invalidate();
        for medium in [Medium::Land, Medium::Water, Medium::Shore] {
            self.grounds[medium as usize].invalidate();
        }
    }
}
