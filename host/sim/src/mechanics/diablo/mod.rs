//! Diablo II's stats, skills and states on units, and access to its missiles.

pub(crate) mod character;
pub(crate) mod filters;
pub(crate) mod grants;
pub(crate) mod shots;
pub(crate) mod skills;
pub(crate) mod states;
