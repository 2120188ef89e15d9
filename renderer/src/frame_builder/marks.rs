//! What the window draws on the ground to show what the player is doing.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;
use hotcast_frame::Id;

use super::Context;
use crate::color::Color;
use crate::vertex::Attributes;

const FRIENDLY: Color = Color::hex(0x6dff7a);
const HOSTILE: Color = Color::hex(0xff5a48);
const HOVERED: Color = Color::hex(0xfff0b0);
const MAGIC: Color = Color::hex(0x8fd4ff);

/// A marker on the ground, which is part of the interface and not of the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// A ring under a selected figure.
    Selected(Id),
    /// A ring under the figure that a click would reach.
    Hovered(Id),
    /// How far a figure can cast.
    Range {
        /// The caster.
        of: Id,
        /// The distance from its edge.
        range: f32,
    },
    /// What a spell would cover.
    Area {
        /// Its centre.
        at: Vec2,
        /// Its radius.
        radius: f32,
    },
    /// Rings that close on where an order was given.
    Order {
        /// The place.
        at: Vec2,
        /// Whether the order was to attack.
        hostile: bool,
        /// How far they have closed, from 0 to 1.
        progress: f32,
    },
}

/// A circle that is draped over the ground.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Circle {
    at: Vec2,
    radius: f32,
    /// 1 for a dashed outline, and 0 for a solid outline with a faint fill.
    dashed: f32,
    color: [u8; 4],
}

impl Attributes for Circle {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x4, 1 => Unorm8x4];
}

impl Mark {
    pub(super) fn gather(self, cx: &Context, circles: &mut Vec<Circle>) {
        let dashed = matches!(self, Self::Range { .. }).into();
        let mut circle = |at, radius, color: Color, opacity| {
            circles.push(Circle { at, radius, dashed, color: color.pack(opacity) });
        };
        match self {
            Self::Selected(id) | Self::Hovered(id) => {
                let Some((_, figure, metrics)) = cx.figure(id) else { return };
                let (color, scale) =
                    if self == Self::Selected(id) { (FRIENDLY, 1.25) } else { (HOVERED, 1.45) };
                circle(figure.at.truncate(), metrics.girth * scale, color, 0.95);
            }
            Self::Range { of, range } => {
                let Some((_, caster, _)) = cx.figure(of) else { return };
                circle(caster.at.truncate(), caster.radius + range, MAGIC, 0.8);
            }
            Self::Area { at, radius } => circle(at, radius, MAGIC, 0.9),
            Self::Order { at, hostile, progress } => {
                let (color, left) = (if hostile { HOSTILE } else { FRIENDLY }, 1.0 - progress);
                for radius in [28.0, 56.0] {
                    circle(at, 6.0 + radius * left, color, left.sqrt());
                }
            }
        }
    }
}
