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
        if self.bytes.len() <= limit { Ok(()) } else { Err(Error::too_large(&self.path, limit)) }
    }
}

/// How much more may be read from one map or one `--data` folder. A small archive can unpack to a lot.
pub(crate) struct ReadBudget<'a> {
    owner: &'a Path,
    left: usize,
}

impl<'a> ReadBudget<'a> {
    pub(crate) fn new(owner: &'a Path) -> Self {
        Self { owner, left: limits::GATHERED_BYTES }
    }

    pub(crate) fn take(&mut self, source: Source) -> Result<Source, Error> {
        self.left = self.left.checked_sub(source.bytes.len()).ok_or_else(|| {
            let most = limits::GATHERED_BYTES >> 20;
            Error::in_file(self.owner, format!("its data is over the limit of {most} MiB in all"))
                .help("check that it is not damaged")
        })?;
        Ok(source)
    }
}
