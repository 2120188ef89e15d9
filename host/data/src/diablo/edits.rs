//! The cells that a map lays over rows of `Missiles.txt`. A doubtful one is an error, as it is anywhere in a map.

use std::cell::Cell;
use std::collections::BTreeSet;

use hotcast_diagnostic::quote;

use super::sheet::{self, DiabloTable, Row};
use super::stack::Stack;
use crate::rows::CellEdit;
use crate::suggest::did_you_mean;
use crate::text::Location;
use crate::{Error, Warning};

/// An edit whose row has been found.
pub(super) struct Placed<'a> {
    pub(super) id: u32,
    edit: &'a CellEdit,
    key: String,
    is_read: Cell<bool>,
}

pub(super) fn place<'a>(
    edits: impl Iterator<Item = &'a CellEdit>,
    stack: &Stack<'_>,
) -> Result<Vec<Placed<'a>>, Error> {
    let place = |edit: &'a CellEdit| {
        let name = &edit.row.value;
        let id = stack.id(DiabloTable::Missiles, name).ok_or_else(|| {
            let near =
                did_you_mean(name, stack.rows(DiabloTable::Missiles).iter().map(|row| row.name()));
            Error::at(&edit.row.at, format!("there is no missile {}", quote(name))).help(
                near.unwrap_or_else(|| "load the table that has it, with --data or --pack".into()),
            )
        })?;
        Ok(Placed { id, edit, key: sheet::key(&edit.column.value), is_read: Cell::new(false) })
    };
    edits.map(place).collect()
}

/// What the last of one row's edits to a column says.
pub(super) fn cell<'a>(edits: &[&Placed<'a>], column: &str) -> Option<&'a str> {
    let key = (!edits.is_empty()).then(|| sheet::key(column))?;
    let own = edits.iter().filter(|placed| placed.key == key);
    own.clone().for_each(|placed| placed.is_read.set(true));
    own.map(|placed| placed.edit.value.text()).next_back()
}

/// Refuses an edit that nothing has read, or that reading has complained of.
pub(super) fn check(
    edits: &[Placed<'_>],
    stack: &Stack<'_>,
    warnings: &BTreeSet<Warning>,
) -> Result<(), Error> {
    for Placed { id, edit: CellEdit { column, value, .. }, key, is_read } in edits {
        let row = stack.rows(DiabloTable::Missiles)[*id as usize];
        if !is_read.get() {
            let near = did_you_mean(&column.value, sheet::cells(row.sheet.header().text()));
            let near = near.filter(|_| row.sheet.column(&column.value).is_none());
            return Err(Error::at(
                &column.at,
                format!("Hotcast reads no column {} of a missile", quote(&column.value)),
            )
            .help(near.unwrap_or_else(|| "remove it".into())));
        }
        let about_row = format!("missile {}: ", quote(row.name()));
        let complaint = warnings.iter().map(ToString::to_string).find_map(|warning| {
            let (_, cause) = warning.split_once(&about_row)?;
            cause
                .split('`')
                .skip(1)
                .step_by(2)
                .any(|quoted| sheet::key(quoted) == *key)
                .then(|| cause.to_owned())
        });
        if let Some(cause) = complaint {
            return Err(Error::at(
                value.at(),
                cause.split_once("; ").map_or(&*cause, |(cause, _)| cause),
            ));
        }
    }
    Ok(())
}

/// A missile's row as it is written, with a map's edits.
#[derive(Clone, Debug)]
pub(crate) struct WrittenRow {
    header: Location,
    pub(crate) line: Location,
    edits: Vec<(String, String)>,
}

impl WrittenRow {
    pub(super) fn new(row: Row<'_>, edits: &[&Placed<'_>]) -> Self {
        let edit = |placed: &&Placed<'_>| {
            (placed.edit.column.value.clone(), placed.edit.value.text().to_owned())
        };
        Self {
            header: row.sheet.header().clone(),
            line: row.location(),
            edits: edits.iter().map(edit).collect(),
        }
    }

    /// Each header with its cell, but for the name and comments.
    pub(crate) fn cells(&self) -> Vec<(String, String)> {
        let pairs = sheet::cells(self.header.text())
            .zip(sheet::cells(self.line.text()).chain(std::iter::repeat("")));
        let is_shown = |&(header, _): &(&str, &str)| {
            !sheet::is_comment(header)
                && !["", "missile", "id", "eol"].contains(&sheet::key(header).as_str())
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
