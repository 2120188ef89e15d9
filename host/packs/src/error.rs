use std::io;
use std::path::{Path, PathBuf};

use ability_api::host::Incompatible;
use hotcast_diagnostic::FileError;

use crate::{Defect, Flaw, OutsideLink};

/// Why a pack could not be found, read, loaded, watched or written.
///
/// Each message is complete: it includes its cause rather than chaining to it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file system refused.
    #[error("cannot {action} {}: {cause}", path.display())]
    Io {
        /// What was tried, as a verb.
        action: &'static str,
        /// What it was tried on.
        path: PathBuf,
        /// The system's answer.
        cause: io::Error,
    },

    /// A folder was given as a pack, and is not one.
    #[error(
        "{} is not a pack: it has no {missing}; give a pack's crate folder, library or archive, \
         or start one with `hotcast new`",
        folder.display()
    )]
    NotAPack {
        /// The folder.
        folder: PathBuf,
        /// The file that it lacks.
        missing: &'static str,
    },

    /// A `pack.toml` is wrong.
    #[error(transparent)]
    Manifest(FileError),

    /// A file is not a whole pack library for this machine.
    #[error("{}: {defect}", path.display())]
    Library {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        defect: Defect,
    },

    /// An archive cannot be used, or cannot be made.
    #[error("{}: {flaw}", path.display())]
    Archive {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        flaw: Flaw,
    },

    /// An archive would take in a file that is not the crate's.
    #[error("{0}; to ship what it holds, put a copy in its place")]
    OutsideLink(OutsideLink),

    /// A private copy could not be opened. The message leaves the caller to name the original.
    #[error("it cannot be loaded: {0}")]
    Load(String),

    /// A library opened, but its ABI is not this host's. The message leaves the caller to name it.
    #[error(transparent)]
    Incompatible(#[from] Incompatible),

    /// The system will not report changes to files.
    #[error("cannot watch for edits: {0}")]
    Watch(String),

    /// A pack cannot be moved to this host's API, and is as it was.
    #[error("{} cannot be upgraded: {cause}", folder.display())]
    Upgrade {
        /// The pack's crate.
        folder: PathBuf,
        /// Why, and what to do.
        cause: String,
    },

    /// A new pack would overwrite something.
    #[error("{} already exists and is not an empty folder; choose another name", .0.display())]
    Occupied(PathBuf),
}

impl Error {
    /// For `map_err`: the failure to do `action` to `path`.
    pub(crate) fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { action, path: path.to_owned(), cause }
    }
}

impl From<notify::Error> for Error {
    fn from(error: notify::Error) -> Self {
        Self::Watch(error.to_string())
    }
}
