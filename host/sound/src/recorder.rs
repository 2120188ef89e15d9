//! A run's sound as a WAV file.

use std::fs::File;
use std::io::BufWriter;
use std::ops::Range;
use std::path::{Path, PathBuf};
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
const LAST_FADE: u64 = samples_in(0.005) as u64;

/// Why a WAV file could not be made.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    /// The run is longer than [`Recorder::LONGEST`].
    #[error(
        "{}: the run lasts {} seconds, and a WAV file's 4 GiB hold {}; record a shorter run",
        path.display(), length.as_secs_f64(), Recorder::LONGEST.as_secs()
    )]
    TooLong {
        /// The file, which was not touched.
        path: PathBuf,
        /// The run's length.
        length: Duration,
    },
    /// The system refused to create or to write the file.
    #[error("{}: it cannot be written: {cause}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: String,
    },
}

/// Writes the sound of a run to a 16-bit stereo WAV file as its frames arrive, with no device.
///
/// Every sound starts on the sample at which it began, and the same frames give the same bytes.
pub struct Recorder {
    path: PathBuf,
    file: WavWriter<BufWriter<File>>,
    tracker: Tracker,
    output: Output,
    /// The part of the run that is still to be written, in samples of simulated time.
    unwritten: Range<u64>,
}

impl Recorder {
    /// The longest run that fits: the format counts bytes in 32 bits, and a pair of samples takes four.
    pub const LONGEST: Duration = Duration::from_secs(u32::MAX as u64 / 4 / SAMPLE_RATE as u64);

    /// Starts a file that will hold exactly the stretch `run` of simulated time.
    ///
    /// # Errors
    ///
    /// If the run is too long, or the file cannot be created.
    pub fn create(
        path: &Path,
        library: Library,
        run: Range<Duration>,
    ) -> Result<Self, RecordError> {
        let length = run.end.saturating_sub(run.start);
        if length > Self::LONGEST {
            return Err(RecordError::TooLong { path: path.to_owned(), length });
        }
        let start = sample_at(run.start.as_secs_f64());
        Ok(Self {
            path: path.to_owned(),
            file: WavWriter::create(path, FORMAT).map_err(|error| unwritable(path, &error))?,
            tracker: Tracker::new(library),
            output: Output::offline(),
            unwritten: start..start.saturating_add(sample_at(length.as_secs_f64())),
        })
    }

    /// Writes the sound that leads up to `frame`. A frame from before the last one is passed over.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn hear(&mut self, frame: &Frame, listener: Listener) -> Result<(), RecordError> {
        let time = sample_at(f64::from(frame.time));
        let Some(lead) = time.checked_sub(self.unwritten.start) else { return Ok(()) };
        let timing = Timing::Before(lead as f32 / SAMPLE_RATE as f32);
        self.output.follow(self.tracker.cue(frame, listener, timing));
        self.write_until(time)
    }

    /// As [`Mixer::set_library`](crate::Mixer::set_library).
    pub fn set_library(&mut self, library: Library) {
        self.tracker.labels.set_library(library);
    }

    /// As [`Mixer::take_unknown_labels`](crate::Mixer::take_unknown_labels).
    pub fn take_unknown_labels(&mut self) -> Vec<String> {
        self.tracker.labels.take_unknown()
    }

    /// Plays on from the last frame to the end of the run, and closes the file. A recorder that is dropped
    /// instead leaves a valid file that ends at its last frame.
    ///
    /// # Errors
    ///
    /// If the file cannot be written.
    pub fn finish(mut self) -> Result<(), RecordError> {
        self.write_until(self.unwritten.end)?;
        self.file.finalize().map_err(|error| unwritable(&self.path, &error))
    }

    fn write_until(&mut self, time: u64) -> Result<(), RecordError> {
        while self.unwritten.start < time.min(self.unwritten.end) {
            self.unwritten.start += 1;
            let left = (self.unwritten.end - self.unwritten.start).min(LAST_FADE);
            let scale = f32::from(i16::MAX) * left as f32 / LAST_FADE as f32;
            for sample in self.output.next_pair() {
                let sample = (sample * scale).round() as i16;
                self.file.write_sample(sample).map_err(|error| unwritable(&self.path, &error))?;
            }
        }
        Ok(())
    }
}

/// Simulated time is whole milliseconds, so rounding to them undoes the error in a frame's `f32`.
fn sample_at(seconds: f64) -> u64 {
    ((seconds * 1000.0).round() as u64).saturating_mul(u64::from(SAMPLE_RATE / 1000))
}

fn unwritable(path: &Path, error: &hound::Error) -> RecordError {
    RecordError::Write { path: path.to_owned(), cause: error.to_string() }
}
