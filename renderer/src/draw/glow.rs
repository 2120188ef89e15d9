//! Glow: what is brighter than white is blurred through a pyramid of ever smaller pictures, and added back.

use glam::UVec2;
use wgpu::BindingResource::{Sampler, TextureView};

use super::binding::{self, SAMPLER, SMOOTH_TEXTURE};
use super::pipeline_desc::{PipelineDesc, shader};
use super::programs::ADD;
use super::{WIDE_FORMAT, targets};
use crate::frame_builder::GLOW_LEVELS;

#[derive(Debug)]
pub(super) struct Glow {
    layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    sift: wgpu::RenderPipeline,
    shrink: wgpu::RenderPipeline,
    spread: wgpu::RenderPipeline,
    finish: wgpu::RenderPipeline,
}

/// The world's picture and then its halvings, each with the group that reads it.
#[derive(Debug)]
pub(super) struct Pyramid([(wgpu::TextureView, wgpu::BindGroup); GLOW_LEVELS + 1]);

impl Pyramid {
    pub(super) fn base(&self) -> &wgpu::TextureView {
        &self.0[0].0
    }
}

impl Glow {
    pub(super) fn new(device: &wgpu::Device, format: wgpu::TextureFormat) -> Self {
        let (layout, shader) =
            (binding::layout(device, &[SMOOTH_TEXTURE, SAMPLER]), shader!(device, "glow"));
        let step = |name, format, blend, sources| {
            let desc =
                PipelineDesc { vertex: "screen", ..PipelineDesc::quad(shader.clone(), name) };
            desc.onto(format, blend).build(device, &[Some(&layout); 2][..sources])
        };
        Self {
            sift: step("sift", WIDE_FORMAT, None, 1),
            shrink: step("shrink", WIDE_FORMAT, None, 1),
            spread: step("spread", WIDE_FORMAT, Some(ADD), 1),
            finish: step("finish", format, None, 2),
            sampler: device.create_sampler(&binding::smooth()),
            layout,
        }
    }

    pub(super) fn pyramid(&self, device: &wgpu::Device, size: UVec2) -> Pyramid {
        Pyramid(std::array::from_fn(|level| {
            let size = (size >> level as u32).max(UVec2::ONE);
            let view = binding::view(device, &binding::canvas("glow", size, WIDE_FORMAT));
            let resources = [TextureView(&view), Sampler(&self.sampler)];
            let group = binding::group(device, &self.layout, resources);
            (view, group)
        }))
    }

    pub(super) fn record(
        &self,
        Pyramid(levels): &Pyramid,
        target: &wgpu::TextureView,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        let mut step = |pipeline, sources: &[usize], target, load| {
            let mut pass = targets::paint(encoder, "glow", target, load);
            pass.set_pipeline(pipeline);
            for (slot, &source) in (0..).zip(sources) {
                pass.set_bind_group(slot, &levels[source].1, &[]);
            }
            pass.draw(0..4, 0..1);
        };
        for level in 0..GLOW_LEVELS {
            let pipeline = if level == 0 { &self.sift } else { &self.shrink };
            step(pipeline, &[level], &levels[level + 1].0, targets::CLEAR);
        }
        for level in (1..GLOW_LEVELS).rev() {
            step(&self.spread, &[level + 1], &levels[level].0, wgpu::LoadOp::Load);
        }
        step(&self.finish, &[0, 1], target, targets::CLEAR);
    }
}
