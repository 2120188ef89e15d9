//! Makes a recipe's samples.
//!
//! A loop is made on a ring rather than cut from a longer sound: strikes that pass its end carry on at its
//! beginning, drones fit a whole number of cycles, and filters go round twice. So it has no seam to hide.

mod filter;
mod oscillator;
mod reverb;
mod span;
mod strike;

use fastrand::Rng;

use self::span::Span;
use crate::clip::Clip;
use crate::recipe::{Layer, Recipe};
use crate::{SAMPLE_RATE, pitch_ratio, samples_in};

/// The share of a one-shot over which it is faded out, with whatever is left of its reverberation.
const LAST_FADE: f32 = 0.1;

/// The same recipe always gives the same clip.
pub(crate) fn render(recipe: &Recipe) -> Clip {
    let mut sum = vec![0.0; recipe.len()];
    for (index, layer) in recipe.layers.iter().enumerate() {
        let mut rng = Rng::with_seed((recipe.len() as u64) << 8 | index as u64);
        let samples = render_layer(layer.get_ref(), recipe, &mut rng);
        sum.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }
    if recipe.reverb.0 > 0.0 {
        reverb::add(&mut sum, recipe.reverb.0, recipe.seamless);
    }
    if !recipe.seamless {
        let fade = LAST_FADE * sum.len() as f32;
        for (from_end, sample) in sum.iter_mut().rev().enumerate().take(fade as usize) {
            *sample *= from_end as f32 / fade;
        }
    }
    set_peak(&mut sum, recipe.gain.0);
    let mut clip = Clip::new(sum, SAMPLE_RATE);
    (clip.seamless, clip.vary) = (recipe.seamless, recipe.vary.0);
    clip
}

fn render_layer(layer: &Layer, recipe: &Recipe, rng: &mut Rng) -> Vec<f32> {
    let span = Span { len: layer.strike_len(recipe), is_ring: layer.is_drone(recipe) };
    let mut track = vec![0.0; recipe.len()];
    for Onset { sample, level, transpose } in onsets(layer, recipe, rng) {
        let strike = strike::render(layer, span, transpose, rng);
        for (at, value) in (sample..).zip(strike) {
            let at = if recipe.seamless { at % track.len() } else { at };
            let Some(sum) = track.get_mut(at) else { break };
            *sum += level * value;
        }
    }
    set_peak(&mut track, layer.gain.0);
    track
}

/// When and how a layer is struck.
struct Onset {
    sample: usize,
    level: f32,
    /// Multiplies its pitch and its filters' frequencies.
    transpose: f32,
}

fn onsets(layer: &Layer, recipe: &Recipe, rng: &mut Rng) -> Vec<Onset> {
    let first = layer.first_sample();
    let Some(repeat) = &layer.repeat else {
        return vec![Onset { sample: first, level: 1.0, transpose: 1.0 }];
    };
    let rest = recipe.len() - if recipe.seamless { 0 } else { first };
    let over = repeat.over.map_or(rest, |over| samples_in(over.0)) as f32;
    let (count, scatter) = (repeat.count.0, repeat.scatter.0);
    Vec::from_iter((0..count).map(|index| {
        let along = (index as f32 + scatter * rng.f32()) / count as f32;
        let note = repeat.notes.as_ref().map_or(0.0, |notes| notes.0[index % notes.0.len()].0);
        Onset {
            sample: first + (along * over) as usize,
            // Squared, so that in a crackle most strikes are faint and a few stand out.
            level: ((1.0 - scatter * rng.f32()) * (1.0 - repeat.dwindle.0 * along)).powi(2),
            transpose: pitch_ratio(note + repeat.spread.0 * signed(rng)),
        }
    }))
}

/// Scales `samples` so that the largest is `peak`, unless they are silent.
fn set_peak(samples: &mut [f32], peak: f32) {
    let largest = samples.iter().fold(0.0, |largest, sample| sample.abs().max(largest));
    if largest.is_normal() {
        let scale = peak / largest;
        samples.iter_mut().for_each(|sample| *sample *= scale);
    }
}

/// A random number from -1 to 1.
fn signed(rng: &mut Rng) -> f32 {
    2.0 * rng.f32() - 1.0
}
