//! Files as bytes.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::{Error, limits};

/// A file's bytes, and the path that messages show for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// Where it came from. A file inside a pack's library has a path such as
    /// `warcraft:data/abilities.toml`.
    pub path: PathBuf,
    /// Its contents, in any encoding that the readers know.
    pub bytes: Vec<u8>,
}

impl Source {
    /// A file that is already in memory.
    pub fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: bytes.into() }
    }

    /// Reads a file from disk.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is over the size limit.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let failed = |error: io::Error| Error::io(path, &error);
        let metadata = fs::metadata(path).map_err(failed)?;
        if metadata.is_dir() {
            return Err(Error::in_file(path, "this is a folder").help("name a file in it"));
        }
        // A pipe has no length, so the limit is applied to what arrives.
        let most = limits::FILE_BYTES as u64 + 1;
        let mut bytes = Vec::with_capacity(metadata.len().min(most) as usize);
        File::open(path)
            .and_then(|file| file.take(most).read_to_end(&mut bytes))
            .map_err(failed)?;
        let source = Self::new(path, bytes);
        source.check_size(limits::FILE_BYTES)?;
        Ok(source)
    }

    pub(crate) fn check_size(&self, limit: usize) -> Result<(), Error> {
        if self.bytes.len() <= limit {
            return Ok(());
        }
        let cause = format!("the file is over the limit of {} MiB", limit >> 20);
        Err(Error::in_file(&self.path, cause).help("check that it is the right file, or split it"))
    }
}
