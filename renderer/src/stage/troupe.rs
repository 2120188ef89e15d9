//! What is drawn with the game's own art. A [`Canvas`] poses the models, and this lays its lists out as
//! `models.wgsl` takes them, in runs that each need one call.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec4};
use hotcast_assets::{Blend, Canvas, Decal, MeshDraw, Model, Paint, Quad, Vertex, View};

use super::List;
use crate::Lens;
use crate::vertex::Attributes;

/// One layer of one geoset of one actor.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Part {
    /// The rows of its placement.
    rows: [[f32; 4]; 3],
    color: [f32; 4],
    /// What moves its texture: two axes and an offset.
    uv: [f32; 6],
    first_joint: u32,
}

impl Attributes for Part {
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
        0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4,
        5 => Float32x2, 6 => Uint32,
    ];
}

impl Attributes for Vertex {
    const STEP: wgpu::VertexStepMode = wgpu::VertexStepMode::Vertex;
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
        8 => Float32x3, 9 => Float32x3, 10 => Float32x2, 11 => Uint16x4, 12 => Unorm8x4,
    ];
}

impl Attributes for Quad {
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3, 4 => Float32x4,
        5 => Unorm8x4,
    ];
}

/// A [`Decal`].
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Splat {
    at: Vec2,
    /// The way from its middle to its top edge.
    top: Vec2,
    uv: [f32; 4],
    color: [f32; 4],
}

impl Attributes for Splat {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4];
}

/// The part of a [`Paint`] that takes a pipeline of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Finish {
    pub(crate) multiplies: bool,
    pub(crate) culls: bool,
    pub(crate) tests_depth: bool,
    pub(crate) writes_depth: bool,
}

impl Finish {
    pub(super) fn of(paint: &Paint) -> Self {
        Self {
            multiplies: matches!(paint.blend, Blend::Modulate | Blend::Modulate2x),
            culls: !paint.two_sided,
            tests_depth: paint.depth_test,
            writes_depth: paint.depth_write,
        }
    }
}

/// Neighbours in a list that are drawn alike.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) list: List,
    pub(crate) instances: Range<u32>,
    pub(crate) paint: Paint,
    /// A model and some of its indices, if the instances are [`Part`]s.
    pub(crate) mesh: Option<(Arc<Model>, Range<u32>)>,
}

#[derive(Debug, Default)]
pub(crate) struct Troupe {
    pub(crate) canvas: Canvas,
    pub(super) parts: Vec<Part>,
    pub(super) splats: Vec<Splat>,
    /// Lengths of textured lightning.
    pub(super) streaks: Vec<Quad>,
    /// Those of each list are in its order.
    pub(crate) runs: Vec<Run>,
}

impl Troupe {
    pub(super) fn begin(&mut self, lens: &Lens) {
        self.canvas.begin(View { eye: lens.eye, right: Lens::RIGHT, up: lens.up });
        self.parts.clear();
        self.splats.clear();
        self.streaks.clear();
        self.runs.clear();
    }

    pub(super) fn streak(&mut self, quad: Quad, paint: &Paint) {
        join(&mut self.runs, List::Streaks, self.streaks.len(), paint, None);
        self.streaks.push(quad);
    }

    /// Lays out all that has been drawn on the canvas.
    pub(super) fn finish(&mut self) {
        self.canvas.finish();
        for mesh in self.canvas.meshes() {
            join(&mut self.runs, List::Parts, self.parts.len(), &mesh.paint, Some(mesh));
            self.parts.push(Part::of(mesh));
        }
        for Decal { paint, at, facing, radius, uv, color } in self.canvas.decals() {
            join(&mut self.runs, List::Splats, self.splats.len(), paint, None);
            let (top, color) = (facing * radius, color.to_array());
            self.splats.push(Splat { at: *at, top, uv: *uv, color });
        }
        self.runs.extend(self.canvas.batches().iter().map(|batch| Run {
            list: List::Quads,
            instances: batch.quads.clone(),
            paint: batch.paint.clone(),
            mesh: None,
        }));
    }
}

/// Adds the instance at a place in a list to the last run, or begins another with it.
fn join(runs: &mut Vec<Run>, list: List, place: usize, paint: &Paint, mesh: Option<&MeshDraw>) {
    let is_alike = |run: &&mut Run| {
        let own = run.mesh.as_ref().map(|(model, indices)| (model.id(), indices));
        run.list == list
            && run.paint == *paint
            && own == mesh.map(|mesh| (mesh.model.id(), &mesh.indices))
    };
    match runs.last_mut().filter(is_alike) {
        Some(run) => run.instances.end += 1,
        None => runs.push(Run {
            list,
            instances: place as u32..place as u32 + 1,
            paint: paint.clone(),
            mesh: mesh.map(|mesh| (Arc::clone(&mesh.model), mesh.indices.clone())),
        }),
    }
}

impl Part {
    fn of(mesh: &MeshDraw) -> Self {
        let placement = Mat4::from(mesh.placement);
        Self {
            rows: [0, 1, 2].map(|row| placement.row(row)).map(Vec4::into),
            color: mesh.color.into(),
            uv: mesh.uv.to_cols_array(),
            first_joint: mesh.first_joint,
        }
    }
}
