//! The whole boundary between the host and a pack.
//!
//! - [`module`]: the functions that a pack offers, and how the host checks and calls them.
//! - [`services`]: the functions that the host offers during a call.
//! - [`hook`]: the code of each method that the host can call.
//! - [`types`] and [`shots`]: the plain values that cross.
//! - [`guard`]: what keeps a panic from crossing.
//!
//! # Obligations
//!
//! - **It only grows.** Services and codes are appended; a struct in [`types`] never changes. A host
//!   therefore loads any pack built against its own or an earlier 1.x, and refuses the rest. The tests
//!   hold it to a baseline of each release.
//! - **What a pack does not know, it leaves alone.** It declines a later hook, reads a later code as its
//!   enum's fallback, and hands back unchanged whatever it did not alter.
//! - **No panic crosses,** in either direction: it would abort the process.
//! - **No address is kept.** State crosses as bytes, and behaviours are known by position, code and
//!   name. Nothing of a replaced library is used again.
//! - **A library is never unloaded,** so its `'static` data really is.
#![allow(unsafe_code)]

pub(crate) mod guard;
pub(crate) mod hook;
pub(crate) mod module;
pub(crate) mod services;
pub(crate) mod shots;
pub(crate) mod types;
