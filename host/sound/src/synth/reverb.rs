//! Reverberation, from delay lines that all feed one another.

use super::span::Span;

/// In samples. They are prime, so that their echoes do not pile up.
const DELAYS: [usize; 8] = [601, 877, 1201, 1543, 1949, 2333, 2791, 3371];
/// The share of a sound's length in which its echoes fall by 60 dB.
const RING_TIME: f32 = 0.8;
/// How much of its treble an echo keeps on each trip.
const BRIGHTNESS: f32 = 0.65;

struct Line {
    samples: Vec<f32>,
    head: usize,
    feedback: f32,
    output: f32,
}

/// Adds the share `amount` of reverberation to `samples`.
pub(super) fn add(samples: &mut [f32], amount: f32, is_ring: bool) {
    let span = Span { len: samples.len(), is_ring };
    let mut lines = DELAYS.map(|delay| {
        let feedback = 0.001_f32.powf(delay as f32 / (RING_TIME * span.len as f32));
        Line { samples: vec![0.0; delay], head: 0, feedback, output: 0.0 }
    });
    span.run(samples, |_, dry| {
        let mut wet = 0.0;
        for line in &mut lines {
            line.output += BRIGHTNESS * (line.feedback * line.samples[line.head] - line.output);
            wet += line.output;
        }
        // A Householder reflection: it spreads each echo over every line, and adds no energy.
        let reflected = 2.0 * wet / DELAYS.len() as f32;
        for line in &mut lines {
            line.samples[line.head] = dry + line.output - reflected;
            line.head = (line.head + 1) % line.samples.len();
        }
        dry + amount * 2.0 * reflected
    });
}
