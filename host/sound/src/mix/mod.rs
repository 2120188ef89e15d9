//! From frames to samples, in two halves that may run on different threads.
//!
//! The [`Tracker`] reads whole frames and reduces each to a few [`Cues`]. The [`Output`] plays cues. Its work
//! does not grow with the frame, and it neither allocates nor waits, so it can run in a sound card's callback.

mod cue;
mod labels;
mod output;
mod pause;
mod ramp;
mod stereo;
mod tracker;
mod voice;
mod voices;

use hotcast_frame::Frame;

pub(crate) use cue::Cues;
pub use cue::{COPIES, VOICES};
pub(crate) use output::Output;
pub use output::Volume;
#[cfg(feature = "playback")]
pub(crate) use stereo::Interleaved;
pub(crate) use stereo::Stereo;
pub(crate) use tracker::{Timing, Tracker};

use crate::{Library, Listener};

/// Mixes the sounds of successive frames into stereo, with no device. It yields what a
/// [`Speaker`](crate::Speaker) would play.
///
/// - A one-shot starts when its id is first listed, and plays to its end where it began.
/// - A loop plays while frames list it, follows its position, and fades out when it goes.
/// - A sound that is first listed more than a tenth of a second after it began starts that far in.
/// - While time stands still, loops go quiet. It is no pause to hear each frame a few times over.
/// - When time goes back, one-shots stop. Those that are still listed resume once it moves on.
pub struct Mixer {
    tracker: Tracker,
    output: Output,
}

impl Mixer {
    /// A silent mixer at full volume.
    pub fn new(library: Library) -> Self {
        Self { tracker: Tracker::new(library), output: Output::live() }
    }

    /// Starts, moves and stops sounds to match `frame`.
    pub fn hear(&mut self, frame: &Frame, listener: Listener) {
        self.output.follow(self.tracker.cue(frame, listener, Timing::Live));
    }

    /// Yields the next samples at [`SAMPLE_RATE`](crate::SAMPLE_RATE), as left and right between -1 and 1.
    pub fn fill(&mut self, samples: &mut [[f32; 2]]) {
        samples.fill_with(|| self.output.next_pair());
    }

    /// Glides to another volume.
    pub fn set_volume(&mut self, volume: Volume) {
        self.output.set_volume(volume);
    }

    /// Changes what labels sound like. At the next frame loops fade across to their new sound; one-shots
    /// that have begun finish as they were.
    pub fn set_library(&mut self, library: Library) {
        self.tracker.labels.set_library(library);
    }

    /// The labels that have needed the stand-in since the last call. No label is given twice.
    pub fn take_unknown_labels(&mut self) -> Vec<String> {
        self.tracker.labels.take_unknown()
    }
}
