//! A state-variable filter with trapezoidal integrators, which stays stable however fast it is swept.

use std::f32::consts::PI;

use super::span::Span;
use crate::SAMPLE_RATE;

/// The samples between two changes of frequency.
const RETUNE_EVERY: usize = 16;
/// As a share of the sample rate.
const HIGHEST: f32 = 0.45;

/// Which frequencies get through.
#[derive(Clone, Copy)]
pub(super) enum Pass {
    Low,
    Band,
    High,
}

/// Filters `samples` at 12 dB an octave, around the frequency that `hertz` gives for each.
pub(super) fn apply(
    samples: &mut [f32],
    span: Span,
    pass: Pass,
    resonance: f32,
    hertz: impl Fn(usize) -> f32,
) {
    let damping = resonance.recip();
    let (mut gain, mut band_state, mut low_state) = (0.0, 0.0, 0.0);
    span.run(samples, |index, input| {
        if index % RETUNE_EVERY == 0 {
            gain = (PI * (hertz(index) / SAMPLE_RATE as f32).min(HIGHEST)).tan();
        }
        let feedback = damping + gain;
        let high = (input - feedback * band_state - low_state) / (1.0 + gain * feedback);
        let band = band_state + gain * high;
        let low = low_state + gain * band;
        (band_state, low_state) = (band + gain * high, low + gain * band);
        match pass {
            Pass::Low => low,
            Pass::Band => band,
            Pass::High => high,
        }
    });
}
