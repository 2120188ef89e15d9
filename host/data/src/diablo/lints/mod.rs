//! Rows that load as written, and are probably not what was meant. None fires on the game's own tables.

mod cells;
mod harmless;
mod name;
mod spawning;
mod stats;

use std::fmt::Display;

use hotcast_model::diablo::Diablo;

pub(crate) use name::Lint;

use super::{WrittenRow, WrittenTables};
use crate::Warning;

/// By file and line, without those that their rows accept.
pub(crate) fn lints(tables: &Diablo, written: &WrittenTables) -> Vec<Warning> {
    let mut findings = Findings::default();
    spawning::check(tables, written, &mut findings);
    harmless::check(tables, written, &mut findings);
    for rows in [&written.missiles, &written.skills, &written.states] {
        cells::check(rows, &mut findings);
    }
    let Findings(mut warnings) = findings;
    warnings.sort();
    warnings.dedup();
    warnings
}

#[derive(Default)]
struct Findings(Vec<Warning>);

impl Findings {
    fn add(&mut self, row: &WrittenRow, lint: Lint, cause: impl Display) {
        self.0.extend(Some(row.warning(lint, cause)).filter(|warning| !warning.is_accepted()));
    }
}
