//! Input that is odd but can be used.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

use hotcast_diagnostic::quote;
use hotcast_model::diablo::Function;

use crate::diablo::Lint;
use crate::text::{Location, Position};
use crate::{Error, limits};

/// Input that is probably a mistake, and how it was read. It displays as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Warning {
    path: PathBuf,
    position: Position,
    cause: String,
    /// The unknown function code that it is about.
    pub(crate) function: Option<Function>,
    pub(crate) lint: Option<RowLint>,
}

/// What a warning about a row of Diablo II's has besides.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RowLint {
    pub(crate) lint: Lint,
    /// The row's name.
    pub(crate) row: String,
    /// Whether its `*accept` cell names the lint.
    pub(crate) is_accepted: bool,
}

impl Warning {
    pub(crate) fn at(location: &Location, cause: impl Into<String>) -> Self {
        Self { position: location.position(), ..Self::in_file(location.file().path(), cause) }
    }

    pub(crate) fn in_file(path: &Path, cause: impl Into<String>) -> Self {
        Self {
            path: path.to_owned(),
            position: Position::File,
            cause: cause.into(),
            function: None,
            lint: None,
        }
    }

    /// The name with which its row's `*accept` cell would accept it, if it is about a row of Diablo II's.
    pub fn lint(&self) -> Option<&'static str> {
        self.lint.as_ref().map(|it| it.lint.name())
    }

    pub(crate) fn is_accepted(&self) -> bool {
        self.lint.as_ref().is_some_and(|it| it.is_accepted)
    }

    /// Whether it is about the line or the object that is there.
    pub(crate) fn is_at(&self, location: &Location) -> bool {
        self.path == location.file().path() && self.position == location.position()
    }

    pub(crate) fn mentions(&self, word: &str) -> bool {
        self.cause.contains(word)
    }
}

/// The same, but with one warning for each unknown function code: that of its first row, which names the others.
pub(crate) fn grouped(warnings: &[Warning]) -> Vec<Warning> {
    let mut later_rows = BTreeMap::<Function, BTreeSet<String>>::new();
    let mut firsts = Vec::new();
    for warning in warnings {
        match warning.function.zip(warning.lint.as_ref()) {
            Some((function, lint)) if let Some(rows) = later_rows.get_mut(&function) => {
                rows.insert(quote(&lint.row).to_string());
            }
            _ => {
                later_rows.extend(warning.function.map(|function| (function, BTreeSet::new())));
                firsts.push(warning.clone());
            }
        }
    }
    for first in &mut firsts {
        if let Some(rows) = first.function.and_then(|function| some_of(&later_rows[&function])) {
            first.cause += &format!("; so it is in {rows}");
        }
    }
    firsts
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}: {}", self.path.display(), self.position, self.cause)
    }
}

/// Damage at one place in a file, which reading could pass over.
pub(crate) struct Damage {
    pub(crate) at: Location,
    pub(crate) cause: String,
    /// How to mend it.
    pub(crate) help: &'static str,
}

impl Damage {
    /// Warns of it, and of how it is `treated`.
    pub(crate) fn warn(self, treated: &str, warnings: &mut Vec<Warning>) {
        if warnings.len() < limits::COLLECTED_WARNINGS {
            warnings.push(Warning::at(&self.at, format!("{}; {treated}", self.cause)));
        }
    }

    /// Refuses it, unless it is in a Warcraft III map. That only gets a warning, since released maps are
    /// played with such damage, and those who open one seldom can mend it.
    pub(crate) fn refuse_outside_maps(
        self,
        treated: &str,
        warnings: &mut Vec<Warning>,
    ) -> Result<(), Error> {
        if !self.at.is_in_warcraft_map() {
            return Err(Error::at(&self.at, self.cause).help(self.help));
        }
        self.warn(treated, warnings);
        Ok(())
    }
}

/// The first few of some things and a count of the rest, unless there are none.
pub(crate) fn some_of(things: &BTreeSet<impl fmt::Display>) -> Option<String> {
    const SHOWN: usize = 8;
    let shown = Vec::from_iter(things.iter().take(SHOWN).map(ToString::to_string)).join(", ");
    match things.len() {
        0 => None,
        1..=SHOWN => Some(shown),
        count => Some(format!("{shown} and {} more", count - SHOWN)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_ends_in_a_count() {
        let first = |count| some_of(&BTreeSet::from_iter(1..=count));
        assert_eq!(first(0), None);
        assert_eq!(first(8).unwrap(), "1, 2, 3, 4, 5, 6, 7, 8");
        assert_eq!(first(11).unwrap(), "1, 2, 3, 4, 5, 6, 7, 8 and 3 more");
    }
}
