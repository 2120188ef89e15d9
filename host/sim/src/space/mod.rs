//! Indexes of where things are. Every query is exact, so no result depends on when they were built.

mod atlas;
mod clearance;
mod flow;
mod grid;
mod ground;
mod land;
#[cfg(test)]
mod relief_tests;
mod sieve;
#[cfg(test)]
mod tests;

use glam::Vec2;
use hotcast_model::Medium;

pub(crate) use grid::{Entry, Grid, picked};
pub(crate) use ground::Ground;
pub(crate) use sieve::Sieve;

use crate::diablo::Cover;
use crate::world::{Stats, UnitIx, World};

#[derive(Default)]
pub(crate) struct Space {
    /// Units that can be moved.
    pub(crate) mobile: Grid,
    /// Units with a footprint. There can be many, and they seldom change.
    pub(crate) fixed: Grid,
    /// Where walkers can be. Those of the other media are brought up to date only as they are used.
    pub(crate) ground: Ground,
    water: Ground,
    shore: Ground,
    air: Ground,
    /// Kept only during a frame of Diablo II's missiles, in which nobody walks.
    pub(crate) cover: Cover,
}

impl Space {
    /// Rebuilds whatever a spawn, removal or teleport has made stale.
    #[inline]
    pub(crate) fn refresh(&mut self, world: &World) {
        if !self.mobile.is_fresh {
            self.mobile.rebuild(world, false);
        }
        if !self.fixed.is_fresh {
            self.fixed.rebuild(world, true);
        }
    }

    /// As `refresh`, and files the units that have walked under their new cells.
    pub(crate) fn tighten(&mut self, world: &World) {
        self.mobile.is_fresh &= self.mobile.is_tight();
        self.refresh(world);
        self.ground.refresh(world);
    }

    /// Notes that a unit has appeared, gone or jumped.
    pub(crate) fn displaced(&mut self, world: &World, ix: UnitIx) {
        self.cover.add(world, ix);
        if world.units.stats[ix].is_fixed() {
            self.footprints_changed();
        } else {
            self.mobile.refile(world, ix);
        }
    }

    fn footprints_changed(&mut self) {
        self.fixed.is_fresh = false;
        [&mut self.ground, &mut self.water, &mut self.shore]
            .into_iter()
            .for_each(Ground::invalidate);
    }

    /// A medium's ground, brought up to date.
    #[inline]
    pub(crate) fn fresh_ground(&mut self, world: &World, medium: Medium) -> &mut Ground {
        let ground = match medium {
            Medium::Land => &mut self.ground,
            Medium::Water => &mut self.water,
            Medium::Shore => &mut self.shore,
            Medium::Air => &mut self.air,
        };
        ground.refresh_for(world, medium);
        ground
    }

    /// A medium's ground, as [`fresh_ground`](Self::fresh_ground) left it.
    #[inline]
    pub(crate) fn ground_of(&self, medium: Medium) -> &Ground {
        match medium {
            Medium::Land => &self.ground,
            Medium::Water => &self.water,
            Medium::Shore => &self.shore,
            Medium::Air => &self.air,
        }
    }

    /// Notes that a unit's stats were derived again.
    pub(crate) fn unit_changed(&mut self, world: &World, ix: UnitIx, before: &Stats) {
        self.cover.add(world, ix);
        let after = &world.units.stats[ix];
        // One that is out of the world has no tokens, alive or dead, and blocks the ground until it dies.
        if after.footprint != before.footprint
            || (after.is_fixed() && (after.tokens != before.tokens || after.tokens.is_empty()))
        {
            self.footprints_changed();
            self.mobile.is_fresh &= after.is_fixed() == before.is_fixed();
        } else if !after.is_fixed() {
            self.mobile.update(world, ix);
        }
    }

    /// Visits each unit, alive or dead, whose centre is within `radius`, with its squared distance.
    pub(crate) fn each_within(
        &self,
        centre: Vec2,
        radius: f32,
        mut visit: impl FnMut(UnitIx, f32),
    ) {
        for grid in self.grids() {
            for entry in grid.around(centre, radius).flatten() {
                if entry.is_within(centre, radius) {
                    visit(entry.ix, entry.at.distance_squared(centre));
                }
            }
        }
    }

    #[inline]
    pub(crate) fn grids(&self) -> [&Grid; 2] {
        [&self.mobile, &self.fixed]
    }
}
