//! The format: a line of headers, then a row to a line, with tabs between the cells.
//!
//! As in the game, quotes never join cells or lines, so a stray one cannot swallow the rows after it.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use hotcast_diagnostic::quote;

use super::Lint;
use crate::text::{Location, Text};
use crate::warning::RowLint;
use crate::{Error, Warning, limits};

/// How many lines may be above the headers.
const TITLE_LINES: usize = 10;

/// One of the four tables. It displays as its file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DiabloTable {
    Missiles,
    Skills,
    States,
    Overlay,
}

impl DiabloTable {
    pub(super) const ALL: [Self; 4] = [Self::Missiles, Self::Skills, Self::States, Self::Overlay];

    /// The table that a file of this name holds, in any case.
    pub(crate) fn of(file_name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|name| name.to_string().eq_ignore_ascii_case(file_name))
    }

    /// What a row is called, which is also the header of the column of names.
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Missiles => "missile",
            Self::Skills => "skill",
            Self::States => "state",
            Self::Overlay => "overlay",
        }
    }

    /// A warning that names the row on `line`, and goes on with `cause`.
    pub(super) fn warning(
        self,
        header: &Location,
        line: &Location,
        lint: Lint,
        cause: impl fmt::Display,
    ) -> Warning {
        let name = cell_under(header.text(), line.text(), self.noun()).unwrap_or_default();
        let mut warning = Warning::at(line, format!("{} {}: {cause}", self.noun(), quote(name)));
        warning.lint = Some(RowLint {
            lint,
            row: name.into(),
            is_accepted: lint.is_accepted(header.text(), line.text()),
        });
        warning
    }
}

impl fmt::Display for DiabloTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}.txt")
    }
}

/// A file, split into rows.
pub(crate) struct TsvSheet {
    pub(super) name: DiabloTable,
    file: Arc<Text>,
    header: Location,
    /// By each header's `key`.
    columns: HashMap<String, usize>,
    /// Where each row is in the file.
    lines: Vec<Range<usize>>,
}

impl TsvSheet {
    pub(crate) fn read(
        name: DiabloTable,
        file: &Arc<Text>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Self, Error> {
        // Spreadsheets pad a file with empty rows, and old editors end it with Ctrl-Z.
        let content = file.content().trim_end_matches(|c: char| c.is_whitespace() || c == '\x1a');
        let lines = Text::split_lines(content).filter(|line| !line.trim_matches(' ').is_empty());
        let is_header = |line: &str| cells(line).any(|cell| key(cell) == name.noun());
        let title = lines.clone().take(TITLE_LINES + 1).position(is_header);
        let mut lines = lines.skip(title.unwrap_or(0));
        let header = lines.next().unwrap_or(content);
        let columns = columns(file, header, warnings);
        let Some(&names) = columns.get(name.noun()) else {
            let cause = match [";", ",", "|"]
                .into_iter()
                .find(|mark| is_header(&header.replace(mark, "\t")))
            {
                Some(mark) => format!("the cells are separated by `{mark}`, not by tabs"),
                None => format!("the table has no `{}` column", name.noun()),
            };
            return Err(Error::at(&file.locate(header), cause)
                .help("keep the line of headers, and save the table as tab-separated text"));
        };

        let width = cells(header).count();
        let (mut rows, mut misread_names) = (Vec::new(), HashSet::new());
        for line in lines.filter(|line| cells(line).nth(names) != Some("Expansion")) {
            let at = file.locate(line);
            if rows.len() == limits::DIABLO_ROWS {
                let cause = format!("the table has more than {} rows", limits::DIABLO_ROWS);
                return Err(Error::at(&at, cause).help("remove some"));
            }
            let row = cells(line).nth(names);
            if let Some((row, warning)) =
                row.and_then(|row| Some((row, file.locate(row).encoding_warning()?)))
            {
                // Links to either would lead to the first.
                if !misread_names.insert(row.to_lowercase()) {
                    let cause =
                        "this is not UTF-8 text, so this name cannot be told from an earlier one";
                    return Err(Error::at(&file.locate(row), cause).help("save the file as UTF-8"));
                }
                warnings.push(warning);
            }
            if let Some(cause) = misfit(line, width) {
                let row = quote(row.unwrap_or_default());
                warnings.push(Warning::at(&at, format!("{} {row} {cause}", name.noun())));
            }
            rows.push(at.span());
        }
        Ok(Self { name, file: Arc::clone(file), header: file.locate(header), columns, lines: rows })
    }

    pub(super) fn header(&self) -> &Location {
        &self.header
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        self.lines.iter().map(|span| Row { sheet: self, line: &self.file.content()[span.clone()] })
    }

    /// The position of a column, in any case.
    pub(super) fn column(&self, header: &str) -> Option<usize> {
        self.columns.get(&key(header)).copied()
    }
}

impl fmt::Debug for TsvSheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({} rows)", self.file.path().display(), self.lines.len())
    }
}

