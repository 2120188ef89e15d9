//! The game's models and textures on the GPU. Each is put there when it is first drawn.

use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use hotcast_assets::{AssetId, Blend, Canvas, Joint, Model, Paint};
use rustc_hash::FxHashMap;
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{AddressMode, BufferUsages, TextureViewDimension};

use super::binding::{self, Layouts};
use crate::frame_builder::Run;
use crate::{FrameBuilder, Gpu};

/// As in `models.wgsl`.
const JOINTS_PER_ROW: usize = 256;

/// `Paint` in `models.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct PaintUniform {
    blend: u32,
    lit: f32,
    solid: f32,
    unused: f32,
}

/// All of a paint that its bind group holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct PaintKey {
    texture: AssetId,
    wrap: [bool; 2],
    blend: u32,
    lit: bool,
    solid: bool,
}

impl PaintKey {
    fn of(paint: &Paint) -> Self {
        let blend = match paint.blend {
            Blend::Opaque => 0,
            Blend::Cutout => 1,
            Blend::Alpha => 2,
            Blend::Add => 3,
            Blend::Modulate => 4,
            Blend::Modulate2x => 5,
        };
        let Paint { wrap, lit, depth_write: solid, .. } = *paint;
        Self { texture: paint.texture.id(), wrap, blend, lit, solid }
    }
}

#[derive(Debug, Default)]
pub(super) struct GpuModels {
    joints: Option<wgpu::TextureView>,
    /// Each model's vertices and indices.
    meshes: FxHashMap<AssetId, [wgpu::Buffer; 2]>,
    textures: FxHashMap<AssetId, wgpu::TextureView>,
    samplers: FxHashMap<[bool; 2], wgpu::Sampler>,
    bind_groups: FxHashMap<PaintKey, wgpu::BindGroup>,
}

impl GpuModels {
    pub(super) fn upload(&mut self, gpu: &Gpu, layouts: &Layouts, builder: &FrameBuilder) {
        if builder.model_batches.runs.is_empty() {
            return;
        }
        let joints = &*self.joints.get_or_insert_with(|| {
            let width = JOINTS_PER_ROW * size_of::<Joint>() / binding::TEXEL;
            let size = UVec2::new(width as u32, (Canvas::MOST_JOINTS / JOINTS_PER_ROW) as u32);
            binding::table(gpu, "joints", size, wgpu::TextureFormat::Rgba32Float, &[0_u8; 0])
        });
        binding::write_rows(
            &gpu.queue,
            joints,
            builder.model_batches.canvas.joints(),
            JOINTS_PER_ROW,
        );

        for Run { paint, mesh, .. } in &builder.model_batches.runs {
            if let Some((model, _)) = mesh {
                self.meshes.entry(model.id()).or_insert_with(|| buffers(gpu, model));
            }
            self.bind_groups.entry(PaintKey::of(paint)).or_insert_with_key(|paint_key| {
                let texture = self.textures.entry(paint_key.texture).or_insert_with(|| {
                    binding::pictures(gpu, &[&paint.texture], TextureViewDimension::D2)
                });
                let sampler = self.samplers.entry(paint_key.wrap).or_insert_with(|| {
                    let mode = |wraps| if wraps { AddressMode::Repeat } else { Default::default() };
                    gpu.device.create_sampler(&binding::mipmapped(
                        builder.quality,
                        paint_key.wrap.map(mode),
                    ))
                });
                let (lit, solid) = (paint_key.lit.into(), paint_key.solid.into());
                let uniform = PaintUniform { blend: paint_key.blend, lit, solid, unused: 0.0 };
                let uniform = buffer(gpu, bytemuck::bytes_of(&uniform), BufferUsages::UNIFORM);
                let resources = [
                    uniform.as_entire_binding(),
                    TextureView(joints),
                    TextureView(texture),
                    Sampler(sampler),
                ];
                binding::group(&gpu.device, &layouts.paint_key, resources)
            });
        }
    }

    /// Binds a run's paint, and its mesh if it has one.
    pub(super) fn bind(&self, pass: &mut wgpu::RenderPass, run: &Run) {
        pass.set_bind_group(binding::OWN_GROUP, &self.bind_groups[&PaintKey::of(&run.paint)], &[]);
        if let Some((model, _)) = &run.mesh {
            let [vertices, indices] = &self.meshes[&model.id()];
            pass.set_vertex_buffer(1, vertices.slice(..));
            pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
        }
    }
}

fn buffers(gpu: &Gpu, model: &Model) -> [wgpu::Buffer; 2] {
    [
        buffer(gpu, bytemuck::cast_slice(model.vertices()), BufferUsages::VERTEX),
        buffer(gpu, bytemuck::cast_slice(model.indices()), BufferUsages::INDEX),
    ]
}

fn buffer(gpu: &Gpu, contents: &[u8], usage: BufferUsages) -> wgpu::Buffer {
    gpu.device.create_buffer_init(&BufferInitDescriptor { label: Some("model"), contents, usage })
}
