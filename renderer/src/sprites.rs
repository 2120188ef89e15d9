//! Soft shapes on quads: every particle, ribbon, ring and decal.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use serde::Deserialize;

use crate::Lens;
use crate::batch::{Attributes, Batch};
use crate::color::Color;

/// The picture on a sprite. `sprites.wgsl` draws them, and numbers them in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Form {
    /// A soft spot.
    #[default]
    Glow,
    /// A spot with a white heart.
    Orb,
    /// A four-pointed twinkle.
    Star,
    /// A soft ring.
    Ring,
    /// A lumpy cloud.
    Puff,
    /// A shaft that fades towards its far end.
    Beam,
    /// A length of lightning, which joins up with the next.
    Ribbon,
    /// A hard-edged, shaded lump.
    Chunk,
    /// A circle of signs.
    Runes,
    /// A round mesh.
    Net,
    /// The letter Z.
    Snore,
    /// Two curved blades.
    Swirl,
    /// A shaft with a head at its near end.
    Arrow,
    /// A crisp, faintly filled circle.
    Circle,
    /// A crisp, dashed circle.
    Dashes,
}

/// How a sprite is coloured.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ink {
    pub(crate) form: Form,
    pub(crate) color: Color,
    pub(crate) opacity: f32,
    /// How much it hides what is behind it: 0 is pure light, and 1 is paint.
    pub(crate) cover: f32,
}

/// A quad, which runs between two ends and spreads to either side of each.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Sprite {
    ends: [Vec3; 2],
    sides: [Vec3; 2],
    color: [u8; 4],
    cover: f32,
    form: u32,
}

impl Attributes for Sprite {
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3,
        4 => Unorm8x4, 5 => Float32, 6 => Uint32,
    ];
}

impl Sprite {
    pub(crate) fn new(ends: [Vec3; 2], sides: [Vec3; 2], ink: Ink) -> Self {
        let color = ink.color.pack(ink.opacity);
        Self { ends, sides, color, cover: ink.cover, form: ink.form as u32 }
    }

    /// A square that faces the camera, turned anticlockwise by `angle`.
    pub(crate) fn facing(lens: &Lens, at: Vec3, radius: f32, angle: f32, ink: Ink) -> Self {
        Self::square(at, [Lens::RIGHT, lens.up], radius, angle, ink)
    }

    /// A level square.
    pub(crate) fn level(at: Vec3, radius: f32, angle: f32, ink: Ink) -> Self {
        Self::square(at, [Vec3::X, Vec3::Y], radius, angle, ink)
    }

    /// A strip between two points, rolled to face the camera.
    pub(crate) fn strip(lens: &Lens, ends: [Vec3; 2], half_width: f32, ink: Ink) -> Self {
        let side = (ends[1] - ends[0]).cross(lens.forward).normalize_or(Lens::RIGHT);
        Self::new(ends, [side * half_width; 2], ink)
    }

    fn square(at: Vec3, [x, y]: [Vec3; 2], radius: f32, angle: f32, ink: Ink) -> Self {
        let turn = Vec2::from_angle(angle) * radius;
        let (side, up) = (x * turn.x + y * turn.y, y * turn.x - x * turn.y);
        Self::new([at - up, at + up], [side; 2], ink)
    }
}

/// One frame's sprites.
#[derive(Debug, Default)]
pub(crate) struct Sprites {
    /// Those on the ground, which figures stand on.
    pub(crate) ground: Batch<Sprite>,
    /// Those in the air, which are in front of figures or behind them.
    pub(crate) air: Batch<Sprite>,
}
