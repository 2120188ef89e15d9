//! A run's sound as a WAV file.

use std::collections::VecDeque;
use std::io::{Seek, Write};
use std::time::Duration;

use hotcast_frame::Frame;
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::mix::{Output, Stereo, Timing, Tracker};
use crate::{Library, Listener, SAMPLE_RATE, samples_in};

const FORMAT: WavSpec = WavSpec {
    channels: 2,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};
/// The samples of fade at the end of the file, where sounds that are still playing are cut off.
const LAST_FADE: usize = samples_in(0.005);
/// The longest run that fits: the format counts bytes in 32 bits, and a pair of samples takes four.
const LONGEST: Duration = Duration::from_secs(u32::MAX as u64 / 4 / SAMPLE_RATE as u64);

/// Why a WAV file could not be made.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    /// The run is longer than the format allows.
    #[error("the run lasts {} seconds, and a WAV file's 4 GiB hold {}; record a shorter run", .0.as_secs_f64(), LONGEST.as_secs())]
    TooLong(Duration),
    /// The file could not be written.
    #[error("{0}")]
    Write(String),
}

impl RecordError {
    /// Checks that a run of this length fits in a file.
    ///
    /// # Errors
    ///
    /// If it does not.
    pub fn check_length(length: Duration) -> Result<(), Self> {
        if length > LONGEST { Err(Self::TooLong(length)) } else { Ok(()) }
    }

    fn of(error: hound::Error) -> Self {
        Self::Write(error.to_string())
    }
}

/// Writes the sound of a run as 16-bit stereo WAV as its frames arrive, with no device.
///
/// Every sound starts on the sample at which it began, and the same frames give the same bytes.
pub struct Recorder<File: Write + Seek> {
    file: WavWriter<File>,
    tracker: Tracker,
    output: Output,
    /// Where the run began, and how far it has been mixed, in samples of simulated time.
    start: u64,
    mixed: u64,
    /// The latest samples, which are faded if the run ends with them.
    tail: VecDeque<[f32; 2]>,
}

impl<File: Write + Seek> Recorder<File> {
    /// Starts a file at this simulated time.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn new(file: File, library: Library, start: Duration) -> Result<Self, RecordError> {
        let start = sample_at(start.as_secs_f64());
        Ok(Self {
            file: WavWriter::new(file, FORMAT).map_err(RecordError::of)?,
            tracker: Tracker::new(library),
            output: Output::offline(),
            start,
            mixed: start,
            tail: VecDeque::new(),
        })
    }

    /// Writes the sound that leads up to `frame`. A frame from before the last one is passed over.
    ///
    /// # Errors
    ///
    /// If the run is too long, or the file cannot be written.
    pub fn hear(&mut self, frame: &Frame, listener: Listener) -> Result<(), RecordError> {
        let time = sample_at(f64::from(frame.time));
        let Some(lead) = time.checked_sub(self.mixed) else { return Ok(()) };
        let timing = Timing::Before(lead as f32 / SAMPLE_RATE as f32);
        self.output.follow(self.tracker.cue(frame, listener, timing));
        self.mix_until(time)
    }

    /// As [`Mixer::set_library`](crate::Mixer::set_library).
    pub fn set_library(&mut self, library: Library) {
        self.tracker.labels.set_library(library);
    }

    /// As [`Mixer::take_unknown_labels`](crate::Mixer::take_unknown_labels).
    pub fn take_unknown_labels(&mut self) -> Vec<String> {
        self.tracker.labels.take_unknown()
    }

    /// Plays on to the simulated time `end`, if the last frame was before it, and closes the file.
    ///
    /// # Errors
    ///
    /// If the run is too long, or the file cannot be written.
    pub fn finish(mut self, end: Duration) -> Result<(), RecordError> {
        self.mix_until(sample_at(end.as_secs_f64()))?;
        while let Some(pair) = self.tail.pop_front() {
            self.write(pair, self.tail.len() as f32 / LAST_FADE as f32)?;
        }
        self.file.finalize().map_err(RecordError::of)
    }

    fn mix_until(&mut self, time: u64) -> Result<(), RecordError> {
        let millis = time.saturating_sub(self.start) / u64::from(SAMPLE_RATE / 1000);
        RecordError::check_length(Duration::from_millis(millis))?;
        while self.mixed < time {
            self.mixed += 1;
            self.tail.push_back(self.output.next_pair());
            if self.tail.len() > LAST_FADE
                && let Some(pair) = self.tail.pop_front()
            {
                self.write(pair, 1.0)?;
            }
        }
        Ok(())
    }

    fn write(&mut self, pair: [f32; 2], gain: f32) -> Result<(), RecordError> {
        let mut samples =
            pair.into_iter().map(|sample| (sample * gain * f32::from(i16::MAX)).round() as i16);
        samples.try_for_each(|sample| self.file.write_sample(sample)).map_err(RecordError::of)
    }
}

/// Simulated time is whole milliseconds, so rounding to them undoes the error in a frame's `f32`.
fn sample_at(seconds: f64) -> u64 {
    ((seconds * 1000.0).round() as u64).saturating_mul(u64::from(SAMPLE_RATE / 1000))
}
