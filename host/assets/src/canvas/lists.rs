//! What a canvas gives a renderer.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Affine3A, Mat4, Vec2, Vec3, Vec4};

use crate::{AssetId, Model, Paint};

/// Where the camera is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Its place in the world.
    pub eye: Vec3,
    /// The unit vector to the right of its picture.
    pub right: Vec3,
    /// The unit vector up its picture.
    pub up: Vec3,
}

/// From the south, on the level.
impl Default for View {
    fn default() -> Self {
        Self { eye: Vec3::NEG_Y * 1000.0, right: Vec3::X, up: Vec3::Z }
    }
}

/// The rows of the matrix that takes a vertex from rest to its pose, within its model.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Joint(pub [[f32; 4]; 3]);

impl From<Affine3A> for Joint {
    fn from(pose: Affine3A) -> Self {
        let [x, y, z, _] = Mat4::from(pose).transpose().to_cols_array_2d();
        Self([x, y, z])
    }
}

/// One layer of one geoset of one instance.
#[derive(Clone, Debug)]
pub struct MeshDraw {
    /// Whose vertices and indices to use.
    pub model: Arc<Model>,
    /// Which of its indices.
    pub indices: Range<u32>,
    /// Where in [`Canvas::joints`](super::Canvas::joints) its vertices' joints count from.
    pub first_joint: u32,
    /// From the posed model to the world.
    pub placement: Affine3A,
    /// How it is drawn.
    pub paint: Paint,
    /// Red, green, blue and opacity, which multiply its texels. Even solid paint fades by this opacity.
    pub color: Vec4,
    /// From a vertex's `uv` to a place in the texture.
    pub uv: Affine2,
    pub(super) order: Order,
}

/// What to sort draws by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Order {
    /// Equal meshes together, each layer after the one beneath it.
    Solid { model: AssetId, geoset: u16, layer: u8, turn: u32 },
    /// From far to near.
    Clear { priority: i32, nearness: i32, turn: u32 },
}

/// A particle's head or tail, or a length of ribbon.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Quad {
    /// Where in the world its picture's top left, bottom left, bottom right and top right are.
    pub corners: [[f32; 3]; 4],
    /// The left, top, right and bottom of that picture in its texture.
    pub uv: [f32; 4],
    /// Red, green, blue and opacity, which multiply its texels.
    pub color: [u8; 4],
}

impl Quad {
    pub(super) fn new(corners: [Vec3; 4], uv: [f32; 4], color: Vec4) -> Self {
        let color = (color * 255.0 + 0.5).to_array().map(|channel| channel as u8);
        Self { corners: corners.map(Into::into), uv, color }
    }
}

/// Quads that are drawn alike.
#[derive(Clone, Debug)]
pub struct Batch {
    /// How.
    pub paint: Paint,
    /// Which of [`Canvas::quads`](super::Canvas::quads).
    pub quads: Range<u32>,
    pub(super) order: Order,
}

/// A square picture to drape over the ground.
#[derive(Clone, Debug)]
pub struct Decal {
    /// How it is drawn.
    pub paint: Paint,
    /// Its centre.
    pub at: Vec2,
    /// The unit vector towards its picture's top.
    pub facing: Vec2,
    /// Half its side.
    pub radius: f32,
    /// The left, top, right and bottom of its picture in its texture.
    pub uv: [f32; 4],
    /// Red, green, blue and opacity, which multiply its texels.
    pub color: Vec4,
}
