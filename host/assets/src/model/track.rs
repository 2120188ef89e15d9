//! Values that change as a model plays.

use glam::{Quat, Vec3};

/// The size of any number in a model.
const MAGNITUDE: f32 = 1e9;

/// A place on a model's timeline, on which each sequence has a stretch of frames. A frame is a millisecond.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub(crate) frame: f64,
    /// The first and last frame of the sequence. Keys outside them count for nothing.
    pub(crate) span: [i32; 2],
    pub(crate) loops: bool,
    /// The milliseconds that global sequences have run for.
    pub(crate) clock: f64,
}

/// A value that may be animated.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Track<T> {
    /// What it is in a sequence that has no keys for it.
    pub rest: T,
    /// In order of their frames.
    pub keys: Vec<Key<T>>,
    /// How it goes from one key to the next.
    pub interpolation: Interpolation,
    /// The length of the global sequence that it follows, whatever else the model plays.
    pub period: Option<i32>,
}

/// What a track is at one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key<T> {
    /// When.
    pub frame: i32,
    /// What.
    pub value: T,
    /// A curve's tangents or control points, on the way in and out.
    pub tangents: [T; 2],
}

/// How a track goes from one key to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Interpolation {
    /// It stays as it is, and then jumps.
    #[default]
    Step,
    /// Evenly.
    Linear,
    /// On a curve with given tangents.
    Hermite,
    /// On a curve with given control points.
    Bezier,
}

/// What can be animated.
pub trait Value: Copy {
    /// `share` of the way from it to `other`.
    fn towards(self, other: Self, share: f32) -> Self;

    /// A point `share` of the way along a cubic curve, which `weights` blend from its four `points`.
    fn on_curve(points: [Self; 4], weights: [f32; 4], share: f32) -> Self;

    /// Whether it is a number of a sensible size.
    fn is_sound(self) -> bool;
}

impl Value for f32 {
    fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    fn on_curve(points: [Self; 4], weights: [f32; 4], _: f32) -> Self {
        points.into_iter().zip(weights).map(|(point, weight)| point * weight).sum()
    }

    fn is_sound(self) -> bool {
        self.abs() <= MAGNITUDE
    }
}

impl Value for Vec3 {
    fn towards(self, other: Self, share: f32) -> Self {
        self.lerp(other, share)
    }

    fn on_curve(points: [Self; 4], weights: [f32; 4], _: f32) -> Self {
        points.into_iter().zip(weights).map(|(point, weight)| point * weight).sum()
    }

    fn is_sound(self) -> bool {
        self.to_array().into_iter().all(f32::is_sound)
    }
}

impl Value for Quat {
    fn towards(self, other: Self, share: f32) -> Self {
        self.slerp(other, share)
    }

    /// Both kinds of curve are spherical quadrangles.
    fn on_curve([from, leaving, arriving, to]: [Self; 4], _: [f32; 4], share: f32) -> Self {
        let bulge = 2.0 * share * (1.0 - share);
        from.slerp(to, share).slerp(leaving.slerp(arriving, share), bulge)
    }

    fn is_sound(self) -> bool {
        self.is_normalized()
    }
}

/// A position in a list, which has no values between its keys.
impl Value for u32 {
    fn towards(self, _: Self, _: f32) -> Self {
        self
    }

    fn on_curve(points: [Self; 4], _: [f32; 4], _: f32) -> Self {
        points[0]
    }

    fn is_sound(self) -> bool {
        true
    }
}

impl<T> From<T> for Track<T> {
    fn from(rest: T) -> Self {
        Self { rest, keys: Vec::new(), interpolation: Interpolation::Step, period: None }
    }
}

impl<T: Value> Track<T> {
    pub(crate) fn at(&self, moment: &Moment) -> T {
        if self.keys.is_empty() {
            return self.rest;
        }
        let (frame, [start, end], loops) = match self.period {
            Some(period) => (moment.clock.rem_euclid(f64::from(period.max(1))), [0, period], true),
            None => (moment.frame, moment.span, moment.loops),
        };
        let next = self.keys.partition_point(|key| f64::from(key.frame) <= frame);
        let within = |key: &&Key<T>| (start..=end).contains(&key.frame);
        let since = |key: &Key<T>| frame - f64::from(key.frame);
        let apart = |from: &Key<T>, to: &Key<T>| f64::from(to.frame) - f64::from(from.frame);
        match (self.keys[..next].last().filter(within), self.keys.get(next).filter(within)) {
            (Some(from), Some(to)) => self.between(from, to, since(from) / apart(from, to)),
            (None, None) => self.rest,
            (Some(only), None) | (None, Some(only)) if !loops => only.value,
            // In a loop, the last key leads round to the first.
            (before, _) => {
                let [first, .., last] = self.within([start, end]) else {
                    return self.within([start, end])[0].value;
                };
                let length = f64::from(end) - f64::from(start);
                let gone = since(last) + if before.is_some() { 0.0 } else { length };
                self.between(last, first, gone / (apart(last, first) + length).max(1.0))
            }
        }
    }

    /// The keys that count in a sequence.
    pub(crate) fn within(&self, span: [i32; 2]) -> &[Key<T>] {
        between(&self.keys, |key| key.frame, self.period.map_or(span, |period| [0, period]))
    }

