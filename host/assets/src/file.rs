//! Reading a pack's TOML files of looks and of sounds.

use std::borrow::Cow;
use std::path::Path;

use hotcast_diagnostic::FileError;
use serde::de::DeserializeOwned;

/// serde's words, and TOML's for the same things.
const WORDS: [(&str, &str); 3] = [
    ("unknown field", "unknown key"),
    ("missing field", "missing key"),
    ("unknown variant", "unknown value"),
];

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
            return Err(FileError::in_file(path, cause));
        }
        Ok(Self { path, text: hotcast_diagnostic::decode(path, bytes)? })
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
        let cause = cause.trim().replace(char::is_control, " ");
        FileError::in_text(self.path, &*self.text, offset..offset, cause)
    }
}
