//! JASS text in, a tree out.

mod expressions;
mod lexer;
mod literals;
mod parser;
pub(crate) mod tree;

use std::borrow::Cow;

use hotcast_diagnostic::FileError;

pub(crate) use parser::parse;

/// The most bytes in a file.
pub(crate) const LARGEST_FILE: usize = 32 << 20;
/// How deep blocks and brackets may go.
pub(crate) const DEEPEST: usize = 128;

/// A file's bytes, and the same as text.
pub(crate) struct SourceText<'a> {
    /// What literals are read from.
    bytes: &'a [u8],
    /// It has a `?` for each byte that is not UTF-8, so that a [`Span`] serves both.
    text: Cow<'a, str>,
}

impl<'a> SourceText<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        let mended = |_| {
            let chunks = bytes.utf8_chunks();
            let parts = chunks.flat_map(|chunk| {
                std::iter::once(chunk.valid()).chain(chunk.invalid().iter().map(|_| "?"))
            });
            Cow::Owned(parts.collect())
        };
        Self { bytes, text: str::from_utf8(bytes).map_or_else(mended, Cow::Borrowed) }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }
}

/// A range of bytes in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    /// From the start of this to the end of `last`.
    fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }
}

/// What is wrong at a place in the file that is being read.
#[derive(Debug)]
pub(crate) struct Mistake {
    pub(crate) at: Span,
    pub(crate) cause: String,
}

impl Mistake {
    /// The error for the user, given the file's path and text.
    pub(crate) fn in_file(self, path: &str, text: &str) -> FileError {
        let span = self.at.start as usize..self.at.end as usize;
        FileError::in_text(path.as_ref(), text, span, self.cause)
    }
}

pub(crate) type Outcome<T> = Result<T, Mistake>;

pub(crate) fn mistake<T>(at: Span, cause: impl Into<String>) -> Outcome<T> {
    Err(Mistake { at, cause: cause.into() })
}
