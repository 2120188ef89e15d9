//! One module for each command.

pub(crate) mod audit;
pub(crate) mod bench;
pub(crate) mod check;
pub(crate) mod new;
pub(crate) mod pack;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod run;
pub(crate) mod test;

/// How a command ended, as its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    Done = 0,
    /// An expectation, check or replay failed.
    Failed = 1,
    BadInput = 2,
    /// Ctrl-C ended a run early. Shells give this status to a process that it kills.
    Interrupted = 130,
}
