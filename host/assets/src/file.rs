//! What a pack's files of looks and of sounds share: their text, and their errors.

use std::borrow::Cow;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

/// serde's words, and TOML's for the same things.
const WORDS: [(&str, &str); 3] = [
    ("unknown field", "unknown key"),
    ("missing field", "missing key"),
    ("unknown variant", "unknown value"),
];

/// A file that cannot be used. It displays as one line: `file:line:column: cause`, or `file: cause` where
/// the whole file is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    path: PathBuf,
    line_and_column: Option<(usize, usize)>,
    cause: String,
}

impl FileError {
    /// The whole file is at fault.
    pub fn new(path: &Path, cause: impl Into<String>) -> Self {
        Self { path: path.to_owned(), line_and_column: None, cause: cause.into() }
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

/// The text of a TOML file.
#[derive(Debug)]
pub struct TomlFile<'a> {
    path: &'a Path,
    text: Cow<'a, str>,
}

impl<'a> TomlFile<'a> {
    /// Decodes UTF-8, or UTF-16 that has a byte-order mark.
    ///
    /// # Errors
    ///
    /// If it is neither, or is larger than `most_kib`.
    pub fn decode(path: &'a Path, bytes: &'a [u8], most_kib: usize) -> Result<Self, FileError> {
        if bytes.len() > most_kib << 10 {
            let cause = format!("the file is larger than {most_kib} KiB; split it");
            return Err(FileError::new(path, cause));
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        let file = Self { path, text };
        if is_malformed {
            let offset = file.text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
            return Err(file.error_at(offset, "this is not UTF-8 text; save the file as UTF-8"));
        }
        Ok(file)
    }

    /// What it says.
    ///
    /// # Errors
    ///
    /// If it is not TOML, or not a `T`.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        toml::from_str(&self.text).map_err(|error| {
            let offset = error.span().unwrap_or_default().start;
            let rest = self.text.get(offset..).unwrap_or_default();
            if rest.starts_with(|c: char| c.is_whitespace() && !c.is_ascii()) {
                return self.error_at(offset, "this is not an ordinary space; retype it");
            }
            let reword = |message: String, (from, to)| message.replace(from, to);
            self.error_at(offset, &WORDS.into_iter().fold(error.message().into(), reword))
        })
    }

    /// An error at a byte of its text, such as the start of a span that [`parse`](Self::parse) gave.
    pub fn error_at(&self, offset: usize, cause: &str) -> FileError {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        let cause = cause.trim().replace(char::is_control, " ");
        FileError { line_and_column: Some((line, column)), ..FileError::new(self.path, cause) }
    }
}
