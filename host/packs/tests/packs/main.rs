//! The crate's public API, on real files, real libraries and the real cargo.

mod building;
mod checking;
mod scaffolding;
mod support;
mod watching;
