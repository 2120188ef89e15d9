//! Moving units other than by walking: putting them down, and changing their height.

use ability_api::{Conditions, Millis};
use glam::Vec2;

use crate::Sim;
use crate::world::{Glide, Route, UnitIx};

/// The distance between the rings that are searched for a free spot, and between the spots on each.
const SPACING: f32 = 16.0;
/// With no free spot in this many rings, a unit is put down where it was asked for.
const RINGS: u32 = 48;

impl Sim {
    pub(crate) fn teleport(&mut self, ix: UnitIx, to: Vec2) {
        let stats = self.world.units.stats[ix];
        let at = if stats.flies || stats.is_fixed() {
            self.world.clamp(to)
        } else {
            self.free_spot(to, stats.radius, Some(ix))
        };
        self.world.units.bodies[ix].at = at;
        self.world.units.minds[ix].route = Route::default();
        self.space.displaced(&self.world, ix);
    }

    /// The nearest place to `wanted` where a walker would touch no footprint and nobody but `itself`.
    pub(crate) fn free_spot(&mut self, wanted: Vec2, radius: f32, itself: Option<UnitIx>) -> Vec2 {
        self.space.refresh(&self.world);
        self.space.ground.refresh(&self.world);
        let (grid, wanted) = (&self.space.mobile, self.world.clamp(wanted));
        let is_free = |&at: &Vec2| {
            let mut others = grid
                .around(at, radius + grid.widest)
                .flatten()
                .filter(|other| Some(other.ix) != itself);
            self.world.clamp(at) == at
                && self.space.ground.fits(at, radius)
                && others.all(|other| {
                    other.at.distance(at) >= radius + other.solid_radius - super::TOLERANCE
                })
        };
        let rings = (1..=RINGS).flat_map(|ring| {
            let spots = 6 * ring;
            (0..spots).map(move |spot| {
                let (sin, cos) = libm::sincosf(std::f32::consts::TAU * spot as f32 / spots as f32);
                wanted + Vec2::new(-sin, cos) * (SPACING * ring as f32)
            })
        });
        std::iter::once(wanted).chain(rings).find(is_free).unwrap_or(wanted)
    }

    pub(crate) fn glide(&mut self, ix: UnitIx, from: f32, time: Millis) {
        self.world.units.sheets[ix].glide = Some(Glide { from, began: self.world.now, time });
    }

    /// How high a unit is above the ground.
    pub(crate) fn height(&self, ix: UnitIx) -> f32 {
        let units = &self.world.units;
        let is_down =
            !units.is_alive(ix) || units.stats[ix].conditions.contains(Conditions::GROUNDED);
        let proper = if is_down { 0.0 } else { self.rules.row(&self.world, ix).fly_height };
        match units.sheets[ix].glide {
            Some(Glide { from, time: Millis::FOREVER, .. }) => from,
            Some(Glide { from, began, time }) => {
                from + (proper - from) * (self.world.now - began).fraction_of(time)
            }
            None => proper,
        }
    }
}
