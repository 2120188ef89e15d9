//! Errors that point into a user's file. Every reader of maps, tables, scripts, manifests, art and sounds
//! reports through [`FileError`], so they all print alike.

#![forbid(unsafe_code)]

mod error;
mod excerpt;
mod text;

pub use error::{FileError, Locate, Place};
pub use text::{LineIndex, decode, quote};