    /// What it is at its keys in a sequence, or at rest if it has none there.
    pub(crate) fn values_in(&self, span: [i32; 2]) -> impl Iterator<Item = T> {
        let keys = self.within(span);
        keys.iter().map(|key| key.value).chain(keys.is_empty().then_some(self.rest))
    }

    /// What it is at rest and at every key.
    pub(crate) fn values(&self) -> impl Iterator<Item = T> {
        self.keys.iter().map(|key| key.value).chain([self.rest])
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.keys.is_sorted_by_key(|key| key.frame)
            && self.values().chain(self.keys.iter().flat_map(|key| key.tangents)).all(T::is_sound)
    }

    fn between(&self, from: &Key<T>, to: &Key<T>, share: f64) -> T {
        let t = share as f32;
        let u = 1.0 - t;
        let weights = match self.interpolation {
            Interpolation::Step => return from.value,
            Interpolation::Linear => return from.value.towards(to.value, t),
            Interpolation::Hermite => {
                [u * u * (1.0 + 2.0 * t), t * u * u, -t * t * u, t * t * (3.0 - 2.0 * t)]
            }
            Interpolation::Bezier => [u * u * u, 3.0 * t * u * u, 3.0 * t * t * u, t * t * t],
        };
        T::on_curve([from.value, from.tangents[1], to.tangents[0], to.value], weights, t)
    }
}

impl Track<f32> {
    /// The furthest from zero that it is at rest or at any key.
    pub(crate) fn extreme(&self) -> f32 {
        self.values().map(f32::abs).fold(0.0, f32::max)
    }
}

/// Those of some sorted `items` whose frames are in `span`.
pub(crate) fn between<K>(items: &[K], frame: fn(&K) -> i32, [start, end]: [i32; 2]) -> &[K] {
    let items = &items[items.partition_point(|item| frame(item) < start)..];
    &items[..items.partition_point(|item| frame(item) <= end)]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn track(interpolation: Interpolation, keys: &[(i32, f32, [f32; 2])]) -> Track<f32> {
        let keys = keys.iter().map(|&(frame, value, tangents)| Key { frame, value, tangents });
        Track { rest: -1.0, keys: keys.collect(), interpolation, period: None }
    }

    fn at(track: &Track<f32>, frame: f64, span: [i32; 2], loops: bool) -> f32 {
        track.at(&Moment { frame, span, loops, clock: 0.0 })
    }

    #[test]
    fn each_interpolation_follows_its_formula() {
        let keys = [(100, 0.0, [99.0, 16.0]), (200, 8.0, [4.0, 99.0])];
        let halfway = |kind| at(&track(kind, &keys), 150.0, [100, 200], false);
        assert_eq!(halfway(Interpolation::Step), 0.0);
        assert_eq!(halfway(Interpolation::Linear), 4.0);
        assert_eq!(halfway(Interpolation::Hermite), 8.0 / 2.0 + (16.0 - 4.0) / 8.0);
        assert_eq!(halfway(Interpolation::Bezier), (3.0 * 16.0 + 3.0 * 4.0 + 8.0) / 8.0);
    }

    #[test]
    fn keys_of_other_sequences_count_for_nothing() {
        let keys = [(0, 1.0, [0.0; 2]), (150, 5.0, [0.0; 2]), (900, 9.0, [0.0; 2])];
        let track = track(Interpolation::Linear, &keys);
        for loops in [false, true] {
            assert_eq!([100.0, 190.0].map(|frame| at(&track, frame, [100, 200], loops)), [5.0; 2]);
            assert_eq!(at(&track, 350.0, [300, 400], loops), -1.0);
        }
    }

    #[test]
    fn a_loop_leads_round_to_its_first_key_and_anything_else_holds() {
        let track = track(Interpolation::Linear, &[(20, 0.0, [0.0; 2]), (80, 8.0, [0.0; 2])]);
        assert_eq!([90.0, 10.0].map(|frame| at(&track, frame, [0, 100], true)), [6.0, 2.0]);
        assert_eq!([90.0, 10.0].map(|frame| at(&track, frame, [0, 100], false)), [8.0, 0.0]);
    }

    #[test]
    fn a_global_sequence_follows_the_clock() {
        let mut track = track(Interpolation::Linear, &[(0, 0.0, [0.0; 2]), (400, 8.0, [0.0; 2])]);
        let moment = Moment { frame: 5000.0, span: [5000, 6000], loops: false, clock: 900.0 };
        track.period = Some(400);
        assert_eq!(track.at(&moment), 2.0);
        track.period = Some(0);
        assert_eq!(track.at(&moment), 0.0);
    }

    #[test]
    fn a_rotation_turns_evenly() {
        let turned = |degrees: f32| Quat::from_rotation_z(degrees.to_radians());
        let key = |frame, value| Key { frame, value, tangents: [value; 2] };
        let keys = vec![key(0, turned(0.0)), key(100, turned(120.0))];
        let moment = Moment { frame: 25.0, span: [0, 100], loops: false, clock: 0.0 };
        for interpolation in [Interpolation::Linear, Interpolation::Hermite] {
            let track = Track { interpolation, keys: keys.clone(), ..Track::default() };
            assert!(track.at(&moment).abs_diff_eq(turned(30.0), 1e-4));
        }
    }
}
