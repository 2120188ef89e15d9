//! Draws a [`Frame`](hotcast_frame::Frame). It knows no rawcode and decides no outcome.
//!
//! A picture is a function of its [`Scene`], its [`ArtLibrary`], its [`ModelCache`] and its [`Terrain`].
//! Particles, crackle and poses are worked out from ages and ids rather than stepped, so a pause, a rewind, a
//! loaded save and an [`OffscreenRenderer`]'s picture all show what the unbroken run shows.
//!
//! A frame is made in two steps. A [`FrameBuilder`], which needs no GPU, culls the scene into a few reused
//! lists of instances. A [`Renderer`] draws each list with one call, however long it is, in these passes:
//!
//! 1. Three small *charts* of the ground in view, seen from above: its relief, its zones, and the light and
//!    sight on it. Every later shader reads them, so a light or a pulse costs one quad however much it
//!    touches.
//! 2. The sun's shadow map.
//! 3. The world. Vertex shaders pose the figures and place the particles. The game's own models are posed
//!    by `hotcast-assets`, and only skinned here.
//! 4. Glow, and then the bars over units' heads.
//!
//! Colours are blended as they are displayed, in sRGB, as the art of the games that Hotcast reads expects.

#![forbid(unsafe_code)]

mod art;
mod camera;
mod color;
mod draw;
mod error;
mod figures;
mod frame_builder;
mod gpu;
mod model_cache;
mod pick;
mod projection;
mod quality;
mod rng;
mod screenshot;
mod terrain;
#[cfg(test)]
mod testing;
mod tween;
mod vertex;

pub use art::ArtLibrary;
pub use camera::Camera;
pub use color::team_color;
pub use draw::Renderer;
pub use error::Error;
pub use frame_builder::{Counts, FrameBuilder, Mark, Scene};
pub use gpu::Gpu;
pub use model_cache::ModelCache;
pub use pick::{figure_at, is_live_unit, units_within};
pub use projection::Projection;
pub use quality::{Edges, Quality};
pub use screenshot::{OffscreenRenderer, Picture};
pub use terrain::{Terrain, TerrainError};
pub use tween::Tween;
