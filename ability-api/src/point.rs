use std::f32::consts::TAU;
use std::ops::{Add, Mul, Neg, Sub};

use abi_stable::StableAbi;
use serde::{Deserialize, Serialize};

/// A place on the ground, or the step from one to another, in world units.
///
/// ```
/// # use ability_api::prelude::*;
/// let (caster, target) = (Point::new(100.0, 0.0), Point::new(400.0, 400.0));
/// assert_eq!(caster.distance(target), 500.0);
/// assert_eq!(caster + (target - caster) * 0.5, Point::new(250.0, 200.0));
/// assert_eq!(caster + Point::polar(50.0, 0.0), Point::new(150.0, 0.0));
/// ```
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, StableAbi)]
pub struct Point {
    /// Towards the east.
    pub x: f32,
    /// Towards the north.
    pub y: f32,
}

impl Point {
    /// The origin, or no step at all.
    pub const ZERO: Self = Self::new(0.0, 0.0);

    /// The point at `x`, `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// A step of `length` at `radians` anticlockwise from east.
    pub fn polar(length: f32, radians: f32) -> Self {
        let (sin, cos) = libm::sincosf(radians);
        Self::new(cos * length, sin * length)
    }

    /// This step's direction, in radians anticlockwise from east.
    pub fn angle(self) -> f32 {
        libm::atan2f(self.y, self.x)
    }

    /// How far this step must turn anticlockwise to point as `other` does: from 0 to a full circle, in radians.
    ///
    /// ```
    /// # use ability_api::Point;
    /// let (east, south) = (Point::new(1.0, 0.0), Point::new(0.0, -5.0));
    /// assert_eq!(east.angle_to(south).to_degrees().round(), 270.0);
    /// assert_eq!(south.angle_to(east).to_degrees().round(), 90.0);
    /// ```
    pub fn angle_to(self, other: Self) -> f32 {
        (other.angle() - self.angle()).rem_euclid(TAU)
    }

    /// This step, turned anticlockwise.
    ///
    /// ```
    /// # use ability_api::Point;
    /// let turned = Point::new(3.0, 4.0).turned(90f32.to_radians());
    /// assert!(turned.distance(Point::new(-4.0, 3.0)) < 0.001);
    /// ```
    pub fn turned(self, radians: f32) -> Self {
        let (sin, cos) = libm::sincosf(radians);
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    /// This step's length.
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// How far `other` is from here.
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The point `distance` along the line from here through `other`; here, if they are the same.
    ///
    /// ```
    /// # use ability_api::Point;
    /// let reached = Point::new(0.0, 0.0).towards(Point::new(0.0, 10.0), 25.0);
    /// assert_eq!(reached, Point::new(0.0, 25.0));
    /// ```
    pub fn towards(self, other: Self, distance: f32) -> Self {
        let length = self.distance(other);
        if length > 0.0 { self + (other - self) * (distance / length) } else { self }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
