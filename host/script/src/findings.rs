//! What a script that compiles still lacks.

use std::fmt;

use hotcast_diagnostic::quote;

use crate::program::{Import, Role};

/// What [`check`](crate::check) found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// What the script can reach and nothing provides, in order of name.
    pub missing: Vec<Missing>,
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
