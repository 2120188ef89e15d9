//! JASS text in, a tree out.

mod expressions;
mod lexer;
mod literals;
mod parser;
pub(crate) mod tree;

use hotcast_diagnostic::FileError;

pub(crate) use parser::parse;

/// The most bytes in a file.
pub(crate) const LARGEST_FILE: usize = 32 << 20;
/// How deep blocks and brackets may go.
pub(crate) const DEEPEST: usize = 128;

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
