//! The crate's public API, on real files, real libraries and the real cargo.

mod archives;
mod building;
mod checking;
mod freshness;
mod ordering;
mod refusals;
mod scaffolding;
mod storing;
mod support;
mod watching;
