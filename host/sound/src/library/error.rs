//! What is wrong with a pack's sound file.

use std::fmt;
use std::path::{Path, PathBuf};

/// A file that cannot be used. It displays as one line: `file:line:column: cause`, or `file: cause` where
/// the file is not text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    path: PathBuf,
    line_and_column: Option<(usize, usize)>,
    cause: String,
}

impl FileError {
    pub(crate) fn new(path: &Path, cause: impl Into<String>) -> Self {
        Self { path: path.to_owned(), line_and_column: None, cause: cause.into() }
    }

    /// An error at the byte `offset` of the file's `text`.
    pub(crate) fn at(path: &Path, text: &str, offset: usize, cause: &str) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        let cause = cause.trim().replace(char::is_control, " ");
        Self { line_and_column: Some((line, column)), ..Self::new(path, cause) }
    }

    /// The file that is at fault.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The line that is at fault, from 1, unless the whole file is.
    pub fn line(&self) -> Option<usize> {
        self.line_and_column.map(|(line, _)| line)
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.path.display())?;
        if let Some((line, column)) = self.line_and_column {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl std::error::Error for FileError {}
