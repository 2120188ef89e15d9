//! The kinds of finding about a row, by the names with which its `*accept` cell accepts them.

use crate::diablo::sheet;

macro_rules! lints {
    ($($lint:ident $name:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Lint {
            $($lint,)*
        }

        impl Lint {
            pub(super) const NAMES: &[&str] = &[$($name),*];
        }
    };
}

lints! {
    BadCell "bad-cell"
    MissingRow "missing-row"
    RepeatedName "repeated-name"
    UnknownFunction "unknown-function"
    Endless "endless"
    NoClientTwin "no-client-twin"
    NoSubMissile "no-sub-missile"
    NeverHurts "never-hurts"
    TooLarge "too-large"
    MisspeltStat "misspelt-stat"
    IdOutOfPlace "id-out-of-place"
}

impl Lint {
    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Whether the `line` of a table with these `headers` accepts it.
    pub(in crate::diablo) fn is_accepted(self, headers: &str, line: &str) -> bool {
        accepted(headers, line).any(|name| name.eq_ignore_ascii_case(self.name()))
    }
}

/// The names in a line's `*accept` cell.
pub(super) fn accepted<'a>(headers: &str, line: &'a str) -> impl Iterator<Item = &'a str> {
    let cell = sheet::cell_under(headers, line, "*accept").unwrap_or_default();
    cell.split([',', ' ']).filter(|name| !name.is_empty())
}
