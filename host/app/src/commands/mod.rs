//! One module for each command.

pub(crate) mod audit;
pub(crate) mod bench;
pub(crate) mod check;
pub(crate) mod diff;
pub(crate) mod new;
pub(crate) mod pack;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod run;
pub(crate) mod schema;
pub(crate) mod sweep;
pub(crate) mod test;

use crate::signals::{self, Signal};

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    Done,
    /// An expectation, check or replay failed.
    Failed,
    BadInput,
    /// A signal ended a run early.
    Signalled(Signal),
}

impl Outcome {
    /// That of a run which has ended without an error.
    fn of_run() -> Self {
        signals::received().map_or(Self::Done, Self::Signalled)
    }

    pub(crate) fn exit_status(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Failed => 1,
            Self::BadInput => 2,
            Self::Signalled(signal) => signal.exit_status(),
        }
    }
}
