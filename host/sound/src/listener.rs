//! How loud a place is in each ear.

use glam::{Vec2, Vec3};

/// The share of the range at which a sound to one side is well into that ear.
const PAN_WIDTH: f32 = 0.25;
/// How far to one side a sound can be. A wholly silent ear is unpleasant in headphones.
const WIDEST: f32 = 0.9;

/// Where sounds are heard from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Listener {
    /// Its position on the ground.
    pub at: Vec2,
    /// The distance at which a sound has fallen to nothing. At half of it a third is left.
    pub range: f32,
    /// The direction of its right ear. The length does not matter.
    pub right: Vec2,
}

impl Listener {
    /// A listener that faces north.
    pub fn new(at: Vec2, range: f32) -> Self {
        Self { at, range, right: Vec2::X }
    }

    /// A listener that faces north from the middle of a rectangle, and hears into its corners.
    pub fn over([south_west, north_east]: [Vec2; 2]) -> Self {
        Self::new(south_west.midpoint(north_east), south_west.distance(north_east))
    }

    /// The share of a sound at `place` that arrives: 0 out of range, and for anything that is not a number.
    pub(crate) fn reach(&self, place: Vec3) -> f32 {
        let far_squared = place.distance_squared(self.at.extend(0.0)) / self.range.powi(2);
        if !(far_squared < 1.0 && self.range > 0.0) {
            return 0.0;
        }
        // Level nearby, then close to the inverse of distance, then a taper that meets zero smoothly.
        (1.0 - far_squared).powi(2) / (1.0 + 3.0 * far_squared)
    }

    /// The left and right gains of a sound at `place`. Their power does not depend on its bearing.
    pub(crate) fn gains(&self, place: Vec3) -> Vec2 {
        let reach = self.reach(place);
        if reach == 0.0 {
            return Vec2::ZERO;
        }
        let side = (place.truncate() - self.at).dot(self.right.normalize_or_zero()) / self.range;
        let pan = WIDEST * side / side.hypot(PAN_WIDTH);
        reach * Vec2::new((0.5 - 0.5 * pan).sqrt(), (0.5 + 0.5 * pan).sqrt())
    }
}
