//! What is wrong with a file, and where.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fmt, io, iter};

use miette::{Diagnostic, LabeledSpan, SourceCode};

use crate::excerpt::Excerpt;

/// A file that cannot be used.
///
/// It displays as one line, `file:line:column: cause; what to do`, without the line and column if the whole
/// file is at fault. As a [`Diagnostic`] it also shows the line itself.
#[derive(Clone)]
pub struct FileError(Box<Details>);

#[derive(Clone)]
struct Details {
    path: PathBuf,
    inside: Option<Inside>,
    cause: String,
    help: Option<String>,
}

#[derive(Clone)]
struct Inside {
    text: Arc<str>,
    span: Range<usize>,
    name: Option<String>,
    /// Made on first use, since that scans the text and readers discard many errors.
    excerpt: OnceLock<Excerpt>,
}

/// A reader's own record of where something was written.
pub trait Locate {
    /// What an error there needs to know.
    fn place(&self) -> Place<'_>;
}

/// A range of a file's text.
#[derive(Debug)]
pub struct Place<'a> {
    /// The file.
    pub path: &'a Path,
    /// All of its text.
    pub text: Arc<str>,
    /// The range, in bytes.
    pub span: Range<usize>,
    /// What follows the path instead of a line and column, if the text is only a listing of a binary file.
    pub name: Option<String>,
}

impl FileError {
    /// An error about a whole file or folder.
    pub fn in_file(path: &Path, cause: impl Into<String>) -> Self {
        let (path, cause) = (path.to_owned(), cause.into());
        Self(Box::new(Details { path, inside: None, cause, help: None }))
    }

    /// An error at a place that a reader has kept.
    pub fn at(place: &impl Locate, cause: impl Into<String>) -> Self {
        let Place { path, text, span, name } = place.place();
        let mut error = Self::in_file(path, cause);
        error.0.inside = Some(Inside { text, span, name, excerpt: OnceLock::new() });
        error
    }

    /// An error in a range of bytes of a file's `text`.
    pub fn in_text(
        path: &Path,
        text: impl Into<Arc<str>>,
        span: Range<usize>,
        cause: impl Into<String>,
    ) -> Self {
        let mut error = Self::in_file(path, cause);
        error.0.inside =
            Some(Inside { text: text.into(), span, name: None, excerpt: OnceLock::new() });
        error
    }

    /// A file that cannot be read.
    pub fn io(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => {
                Self::in_file(path, "no such file or folder").help("check the path")
            }
            _ => Self::in_file(path, format!("it cannot be read: {error}")),
        }
    }

    /// A file of more than `limit` bytes, which is a whole number of MiB.
    pub fn too_large(path: &Path, limit: usize) -> Self {
        Self::in_file(path, format!("the file is over the limit of {} MiB", limit >> 20))
            .help("check that it is the right file, or split it")
    }

    /// Adds what to do about it.
    #[must_use]
    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The file or folder that is at fault.
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// The line that is at fault, from 1, unless the whole file is, or it has no lines.
    pub fn line(&self) -> Option<usize> {
        self.excerpt().filter(|_| self.place_name().is_none()).map(|excerpt| excerpt.line)
    }

    fn place_name(&self) -> Option<&str> {
        self.0.inside.as_ref()?.name.as_deref()
    }

    fn excerpt(&self) -> Option<&Excerpt> {
        let Inside { text, span, excerpt, .. } = self.0.inside.as_ref()?;
        Some(excerpt.get_or_init(|| Excerpt::new(self.path(), text, span)))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.path().display())?;
        if let Some(name) = self.place_name() {
            f.write_str(name)?;
        } else if let Some(Excerpt { line, column, .. }) = self.excerpt() {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.0.cause)?;
        self.0.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl fmt::Debug for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FileError").field(&self.to_string()).finish()
    }
}

impl std::error::Error for FileError {}

impl Diagnostic for FileError {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.excerpt().map(|excerpt| excerpt as _)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let label = LabeledSpan::new_primary_with_span(Some("here".into()), self.excerpt()?.span);
        Some(Box::new(iter::once(label)))
    }
}

#[cfg(test)]
mod tests {
    use miette::{GraphicalReportHandler, GraphicalTheme};

    use super::*;

    fn at_x(text: &str) -> FileError {
        let start = text.find('X').unwrap();
        FileError::in_text(Path::new("a.txt"), text, start..start + 1, "wrong")
    }

    fn report(error: &FileError) -> String {
        let mut report = String::new();
        let handler = GraphicalReportHandler::new_themed(GraphicalTheme::none());
        handler.render_report(&mut report, error).unwrap();
        report
    }

    #[test]
    fn lines_end_in_any_way_and_columns_count_characters() {
        let error = at_x("a\nb\r\nc\réé=X\nd").help("mend it");
        assert_eq!(error.to_string(), "a.txt:4:4: wrong; mend it");
        let report = report(&error);
        assert!(report.contains("[a.txt:4:4]") && report.contains("4 | éé=X"), "{report}");
    }

    #[test]
    fn a_long_line_is_cut_and_has_no_control_characters() {
        let padding = "\x1b\u{9b}.".repeat(1000);
        let report = report(&at_x(&format!("{padding}X{padding}")));
        assert!(report.contains("[a.txt:1:3001]") && report.contains(".X "), "{report}");
        assert!(report.len() < 1000 && !report.contains(['\x1b', '\u{9b}']), "{report}");
    }

    #[test]
    fn any_span_can_be_reported() {
        for text in ["", "é", "a\r\n", "\n\né\n"] {
            for (start, length) in
                (0..7).flat_map(|start| (0..7).map(move |length| (start, length)))
            {
                let error =
                    FileError::in_text(Path::new("a"), text, start..start + length, "wrong");
                let report = report(&error);
                assert!(report.contains("wrong") && !report.contains("OutOfBounds"), "{report}");
            }
        }
    }
}
