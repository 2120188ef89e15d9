//! The bind groups that `common.wgsl` declares, and the making of what goes in them.

use bytemuck::Pod;
use glam::UVec2;
use hotcast_assets::Texture;
use wgpu::util::DeviceExt;
use wgpu::{BindingResource, BindingType, SamplerBindingType, TextureSampleType};

use crate::frame_builder::{Pass, Program};
use crate::{Gpu, Quality};

/// The bytes in a texel of a table.
pub(super) const TEXEL: usize = size_of::<[f32; 4]>();
/// The place of a group that only some programs bind.
pub(super) const OWN_GROUP: u32 = 3;

pub(super) const SMOOTH_TEXTURE: BindingType =
    sampled(TextureSampleType::Float { filterable: true });
pub(super) const SAMPLER: BindingType = BindingType::Sampler(SamplerBindingType::Filtering);
const TABLE: BindingType = sampled(TextureSampleType::Float { filterable: false });
const UNIFORM: BindingType = BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};

const fn sampled(sample_type: TextureSampleType) -> BindingType {
    let view_dimension = wgpu::TextureViewDimension::D2;
    BindingType::Texture { sample_type, view_dimension, multisampled: false }
}

#[derive(Debug)]
pub(super) struct Layouts {
    pub(super) tables: wgpu::BindGroupLayout,
    pub(super) charts: wgpu::BindGroupLayout,
    pub(super) shadow: wgpu::BindGroupLayout,
    pub(super) map_terrain: wgpu::BindGroupLayout,
    pub(super) paint_key: wgpu::BindGroupLayout,
}

impl Layouts {
    pub(super) fn new(device: &wgpu::Device) -> Self {
        let comparison = BindingType::Sampler(SamplerBindingType::Comparison);
        let swatches = BindingType::Texture {
            sample_type: TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2Array,
            multisampled: false,
        };
        Self {
            paint_key: layout(device, &[UNIFORM, TABLE, SMOOTH_TEXTURE, SAMPLER]),
            map_terrain: layout(device, &[SMOOTH_TEXTURE, TABLE, swatches, SAMPLER]),
            tables: layout(device, &[UNIFORM, TABLE, TABLE, TABLE, TABLE, SMOOTH_TEXTURE, SAMPLER]),
            charts: layout(device, &[SMOOTH_TEXTURE, SMOOTH_TEXTURE, SMOOTH_TEXTURE, SAMPLER]),
            shadow: layout(device, &[sampled(TextureSampleType::Depth), comparison]),
        }
    }

    /// Those of a program's groups: its pass's, and then its own in the last place.
    pub(super) fn of(&self, program: Program) -> Vec<Option<&wgpu::BindGroupLayout>> {
        let mut groups = vec![Some(&self.tables), Some(&self.charts), Some(&self.shadow)];
        groups.truncate(Self::groups_of(program.pass()));
        let own = match program {
            Program::Land { .. } | Program::Lake => &self.map_terrain,
            Program::PartShadow | Program::Part(_) => &self.paint_key,
            Program::Splat { .. } | Program::Quad { .. } => &self.paint_key,
            _ => return groups,
        };
        groups.resize(OWN_GROUP as usize, None);
        groups.push(Some(own));
        groups
    }

    /// How many of the groups a pass binds: only what earlier passes have drawn.
    pub(super) fn groups_of(pass: Pass) -> usize {
        match pass {
            Pass::Relief | Pass::Zones | Pass::Light | Pass::Overlay => 1,
            Pass::Shadow => 2,
            Pass::World => 3,
        }
    }
}

pub(super) fn layout(device: &wgpu::Device, types: &[BindingType]) -> wgpu::BindGroupLayout {
    let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
    let entry =
        |(binding, &ty)| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
    let entries = &Vec::from_iter((0..).zip(types).map(entry));
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries })
}

pub(super) fn group<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entry = |(binding, resource)| wgpu::BindGroupEntry { binding, resource };
    let entries = &Vec::from_iter((0..).zip(resources).map(entry));
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries })
}

/// A sampler that blends neighbouring texels.
pub(super) fn smooth() -> wgpu::SamplerDescriptor<'static> {
    let filter = wgpu::FilterMode::Linear;
    wgpu::SamplerDescriptor { mag_filter: filter, min_filter: filter, ..Default::default() }
}

