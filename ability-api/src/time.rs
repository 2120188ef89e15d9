use std::ops::{Add, AddAssign, Mul, Sub};

use abi_stable::StableAbi;
use serde::{Deserialize, Serialize};

/// Simulated time, or a length of it, in whole milliseconds. Its arithmetic saturates.
///
/// ```
/// # use ability_api::prelude::*;
/// assert_eq!(Millis::SECOND * 1.5 - Millis(250), Millis(1250));
/// assert_eq!(Millis(250).fraction_of(Millis::SECOND), 0.25);
/// assert_eq!(Millis::FOREVER + Millis::SECOND, Millis::FOREVER);
/// ```
#[repr(transparent)]
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    StableAbi,
)]
pub struct Millis(pub u32);

impl Millis {
    /// No time at all.
    pub const ZERO: Self = Self(0);
    /// One second.
    pub const SECOND: Self = Self(1000);
    /// A deadline that never comes.
    pub const FOREVER: Self = Self(u32::MAX);

    /// Rounds to the nearest millisecond. A negative number or NaN gives zero.
    ///
    /// ```
    /// # use ability_api::Millis;
    /// assert_eq!(Millis::from_seconds(1.35), Millis(1350));
    /// assert_eq!(Millis::from_seconds(-1.0), Millis::ZERO);
    /// ```
    pub fn from_seconds(seconds: impl Into<f64>) -> Self {
        Self((seconds.into() * 1000.0).round() as u32)
    }

    /// This time in seconds.
    pub fn seconds(self) -> f32 {
        self.0 as f32 / 1000.0
    }

    /// How much of `whole` this is, from 0 to 1. Any time is all of no time.
    pub fn fraction_of(self, whole: Self) -> f32 {
        if self >= whole { 1.0 } else { self.0 as f32 / whole.0 as f32 }
    }
}

impl Add for Millis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Millis {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Millis {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<f32> for Millis {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self((f64::from(self.0) * f64::from(factor)).round() as u32)
    }
}
