//! What is wrong with a file, and where.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fmt, io, iter};

use hotcast_model::diablo::Function;
use miette::{
    Diagnostic, LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents,
};

use crate::text::{Location, Spot, Text};

/// Input that cannot be used.
///
/// It displays as one line, `file:line:column: cause; what to do`. As a [`Diagnostic`] it also shows
/// the line itself.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    place: Place,
    cause: String,
    help: Option<String>,
}

#[derive(Clone, Debug)]
enum Place {
    File(PathBuf),
    Inside(Location),
}

impl Error {
    /// An error in one part of a file.
    pub(crate) fn at(location: &Location, cause: impl Into<String>) -> Self {
        Self::new(Place::Inside(location.clone()), cause.into())
    }

    /// An error about a whole file or folder.
    pub(crate) fn in_file(path: &Path, cause: impl Into<String>) -> Self {
        Self::new(Place::File(path.to_owned()), cause.into())
    }

    pub(crate) fn io(path: &Path, error: &io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => {
                Self::in_file(path, "no such file or folder").help("check the path")
            }
            _ => Self::in_file(path, format!("it cannot be read: {error}")),
        }
    }

    pub(crate) fn too_large(path: &Path, limit: usize) -> Self {
        Self::in_file(path, format!("the file is over the limit of {} MiB", limit >> 20))
            .help("check that it is the right file, or split it")
    }

    /// The first of some things to be past their limit.
    pub(crate) fn too_many(location: &Location, things: &str, limit: usize) -> Self {
        Self::at(location, format!("there are more than {limit} {things}")).help("remove some")
    }

    fn new(place: Place, cause: String) -> Self {
        Self(Box::new(Details { place, cause, help: None }))
    }

    /// Adds what to do about it.
    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// The file or folder that is at fault.
    pub fn path(&self) -> &Path {
        match &self.0.place {
            Place::File(path) => path,
            Place::Inside(location) => location.file().path(),
        }
    }

    /// The line that is at fault, from 1, unless the whole file is, or it has no lines.
    pub fn line(&self) -> Option<usize> {
        match self.location()?.spot() {
            Spot::Line(line) => Some(line),
            Spot::File | Spot::Object(_) => None,
        }
    }

    fn location(&self) -> Option<&Location> {
        match &self.0.place {
            Place::File(_) => None,
            Place::Inside(location) => Some(location),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.place {
            Place::File(path) => write!(f, "{}", path.display())?,
            Place::Inside(location) if self.line().is_none() => write!(f, "{location}")?,
            Place::Inside(location) => write!(f, "{location}:{}", location.column())?,
        }
        write!(f, ": {}", self.0.cause)?;
        self.0.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

impl std::error::Error for Error {}

impl Diagnostic for Error {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        self.location().filter(|location| is_legible(location)).map(|at| at.file() as _)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let label =
            LabeledSpan::new_primary_with_span(Some("here".into()), self.location()?.span());
        Some(Box::new(iter::once(label)))
    }
}

/// Whether the lines that a report would show are few and short enough to be of use.
fn is_legible(location: &Location) -> bool {
    const MOST_BYTES: usize = 2048;
    let (text, span) = (location.file().content(), location.span());
    let before = text[..span.start].rsplit('\n').take(2);
    let after = text[span.end..].split('\n').take(2);
    before.chain(after).map(str::len).sum::<usize>() + span.len() <= MOST_BYTES
}

impl SourceCode for Text {
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        lines_before: usize,
        lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let found = self.content().read_span(span, lines_before, lines_after)?;
        Ok(Box::new(MietteSpanContents::new_named(
            self.path().display().to_string(),
            found.data(),
            *found.span(),
            found.line(),
            found.column(),
            found.line_count(),
        )))
    }
}

/// Input that is probably a mistake, and how it was read. It displays as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Warning {
    path: PathBuf,
    spot: Spot,
    cause: String,
    /// The unknown function code that it is about.
    pub(crate) function: Option<Function>,
}

impl Warning {
    pub(crate) fn at(location: &Location, cause: impl Into<String>) -> Self {
        Self { spot: location.spot(), ..Self::in_file(location.file().path(), cause) }
    }

    pub(crate) fn in_file(path: &Path, cause: impl Into<String>) -> Self {
        Self { path: path.to_owned(), spot: Spot::File, cause: cause.into(), function: None }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}: {}", self.path.display(), self.spot, self.cause)
    }
}

/// A user's text as a message shows it: in backticks, on one line, and cut short if it is long.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
    let ellipsis = if text.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("`{}{ellipsis}`", String::from_iter(shown))
}

/// The first few of some things and a count of the rest, unless there are none.
pub(crate) fn some_of(things: &BTreeSet<impl fmt::Display>) -> Option<String> {
    const SHOWN: usize = 8;
    let shown = Vec::from_iter(things.iter().take(SHOWN).map(ToString::to_string)).join(", ");
    match things.len() {
        0 => None,
        1..=SHOWN => Some(shown),
        count => Some(format!("{shown} and {} more", count - SHOWN)),
    }
}

#[cfg(test)]
mod tests {
    use miette::{GraphicalReportHandler, GraphicalTheme};

    use super::*;
    use crate::{MapFile, Source};

    #[test]
    fn an_error_is_one_line_and_its_report_shows_the_source() {
        let error = MapFile::parse(&Source::new("m.toml", "seed = 1\nduraton = 2")).unwrap_err();
        assert_eq!(
            error.to_string(),
            "m.toml:2:1: unknown key `duraton` in a map; did you mean `duration`?"
        );

        let mut report = String::new();
        let handler = GraphicalReportHandler::new_themed(GraphicalTheme::none());
        handler.render_report(&mut report, &error).unwrap();
        assert!(report.contains("[m.toml:2:1]") && report.contains("2 | duraton = 2"), "{report}");
    }

    #[test]
    fn a_very_long_line_is_not_shown() {
        let map = format!("duraton = [{}]", "1, ".repeat(1000));
        let error = MapFile::parse(&Source::new("m.toml", map)).unwrap_err();
        assert!(error.line() == Some(1) && error.source_code().is_none());
    }

    #[test]
    fn a_long_list_ends_in_a_count() {
        let first = |count| some_of(&BTreeSet::from_iter(1..=count));
        assert_eq!(first(0), None);
        assert_eq!(first(8).unwrap(), "1, 2, 3, 4, 5, 6, 7, 8");
        assert_eq!(first(11).unwrap(), "1, 2, 3, 4, 5, 6, 7, 8 and 3 more");
    }

    #[test]
    fn quoted_text_stays_short_and_on_one_line() {
        assert_eq!(quote("a\nb"), "`a b`");
        assert_eq!(quote(&"x".repeat(99)), format!("`{}...`", "x".repeat(60)));
    }
}
