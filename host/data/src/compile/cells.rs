//! The cells of one row, by column.

use std::borrow::Cow;

use crate::rows::{Column, Field, Value};

pub(super) type Values<'a> = Cow<'a, [Value]>;

/// The winning values of each column, borrowed from the layers that hold them. None is empty.
///
/// Compiling is mostly looking cells up, so each column has a place of its own and nothing is searched.
#[derive(Clone)]
pub(super) struct Cells<'a> {
    entries: Vec<(Column, Values<'a>)>,
    /// Where in `entries` each column is.
    places: [u8; Column::COUNT],
}

/// The place of a column that a row lacks. It is past any entry.
const NOWHERE: u8 = u8::MAX;
const _: () = assert!(Column::COUNT <= NOWHERE as usize);

impl Default for Cells<'_> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: [NOWHERE; Column::COUNT] }
    }
}

impl<'a> Cells<'a> {
    pub(super) fn get(&self, column: Column) -> Option<&Values<'a>> {
        self.entries.get(usize::from(self.places[column.index()])).map(|(_, values)| values)
    }

    pub(super) fn get_or_insert(
        &mut self,
        column: Column,
        values: impl FnOnce() -> Values<'a>,
    ) -> &mut Values<'a> {
        let place = &mut self.places[column.index()];
        if *place == NOWHERE {
            *place = self.entries.len() as u8;
            self.entries.push((column, values()));
        }
        &mut self.entries[usize::from(*place)].1
    }

    pub(super) fn insert(&mut self, column: Column, values: Values<'a>) {
        *self.get_or_insert(column, Values::default) = values;
    }

    pub(super) fn remove(&mut self, column: Column) {
        let place = std::mem::replace(&mut self.places[column.index()], NOWHERE);
        if place != NOWHERE {
            self.entries.swap_remove(place.into());
            if let Some((moved, _)) = self.entries.get(usize::from(place)) {
                self.places[moved.index()] = place;
            }
        }
    }

    /// Lays `fields` over them.
    pub(super) fn overlay(&mut self, fields: &'a [Field]) {
        self.entries.reserve(fields.len());
        for (column, values) in fields {
            self.insert(*column, values.as_slice().into());
        }
    }

    /// In no particular order.
    pub(super) fn iter(&self) -> impl Iterator<Item = (Column, &Values<'a>)> {
        self.entries.iter().map(|(column, values)| (*column, values))
    }

    pub(super) fn values_mut(&mut self) -> impl Iterator<Item = &mut Values<'a>> {
        self.entries.iter_mut().map(|(_, values)| values)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::rows::Kind;

    #[test]
    fn each_column_keeps_its_own_place_as_others_come_and_go() {
        let columns = BTreeSet::from_iter(Kind::ALL.into_iter().flat_map(Kind::columns));
        let mut cells = Cells::default();
        columns.iter().for_each(|&column| cells.insert(column, Values::default()));
        assert_eq!(cells.iter().count(), columns.len());

        columns.iter().step_by(2).for_each(|&column| cells.remove(column));
        for (number, &column) in columns.iter().enumerate() {
            let found = cells.entries.get(usize::from(cells.places[column.index()]));
            assert_eq!(found.map(|entry| entry.0), (number % 2 == 1).then_some(column));
        }
    }
}
