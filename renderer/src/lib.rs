//! Draws a [`Frame`](hotcast_frame::Frame). It knows no rawcode and decides no outcome.
//!
//! A picture is a function of its [`Scene`] alone. Particles, crackle and poses are worked out from ages
//! and ids rather than stepped, so a pause, a rewind, a loaded save and a [`screenshot`] all show what the
//! unbroken run shows.
//!
//! Each frame fills a few reused lists of instances and draws each with one call, however long it is.
//! Colours are blended as they are displayed, in sRGB, as the art of the games that Hotcast reads expects.

mod bars;
mod batch;
mod camera;
mod color;
mod dice;
mod error;
mod figures;
mod gpu;
mod lightning;
mod looks;
mod marks;
mod pick;
mod pipelines;
mod renderer;
mod screenshot;
mod sprites;
#[cfg(test)]
mod testing;
mod tween;

pub use camera::{Camera, Lens};
pub use color::team_color;
pub use error::Error;
pub use gpu::Gpu;
pub use marks::Mark;
pub use pick::{figure_at, is_actor, units_within};
pub use renderer::{Edges, Renderer, Scene};
pub use screenshot::screenshot;
pub use tween::Tween;
