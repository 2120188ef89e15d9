//! The files that Hotcast writes for itself: saves and recordings. Every later release reads them, so the
//! names of their fields and variants stay as they are, and a new field has a default.

mod container;
mod outputs;
mod recording;
mod save;
mod stored;
#[cfg(test)]
mod tests;
mod writing;

pub(crate) use outputs::{InputPaths, OutputKind, check_outputs};
pub(crate) use recording::{Recording, ReplaySetup};
pub(crate) use save::Save;
#[cfg(feature = "graphics")]
pub(crate) use writing::write_atomically;
pub(crate) use writing::{copy_atomically, write_output};