/// A line of a sheet.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) sheet: &'a TsvSheet,
    line: &'a str,
}

impl<'a> Row<'a> {
    pub(super) fn cells(self) -> impl Iterator<Item = &'a str> {
        cells(self.line)
    }

    pub(super) fn name(self) -> &'a str {
        let column = self.sheet.column(self.sheet.name.noun());
        column.and_then(|column| self.cells().nth(column)).unwrap_or_default()
    }

    pub(super) fn location(self) -> Location {
        self.sheet.file.locate(self.line)
    }

    /// A warning that names this row, and goes on with `cause`.
    pub(super) fn warning(self, lint: Lint, cause: impl fmt::Display) -> Warning {
        self.sheet.name.warning(&self.sheet.header, &self.location(), lint, cause)
    }
}

/// What shows that a line is not one whole row of `width` cells.
fn misfit(line: &str, width: usize) -> Option<&'static str> {
    let last = line.rsplit('\t').next()?;
    if cells(line).skip(width).any(|cell| !cell.is_empty()) {
        Some("has more cells than there are headers; look for a stray tab")
    } else if last.starts_with('"')
        && last.matches('"').count() % 2 == 1
        && cells(line).count() < width
    {
        Some("stops inside quotes; take the line break out of that cell")
    } else {
        None
    }
}

/// The columns that are not comments. Of two with one header, the first counts.
fn columns(file: &Arc<Text>, line: &str, warnings: &mut Vec<Warning>) -> HashMap<String, usize> {
    let mut columns = HashMap::new();
    let headers = cells(line).enumerate();
    for (position, header) in headers.filter(|(_, cell)| !cell.is_empty() && !is_comment(cell)) {
        if *columns.entry(key(header)).or_insert(position) != position {
            let cause = format!("two columns are headed {}; the first is read", quote(header));
            warnings.push(Warning::at(&file.locate(header), cause));
        }
    }
    columns
}

/// A header without its case, spaces and underscores.
pub(super) fn key(header: &str) -> String {
    letters(header).collect()
}

fn letters(header: &str) -> impl Iterator<Item = char> {
    header.chars().filter(|&c| !c.is_whitespace() && c != '_').map(|c| c.to_ascii_lowercase())
}

/// Each cell, without the spaces and quotes around it.
pub(super) fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split('\t').map(|cell| cell.trim_matches(|c: char| c.is_whitespace() || c == '"'))
}

/// A line's cell in a column, which may be a comment. It is `None` only if there is no such column.
pub(super) fn cell_under<'a>(headers: &str, line: &'a str, column: &str) -> Option<&'a str> {
    let position = cells(headers).position(|header| letters(header).eq(letters(column)))?;
    Some(cells(line).nth(position).unwrap_or_default())
}

pub(super) fn is_comment(cell: &str) -> bool {
    cell.starts_with('*')
}
