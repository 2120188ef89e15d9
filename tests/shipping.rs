//! Archives and installed packs.
