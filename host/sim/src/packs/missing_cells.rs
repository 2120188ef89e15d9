//! Telling an author that an ability does nothing because its row lacks a cell.
//!
//! A missing cell reads as 0, which is often what is meant. So it is reported only when a call that read it then asks
//! for nothing: no damage, an area of no size, modifiers that are all 0, or a cast with no action in it.

use ability_api::Rawcode;
use ability_api::host::Hook;
use hotcast_model::{ColumnSet, LevelColumn};

use super::Call;
use crate::Sim;

#[derive(Default)]
pub(crate) struct MissingCells {
    /// Those that the call has read from its own row.
    pub(crate) read: ColumnSet,
    has_acted: bool,
    has_asked_for_nothing: bool,
}

impl MissingCells {
    /// Notes that the call has asked for a change to the world.
    #[inline]
    pub(crate) fn note_action(&mut self) {
        self.has_acted = true;
    }

    /// Notes an action, or a search, that has no effect at all if it `is_zero`.
    #[inline]
    pub(crate) fn note_zero(&mut self, is_zero: bool) {
        self.has_acted = true;
        self.has_asked_for_nothing |= is_zero;
    }
}

impl Call<'_> {
    /// Runs as the call returns.
    #[inline]
    pub(super) fn report_missing_cells(&mut self) {
        let MissingCells { read, has_acted, has_asked_for_nothing } = self.missing;
        let should_act = matches!(self.request.hook, Hook::Cast | Hook::Land);
        if !read.is_empty() && (has_asked_for_nothing || (should_act && !has_acted)) {
            let alias = self.request.origin.alias;
            read.iter().for_each(|column| self.sim.warn_of_missing_cell(alias, column));
        }
    }
}

impl Sim {
    #[cold]
    pub(crate) fn warn_of_missing_cell(&mut self, alias: Rawcode, column: LevelColumn) {
        let handlers =
            self.rules.code_of(alias).into_iter().flat_map(|code| {
                self.packs.ability(code).into_iter().chain(self.packs.passive(code))
            });
        let declared = handlers
            .flat_map(|handler| &self.packs.export(handler).columns)
            .find(|declared| LevelColumn::from_code(declared.column) == Some(column));
        if declared.is_some_and(|declared| declared.is_optional) {
            return;
        }
        let quoted = column.quoted(declared.map(|declared| declared.name.as_str()));
        self.warn_of_name(&format!("{alias}.{column}"), || {
            format!("the row of the ability {alias} has no {quoted}, so what depends on that does nothing; give it one")
        });
    }
}
