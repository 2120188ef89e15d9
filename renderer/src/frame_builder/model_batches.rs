//! Batches of the game's own models. A [`Canvas`] poses the models, and this converts its lists to the layout
//! of `models.wgsl`, grouped into runs of one draw call each.

use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec2, Vec4};
use hotcast_assets::{Blend, Canvas, Decal, MeshDraw, Model, Paint, Quad, Vertex, View};

use super::List;
use crate::Projection;
use crate::vertex::Attributes;

/// One layer of one geoset of one model instance.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Part {
    /// The rows of its placement.
    rows: [[f32; 4]; 3],
    color: [f32; 4],
    /// Its texture transform: two axes and an offset.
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
    /// The offset from its centre to its top edge.
    top: Vec2,
    uv: [f32; 4],
    color: [f32; 4],
}

impl Attributes for Splat {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x4, 2 => Float32x4];
}

/// The settings of a [`Paint`] that need a separate pipeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PipelineFlags {
    pub(crate) multiplies: bool,
    pub(crate) culls: bool,
    pub(crate) tests_depth: bool,
    pub(crate) writes_depth: bool,
}

impl PipelineFlags {
    pub(super) fn of(paint: &Paint) -> Self {
        Self {
            multiplies: matches!(paint.blend, Blend::Modulate | Blend::Modulate2x),
            culls: !paint.two_sided,
            tests_depth: paint.depth_test,
            writes_depth: paint.depth_write,
        }
    }
}

/// Consecutive instances that share a paint and a mesh, and so one draw call.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) list: List,
    pub(crate) instances: Range<u32>,
    pub(crate) paint: Paint,
    /// A model and some of its indices, if the instances are [`Part`]s.
    pub(crate) mesh: Option<(Arc<Model>, Range<u32>)>,
}

#[derive(Debug, Default)]
pub(crate) struct ModelBatches {
    pub(crate) canvas: Canvas,
    pub(super) parts: Vec<Part>,
    pub(super) splats: Vec<Splat>,
    /// Lengths of textured lightning.
    pub(super) streaks: Vec<Quad>,
    /// The runs of all lists. Those of one list are in drawing order.
    pub(crate) runs: Vec<Run>,
}

impl ModelBatches {
    pub(super) fn begin(&mut self, projection: &Projection) {
        self.canvas.begin(View {
            eye: projection.eye,
            right: Projection::RIGHT,
            up: projection.up,
        });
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

/// Extends the last run with the instance at index `place`, or starts a new run if it cannot share the call.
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
