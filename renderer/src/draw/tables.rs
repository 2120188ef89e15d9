//! What every pass can read: the globals, the terrain's heights, the layers, the emitters and the atlas.

use glam::UVec2;
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::TextureFormat::{R32Float, Rgba32Float};

use super::atlas::Atlas;
use super::binding::{self, Layouts, TEXEL, table};
use crate::art::LayerRow;
use crate::frame_builder::{Emitter, Globals, MOST_EMITTERS};
use crate::{ArtLibrary, FrameBuilder, Gpu, Terrain};

/// As in `particle_motion.wgsl`.
const EMITTERS_PER_ROW: usize = 256;

/// Tables are textures rather than storage buffers, which OpenGL may not offer to vertex shaders.
#[derive(Debug)]
pub(super) struct Tables {
    layout: wgpu::BindGroupLayout,
    globals: wgpu::Buffer,
    heights: wgpu::TextureView,
    corners: wgpu::TextureView,
    layers: wgpu::TextureView,
    emitters: wgpu::TextureView,
    atlas: Atlas,
    sampler: wgpu::Sampler,
    /// `None` when one of the above has been replaced.
    group: Option<wgpu::BindGroup>,
}

impl Tables {
    pub(super) fn new(gpu: &Gpu, layouts: &Layouts, builder: &FrameBuilder) -> Self {
        let sampler = binding::mipmapped(builder.quality, [wgpu::AddressMode::ClampToEdge; 2]);
        let width = EMITTERS_PER_ROW * size_of::<Emitter>() / TEXEL;
        let emitters = UVec2::new(width as u32, (MOST_EMITTERS / EMITTERS_PER_ROW) as u32);
        Self {
            layout: layouts.tables.clone(),
            globals: gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some("globals"),
                size: size_of::<Globals>() as u64,
                usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            }),
            heights: heights(gpu, &builder.terrain),
            corners: corners(gpu, &builder.terrain),
            layers: layers(gpu, &builder.art),
            emitters: table(gpu, "emitters", emitters, Rgba32Float, &[0_u8; 0]),
            atlas: Atlas::new(gpu, &builder.art),
            sampler: gpu.device.create_sampler(&sampler),
            group: None,
        }
    }

    pub(super) fn set_art(&mut self, gpu: &Gpu, art: &ArtLibrary) {
        self.atlas.set_art(gpu, art);
        (self.layers, self.group) = (layers(gpu, art), None);
    }

    pub(super) fn set_terrain(&mut self, gpu: &Gpu, terrain: &Terrain) {
        self.corners = corners(gpu, terrain);
        (self.heights, self.group) = (heights(gpu, terrain), None);
    }

    pub(super) fn upload(&mut self, gpu: &Gpu, builder: &FrameBuilder) {
        gpu.queue.write_buffer(&self.globals, 0, bytemuck::bytes_of(&builder.globals));
        binding::write_rows(&gpu.queue, &self.emitters, builder.emitters(), EMITTERS_PER_ROW);
        self.group.get_or_insert_with(|| {
            let views =
                [&self.heights, &self.layers, &self.emitters, &self.corners, &self.atlas.view];
            let resources = [self.globals.as_entire_binding()]
                .into_iter()
                .chain(views.map(TextureView))
                .chain([Sampler(&self.sampler)]);
            binding::group(&gpu.device, &self.layout, resources)
        });
    }

    pub(super) fn group(&self) -> &wgpu::BindGroup {
        self.group.as_ref().expect("tables are uploaded before they are drawn with")
    }
}

fn heights(gpu: &Gpu, terrain: &Terrain) -> wgpu::TextureView {
    table(gpu, "heights", terrain.0.size, R32Float, &terrain.0.heights)
}

fn corners(gpu: &Gpu, terrain: &Terrain) -> wgpu::TextureView {
    let map_terrain = terrain.0.map_terrain.as_ref();
    let (size, corners) = map_terrain.map_or((UVec2::ONE, &[][..]), |it| (it.size, &it.corners));
    table(gpu, "corners", size, Rgba32Float, corners)
}

fn layers(gpu: &Gpu, art: &ArtLibrary) -> wgpu::TextureView {
    let size = UVec2::new((size_of::<LayerRow>() / TEXEL) as u32, art.0.rows.len() as u32);
    table(gpu, "layers", size, Rgba32Float, &art.0.rows)
}
