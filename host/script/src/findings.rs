//! What a script that compiles still lacks.

use std::collections::BTreeSet;
use std::fmt;

use ability_api::Rawcode;
use hotcast_diagnostic::quote;

use crate::program::{Import, Role};

/// What [`check`](crate::check) found in a map's own code that can run, and in the helpers that this depends on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// What it uses and nothing provides, in order of name.
    pub missing: Vec<Missing>,
    /// The events that it registers and that never come.
    pub unraised_events: Vec<UnraisedEvent>,
    /// The integers in it that are large enough to be ids, however they are written.
    pub ids: BTreeSet<Rawcode>,
}

/// A native, function, variable or type that is not there. It displays as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missing {
    name: String,
    role: Role,
    place: String,
}

impl Missing {
    pub(crate) fn new(import: &Import, place: String) -> Self {
        Self { name: import.name.clone(), role: import.role, place }
    }

    /// What the script calls it.
    pub fn name(&self) -> &str {
        &self.name
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (noun, result) = match self.role {
            Role::Native => ("native", "it does nothing, and returns its type's default"),
            Role::Function => ("function", "it does nothing, and returns its type's default"),
            Role::Variable => ("variable", "it starts as its type's default"),
            Role::Type => ("type", "it accepts any value"),
        };
        write!(f, "{}: the {noun} {} is missing; {result}", self.place, quote(&self.name))
    }
}

/// A registration that will never fire its trigger. It displays as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnraisedEvent {
    unraised: Unraised,
    place: String,
}

/// What a registration that never fires is known by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unraised {
    /// Its event, as it is written.
    Event(String),
    /// The native or helper that makes it.
    Call(String),
}

impl UnraisedEvent {
    pub(crate) fn new(unraised: Unraised, place: String) -> Self {
        Self { unraised, place }
    }
}

impl fmt::Display for UnraisedEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = &self.place;
        match &self.unraised {
            Unraised::Event(name) => write!(f, "{place}: the event {} never comes", quote(name)),
            Unraised::Call(name) => {
                write!(f, "{place}: {} registers an event that never comes", quote(name))
            }
        }
    }
}
