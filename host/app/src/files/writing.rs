//! Writing a file where the user asked for it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use hotcast_packs::replace_file;

/// Writes a file so that, whenever the process or the machine stops, it is whole: as it was, or as given.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    copy_atomically(path, bytes)
}

/// The same, with an error for the user.
pub(crate) fn write_output(path: &Path, bytes: &[u8]) -> miette::Result<()> {
    write_atomically(path, bytes)
        .map_err(|error| miette::miette!("{}: it cannot be written: {error}", path.display()))
}

/// The same, for contents that need not fit in memory.
pub(crate) fn copy_atomically(path: &Path, mut contents: impl io::Read) -> io::Result<()> {
    // A link stays a link, and a device or pipe is not replaced.
    let path = dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    if fs::metadata(&path).is_ok_and(|old| !old.is_file()) {
        return io::copy(&mut contents, &mut File::create(path)?).map(drop);
    }
    replace_file(&path, contents)
}
