//! The device of a build without the `playback` feature.

use crate::mix::Cues;
use crate::{Silence, Volume};

/// A device that cannot exist.
pub(super) enum Device {}

impl Device {
    pub(super) fn open() -> Result<Self, Silence> {
        Err(Silence::NotBuilt)
    }

    pub(super) fn send(&self, _: Cues) -> Result<(), Silence> {
        match *self {}
    }

    pub(super) fn set_volume(&self, _: Volume) {
        match *self {}
    }
}
