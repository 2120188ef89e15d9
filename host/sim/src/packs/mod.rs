//! Which pack's code runs for what, and calling it.

mod calls;
mod missing_cells;
mod registry;

pub(crate) use calls::{Answer, Call, Calls, Notification, Request};
pub use calls::{CallSite, DEPTH_LIMIT, Fault, Observer};
pub use registry::Pack;
pub(crate) use registry::{Handler, Registry, noun};
