//! The textures of a real map's ground, as `land.wgsl` declares them.

use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::{AddressMode, TextureViewDimension};

use super::NARROW_FORMAT;
use super::binding::{self, Layouts};
use crate::{Gpu, Quality, Terrain};

pub(super) fn group(
    gpu: &Gpu,
    layouts: &Layouts,
    terrain: &Terrain,
    quality: Quality,
) -> Option<wgpu::BindGroup> {
    let map_terrain = terrain.0.map_terrain.as_ref()?;
    let shading =
        binding::table(gpu, "shading", terrain.0.size, NARROW_FORMAT, &map_terrain.shading);
    let tiles = binding::table(gpu, "tiles", map_terrain.size, NARROW_FORMAT, &map_terrain.tiles);
    let mut swatches = Vec::from_iter(&map_terrain.swatches);
    // OpenGL would take a multiple of six for the faces of cubes.
    if swatches.len() % 6 == 0 {
        swatches.push(swatches[0]);
    }
    let swatches = binding::pictures(gpu, &swatches, TextureViewDimension::D2Array);
    let sampler = gpu.device.create_sampler(&binding::mipmapped(quality, [AddressMode::Repeat; 2]));
    let views = [&shading, &tiles, &swatches].map(TextureView).into_iter();
    Some(binding::group(&gpu.device, &layouts.map_terrain, views.chain([Sampler(&sampler)])))
}
