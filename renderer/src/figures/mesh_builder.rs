//! Builds flat-shaded meshes from a few solids. A figure faces +x, with its left at +y.

use std::f32::consts::TAU;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};

use crate::vertex::Attributes;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Vertex {
    position: Vec3,
    normal: Vec3,
    /// The point that its limb turns about.
    joint: Vec3,
    color: [u8; 4],
    limb: u16,
    finish: u16,
}

impl Attributes for Vertex {
    const STEP: wgpu::VertexStepMode = wgpu::VertexStepMode::Vertex;
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
        8 => Float32x3, 9 => Float32x3, 10 => Float32x3, 11 => Unorm8x4, 12 => Uint16x2,
    ];
}

/// A part that moves as one. `figures.wgsl` moves them, and numbers them in this order.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Limb {
    /// Does not move at all.
    #[default]
    Fixed,
    /// Breathes, bobs and lunges. The other limbs of a creature move with it.
    Body,
    LeftLeg,
    RightLeg,
    WeaponArm,
    OffArm,
    BowArm,
    Cape,
    Wing,
    Wheel,
    Sling,
    /// Hovers and turns.
    Charm,
    /// Sways in the wind.
    Leaves,
}

/// A surface, with its colour as `0xrrggbb`. `solids.wgsl` numbers the finishes in this order.
#[derive(Clone, Copy, Debug)]
pub(super) enum Paint {
    Matte(u32),
    Metal(u32),
    /// Multiplied by the team's colour.
    Team(u32),
    /// Unlit.
    Light(u32),
}

type Point = [f32; 3];

/// Meshes that share one pair of buffers.
#[derive(Debug, Default)]
pub(super) struct MeshBuilder {
    pub(super) vertices: Vec<Vertex>,
    pub(super) indices: Vec<u32>,
    limb: Limb,
    joint: Vec3,
}

impl MeshBuilder {
    /// Adds a mesh, and gives its indices.
    pub(super) fn mesh(&mut self, build: impl FnOnce(&mut Self)) -> Range<u32> {
        let start = self.indices.len() as u32;
        self.limb(Limb::Fixed, [0.0; 3]);
        build(self);
        start..self.indices.len() as u32
    }

    /// What follows belongs to `limb`, which turns about `joint`.
    pub(super) fn limb(&mut self, limb: Limb, joint: Point) {
        (self.limb, self.joint) = (limb, joint.into());
    }

    pub(super) fn block(&mut self, paint: Paint, centre: Point, size: Point) {
        let (centre, half) = (Vec3::from(centre), Vec3::from(size) / 2.0);
        let ring = |z: f32| {
            [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]
                .map(|(x, y)| centre + half * Vec3::new(x, y, z))
                .to_vec()
        };
        self.loft(paint, &[ring(-1.0), ring(1.0)]);
    }

    /// A tapering prism between two points, each with its radius. A radius of 0 makes a spike.
    pub(super) fn rod(&mut self, paint: Paint, sides: u8, from: (Point, f32), to: (Point, f32)) {
        let axis = (Vec3::from(to.0) - Vec3::from(from.0)).normalize();
        let u = Vec3::Y.cross(axis).normalize_or(Vec3::X);
        let rings = [from, to].map(|(centre, radius)| {
            ring(sides, centre.into(), [u * radius, axis.cross(u) * radius])
        });
        self.loft(paint, &rings);
    }

    /// A faceted ball.
    pub(super) fn ball(&mut self, paint: Paint, sides: u8, centre: Point, [x, y, z]: Point) {
        let rings = [(-1.0, 0.0), (-0.45, 1.0), (0.5, 0.92), (1.0, 0.0)].map(|(level, width)| {
            let centre = Vec3::from(centre) + Vec3::Z * z * level;
            ring(sides, centre, [Vec3::X * x * width, Vec3::Y * y * width])
        });
        self.loft(paint, &rings);
    }

    /// A convex polygon that is seen from both sides.
    pub(super) fn sheet(&mut self, paint: Paint, corners: &[Point]) {
        self.face(paint, corners.iter().copied().map(Vec3::from));
        self.face(paint, corners.iter().rev().copied().map(Vec3::from));
    }

    /// Skins and caps rings that run anticlockwise, seen from beyond the last.
    fn loft(&mut self, paint: Paint, rings: &[Vec<Vec3>]) {
        self.face(paint, rings[0].iter().rev().copied());
        for [low, high] in rings.array_windows() {
            for side in 0..low.len() {
                let next = (side + 1) % low.len();
                self.face(paint, [low[side], low[next], high[next], high[side]]);
            }
        }
        self.face(paint, rings[rings.len() - 1].iter().copied());
    }

    /// A convex polygon whose corners run anticlockwise. One with no area is left out.
    fn face(&mut self, paint: Paint, corners: impl IntoIterator<Item = Vec3>) {
        let mut corners: Vec<Vec3> = corners.into_iter().collect();
        corners.dedup();
        let [a, b, c, ..] = corners[..] else { return };
        let normal = (b - a).cross(c - a).normalize();
        let (finish, rgb) = match paint {
            Paint::Matte(rgb) => (0, rgb),
            Paint::Metal(rgb) => (1, rgb),
            Paint::Team(rgb) => (2, rgb),
            Paint::Light(rgb) => (3, rgb),
        };
        let (color, joint, limb) = ((rgb << 8).to_be_bytes(), self.joint, self.limb as u16);
        let first = self.vertices.len() as u32;
        let fan = (2..corners.len() as u32).flat_map(|last| [0, last - 1, last]);
        self.indices.extend(fan.map(|corner| first + corner));
        let vertex = |position| Vertex { position, normal, joint, color, limb, finish };
        self.vertices.extend(corners.into_iter().map(vertex));
    }
}

fn ring(sides: u8, centre: Vec3, [u, v]: [Vec3; 2]) -> Vec<Vec3> {
    let corner = |side| Vec2::from_angle((f32::from(side) + 0.5) / f32::from(sides) * TAU);
    (0..sides).map(corner).map(|corner| centre + u * corner.x + v * corner.y).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solids_face_outwards() {
        let (mut builder, paint) = (MeshBuilder::default(), Paint::Matte(0));
        builder.block(paint, [0.0; 3], [1.0, 2.0, 3.0]);
        builder.ball(paint, 5, [0.0; 3], [1.0, 2.0, 3.0]);
        builder.rod(paint, 4, ([-1.0, -2.0, 1.0], 1.0), ([1.0, 2.0, -1.0], 0.0));
        builder.rod(paint, 6, ([0.0, 1.0, 0.0], 1.0), ([0.0, -1.0, 0.0], 1.0));
        assert!(builder.vertices.iter().all(|vertex| vertex.normal.dot(vertex.position) > 0.0));
    }
}
