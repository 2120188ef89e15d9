use crate::abi::types::{Measure, Terrain};
use crate::{Context, Motion, Point, Rawcode, Unit};

/// # Motion and ground
///
/// [`Motion`] has an example of a movement that a status owns.
///
/// ```
/// # use ability_api::prelude::*;
/// /// Throws the target 300 away from the caster.
/// fn cast(cx: &mut Context, target: Unit) {
///     if let Some((from, at)) = cx.position(cx.caster()).zip(cx.position(target)) {
///         cx.push(target, Motion::to(at.towards(from, -300.0), 1200.0));
///     }
/// }
/// ```
impl Context {
    /// Moves a living unit by force, in place of any other such movement. Returns whether it began: structures and
    /// destructables stay where they are.
    ///
    /// A status or task that calls this owns the movement. It is told when that [ends](crate::Status::push_ended), and
    /// the movement ends if it does. One from any other hook runs its course.
    pub fn push(&mut self, unit: Unit, motion: Motion) -> bool {
        self.host.push(unit, motion.0)
    }

    /// Ends a unit's forced movement, if it has one.
    pub fn stop_push(&mut self, unit: Unit) {
        self.host.stop_push(unit);
    }

    /// How far towards a point the unit could slide before it met a wall.
    pub fn slide_end(&self, unit: Unit, towards: Point) -> Option<Point> {
        self.host.slide_end(unit, towards).into()
    }

    /// Puts a unit exactly at a point, whatever is there. [`teleport`](Self::teleport) finds it room.
    pub fn set_position(&mut self, unit: Unit, at: Point) {
        self.host.set_position(unit, at);
    }

    /// Turns a unit at once, to face this way in radians anticlockwise from east.
    pub fn set_facing(&mut self, unit: Unit, radians: f32) {
        self.set_measure(unit, Measure::Facing, radians.into());
    }

    /// Gives a living unit a flying height of its own, at once and for good. A [`glide`](Self::glide) after this
    /// drifts to it.
    pub fn set_flying_height(&mut self, unit: Unit, height: f32) {
        self.set_measure(unit, Measure::Height, height.into());
    }

    /// The radius of the unit's body, or half the longer side of its footprint.
    pub fn body_radius(&self, unit: Unit) -> Option<f32> {
        self.measure(unit, Measure::Radius)
    }

    /// Whether a point is on the map, and no terrain, structure or destructable keeps walkers off it.
    pub fn is_walkable(&self, at: Point) -> bool {
        self.host.terrain(at, Terrain::Walkable.code()) != 0.0
    }

    /// Whether the body or footprint of a unit of this type would be on the map and clear of terrain, structures and
    /// destructables at a point.
    pub fn has_room_for(&self, unit_type: Rawcode, at: Point) -> bool {
        self.host.has_room_for(unit_type, at)
    }

    /// Whether a point is in water that is too deep to wade.
    pub fn is_deep_water(&self, at: Point) -> bool {
        self.host.terrain(at, Terrain::DeepWater.code()) != 0.0
    }

    /// Blights the ground in a circle, or heals it.
    pub fn set_blight(&mut self, centre: Point, radius: f32, is_blighted: bool) {
        self.host.set_blight(centre, radius, is_blighted);
    }

    /// The cliff level at a point.
    pub fn cliff_level(&self, at: Point) -> u32 {
        self.host.terrain(at, Terrain::CliffLevel.code()) as u32
    }

    /// The height of the ground at a point.
    pub fn ground_height(&self, at: Point) -> f32 {
        self.host.terrain(at, Terrain::Height.code())
    }
}
