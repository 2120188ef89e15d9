//! Starting a map, saving and restoring it, and changing its packs or tables.

pub(crate) mod field_changes;
mod populate;
pub(crate) mod retiring;
pub(crate) mod snapshot;
pub(crate) mod swap;
