//! One strike of a layer: an oscillator through filters, distortion, wavering and an envelope.

use std::f32::consts::FRAC_1_SQRT_2;

use fastrand::Rng;

use super::filter::{self, Pass};
use super::span::Span;
use super::{oscillator, set_peak};
use crate::recipe::Layer;
use crate::samples_in;

/// Seconds of attack where the recipe gives none, and of release: sharp, but not a click.
const EDGE: f32 = 0.001;
/// The fade where the recipe gives none, which is close to the decay of something struck.
const FADE: f32 = 3.0;
/// The resonance at which a filter does not ring.
const FLAT: f32 = FRAC_1_SQRT_2;
/// In hertz. Distortion pushes a lopsided wave off centre, and removing what is lower brings it back.
const LOWEST: f32 = 15.0;

pub(super) fn render(layer: &Layer, span: Span, transpose: f32, rng: &mut Rng) -> Vec<f32> {
    let mut samples = oscillator::render(layer, span, transpose, rng);
    let resonance = layer.resonance.map_or(FLAT, |resonance| resonance.0);
    let filters =
        [(Pass::Low, &layer.lowpass), (Pass::Band, &layer.bandpass), (Pass::High, &layer.highpass)];
    for (pass, points) in filters {
        if let Some(points) = points {
            let hertz = |sample| transpose * span.sweep(points, sample);
            filter::apply(&mut samples, span, pass, resonance, hertz);
        }
    }
    if layer.drive.0 > 0.0 {
        set_peak(&mut samples, layer.drive.0);
        samples.iter_mut().for_each(|sample| *sample = sample.tanh());
        filter::apply(&mut samples, span, Pass::High, FLAT, |_| LOWEST);
    }
    if let Some(tremolo) = &layer.tremolo {
        let line = span.wobble(tremolo.rate.0);
        scale(&mut samples, |sample| 1.0 - tremolo.depth.0 * (0.5 - 0.5 * line(sample)));
    }
    if let Some(flutter) = &layer.flutter {
        let line = span.wander(flutter.rate.0, rng);
        scale(&mut samples, |sample| 1.0 - flutter.depth.0 * (1.0 - line(sample).powi(2)));
    }
    if !span.is_ring {
        scale(&mut samples, envelope(layer, span));
    }
    samples
}

/// Rises through the attack, and then falls to nothing by the end.
fn envelope(layer: &Layer, span: Span) -> impl Fn(usize) -> f32 {
    let edge = samples_in(EDGE).min(span.len.div_ceil(4));
    let attack = layer.attack.map_or(edge, |attack| samples_in(attack.0));
    let fade = layer.fade.map_or(FADE, |fade| fade.0);
    move |sample| {
        let left = (span.len - sample) as f32;
        let level = if sample < attack {
            (sample as f32 / attack as f32).powi(2)
        } else {
            (left / (span.len - attack) as f32).powf(fade)
        };
        level * (left / edge as f32).min(1.0)
    }
}

fn scale(samples: &mut [f32], level: impl Fn(usize) -> f32) {
    samples.iter_mut().enumerate().for_each(|(index, sample)| *sample *= level(index));
}
