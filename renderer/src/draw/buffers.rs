//! Vertices, indices and instances on the GPU.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use wgpu::BufferUsages;
use wgpu::util::{BufferInitDescriptor, DeviceExt};

use crate::figures::Meshes;
use crate::frame_builder::{BLOCK_SIDE, Draw, Geometry, List};
use crate::{FrameBuilder, Gpu};

/// The vertices along each side of a drape, as in `common.wgsl`.
const DRAPE_SIDE: u32 = 13;

#[derive(Debug)]
pub(super) struct Buffers {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    models: Vec<Range<u32>>,
    props: Vec<Range<u32>>,
    block: Range<u32>,
    drape: Range<u32>,
    tile: Range<u32>,
    /// Each keeps its memory from frame to frame.
    lists: FxHashMap<List, wgpu::Buffer>,
}

impl Buffers {
    pub(super) fn new(device: &wgpu::Device) -> Self {
        let Meshes { vertices, mut indices, models, props } = Meshes::builder();
        let block = grid(&mut indices, BLOCK_SIDE + 1, 1);
        let drape = grid(&mut indices, DRAPE_SIDE, 1);
        let tile = grid(&mut indices, DRAPE_SIDE, DRAPE_SIDE - 1);
        let buffer = |contents, usage| {
            let label = Some("meshes");
            device.create_buffer_init(&BufferInitDescriptor { label, contents, usage })
        };
        let vertices = buffer(bytemuck::cast_slice(&vertices), BufferUsages::VERTEX);
        let indices = buffer(bytemuck::cast_slice(&indices), BufferUsages::INDEX);
        Self { vertices, indices, models, props, block, drape, tile, lists: Default::default() }
    }

    pub(super) fn upload(&mut self, gpu: &Gpu, builder: &FrameBuilder) {
        for list in FxHashSet::from_iter(builder.draws.iter().filter_map(|draw| draw.list)) {
            let bytes = builder.list(list).1;
            let size = bytes.len() as u64;
            if self.lists.get(&list).is_none_or(|buffer| buffer.size() < size) {
                let buffer = gpu.device.create_buffer(&wgpu::BufferDescriptor {
                    label: Some("instances"),
                    size: size.next_power_of_two(),
                    usage: BufferUsages::VERTEX | BufferUsages::COPY_DST,
                    mapped_at_creation: false,
                });
                self.lists.insert(list, buffer);
            }
            gpu.queue.write_buffer(&self.lists[&list], 0, bytes);
        }
    }

    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass, draw: &Draw, builder: &FrameBuilder) {
        let (run, mut instances) = (draw.run.map(|run| &builder.model_batches.runs[run]), 0..1);
        if let Some(list) = draw.list {
            let (count, bytes) = builder.list(list);
            let part = run.map_or(0..count, |run| run.instances.clone());
            // OpenGL may be unable to begin at any instance but the first.
            let offset = (bytes.len() / count as usize) as u64 * u64::from(part.start);
            pass.set_vertex_buffer(0, self.lists[&list].slice(offset..));
            instances.end = part.len() as u32;
        }
        if matches!(draw.geometry, Geometry::Model(_) | Geometry::Prop(_)) {
            pass.set_vertex_buffer(1, self.vertices.slice(..));
        }
        let indices = match draw.geometry {
            Geometry::Quad => return pass.draw(0..4, instances),
            Geometry::Loose(vertices) => return pass.draw(0..vertices, instances),
            Geometry::Mesh => {
                let mesh = run.and_then(|run| run.mesh.as_ref());
                return pass.draw_indexed(mesh.map_or(0..0, |mesh| mesh.1.clone()), 0, instances);
            }
            Geometry::Block => &self.block,
            Geometry::Drape => &self.drape,
            Geometry::Tile => &self.tile,
            Geometry::Model(model) => &self.models[model as usize],
            Geometry::Prop(prop) => &self.props[prop as usize],
        };
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(indices.clone(), 0, instances);
    }
}

/// Adds triangles over every `step`th vertex of a square grid whose vertices are numbered row by row.
fn grid(indices: &mut Vec<u32>, side: u32, step: u32) -> Range<u32> {
    let (start, up) = (indices.len() as u32, step * side);
    for y in (0..side - 1).step_by(step as usize) {
        for x in (0..side - 1).step_by(step as usize) {
            indices.extend([0, step, up, up, step, up + step].map(|corner| y * side + x + corner));
        }
    }
    start..indices.len() as u32
}
