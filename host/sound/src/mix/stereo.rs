//! Pairs of samples, as rodio wants them.

use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};

use crate::SAMPLE_RATE;

/// Endless sound at [`SAMPLE_RATE`].
pub(crate) trait Stereo {
    /// The next left and right samples.
    fn next_pair(&mut self) -> [f32; 2];
}

/// A rodio source that yields left and right in turn.
pub(crate) struct Interleaved<T> {
    pub(super) pairs: T,
    /// The second half of a pair whose left sample has been taken.
    right: Option<f32>,
}

impl<T> Interleaved<T> {
    pub(crate) fn new(pairs: T) -> Self {
        Self { pairs, right: None }
    }
}

impl<T: Stereo> Iterator for Interleaved<T> {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.right.take().or_else(|| {
            let [left, right] = self.pairs.next_pair();
            self.right = Some(right);
            Some(left)
        })
    }
}

impl<T: Stereo> Source for Interleaved<T> {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
