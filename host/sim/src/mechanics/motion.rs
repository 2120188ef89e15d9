//! Moving units other than by walking: putting them down, and changing their height.

use ability_api::{Conditions, Millis};
use glam::Vec2;
use hotcast_frame::ZoneKind;
use hotcast_model::Medium;

use super::stats::TURN_UNIT;
use crate::Sim;
use crate::space::Ground;
use crate::world::{Glide, LIMIT, Route, TOLERANCE, Turn, UnitIx};

/// The distance between the rings that are searched for a free spot, and between the spots on each.
const SPACING: f32 = 16.0;
/// With no free spot in this many rings, a unit is put down where it was asked for, or on uneven land at
/// the nearest land that it can be on.
const RINGS: u32 = 48;

impl Sim {
    /// Puts a unit at the free spot nearest to a point.
    pub(crate) fn teleport(&mut self, ix: UnitIx, to: Vec2) {
        let stats = self.world.units.stats[ix];
        let (medium, to) = (self.medium(ix), self.world.clamp(to));
        let at = if stats.is_fixed() {
            to
        } else if medium == Medium::Air || stats.conditions.contains(Conditions::PHASING) {
            self.space.ground_mut(&self.world, medium).nearest_footing(to, stats.radius)
        } else {
            self.free_spot(to, stats.radius, Some(ix))
        };
        self.place_exactly(ix, at);
    }

    /// Puts a unit at a point of the map, whatever is there. That ends a push.
    pub(crate) fn place_exactly(&mut self, ix: UnitIx, at: Vec2) {
        self.stop_push(ix);
        self.stage.slides.forget(self.world.units.handle(ix));
        self.move_body(ix, self.world.clamp(at));
    }

    pub(super) fn move_body(&mut self, ix: UnitIx, at: Vec2) {
        self.world.units.bodies[ix].at = at;
        self.world.units.orders[ix].route = Route::default();
        self.space.displaced(&self.world, ix);
    }

    /// Turns a unit at once, to that many radians anticlockwise from east.
    pub(crate) fn set_facing(&mut self, ix: UnitIx, radians: f32) {
        let (sin, cos) = libm::sincosf(radians);
        self.world.units.bodies[ix].facing = Vec2::new(cos, sin);
        self.world.turns.remove(&self.world.units.handle(ix));
    }

    /// Has a unit turn on the spot at its own rate, or over `time` if that is slower.
    pub(crate) fn begin_turn(&mut self, ix: UnitIx, to: f32, time: Millis) {
        let tick = self.world.step.0 as f32;
        let rate = self.rules.row(&self.world, ix).turn_rate * tick / TURN_UNIT.0 as f32;
        let even = self.angle_to(ix, to).abs() * tick / (time.0 as f32).max(1.0);
        let step = if rate > 0.0 { rate.min(even) } else { even };
        self.world.turns.insert(self.world.units.handle(ix), Turn { to, step });
    }

    /// The radians by which a unit must turn anticlockwise to face that way, from -π to π.
    pub(crate) fn angle_to(&self, ix: UnitIx, to: f32) -> f32 {
        let (facing, (sin, cos)) = (self.world.units.bodies[ix].facing, libm::sincosf(to));
        let wanted = Vec2::new(cos, sin);
        libm::atan2f(facing.perp_dot(wanted), facing.dot(wanted))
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
    pub(super) fn free_spot(&self, wanted: Vec2, radius: f32, itself: Option<UnitIx>) -> Vec2 {
        let ground =
            self.space.ground(&self.world, itself.map_or(Medium::Land, |ix| self.medium(ix)));
        let is_free = |&at: &Vec2| self.has_room(ground, at, radius, itself);
        let (wanted, mirror) = (self.world.clamp(wanted), self.world.lot.mirror());
        let refuge = || match self.world.terrain_grid {
            Some(_) => {
                let ashore = ground.nearest_footing(wanted, radius);
                spots_around(ashore, mirror).find(is_free).unwrap_or(ashore)
            }
            None => wanted,
        };
        spots_around(wanted, mirror).find(is_free).unwrap_or_else(refuge)
    }

    /// The same among the places that a unit could walk straight to, so never beyond a wall, unless it is on one.
    pub(super) fn free_spot_in_reach(&self, ix: UnitIx) -> Vec2 {
        let (at, stats) = (self.world.units.bodies[ix].at, &self.world.units.stats[ix]);
        let ground = self.space.ground(&self.world, self.medium(ix));
        let at = ground.nearest_footing(at, stats.radius);
        let will_do = |&spot: &Vec2| {
            self.has_room(ground, spot, stats.radius, Some(ix))
                && ground.is_clear(at, spot, stats.radius)
        };
        let spot =
            stats.is_solid().then(|| spots_around(at, self.world.lot.mirror()).find(will_do));
        self.world.clamp(spot.flatten().unwrap_or(at))
    }

    fn has_room(&self, ground: &Ground, at: Vec2, radius: f32, itself: Option<UnitIx>) -> bool {
        let grid = self.space.mobile(&self.world);
        let mut others = grid
            .around(at, radius + grid.widest)
            .flatten()
            .filter(|other| Some(other.ix) != itself);
        self.world.clamp(at) == at
            && ground.fits(at, radius)
            && others.all(|other| other.at.distance(at) >= radius + other.solid_radius - TOLERANCE)
    }

    /// Gives a unit a height of its own, to which it rises or sinks at `rate` a second, or with 0 at once.
    pub(crate) fn set_height(&mut self, ix: UnitIx, height: f32, rate: f32) {
        let from = self.height(ix);
        let seconds = if rate > 0.0 { (height - from).abs() / rate } else { 0.0 };
        self.world.units.states[ix].scripted_mut().fly_height = Some(height.clamp(-LIMIT, LIMIT));
        self.glide(ix, from, Millis::from_seconds(seconds.min(1e6)));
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
        let is_pushed = units.stats[ix].conditions.contains(Conditions::PUSHED);
        let proper =
            if is_down { 0.0 } else { flown } + if is_pushed { self.leap_height(ix) } else { 0.0 };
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
        match self.world.terrain_grid.as_ref().map(|_| self.rules.row(&self.world, ix).medium) {
            None | Some(Medium::Air) => Medium::Land,
            Some(medium) => medium,
        }
    }

    pub(crate) fn is_deep_water(&self, at: Vec2) -> bool {
        let fits = |medium| self.space.ground(&self.world, medium).fits(at, 0.0);
        let is_inside = |[low, high]: [Vec2; 2]| at.clamp(low, high) == at;
        self.world.zones.iter().any(|zone| zone.kind == ZoneKind::Water && is_inside(zone.bounds))
            || (!fits(Medium::Land) && fits(Medium::Water) && fits(Medium::Shore))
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
