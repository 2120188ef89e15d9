//! The line of a file that a report shows.

use std::ops::Range;
use std::path::Path;

use miette::{MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use crate::LineIndex;

/// How many characters are shown on each side of an error's start. Optimised maps have very long lines.
const CONTEXT: usize = 100;

/// The line that an error starts on, or the part of it around the error.
#[derive(Clone, Debug)]
pub(crate) struct Excerpt {
    file: String,
    /// From 1.
    pub(crate) line: usize,
    /// In characters, from 1.
    pub(crate) column: usize,
    text: String,
    /// Where in `text` the error is.
    pub(crate) span: SourceSpan,
}

impl Excerpt {
    pub(crate) fn new(path: &Path, text: &str, span: &Range<usize>) -> Self {
        let (lines, start) = (LineIndex::new(text), text.floor_char_boundary(span.start));
        let before = &text[lines.line_start(start)..start];
        let after = text[start..].split(['\r', '\n']).next().unwrap_or_default();
        let column = before.chars().count() + 1;
        let before = &before[before.char_indices().rev().nth(CONTEXT).map_or(0, |(at, _)| at)..];
        let after = &after[..after.char_indices().nth(CONTEXT).map_or(after.len(), |(at, _)| at)];
        let (marked, after) = after.split_at(after.ceil_char_boundary(span.len()));
        let parts = [before, marked, after].map(|part| part.replace(char::is_control, " "));
        Self {
            file: path.display().to_string(),
            line: lines.line(start),
            column,
            span: (parts[0].len(), parts[1].len()).into(),
            text: parts.concat(),
        }
    }
}

impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        lines_before: usize,
        lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let found = self.text.read_span(span, lines_before, lines_after)?;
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
