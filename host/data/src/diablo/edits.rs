//! The cells that a map lays over rows of `Missiles.txt` and `Skills.txt`. A doubtful one is an error, as it is anywhere in a map.

use std::cell::Cell;
use std::collections::BTreeSet;

use hotcast_diagnostic::quote;

use super::sheet::{self, DiabloTable};
use super::stack::Stack;
use crate::rows::CellEdit;
use crate::suggest::did_you_mean;
use crate::{Error, Warning};

/// An edit whose row has been found.
pub(super) struct Placed<'a> {
    pub(super) id: u32,
    edit: &'a CellEdit,
    key: String,
    is_read: Cell<bool>,
}

pub(super) fn place<'a>(
    table: DiabloTable,
    edits: impl Iterator<Item = &'a CellEdit>,
    stack: &Stack<'_>,
) -> Result<Vec<Placed<'a>>, Error> {
    let place = |edit: &'a CellEdit| {
        let name = &edit.row.value;
        let id = stack.id(table, name).ok_or_else(|| {
            let near = did_you_mean(name, stack.rows(table).iter().map(|row| row.name()));
            Error::at(&edit.row.at, format!("there is no {} {}", table.noun(), quote(name))).help(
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
    table: DiabloTable,
    edits: &[Placed<'_>],
    stack: &Stack<'_>,
    warnings: &BTreeSet<Warning>,
) -> Result<(), Error> {
    for Placed { id, edit: CellEdit { column, value, .. }, key, is_read } in edits {
        let row = stack.rows(table)[*id as usize];
        if !is_read.get() {
            let near = did_you_mean(&column.value, sheet::cells(row.sheet.header().text()));
            let near = near.filter(|_| row.sheet.column(&column.value).is_none());
            return Err(Error::at(
                &column.at,
                format!("Hotcast reads no column {} of a {}", quote(&column.value), table.noun()),
            )
            .help(near.unwrap_or_else(|| "remove it".into())));
        }
        let about_row = format!("{} {}: ", table.noun(), quote(row.name()));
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

impl Placed<'_> {
    /// Its header and its cell.
    pub(super) fn written(&self) -> (String, String) {
        (self.edit.column.value.clone(), self.edit.value.text().to_owned())
    }
}
