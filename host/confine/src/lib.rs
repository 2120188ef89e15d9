//! Takes from the worker process all the rights that a pack does not need. `docs/reference/confinement.md` says what is left.
//!
//! The front starts a worker with only the [`ENVIRONMENT`]. While that has one thread it calls [`begin`], opens
//! what it needs, and calls [`Begun::finish`].

#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;

use std::path::Path;

/// The most memory that a confined process may have, in bytes.
pub const MOST_MEMORY: u64 = 4 << 30;
/// The most threads that it may have, its own included.
pub const MOST_THREADS: u32 = 64;

/// The variables that it is given: those that the system's loader needs, and the one that asks for backtraces.
pub const ENVIRONMENT: [&str; 3] = ["LD_LIBRARY_PATH", "SystemRoot", "RUST_BACKTRACE"];

/// Why a process cannot be confined.
pub type Error = Box<dyn std::error::Error>;

/// A confinement that is half made.
#[must_use = "the process is not confined until this is finished"]
pub struct Begun<'a> {
    folder: &'a Path,
}

/// Begins to confine this process, which must have no file open but its standard streams.
///
/// It will be able to read `folder`. `note` is a file there, which it may open for writing before it finishes. On
/// Windows the process runs its command again in a confined child, where this returns, and exits as that does.
pub fn begin<'a>(folder: &'a Path, note: &Path) -> Result<Begun<'a>, Error> {
    system::begin(folder, note).map(|()| Begun { folder })
}

impl Begun<'_> {
    /// Confines this thread, and those that it starts, for good. After an error the process should end.
    pub fn finish(self) -> Result<(), Error> {
        system::finish(self.folder)
    }
}

/// Whether a confined child has more than [`MOST_THREADS`]. No system can refuse one process a thread, so its parent
/// has to ask. On Windows that parent is the one which [`begin`] leaves waiting, and this says no.
pub fn has_too_many_threads(process: u32) -> bool {
    let count = || {
        let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
        status.lines().find_map(|line| line.strip_prefix("Threads:"))?.trim().parse::<u32>().ok()
    };
    cfg!(target_os = "linux") && count().is_some_and(|count| count > MOST_THREADS)
}
