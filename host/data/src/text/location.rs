//! Places in a text.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use ability_api::Rawcode;
use hotcast_diagnostic::{Locate, Place};

use super::{Dialect, Layer, Text};
use crate::{Error, Warning};

/// Where in a file something is. It displays as what follows the file's path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Position {
    File,
    /// From 1.
    Line(usize),
    Object(Rawcode),
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File => Ok(()),
            Self::Line(line) => write!(f, ":{line}"),
            Self::Object(id) => write!(f, " ({id})"),
        }
    }
}

/// A stretch of a file. It displays as the file and its [`Position`].
#[derive(Clone)]
pub(crate) struct Location {
    pub(super) file: Arc<Text>,
    pub(super) span: Range<u32>,
}

impl Location {
    pub(crate) fn file(&self) -> &Text {
        &self.file
    }

    pub(crate) fn layer(&self) -> Layer {
        self.file.layer
    }

    pub(crate) fn dialect(&self) -> Dialect {
        self.file.dialect
    }

    /// Whether it is in one of a Warcraft III map's files.
    pub(crate) fn is_in_warcraft_map(&self) -> bool {
        self.layer() == Layer::Map && self.dialect() != Dialect::Own
    }

    pub(crate) fn position(&self) -> Position {
        if self.dialect() != Dialect::Editor {
            return Position::Line(self.line());
        }
        let line = &self.file.content[self.file.line_index().line_start(self.span().start)..];
        line.get(..4).and_then(Rawcode::new).map_or(Position::File, Position::Object)
    }

    pub(crate) fn span(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }

    /// What is written there.
    pub(crate) fn text(&self) -> &str {
        &self.file.content[self.span()]
    }

    /// A warning if some of what is written there could not be decoded. It is the same for a whole file.
    pub(crate) fn encoding_warning(&self) -> Option<Warning> {
        let is_affected = |_: &usize| self.text().contains(char::REPLACEMENT_CHARACTER);
        let first = self.file.first_undecodable.filter(is_affected)?;
        let cause =
            "this is not UTF-8 text, so some names or paths are misread; save the file as UTF-8";
        Some(Warning::at(&self.file.at(first..first), cause))
    }

    /// Its first line, from 1.
    pub(crate) fn line(&self) -> usize {
        self.file.line_index().line(self.span().start)
    }

    /// The error for the first of some things to be past their limit.
    pub(crate) fn too_many(&self, things: &str, limit: usize) -> Error {
        Error::at(self, format!("there are more than {limit} {things}")).help("remove some")
    }
}

impl Locate for Location {
    fn place(&self) -> Place<'_> {
        let name = (self.dialect() == Dialect::Editor).then(|| self.position().to_string());
        Place {
            path: &self.file.path,
            text: Arc::clone(&self.file.content),
            span: self.span(),
            name,
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file.path.display(), self.position())
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A value, and where it was written.
#[derive(Clone, Debug)]
pub(crate) struct Located<T> {
    pub(crate) value: T,
    pub(crate) at: Location,
}
