//! JASS text in, a tree out.

mod expressions;
mod lexer;
mod literals;
mod parser;
pub(crate) mod tree;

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

pub(crate) type Outcome<T> = Result<T, Mistake>;

pub(crate) fn mistake<T>(at: Span, cause: impl Into<String>) -> Outcome<T> {
    Err(Mistake { at, cause: cause.into() })
}

/// Where a file's lines start. They end with LF, CR or both.
#[derive(Default)]
pub(crate) struct Lines(Vec<u32>);

impl Lines {
    pub(crate) fn new(text: &str) -> Self {
        let bytes = text.as_bytes();
        let ends = (0..bytes.len()).filter(|&at| {
            bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'))
        });
        Self(std::iter::once(0).chain(ends.map(|end| end as u32 + 1)).collect())
    }

    /// The line on which `span` starts, from 1.
    pub(crate) fn number(&self, span: Span) -> u32 {
        self.0.partition_point(|&start| start <= span.start) as u32
    }

    pub(crate) fn start_of(&self, span: Span) -> usize {
        self.0[self.number(span) as usize - 1] as usize
    }
}
