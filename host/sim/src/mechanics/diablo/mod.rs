//! Diablo II's stats and states on units, and access to its missiles.

pub(crate) mod character;
pub(crate) mod shots;
pub(crate) mod states;
