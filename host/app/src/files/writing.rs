//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use miette::{Result, bail};

/// Finds what would plainly stop a file from being written, before long work is spent on it.
pub(crate) fn check_destination(path: &Path) -> Result<()> {
    let folder = folder_of(path);
    if path.is_dir() {
        bail!("{}: it is a folder, and a file is to be written there", path.display());
    } else if !folder.is_dir() {
        bail!(
            "{}: it cannot be written, because there is no folder {}",
            path.display(),
            folder.display()
        );
    }
    Ok(())
}

/// Writes a file so that, whenever the process or the machine stops, it is whole: as it was, or as given.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    copy_atomically(path, bytes)
}

/// The same, for contents that need not fit in memory.
pub(crate) fn copy_atomically(path: &Path, mut contents: impl io::Read) -> io::Result<()> {
    // A link stays a link, and a device or pipe is not replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return io::copy(&mut contents, &mut File::create(path)?).map(drop);
    }
    let folder = folder_of(&path);
    let mut builder = tempfile::Builder::new();
    builder.prefix(".hotcast-").suffix(".part");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    // The temporary file's name would only confuse.
    let mut part = builder.tempfile_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    if let Some(old) = old {
        part.as_file().set_permissions(old.permissions())?;
    }
    io::copy(&mut contents, part.as_file_mut())?;
    part.as_file().sync_all()?;
    part.persist(&path)?;
    #[cfg(unix)]
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
