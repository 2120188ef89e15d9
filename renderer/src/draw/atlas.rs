//! One texture with every particle's picture: the forms, which are drawn into it, and packs' textures.

use glam::UVec2;

use super::pipeline_desc::{PipelineDesc, shader};
use super::{NARROW_FORMAT, binding, targets};
use crate::art::{CELL_SIDE, FORM_CELLS, LEVELS};
use crate::{ArtLibrary, Gpu};

/// The cells in a row, as in `common.wgsl`.
const COLUMNS: u32 = 8;

#[derive(Debug)]
pub(super) struct Atlas {
    pub(super) view: wgpu::TextureView,
    forms: wgpu::RenderPipeline,
}

impl Atlas {
    pub(super) fn new(gpu: &Gpu, art: &ArtLibrary) -> Self {
        let forms = PipelineDesc::quad(shader!(&gpu.device, "common", "forms"), "form")
            .onto(NARROW_FORMAT, None)
            .build(&gpu.device, &[]);
        let atlas = Self { view: drawn(gpu, &forms, rows_for(art)), forms };
        atlas.write(gpu, art);
        atlas
    }

    pub(super) fn set_art(&mut self, gpu: &Gpu, art: &ArtLibrary) {
        if self.view.texture().height() < rows_for(art) * CELL_SIDE {
            self.view = drawn(gpu, &self.forms, rows_for(art));
        }
        self.write(gpu, art);
    }

    fn write(&self, gpu: &Gpu, art: &ArtLibrary) {
        for (cell, texture) in (FORM_CELLS..).zip(&art.0.textures) {
            for (level, texels) in (0..).zip(&texture.levels) {
                let size = UVec2::splat(CELL_SIDE >> level);
                let place = [UVec2::new(cell % COLUMNS, cell / COLUMNS) * size, size];
                binding::write(
                    &gpu.queue,
                    self.view.texture(),
                    level,
                    place,
                    texels.as_flattened(),
                );
            }
        }
    }
}

fn rows_for(art: &ArtLibrary) -> u32 {
    (FORM_CELLS + art.0.textures.len() as u32).div_ceil(COLUMNS)
}

/// An atlas of so many rows, with the forms in it. Each level is drawn afresh, so thin lines stay even.
fn drawn(gpu: &Gpu, forms: &wgpu::RenderPipeline, rows: u32) -> wgpu::TextureView {
    let mut atlas = binding::canvas("atlas", UVec2::new(COLUMNS, rows) * CELL_SIDE, NARROW_FORMAT);
    atlas.mip_level_count = LEVELS;
    atlas.usage |= wgpu::TextureUsages::COPY_DST;
    let view = binding::view(&gpu.device, &atlas);

    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    for level in 0..LEVELS {
        let target = view.texture().create_view(&wgpu::TextureViewDescriptor {
            base_mip_level: level,
            mip_level_count: Some(1),
            ..Default::default()
        });
        let mut pass = targets::paint(&mut encoder, "forms", &target, targets::CLEAR);
        let side = (CELL_SIDE >> level) as f32;
        pass.set_pipeline(forms);
        for cell in 0..FORM_CELLS {
            let [x, y] = [cell % COLUMNS, cell / COLUMNS].map(|place| place as f32 * side);
            pass.set_viewport(x, y, side, side, 0.0, 1.0);
            pass.draw(cell * 4..cell * 4 + 4, 0..1);
        }
    }
    gpu.queue.submit([encoder.finish()]);
    view
}
