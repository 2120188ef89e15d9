//! Units, structures and destructables: one mesh for each shape, posed by `figures.wgsl`.

mod meshes;
mod roster;
mod sculpt;
mod stature;

use std::f32::consts::TAU;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use hotcast_frame::{Figure, Pose, Shape};
use wgpu::util::{BufferInitDescriptor, DeviceExt};

pub(crate) use self::roster::{Roster, RosterIndex};
use self::sculpt::Sculpt;
pub(crate) use self::sculpt::Vertex;
pub(crate) use self::stature::{Attachment, Stature};
use crate::batch::{Attributes, Batch};
use crate::dice::Dice;
use crate::{Gpu, team_color};

/// Every shape, in the order of its declaration.
pub(crate) const SHAPES: [Shape; 10] = {
    use Shape::*;
    [Soldier, Archer, Hero, Beast, Machine, Flyer, Ward, Structure, Tree, Rock]
};

pub(crate) fn is_alive(figure: &Figure) -> bool {
    !matches!(figure.pose, Pose::Death | Pose::Decay)
}

/// How a shape dies. `figures.wgsl` numbers these in the same order.
#[derive(Clone, Copy)]
enum Fall {
    Backwards,
    Sideways,
    Crumble,
}

/// One figure, as the shader takes it.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Instance {
    at: Vec3,
    scale: f32,
    facing: Vec2,
    pose_time: f32,
    /// From 0 to 1; keeps a crowd from moving as one.
    quirk: f32,
    /// Its colour, and whether it is solid.
    team: [u8; 4],
    pose: u16,
    fall: u16,
}

impl Attributes for Instance {
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32, 2 => Float32x2, 3 => Float32, 4 => Float32,
        5 => Unorm8x4, 6 => Uint16x2,
    ];
}

/// The leaves of trees, which take the place of a team's colour.
const FOLIAGE: [[u8; 3]; 5] =
    [[44, 112, 66], [58, 128, 62], [36, 98, 72], [80, 138, 58], [50, 118, 78]];

impl Instance {
    fn new(figure: &Figure, stature: Stature) -> Self {
        let mut dice = Dice::new(figure.id.0);
        let quirk = dice.unit();
        let ([red, green, blue], facing) = match figure.shape {
            Shape::Tree | Shape::Rock => (
                FOLIAGE[(dice.unit() * FOLIAGE.len() as f32) as usize],
                Vec2::from_angle(dice.unit() * TAU),
            ),
            _ => (team_color(figure.team), figure.facing),
        };
        // Trees are planted on a grid, which a wood should not show.
        let stray = if figure.shape == Shape::Tree { 22.0 } else { 0.0 };
        let fall = match figure.shape {
            Shape::Soldier | Shape::Archer | Shape::Hero | Shape::Ward => Fall::Backwards,
            Shape::Beast | Shape::Tree => Fall::Sideways,
            Shape::Machine | Shape::Flyer | Shape::Structure | Shape::Rock => Fall::Crumble,
        };
        Self {
            at: figure.at + Vec3::new(dice.signed(), dice.signed(), 0.0) * stray,
            scale: stature.scale,
            facing,
            pose_time: figure.pose_time,
            quirk,
            team: [red, green, blue, if figure.veiled { 0 } else { 255 }],
            pose: figure.pose as u16,
            fall: fall as u16,
        }
    }
}

/// The meshes, and the figures that use each in this frame.
#[derive(Debug)]
pub(crate) struct Figures {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    crowds: [Crowd; SHAPES.len()],
}

#[derive(Debug)]
struct Crowd {
    mesh: Range<u32>,
    instances: Batch<Instance>,
}

impl Figures {
    pub(crate) fn new(device: &wgpu::Device) -> Self {
        let mut sculpt = Sculpt::default();
        let crowds = SHAPES.map(|shape| Crowd {
            mesh: sculpt.mesh(|sculpt| meshes::sculpt(shape, sculpt)),
            instances: Batch::default(),
        });
        let buffer = |contents, usage| {
            let label = Some("figure meshes");
            device.create_buffer_init(&BufferInitDescriptor { label, contents, usage })
        };
        Self {
            vertices: buffer(bytemuck::cast_slice(&sculpt.vertices), wgpu::BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&sculpt.indices), wgpu::BufferUsages::INDEX),
            crowds,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.crowds.iter_mut().for_each(|crowd| crowd.instances.clear());
    }

    pub(crate) fn push(&mut self, figure: &Figure, stature: Stature) {
        self.crowds[figure.shape as usize].instances.push(Instance::new(figure, stature));
    }

    pub(crate) fn upload(&mut self, gpu: &Gpu) {
        self.crowds.iter_mut().for_each(|crowd| crowd.instances.upload(gpu));
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass) {
        pass.set_vertex_buffer(1, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        for crowd in &self.crowds {
            if let Some(instances) = crowd.instances.bind(pass) {
                pass.draw_indexed(crowd.mesh.clone(), 0, instances);
            }
        }
    }
}
