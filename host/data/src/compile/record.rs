//! A row while layers are being applied to it.

use std::collections::BTreeMap;

use ability_api::Rawcode;

use crate::pack::Remap;
use crate::rows::{Column, Entry, Field, Value};
use crate::text::Location;

/// The winning values of each column, borrowed from the layers that hold them. None is an empty slice.
pub(super) type Cells<'a> = BTreeMap<Column, &'a [Value]>;

/// Lays `fields` over `cells`.
pub(super) fn overlay<'a>(cells: &mut Cells<'a>, fields: &'a [Field]) {
    cells.extend(fields.iter().map(|(column, values)| (*column, values.as_slice())));
}

/// One row.
#[derive(Clone)]
pub(super) struct Record<'a> {
    /// The last entry that defined or edited it, profiles aside.
    pub(super) at: &'a Location,
    pub(super) code: Rawcode,
    pub(super) levels: u32,
    pub(super) cells: Cells<'a>,
}

impl<'a> Record<'a> {
    /// An empty row with an entry's id for its code.
    pub(super) fn empty(entry: &'a Entry) -> Self {
        Self { at: &entry.at, code: entry.id, levels: 1, cells: Cells::new() }
    }

    /// A row that holds what an entry says and nothing else.
    pub(super) fn of(entry: &'a Entry) -> Self {
        let mut record = Self::empty(entry);
        record.edit(entry);
        record
    }

    /// Takes what an entry says, and keeps the rest.
    pub(super) fn edit(&mut self, entry: &'a Entry) {
        let per_level = entry.fields.iter().filter(|(_, values)| values.len() > 1);
        let listed = per_level.map(|(_, values)| values.len() as u32);
        self.at = &entry.at;
        self.code = entry.code.unwrap_or(self.code);
        self.levels = entry.levels.unwrap_or_else(|| listed.fold(self.levels, u32::max));
        overlay(&mut self.cells, &entry.fields);
    }

    /// Brings it from another layout. All the moves happen at once, so two columns can swap.
    pub(super) fn remap(&mut self, remap: &'a Remap) {
        let before = self.cells.clone();
        for step in &remap.moves {
            self.cells.remove(&step.from);
            self.cells.remove(&step.to);
        }
        let moved = remap.moves.iter().filter_map(|step| Some((step.to, *before.get(&step.from)?)));
        self.cells.extend(moved);
        overlay(&mut self.cells, &remap.sets);
    }

    /// Takes from `parent` the profile keys that it lacks, among those that are `wanted`.
    pub(super) fn inherit(&mut self, parent: &Self, wanted: impl Fn(Column) -> bool) {
        for (&column, &values) in &parent.cells {
            let is_lacking = || self.cells.get(&column).is_none_or(|own| own[0].is_unset());
            if column.is_in_profiles() && wanted(column) && is_lacking() {
                self.cells.insert(column, values);
            }
        }
    }
}
