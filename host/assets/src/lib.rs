//! Models and textures, and how they look at one moment. It opens no file and knows no GPU.
//!
//! An [`AssetSource`] finds a [`Model`] by name. A [`ModelInstance`] is that model, placed and animated as a
//! figure, an effect or a missile of one frame. A [`Canvas`] turns instances into a few flat lists, ready to
//! upload, and [`add_sounds`] lists the sounds that they make.
//!
//! Nothing is stepped. Every pose, particle and splat is worked out from ages and ids, so a pause, a
//! rewind and a loaded save all show what the unbroken run shows.

#![forbid(unsafe_code)]

mod asset_source;
mod canvas;
mod file;
mod instance;
mod model;
mod paint;
mod seed;
mod sounds;
mod texture;

pub use asset_source::{AssetSource, Lightning, Recording, Recordings};
pub use canvas::{Batch, Canvas, Decal, Joint, MeshDraw, Quad, View};
pub use file::TomlFile;
pub use instance::{ModelInstance, placement};
pub use model::{InvalidModel, Model, Vertex, parts};
pub use paint::{Blend, Paint};
pub use sounds::add_sounds;
pub use texture::{AssetId, Level, Texture};

pub use parts::WeatherEmitter;
