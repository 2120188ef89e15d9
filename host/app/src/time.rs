//! Conversions between simulated time, real time and the numbers that are shown.

use std::time::{Duration, Instant};

use ability_api::Millis;

pub(crate) fn duration(Millis(time): Millis) -> Duration {
    Duration::from_millis(time.into())
}

/// Exact to the millisecond however long the run, which [`Millis::seconds`] is not.
pub(crate) fn seconds(Millis(time): Millis) -> f64 {
    f64::from(time) / 1e3
}

pub(crate) fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}

pub(crate) fn milliseconds_since(start: Instant) -> f32 {
    milliseconds(start.elapsed()) as f32
}
