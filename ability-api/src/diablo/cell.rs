use std::ops::{Add, Div, Mul, Neg, Sub};

use abi_stable::StableAbi;
use serde::{Deserialize, Serialize};

use crate::Point;

/// A sub-tile, or the step from one to another. Its arithmetic wraps.
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// let step = Cell::new(7, 1) - Cell::new(1, -3);
/// assert_eq!(step.length(), 6 + 4 / 2);
/// assert_eq!(step.perpendicular(), Cell::new(-4, 6));
/// assert_eq!(step.centre(), Point::new(192.0, 128.0));
/// ```
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, StableAbi)]
pub struct Cell {
    /// Towards the east.
    pub x: i32,
    /// Towards the north.
    pub y: i32,
}

impl Cell {
    /// A cell's side, in world units.
    pub const SIDE: f32 = 32.0;
    /// The cell whose centre is the origin, or no step at all.
    pub const ZERO: Self = Self::new(0, 0);

    /// The cell at `x`, `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell that a point is in.
    ///
    /// ```
    /// # use ability_api::{Point, diablo::Cell};
    /// assert_eq!(Cell::at(Point::new(100.0, -17.0)), Cell::new(3, -1));
    /// ```
    #[inline]
    pub fn at(point: Point) -> Self {
        Self::new((point.x / Self::SIDE).round() as i32, (point.y / Self::SIDE).round() as i32)
    }

    /// Its centre.
    #[inline]
    pub fn centre(self) -> Point {
        Point::new(self.x as f32, self.y as f32) * Self::SIDE
    }

    /// This step's length as the game reckons it: its longer side and half of its shorter.
    pub fn length(self) -> i32 {
        let (x, y) = (self.x.saturating_abs(), self.y.saturating_abs());
        x.max(y).saturating_add(x.min(y) / 2)
    }

    /// Whether this step stays inside a circle.
    #[inline]
    pub fn is_within(self, radius: i32) -> bool {
        let square = |side: i32| u64::from(side.unsigned_abs()).pow(2);
        radius >= 0 && square(self.x) + square(self.y) <= square(radius)
    }

    /// This step, turned a quarter of a circle to the left.
    pub fn perpendicular(self) -> Self {
        Self::new(self.y.wrapping_neg(), self.x)
    }

    /// The sign of each side.
    pub fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }
}

impl Add for Cell {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x.wrapping_add(other.x), self.y.wrapping_add(other.y))
    }
}

impl Sub for Cell {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x.wrapping_sub(other.x), self.y.wrapping_sub(other.y))
    }
}

impl Neg for Cell {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Mul<i32> for Cell {
    type Output = Self;

    fn mul(self, factor: i32) -> Self {
        Self::new(self.x.wrapping_mul(factor), self.y.wrapping_mul(factor))
    }
}

/// Truncates each side. As with integers, dividing by 0 panics.
impl Div<i32> for Cell {
    type Output = Self;

    fn div(self, divisor: i32) -> Self {
        Self::new(self.x.wrapping_div(divisor), self.y.wrapping_div(divisor))
    }
}

flags! {
    /// What a cell is.
    ///
    /// [`Shot`](super::Shot#its-surroundings) has an example.
    pub struct Ground {
        /// It stops missiles: a wall, or beyond the map's edge.
        const BARRIER = 1;
        /// It cannot be walked on: a barrier, water, a tree or a building.
        const IMPASSABLE = 1 << 1;
        /// It is in a town.
        const TOWN = 1 << 2;
        /// It is beyond the map's edge.
        const OUTSIDE = 1 << 3;
    }
}
