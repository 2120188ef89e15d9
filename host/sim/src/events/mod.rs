//! What happens in the world, and who hears of it.

pub(crate) mod happening;
pub(crate) mod script;
pub(crate) mod trace;
