//! Live sound.

#[cfg_attr(not(feature = "playback"), path = "no_device.rs")]
mod device;

use std::time::{Duration, Instant};

use hotcast_frame::Frame;

use self::device::Device;
use crate::mix::{Timing, Tracker};
use crate::{Library, Listener, Volume};

/// How long to wait between tries at replacing a device that was lost.
const RETRY: Duration = Duration::from_secs(2);

/// Why a [`Speaker`] makes no sound.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Silence {
    /// The `playback` feature is off.
    #[error(
        "no sound: this build leaves playback out; build it with `--features playback`, \
         which on Linux needs libasound2-dev"
    )]
    NotBuilt,
    /// The default output could not be opened, for this reason.
    #[error("no sound: no output device could be opened ({0})")]
    NoDevice(String),
    /// The output stopped working, for this reason.
    #[error("the sound device was lost ({0}); sound comes back when there is another")]
    Lost(String),
}

/// Plays frames through the default output device, by the rules of a [`Mixer`](crate::Mixer).
///
/// It never fails. If it cannot play, it does nothing and [`take_silence`](Self::take_silence) says why.
pub struct Speaker {
    tracker: Tracker,
    device: Option<Device>,
    untold: Option<Silence>,
    /// When to look for another device, after one was lost.
    retry_at: Option<Instant>,
}

impl Speaker {
    /// Opens the device, at full volume.
    pub fn open(library: Library) -> Self {
        let (device, untold) = match Device::open() {
            Ok(device) => (Some(device), None),
            Err(silence) => (None, Some(silence)),
        };
        if device.is_some() {
            library.prepare();
        }
        Self { tracker: Tracker::new(library), device, untold, retry_at: None }
    }

    /// Starts, moves and stops sounds to match `frame`. Call it for every picture drawn, so that sounds
    /// follow the camera between ticks. It does not wait for the device.
    pub fn hear(&mut self, frame: &Frame, listener: Listener) {
        if self.retry_at.is_some_and(|moment| moment <= Instant::now()) {
            self.device = Device::open().ok();
            self.retry_at = self.device.is_none().then(|| Instant::now() + RETRY);
        }
        let Some(device) = &self.device else { return };
        if let Err(silence) = device.send(self.tracker.cue(frame, listener, Timing::Live)) {
            (self.device, self.untold, self.retry_at) =
                (None, Some(silence), Some(Instant::now() + RETRY / 4));
        }
    }

    /// Glides to another volume.
    pub fn set_volume(&mut self, volume: Volume) {
        if let Some(device) = &self.device {
            device.set_volume(volume);
        }
    }

    /// As [`Mixer::set_library`](crate::Mixer::set_library).
    pub fn set_library(&mut self, library: Library) {
        if self.device.is_some() {
            library.prepare();
        }
        self.tracker.labels.set_library(library);
    }

    /// As [`Mixer::take_unknown_labels`](crate::Mixer::take_unknown_labels). A silent speaker finds none.
    pub fn take_unknown_labels(&mut self) -> Vec<String> {
        self.tracker.labels.take_unknown()
    }

    /// Why it is silent, the first time that this is asked after it falls silent.
    pub fn take_silence(&mut self) -> Option<Silence> {
        self.untold.take()
    }
}
