//! A sound as samples.

/// How many samples share one measure of loudness.
const WINDOW: usize = 2048;

/// One channel of sound, ready to play.
pub(crate) struct Clip {
    samples: Box<[f32]>,
    /// For each window, the root mean square of the loudest window from there on.
    to_come: Box<[f32]>,
    /// Samples a second.
    pub(crate) rate: u32,
    /// Whether it is made to loop, and so has no beginning or end of its own.
    pub(crate) seamless: bool,
    /// The most semitones by which a copy of it is tuned up or down.
    pub(crate) vary: f32,
}

impl Clip {
    /// `samples` must not be empty.
    pub(crate) fn new(samples: Vec<f32>, rate: u32) -> Self {
        let mut to_come = Box::from_iter(samples.chunks(WINDOW).map(|window| {
            (window.iter().map(|sample| sample * sample).sum::<f32>() / WINDOW as f32).sqrt()
        }));
        for window in (1..to_come.len()).rev() {
            to_come[window - 1] = to_come[window - 1].max(to_come[window]);
        }
        Self { samples: samples.into(), to_come, rate, seamless: false, vary: 0.0 }
    }

    /// Multiplies its every sample by `gain`, which is not negative.
    pub(crate) fn amplify(&mut self, gain: f32) {
        self.samples.iter_mut().chain(&mut self.to_come).for_each(|value| *value *= gain);
    }

    /// Its length in samples.
    pub(crate) fn len(&self) -> usize {
        self.samples.len()
    }

    /// How loud it has yet to be, once it has played as far as the sample `position`.
    pub(crate) fn loudness_after(&self, position: f64) -> f32 {
        self.to_come.get(position as usize / WINDOW).copied().unwrap_or(0.0)
    }

    /// Its value at a position within it, on a Catmull-Rom spline through the nearest four samples.
    pub(crate) fn at(&self, position: f64, looped: bool) -> f32 {
        let index = position as usize;
        let t = (position - index as f64) as f32;
        let [a, b, c, d] = match self.samples.get(index.wrapping_sub(1)..index + 3) {
            Some(&[a, b, c, d]) => [a, b, c, d],
            _ => [-1, 0, 1, 2].map(|step| self.beyond_the_ends(index as isize + step, looped)),
        };
        let curve = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
        b + 0.5 * t * (c - a + t * curve)
    }

    fn beyond_the_ends(&self, index: isize, looped: bool) -> f32 {
        let len = self.len() as isize;
        self.samples[if looped { index.rem_euclid(len) } else { index.clamp(0, len - 1) } as usize]
    }
}