/// The same for a texture with smaller levels, which wraps as `modes` say across and down.
pub(super) fn mipmapped(
    quality: Quality,
    [address_mode_u, address_mode_v]: [wgpu::AddressMode; 2],
) -> wgpu::SamplerDescriptor<'static> {
    let mipmap_filter = match quality {
        Quality::Plain => wgpu::MipmapFilterMode::Nearest,
        Quality::Full => wgpu::MipmapFilterMode::Linear,
    };
    wgpu::SamplerDescriptor { mipmap_filter, address_mode_u, address_mode_v, ..smooth() }
}

/// A texture that is drawn into, and then read.
pub(super) fn canvas(
    label: &'static str,
    size: UVec2,
    format: wgpu::TextureFormat,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: Some(label),
        size: extent(size),
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    }
}

pub(super) fn view(device: &wgpu::Device, texture: &wgpu::TextureDescriptor) -> wgpu::TextureView {
    device.create_texture(texture).create_view(&Default::default())
}

/// A texture that is filled with `contents`, if there are any.
pub(super) fn table(
    gpu: &Gpu,
    label: &'static str,
    size: UVec2,
    format: wgpu::TextureFormat,
    contents: &[impl Pod],
) -> wgpu::TextureView {
    let view = view(&gpu.device, &filled(label, size, format));
    if !contents.is_empty() {
        write(&gpu.queue, view.texture(), 0, [UVec2::ZERO, size], bytemuck::cast_slice(contents));
    }
    view
}

/// A texture with a layer for each of some pictures, which are of one size. It leaves out any levels that
/// are too large for the adapter.
pub(super) fn pictures(
    gpu: &Gpu,
    layers: &[&Texture],
    dimension: wgpu::TextureViewDimension,
) -> wgpu::TextureView {
    let levels = layers[0].levels();
    let is_too_large = |size: [u32; 2]| UVec2::from(size).max_element() > gpu.longest_side();
    let first = levels.iter().take_while(|level| is_too_large(level.size)).count();
    let mut descriptor = filled("pictures", levels[first].size.into(), super::NARROW_FORMAT);
    descriptor.size.depth_or_array_layers = layers.len() as u32;
    descriptor.mip_level_count = (levels.len() - first) as u32;
    let levels = layers.iter().flat_map(|layer| &layer.levels()[first..]);
    let bytes = Vec::from_iter(levels.map(|level| level.pixels.as_flattened())).concat();
    let order = wgpu::util::TextureDataOrder::LayerMajor;
    let texture = gpu.device.create_texture_with_data(&gpu.queue, &descriptor, order, &bytes);
    texture.create_view(&wgpu::TextureViewDescriptor {
        dimension: Some(dimension),
        ..Default::default()
    })
}

/// A texture that is written to, and then read.
fn filled(
    label: &'static str,
    size: UVec2,
    format: wgpu::TextureFormat,
) -> wgpu::TextureDescriptor<'static> {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    wgpu::TextureDescriptor { usage, ..canvas(label, size, format) }
}

/// Fills a table from its top, with `per_row` items in each row.
pub(super) fn write_rows<T: Pod>(
    queue: &wgpu::Queue,
    table: &wgpu::TextureView,
    items: &[T],
    per_row: usize,
) {
    let whole_rows = items.len() / per_row;
    let (whole, rest) = items.split_at(whole_rows * per_row);
    for (items, top, rows) in [(whole, 0, whole_rows), (rest, whole_rows, 1)] {
        let bytes: &[u8] = bytemuck::cast_slice(items);
        if !bytes.is_empty() {
            let size = UVec2::new((bytes.len() / rows / TEXEL) as u32, rows as u32);
            write(queue, table.texture(), 0, [UVec2::new(0, top as u32), size], bytes);
        }
    }
}

/// Fills a rectangle of a texture with tightly packed texels.
pub(super) fn write(
    queue: &wgpu::Queue,
    texture: &wgpu::Texture,
    mip_level: u32,
    [corner, size]: [UVec2; 2],
    texels: &[u8],
) {
    let origin = wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 };
    let into = wgpu::TexelCopyTextureInfo { mip_level, origin, ..texture.as_image_copy() };
    let bytes_per_row = Some(texels.len() as u32 / size.y);
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
    queue.write_texture(into, texels, layout, extent(size));
}

fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}
