//! Draws a [`Frame`](hotcast_frame::Frame). It knows no rawcode and decides no outcome.
//!
//! A picture is a function of its [`Scene`], its [`Artbook`], its [`Wardrobe`] and its [`Terrain`].
//! Particles, crackle and poses are worked out from ages and ids rather than stepped, so a pause, a rewind, a
//! loaded save and a [`Studio`]'s picture all show what the unbroken run shows.
//!
//! A frame is made in two steps. A [`Stage`], which needs no GPU, culls the scene into a few reused lists
//! of instances. A [`Renderer`] draws each list with one call, however long it is, in these passes:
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
mod dice;
mod draw;
mod error;
mod figures;
mod gpu;
mod lens;
mod pick;
mod quality;
mod screenshot;
mod stage;
mod terrain;
#[cfg(test)]
mod testing;
mod tween;
mod vertex;
mod wardrobe;

pub use art::Artbook;
pub use camera::Camera;
pub use color::team_color;
pub use draw::Renderer;
pub use error::Error;
pub use gpu::Gpu;
pub use lens::Lens;
pub use pick::{figure_at, is_actor, units_within};
pub use quality::{Edges, Quality};
pub use screenshot::{Picture, Studio};
pub use stage::{Counts, Mark, Scene, Stage};
pub use terrain::{Terrain, TerrainError};
pub use tween::Tween;
pub use wardrobe::Wardrobe;
