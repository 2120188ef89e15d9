//! A script that cannot be compiled.

use std::{fmt, iter};

use miette::{
    Diagnostic, LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents,
};

use crate::syntax::{Lines, Mistake};

/// How many characters of a line are shown on each side of a mistake. Optimised maps have very long lines.
const CONTEXT: usize = 100;

/// A mistake in a script.
///
/// It displays as one line, `file:line:column: cause`. As a [`Diagnostic`] it also shows the line itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    file: String,
    line: usize,
    column: usize,
    cause: String,
    /// The line, or the part of it around the mistake.
    excerpt: String,
    /// Where in the excerpt the mistake is.
    span: SourceSpan,
}

impl Error {
    pub(crate) fn new(file: &str, text: &str, Mistake { at, cause }: Mistake) -> Self {
        let lines = Lines::new(text);
        let start = text.floor_char_boundary(at.start as usize);
        let before = &text[lines.start_of(at)..start];
        let after = text[start..].split(['\r', '\n']).next().unwrap_or_default();
        let column = before.chars().count() + 1;
        let before = &before[before.char_indices().rev().nth(CONTEXT).map_or(0, |(at, _)| at)..];
        let after = &after[..after.char_indices().nth(CONTEXT).map_or(after.len(), |(at, _)| at)];
        let length = after.ceil_char_boundary((at.end - at.start) as usize);
        // Each control character is one byte or is left alone, so offsets hold.
        let excerpt = format!("{before}{after}").replace(|c: char| c.is_ascii_control(), " ");
        Self(Box::new(Details {
            file: file.to_owned(),
            line: lines.number(at) as usize,
            column,
            cause,
            excerpt,
            span: (before.len(), length).into(),
        }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, line, column, cause, .. } = &*self.0;
        write!(f, "{file}:{line}:{column}: {cause}")
    }
}

impl std::error::Error for Error {}

impl Diagnostic for Error {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(&*self.0)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let label = LabeledSpan::new_primary_with_span(Some("here".into()), self.0.span);
        Some(Box::new(iter::once(label)))
    }
}

impl SourceCode for Details {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        lines_before: usize,
        lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let found = self.excerpt.read_span(span, lines_before, lines_after)?;
        let column = if found.span().offset() == self.span.offset() { self.column - 1 } else { 0 };
        Ok(Box::new(MietteSpanContents::new_named(
            self.file.clone(),
            found.data(),
            *found.span(),
            self.line - 1,
            column,
            found.line_count(),
        )))
    }
}

/// A user's text as a message shows it: in backticks, on one line, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    let end = text.floor_char_boundary(60);
    let ellipsis = if end < text.len() { "..." } else { "" };
    format!("`{}{ellipsis}`", text[..end].replace(char::is_control, " "))
}
