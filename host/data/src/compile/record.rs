//! A row while layers are being applied to it.

use std::sync::Arc;

use ability_api::Rawcode;

use super::cells::Cells;
use crate::pack::Remap;
use crate::rows::{Column, Entry, Field, Value};
use crate::text::Location;

/// One row.
#[derive(Clone)]
pub(super) struct Record<'a> {
    /// The last entry that defined or edited it, profiles aside.
    pub(super) at: &'a Location,
    pub(super) code: Rawcode,
    pub(super) levels: u32,
    pub(super) cells: Cells<'a>,
    pub(super) description: Option<&'a Arc<[Value]>>,
    /// Whether it was made up for a Warcraft III map, and no TOML has taken it in hand since.
    pub(super) is_stand_in: bool,
    /// A table's fields with all their column groups, of which `cells` has those up to `levels`.
    whole: &'a [Field],
}

impl<'a> Record<'a> {
    /// An empty row with an entry's id for its code.
    pub(super) fn empty(entry: &'a Entry) -> Self {
        Self::blank(&entry.at, entry.id)
    }

    pub(super) fn blank(at: &'a Location, code: Rawcode) -> Self {
        Self {
            at,
            code,
            levels: 1,
            cells: Cells::default(),
            description: None,
            is_stand_in: false,
            whole: &[],
        }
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
        (self.at, self.is_stand_in) = (&entry.at, false);
        self.code = entry.code.unwrap_or(self.code);
        self.levels = entry.levels.unwrap_or_else(|| listed.fold(self.levels, u32::max));
        self.cells.overlay(&entry.fields);
        self.description = entry.description.as_ref().or(self.description);
        // Groups past a row's last level hold leftovers. Without them, that level serves any more.
        if entry.has_spare_levels {
            self.whole = &entry.fields;
            for (column, values) in
                entry.fields.iter().filter(|field| field.1.len() > self.levels as usize)
            {
                self.cells.insert(*column, values[..self.levels as usize].into());
            }
        }
    }

    /// Takes the cells that an entry calls by name, after the rest of it.
    pub(super) fn edit_named(&mut self, entry: &Entry, cells: Vec<(Column, &'a [Value])>) {
        for (column, values) in cells {
            self.levels = entry.levels.unwrap_or(self.levels.max(values.len() as u32));
            self.cells.insert(column, values.into());
        }
    }

    /// Gives it more or fewer levels, as the Object Editor does. That saves only what differs from the
    /// table's column group for a level, so the leftovers come back.
    pub(super) fn set_levels(&mut self, levels: u32) {
        self.levels = levels;
        for values in self.cells.values_mut() {
            // A column may have been moved since.
            if let Some((_, all)) =
                self.whole.iter().find(|(_, all)| all.as_ptr() == values.as_ptr())
            {
                *values = all[..all.len().min(levels as usize)].into();
            }
        }
    }

    /// Brings it from another layout. All the moves happen at once, so two columns can swap.
    pub(super) fn remap(&mut self, remap: &'a Remap) {
        let before = self.cells.clone();
        for step in &remap.moves {
            self.cells.remove(step.from);
            self.cells.remove(step.to);
        }
        for step in &remap.moves {
            if let Some(values) = before.get(step.from) {
                self.cells.insert(step.to, values.clone());
            }
        }
        self.cells.overlay(&remap.sets);
        self.code = remap.code.unwrap_or(self.code);
    }

    /// Takes from `parent` the profile keys that it lacks, among those that are `wanted`.
    pub(super) fn inherit(&mut self, parent: &Self, wanted: impl Fn(Column) -> bool) {
        for (column, values) in parent.cells.iter() {
            let is_lacking = || self.cells.get(column).is_none_or(|own| own[0].is_unset());
            if column.is_in_profiles() && wanted(column) && is_lacking() {
                self.cells.insert(column, values.clone());
            }
        }
    }
}
