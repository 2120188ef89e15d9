//! Finds, checks, loads, watches, builds, archives and installs ability packs.
//!
//! A pack's code takes these steps on its way into a running map:
//!
//! | Step | Process | |
//! |---|---|---|
//! | [`Location::of`] | front | tells a crate folder from a library or an archive |
//! | [`build`] | front | has cargo turn a crate into a library |
//! | [`Staging::stage`] | front | checks the library and makes a private copy |
//! | [`load`] | worker | opens that copy, for good |
//! | [`arrange`] | front | orders it among the other packs, and settles the codes that they share |
//!
//! A [`Watcher`] repeats the front's steps whenever a file is saved. [`scaffold`] writes a new pack, an
//! [`Archive`] carries one to a player, and a [`Store`] keeps it there.

mod archive;
mod breadcrumb;
mod bundled;
mod cargo;
mod check;
mod draft;
mod error;
pub mod home;
mod layout;
mod loader;
mod location;
mod manifest;
mod order;
mod scaffold;
mod staging;
mod store;
mod target;
mod watch;

pub use archive::{Archive, Binaries, Flaw};
pub use breadcrumb::{Breadcrumb, Crumb};
pub use bundled::{BUNDLED, WARCRAFT, is_bundled};
pub use cargo::{BuildError, Built, Cargo, Profile, build, build_revision, workspace_members};
pub use check::Defect;
pub use draft::replace_file;
pub use error::Error;
pub use layout::{CrateFiles, Medium, OutsideLink};
pub use loader::load;
pub use location::Location;
pub use manifest::{Manifest, api_version};
pub use order::{Candidate, Conflict, Placed, arrange, claims};
pub use scaffold::{Scaffolded, Upgraded, scaffold, upgrade};
pub use staging::{Staged, Staging};
pub use store::{Installed, LockedStore, Store};
pub use target::{InvalidTarget, Target};
pub use watch::{Change, PackId, Watcher};
