//! The worker: the only place where the simulation and packs' code run, and the front's link to it.

mod console;
mod exit_status;
#[cfg(all(test, feature = "graphics"))]
pub(crate) mod garbling;
mod link;
mod process;
mod protocol;
mod serve;
mod stable_checksum;
mod state;
mod status;
mod stopwatch;
mod watchdog;

pub(crate) use console::Printed;
pub(crate) use link::{Link, WorkerMode};
pub(crate) use protocol::{
    Answer, BuildId, Code, Ending, Fought, Hashes, Overview, PackRef, Request, Snapshot,
    ViewOptions, WorldView,
};
pub(crate) use serve::serve;
pub(crate) use stable_checksum::StableChecksum;
pub(crate) use state::built_in;
