//! What a [`Model`](crate::Model) is made of, for those who read one from a file.
//!
//! A model faces along x, with z up. Its frames are milliseconds, and its other times are seconds. A
//! `usize` is a position in one of the lists of [`Parts`].

use std::ops::Range;
use std::sync::Arc;

use glam::{Quat, Vec3};

pub use super::emitters::{Cells, Emitter, Look, Ribbon, SpriteSheet, WeatherEmitter};
pub use super::events::{Event, EventAction, Splat};
pub use super::track::{Interpolation, Key, Track, Value};
use crate::{Blend, Texture, Vertex};

/// A model that has yet to be checked.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    /// What it can play.
    pub sequences: Vec<Sequence>,
    /// Its bones, and everything else that has a place.
    pub nodes: Vec<Node>,
    /// For each joint that vertices follow, the nodes whose mean it is. With none it stays still.
    pub joints: Vec<Vec<usize>>,
    /// The corners of its triangles.
    pub vertices: Vec<Vertex>,
    /// Its triangles.
    pub indices: Vec<u32>,
    /// Its pieces.
    pub geosets: Vec<Geoset>,
    /// What they and its ribbons are painted with.
    pub materials: Vec<Material>,
    /// The pictures of its layers.
    pub images: Vec<Image>,
    /// How those pictures move.
    pub scrolls: Vec<Motion>,
    /// Where other models can be put.
    pub attachments: Vec<Attachment>,
    /// Its sources of particles.
    pub emitters: Vec<Emitter>,
    /// Its trails.
    pub ribbons: Vec<Ribbon>,
    /// Its sounds, splats and spawned models.
    pub events: Vec<Event>,
}

/// One animation.
#[derive(Clone, Debug, Default)]
pub struct Sequence {
    /// Such as `Stand Ready 2`.
    pub name: String,
    /// Its first and last frame.
    pub span: [i32; 2],
    /// Whether it is made to repeat.
    pub loops: bool,
    /// The speed that its feet are animated for, or 0.
    pub speed: f32,
    /// How much less often than its variants it is played.
    pub rarity: f32,
}

/// Something that moves, and takes its children with it.
#[derive(Clone, Debug, Default)]
pub struct Node {
    /// What it moves with.
    pub parent: Option<usize>,
    /// Where it is at rest, and what it turns about.
    pub pivot: Vec3,
    /// How it moves.
    pub motion: Motion,
    /// What it does not take from its parent.
    pub ignores: Ignores,
    /// Whether it turns to the camera.
    pub billboard: Option<Billboard>,
}

/// How a node or a picture moves.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Motion {
    pub translation: Track<Vec3>,
    pub rotation: Track<Quat>,
    pub scale: Track<Vec3>,
}

impl Default for Motion {
    fn default() -> Self {
        Self { translation: Track::default(), rotation: Track::default(), scale: Vec3::ONE.into() }
    }
}

/// The parts of its parent's motion that a node does not follow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Ignores {
    pub translation: bool,
    pub rotation: bool,
    pub scale: bool,
}

/// How a node turns to the camera.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Billboard {
    /// Its x points at the camera, and its z up the picture.
    Free,
    /// It turns about its x, to point its z at the camera.
    AboutX,
    /// It turns about its y, to point its x at the camera.
    AboutY,
    /// It turns about its z, to point its x at the camera.
    AboutZ,
}

/// Triangles that are painted, shown and hidden together.
#[derive(Clone, Debug)]
pub struct Geoset {
    /// Its stretch of [`Parts::indices`].
    pub indices: Range<u32>,
    /// What it is painted with.
    pub material: usize,
    /// Red, green and blue, which multiply its layers'.
    pub color: Track<Vec3>,
    /// Its opacity.
    pub alpha: Track<f32>,
}

/// The layers that a geoset is drawn with.
#[derive(Clone, Debug, Default)]
pub struct Material {
    /// From the bottom up.
    pub layers: Vec<Layer>,
    /// Of things that can be seen through, those with more are drawn later.
    pub priority: i32,
}

/// One textured pass. Its flags are those of a [`Paint`](crate::Paint).
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "they are explained there")]
pub struct Layer {
    /// Which of [`Parts::images`] it shows.
    pub image: Track<u32>,
    /// Which of [`Parts::scrolls`] moves that.
    pub scroll: Option<usize>,
    pub alpha: Track<f32>,
    pub blend: Blend,
    pub lit: bool,
    pub two_sided: bool,
    pub depth_test: bool,
    pub depth_write: bool,
}

/// A picture as a model uses it.
#[derive(Clone, Debug)]
pub struct Image {
    /// Where it comes from.
    pub source: ImageSource,
    /// Whether it repeats, across and down.
    pub wrap: [bool; 2],
}

/// Where a picture comes from. Where there is `None`, a stand-in is drawn.
#[derive(Clone, Debug)]
pub enum ImageSource {
    /// A file.
    File(Option<Arc<Texture>>),
    /// The instance's [`skin`](crate::ModelInstance::skin), or else this.
    Replaceable(Option<Arc<Texture>>),
    /// The team's colour.
    Team,
    /// A pool of light in the team's colour.
    TeamGlow,
}

/// A named place.
#[derive(Clone, Debug)]
pub struct Attachment {
    /// Such as `Hand Left Ref`.
    pub name: String,
    /// Where.
    pub node: usize,
}
