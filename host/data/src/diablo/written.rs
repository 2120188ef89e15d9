//! Rows as text, for the lints and for whoever shows their cells.

use std::fmt::Display;

use super::Lint;
use super::edits::Placed;
use super::sheet::{self, DiabloTable, Row};
use crate::Warning;
use crate::text::Location;

/// Each in the order of its ids.
#[derive(Clone, Debug, Default)]
pub(crate) struct WrittenTables {
    pub(crate) missiles: Vec<WrittenRow>,
    pub(crate) skills: Vec<WrittenRow>,
    pub(crate) states: Vec<WrittenRow>,
}

/// A row as it is written, with a map's edits.
#[derive(Clone, Debug)]
pub(crate) struct WrittenRow {
    pub(super) table: DiabloTable,
    pub(super) header: Location,
    pub(crate) line: Location,
    edits: Vec<(String, String)>,
}

impl WrittenRow {
    pub(super) fn new(row: Row<'_>, edits: &[&Placed<'_>]) -> Self {
        Self {
            table: row.sheet.name,
            header: row.sheet.header().clone(),
            line: row.location(),
            edits: edits.iter().map(|placed| placed.written()).collect(),
        }
    }

    /// One cell, if there is such a column.
    pub(super) fn cell(&self, column: &str) -> Option<&str> {
        let edited =
            self.edits.iter().rfind(|(header, _)| sheet::key(header) == sheet::key(column));
        let edited = edited.map(|(_, cell)| cell.as_str());
        edited.or_else(|| sheet::cell_under(self.header.text(), self.line.text(), column))
    }

    pub(super) fn is_filled(&self, column: &str) -> bool {
        self.cell(column).is_some_and(|cell| !cell.is_empty() && !sheet::is_comment(cell))
    }

    pub(super) fn warning(&self, lint: Lint, cause: impl Display) -> Warning {
        self.table.warning(&self.header, &self.line, lint, cause)
    }

    /// Each header with its cell, but for the name and comments.
    pub(crate) fn cells(&self) -> Vec<(String, String)> {
        let pairs = sheet::cells(self.header.text())
            .zip(sheet::cells(self.line.text()).chain(std::iter::repeat("")));
        let is_shown = |&(header, _): &(&str, &str)| {
            !sheet::is_comment(header)
                && !["", self.table.noun(), "id", "eol"].contains(&sheet::key(header).as_str())
        };
        let mut cells = Vec::from_iter(
            pairs.filter(is_shown).map(|(header, cell)| (header.to_owned(), cell.to_owned())),
        );
        for (column, text) in &self.edits {
            match cells.iter_mut().find(|(header, _)| sheet::key(header) == sheet::key(column)) {
                Some((_, cell)) => cell.clone_from(text),
                None => cells.push((column.clone(), text.clone())),
            }
        }
        cells
    }
}
