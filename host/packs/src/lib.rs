//! Finds, checks, loads, watches and builds ability packs.
//!
//! A pack's code takes these steps on its way into a running map:
//!
//! | Step | Process | |
//! |---|---|---|
//! | [`Location::of`] | front | tells a crate folder from a library file |
//! | [`build`] | front | has cargo turn a crate into a library |
//! | [`Staging::stage`] | front | checks the library and makes a private copy |
//! | [`load`] | worker | opens that copy, for good |
//!
//! A [`Watcher`] repeats the front's steps whenever a file is saved. [`scaffold`] writes a new pack.

mod breadcrumb;
mod cargo;
mod check;
mod error;
mod layout;
mod loader;
mod location;
mod manifest;
mod scaffold;
mod staging;
mod watch;

pub use breadcrumb::{Breadcrumb, Crumb};
pub use cargo::{BuildError, Built, Cargo, build};
pub use check::Defect;
pub use error::Error;
pub use layout::{CrateFiles, Medium};
pub use loader::load;
pub use location::Location;
pub use manifest::Manifest;
pub use scaffold::{Scaffolded, scaffold};
pub use staging::{Staged, Staging};
pub use watch::{Change, PackId, Watcher};
