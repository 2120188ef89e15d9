//! The worker: the only place where the simulation and packs' code run, and the front's link to it.

mod crumb;
mod link;
mod outline;
mod process;
mod protocol;
mod serve;
mod state;
mod stopwatch;

pub(crate) use link::{Link, Placement};
pub(crate) use outline::Outline;
pub(crate) use protocol::{
    Answer, BuildId, Code, Focus, Hashes, Outlook, PackRef, Request, Snapshot,
};
pub(crate) use serve::serve;
pub(crate) use state::BUILT_IN;
