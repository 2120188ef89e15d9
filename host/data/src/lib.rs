//! Files in, plain tables out.
//!
//! Each layer of data is parsed on its own, into a [`PackData`], a [`GameData`] or a [`MapFile`], so
//! saving a file means parsing one layer again. [`compile`] stacks the layers into the
//! [`Tables`](hotcast_model::Tables) that a simulation runs on, and [`MapFile::scenario`] checks a map
//! against them. Every value remembers where it was written, so every [`Error`] can point at it.
//!
//! ```
//! use ability_api::rawcode;
//! use hotcast_data::{MapFile, PackData, Source, compile};
//!
//! let pack = Source::new("spark.toml", "[ability.Aspk]\nCost = 50\nDataA = 10");
//! let map = Source::new("duel.toml", "[ability.Aspk]\nDataA = [20, 30]");
//! let (pack, map) = (PackData::parse(&[pack])?, MapFile::parse(&map)?);
//!
//! let tables = compile(&[&pack], &[], Some(&map))?.tables;
//! let second = tables.abilities.get(rawcode!("Aspk")).unwrap().level(2);
//! assert_eq!((second.cost, second.data[0].number()), (50.0, 30.0));
//! # Ok::<(), hotcast_data::Error>(())
//! ```

#![forbid(unsafe_code)]

pub mod art;
pub mod schema;

mod binary;
mod compile;
mod diablo;
mod document;
mod game;
mod keys;
mod limits;
mod lookup;
mod map;
mod objects;
mod pack;
mod parallel;
mod rows;
mod source;
mod store;
mod suggest;
mod text;
mod w3x;
mod warning;

pub use compile::{Compiled, Legend, Naming, Origin, compile, compile_named};
pub use game::{GameData, Labels};
pub use lookup::Lookup;
pub use map::{Expectation, MapFile, Override, Subject};
pub use pack::PackData;
pub use parallel::both;
pub use source::Source;
pub use text::Layer;
pub use warning::Warning;

/// Input that cannot be used.
pub type Error = hotcast_diagnostic::FileError;
