use std::fmt;
use std::path::{Path, PathBuf};

/// Why a file of art was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ArtError {
    /// The file.
    pub path: PathBuf,
    /// The line, counted from 1, if the fault is on one.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl ArtError {
    pub(super) fn new(path: &Path, cause: impl Into<String>) -> Self {
        Self { path: path.to_owned(), line: None, cause: cause.into() }
    }

    /// Puts the fault on the line of a file's byte at `offset`.
    pub(super) fn at(self, file: &[u8], offset: usize) -> Self {
        let breaks = file.iter().take(offset).filter(|&&byte| byte == b'\n').count();
        Self { line: Some(breaks + 1), ..self }
    }
}

impl fmt::Display for ArtError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.path.display())?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        write!(f, ": {}", self.cause)
    }
}
