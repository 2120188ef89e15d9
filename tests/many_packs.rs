//! Packs that come and go while a map runs.
