//! The files that Hotcast writes for itself: saves and recordings.

mod container;
mod recording;
mod save;
mod stored;

pub(crate) use container::copy_atomically;
#[cfg(feature = "graphics")]
pub(crate) use container::write_atomically;
pub(crate) use recording::{Provisions, Recording, Tape};
pub(crate) use save::Save;
