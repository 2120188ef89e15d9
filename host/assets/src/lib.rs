//! Models and textures, and how they look at one moment. It opens no file and knows no GPU.
//!
//! A [`Gallery`] finds a [`Model`] by name. An [`Actor`] is that model playing a figure, an effect or a
//! missile of one frame. A [`Canvas`] turns actors into a few flat lists, ready to upload, and
//! [`add_sounds`] says what they can be heard to do.
//!
//! Nothing is stepped. Every pose, particle and splat is worked out from ages and ids, so a pause, a
//! rewind and a loaded save all show what the unbroken run shows.

#![forbid(unsafe_code)]

mod actor;
mod canvas;
mod file;
mod gallery;
mod model;
mod paint;
mod seed;
mod sounds;
mod texture;

pub use actor::{Actor, placement};
pub use canvas::{Batch, Canvas, Decal, Joint, MeshDraw, Quad, View};
pub use file::TomlFile;
pub use gallery::{Gallery, Lightning, Recording, Recordings};
pub use model::{Flaw, Model, Vertex, parts};
pub use paint::{Blend, Paint};
pub use sounds::add_sounds;
pub use texture::{AssetId, Level, Texture};

pub use parts::Fall;
