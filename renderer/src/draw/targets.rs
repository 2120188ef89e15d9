//! The textures that passes draw into.

use glam::UVec2;
use wgpu::BindingResource::{Sampler, TextureView};
use wgpu::{LoadOp, StoreOp};

use super::binding::{self, Layouts, canvas};
use super::glow::{Glow, Pyramid};
use super::{DEPTH_FORMAT, NARROW_FORMAT, Setup, WIDE_FORMAT};
use crate::frame_builder::Pass;
use crate::{Edges, Quality};

pub(super) const CLEAR: LoadOp<wgpu::Color> = LoadOp::Clear(wgpu::Color::TRANSPARENT);

/// The charts and the shadow map, whose sizes do not depend on the picture's.
#[derive(Debug)]
pub(super) struct Charts {
    relief: wgpu::TextureView,
    zones: wgpu::TextureView,
    light: wgpu::TextureView,
    shadow: wgpu::TextureView,
    pub(super) group: wgpu::BindGroup,
    pub(super) shadow_group: wgpu::BindGroup,
}

impl Charts {
    pub(super) fn new(device: &wgpu::Device, layouts: &Layouts, quality: Quality) -> Self {
        let [relief, zones, light] =
            [("relief", WIDE_FORMAT), ("zones", NARROW_FORMAT), ("light", NARROW_FORMAT)]
                .map(|(label, format)| canvas(label, quality.chart_cells(), format))
                .map(|texture| binding::view(device, &texture));
        let sampler = device.create_sampler(&binding::smooth());
        let views = [&relief, &zones, &light].map(TextureView).into_iter();
        let group = binding::group(device, &layouts.charts, views.chain([Sampler(&sampler)]));

        let side = UVec2::splat(quality.shadow_side());
        let shadow = binding::view(device, &canvas("shadow", side, DEPTH_FORMAT));
        let compare = Some(wgpu::CompareFunction::LessEqual);
        let sampler =
            device.create_sampler(&wgpu::SamplerDescriptor { compare, ..binding::smooth() });
        let shadow_group =
            binding::group(device, &layouts.shadow, [TextureView(&shadow), Sampler(&sampler)]);
        Self { relief, zones, light, shadow, group, shadow_group }
    }

    pub(super) fn begin<'a>(
        &self,
        pass: Pass,
        encoder: &'a mut wgpu::CommandEncoder,
    ) -> wgpu::RenderPass<'a> {
        match pass {
            Pass::Relief => paint(encoder, "relief", &self.relief, CLEAR),
            Pass::Zones => paint(encoder, "zones", &self.zones, CLEAR),
            Pass::Light => paint(encoder, "light", &self.light, CLEAR),
            _ => encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                label: Some("shadow"),
                depth_stencil_attachment: Some(depth(&self.shadow, StoreOp::Store)),
                ..Default::default()
            }),
        }
    }
}

/// The textures that go with a picture of one size.
#[derive(Debug)]
pub(super) struct Screen {
    pub(super) size: UVec2,
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
    pub(super) pyramid: Option<Pyramid>,
}

impl Screen {
    pub(super) fn new(
        device: &wgpu::Device,
        setup: Setup,
        size: UVec2,
        glow: Option<&Glow>,
    ) -> Self {
        let attachment = |label, format| {
            let (sample_count, usage) =
                (setup.edges as u32, wgpu::TextureUsages::RENDER_ATTACHMENT);
            let texture =
                wgpu::TextureDescriptor { sample_count, usage, ..canvas(label, size, format) };
            binding::view(device, &texture)
        };
        let is_smooth = setup.edges == Edges::Smooth;
        Self {
            size,
            depth: attachment("depth", DEPTH_FORMAT),
            multisampled: is_smooth.then(|| attachment("samples", setup.world_format())),
            pyramid: glow.map(|glow| glow.pyramid(device, size)),
        }
    }

    pub(super) fn begin_world<'a>(
        &self,
        target: &wgpu::TextureView,
        encoder: &'a mut wgpu::CommandEncoder,
    ) -> wgpu::RenderPass<'a> {
        let target = self.pyramid.as_ref().map_or(target, Pyramid::base);
        let (view, resolve_target, store) = match &self.multisampled {
            Some(samples) => (samples, Some(target), StoreOp::Discard),
            None => (target, None, StoreOp::Store),
        };
        let ops = wgpu::Operations { load: LoadOp::Clear(wgpu::Color::BLACK), store };
        let color =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target, ops };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("world"),
            color_attachments: &[Some(color)],
            depth_stencil_attachment: Some(depth(&self.depth, StoreOp::Discard)),
            ..Default::default()
        })
    }
}

/// Begins a pass with no depth.
pub(super) fn paint<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    label: &str,
    view: &wgpu::TextureView,
    load: LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: StoreOp::Store };
    let color =
        wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: Some(label),
        color_attachments: &[Some(color)],
        ..Default::default()
    })
}

fn depth(view: &wgpu::TextureView, store: StoreOp) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let depth_ops = Some(wgpu::Operations { load: LoadOp::Clear(1.0), store });
    wgpu::RenderPassDepthStencilAttachment { view, depth_ops, stencil_ops: None }
}
