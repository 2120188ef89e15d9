//! The stretch of time that a strike fills, and the curves that run along it.

use std::f32::consts::{PI, TAU};

use fastrand::Rng;

use crate::SAMPLE_RATE;
use crate::recipe::{Hertz, List};

#[derive(Clone, Copy)]
pub(super) struct Span {
    /// In samples.
    pub(super) len: usize,
    /// Whether its end joins its beginning, so that every curve must come back to where it set out.
    pub(super) is_ring: bool,
}

impl Span {
    /// How far along a sample is, from 0 to just under 1.
    pub(super) fn along(self, sample: usize) -> f32 {
        sample as f32 / self.len as f32
    }

    /// The frequency at `sample` of a sweep through evenly spaced `points`, which is steady in pitch.
    pub(super) fn sweep(self, points: &List<Hertz>, sample: usize) -> f32 {
        let points = &points.0;
        let legs = if self.is_ring { points.len() } else { points.len() - 1 };
        let place = self.along(sample) * legs as f32;
        let [from, to] = [0, 1].map(|next| points[(place as usize + next) % points.len()].0);
        from * (to / from).powf(place.fract())
    }

    /// A sine at about `rate` cycles a second, from -1 to 1.
    pub(super) fn wobble(self, rate: f32) -> impl Fn(usize) -> f32 {
        let cycles = self.cycles(rate);
        move |sample| (TAU * (self.along(sample) * cycles).fract()).sin()
    }

    /// A smooth line from 0 to 1 that heads for a new random value about `rate` times a second.
    pub(super) fn wander(self, rate: f32, rng: &mut Rng) -> impl Fn(usize) -> f32 + use<> {
        let cycles = self.cycles(rate);
        let knots = cycles.ceil() as usize + usize::from(!self.is_ring);
        let knots = Vec::from_iter((0..knots).map(|_| rng.f32()));
        move |sample| {
            let place = self.along(sample) * cycles;
            let [from, to] = [0, 1].map(|next| knots[(place as usize + next) % knots.len()]);
            from + (to - from) * (0.5 - 0.5 * (PI * place.fract()).cos())
        }
    }

    /// Calls `process` for each sample and stores its result. On a ring there is first a lap that stores
    /// nothing, so that whatever `process` remembers of the end is heard at the beginning.
    pub(super) fn run(self, samples: &mut [f32], mut process: impl FnMut(usize, f32) -> f32) {
        if self.is_ring {
            for (index, &sample) in samples.iter().enumerate() {
                process(index, sample);
            }
        }
        for (index, sample) in samples.iter_mut().enumerate() {
            *sample = process(index, *sample);
        }
    }

    fn cycles(self, rate: f32) -> f32 {
        let cycles = rate * self.len as f32 / SAMPLE_RATE as f32;
        if self.is_ring { cycles.round().max(1.0) } else { cycles }
    }
}
