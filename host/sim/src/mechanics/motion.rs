//! Moving units other than by walking: putting them down, and changing their height.

use ability_api::{Conditions, Millis};
use glam::Vec2;
use hotcast_model::Medium;

use super::stats::LIMIT;
use crate::Sim;
use crate::world::{Glide, Route, TOLERANCE, UnitIx};

/// The distance between the rings that are searched for a free spot, and between the spots on each.
const SPACING: f32 = 16.0;
/// With no free spot in this many rings, a unit is put down where it was asked for, or on a relief at
/// the nearest land that it can be on.
const RINGS: u32 = 48;

impl Sim {
    pub(crate) fn teleport(&mut self, ix: UnitIx, to: Vec2) {
        let stats = self.world.units.stats[ix];
        let (medium, to) = (self.medium(ix), self.world.clamp(to));
        let at = if stats.is_fixed() {
            to
        } else if medium == Medium::Air {
            self.space.ground_mut(&self.world, medium).nearest_footing(to, stats.radius)
        } else {
            self.free_spot(to, stats.radius, Some(ix))
        };
        self.world.units.bodies[ix].at = at;
        self.world.units.orders[ix].route = Route::default();
        self.space.displaced(&self.world, ix);
    }

    /// Moves a new unit off land that it cannot be on.
    pub(super) fn find_footing(&mut self, ix: UnitIx) {
        let at = self.world.units.bodies[ix].at;
        if self.world.bars(self.medium(ix), at) && self.is_built_to_move(ix) {
            self.teleport(ix, at);
            let units = &mut self.world.units;
            units.states[ix].post = units.states[ix].post.and(Some(units.bodies[ix].at));
        }
    }

    /// The nearest place to `wanted` where a walker would have footing, and touch nobody but `itself`.
    pub(super) fn free_spot(&mut self, wanted: Vec2, radius: f32, itself: Option<UnitIx>) -> Vec2 {
        let medium = itself.map_or(Medium::Land, |ix| self.medium(ix));
        let (grid, ground) =
            (self.space.mobile(&self.world), self.space.ground(&self.world, medium));
        let is_free = |&at: &Vec2| {
            let mut others = grid
                .around(at, radius + grid.widest)
                .flatten()
                .filter(|other| Some(other.ix) != itself);
            self.world.clamp(at) == at
                && ground.fits(at, radius)
                && others
                    .all(|other| other.at.distance(at) >= radius + other.solid_radius - TOLERANCE)
        };
        let (wanted, mirror) = (self.world.clamp(wanted), self.world.lot.mirror());
        let refuge = || match self.world.relief {
            Some(_) => {
                let ashore = ground.nearest_footing(wanted, radius);
                spots_around(ashore, mirror).find(is_free).unwrap_or(ashore)
            }
            None => wanted,
        };
        spots_around(wanted, mirror).find(is_free).unwrap_or_else(refuge)
    }

    pub(crate) fn glide(&mut self, ix: UnitIx, from: f32, time: Millis) {
        let from = from.clamp(-LIMIT, LIMIT);
        self.world.units.states[ix].glide = Some(Glide { from, began: self.world.now, time });
        self.world.units.stats[ix].has_own_height = true;
    }

    /// How high a unit is above the ground.
    pub(crate) fn height(&self, ix: UnitIx) -> f32 {
        let units = &self.world.units;
        let is_down =
            !units.is_alive(ix) || units.stats[ix].conditions.contains(Conditions::GROUNDED);
        let state = units.stats[ix].has_own_height.then(|| &units.states[ix]);
        let given = state.and_then(|state| state.scripted().fly_height);
        let flown = given.unwrap_or(self.rules.row(&self.world, ix).fly_height);
        let proper = if is_down { 0.0 } else { flown };
        match state.and_then(|state| state.glide) {
            Some(Glide { from, time: Millis::FOREVER, .. }) => from,
            Some(Glide { from, began, time }) => {
                from + (proper - from) * (self.world.now - began).fraction_of(time)
            }
            None => proper,
        }
    }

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

    /// Whether the unit could move if nothing held it.
    pub(crate) fn is_built_to_move(&self, ix: UnitIx) -> bool {
        let row = self.rules.row(&self.world, ix);
        row.footprint.is_none()
            && self.world.units.states[ix].overrides.speed.unwrap_or(row.speed) > 0.0
    }
}

/// A point, and then rings of them round it. `mirror` flips the axes, so that no direction always comes first.
fn spots_around(centre: Vec2, mirror: Vec2) -> impl Iterator<Item = Vec2> {
    let rings = (1..=RINGS).flat_map(move |ring| {
        let spots = 6 * ring;
        (0..spots).map(move |spot| {
            let (sin, cos) = libm::sincosf(std::f32::consts::TAU * spot as f32 / spots as f32);
            centre + Vec2::new(-sin, cos) * mirror * (SPACING * ring as f32)
        })
    });
    std::iter::once(centre).chain(rings)
}
