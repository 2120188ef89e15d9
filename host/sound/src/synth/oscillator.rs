//! Tones and noise, before they are shaped.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::signed;
use super::span::Span;
use crate::recipe::{Layer, Wave};
use crate::{SAMPLE_RATE, pitch_ratio};

/// In cycles a sample. A partial that is any higher would fold back as a false, lower tone.
const HIGHEST: f64 = 0.45;

pub(super) fn render(layer: &Layer, span: Span, transpose: f32, rng: &mut Rng) -> Vec<f32> {
    let (Some(shape), Some(pitch)) = (shape(layer.wave), &layer.pitch) else {
        return Vec::from_iter((0..span.len).map(|_| signed(rng)));
    };
    let vibrato = layer.vibrato.as_ref().map(|v| (span.wobble(v.rate.0), v.depth.0));
    let steps = Vec::from_iter((0..span.len).map(|sample| {
        let bend = vibrato.as_ref().map_or(1.0, |(line, depth)| pitch_ratio(depth * line(sample)));
        f64::from(span.sweep(pitch, sample) * transpose * bend) / f64::from(SAMPLE_RATE)
    }));
    let cycles: f64 = steps.iter().sum();

    let mut sum = vec![0.0; span.len];
    let ratios = layer.partials.as_ref().map(|list| list.0.iter().map(|ratio| ratio.0).collect());
    for ratio in ratios.unwrap_or_else(|| vec![1.0]) {
        // Higher partials are quieter and, as in anything that is struck, they die away sooner.
        let mut level = ratio.sqrt().recip();
        let (ratio, damping) = if span.is_ring {
            ((cycles * f64::from(ratio)).round().max(1.0) / cycles, 1.0)
        } else {
            (f64::from(ratio), (-(ratio - 1.0).max(0.0) / span.len as f32).exp())
        };
        let mut phase = 0.0;
        for (sum, step) in sum.iter_mut().zip(&steps) {
            let step = step * ratio;
            if step < HIGHEST {
                *sum += level * shape(phase as f32, step as f32);
            }
            phase = (phase + step).fract();
            level *= damping;
        }
    }
    sum
}

/// A wave's value from its phase and the phase's step, both in cycles. Noise has no shape.
fn shape(wave: Wave) -> Option<fn(f32, f32) -> f32> {
    match wave {
        Wave::Sine => Some(|phase, _| (TAU * phase).sin()),
        Wave::Triangle => Some(|phase, _| 1.0 - 4.0 * ((phase + 0.25).fract() - 0.5).abs()),
        Wave::Saw => Some(saw),
        Wave::Square => Some(|phase, step| saw(phase, step) - saw((phase + 0.5).fract(), step)),
        Wave::Noise => None,
    }
}

/// A ramp whose jump is rounded off over a sample on each side (polyBLEP), which keeps aliasing low.
fn saw(phase: f32, step: f32) -> f32 {
    let after_jump = (1.0 - phase / step).max(0.0);
    let before_jump = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after_jump * after_jump - before_jump * before_jump
}
