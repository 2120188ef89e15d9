//! Draws what a [`FrameBuilder`] has prepared.

mod atlas;
mod binding;
mod buffers;
mod glow;
mod gpu_models;
mod map_terrain;
mod pipeline_desc;
mod programs;
mod tables;
mod targets;

use glam::UVec2;

use self::binding::Layouts;
use self::buffers::Buffers;
use self::glow::Glow;
use self::gpu_models::GpuModels;
use self::programs::Programs;
use self::tables::Tables;
use self::targets::{Charts, Screen};
use crate::frame_builder::{Pass, Program};
use crate::{ArtLibrary, Counts, Edges, FrameBuilder, Gpu, ModelCache, Quality, Scene, Terrain};

/// The format for values beyond 1: heights, and light that glows.
const WIDE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba16Float;
const NARROW_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// What a renderer's pipelines and textures are made for.
#[derive(Clone, Copy, Debug)]
struct Setup {
    format: wgpu::TextureFormat,
    edges: Edges,
    quality: Quality,
}

impl Setup {
    /// In plain quality the world is drawn straight into the target.
    fn world_format(self) -> wgpu::TextureFormat {
        if self.quality == Quality::Full { WIDE_FORMAT } else { self.format }
    }
}

/// Draws scenes into textures of one format.
#[derive(Debug)]
pub struct Renderer {
    gpu: Gpu,
    setup: Setup,
    builder: FrameBuilder,
    layouts: Layouts,
    programs: Programs,
    buffers: Buffers,
    tables: Tables,
    charts: Charts,
    map_terrain: Option<wgpu::BindGroup>,
    gpu_models: GpuModels,
    glow: Option<Glow>,
    screen: Option<Screen>,
}

impl Renderer {
    /// A renderer of the quality that [suits](Quality::suiting) the adapter.
    ///
    /// `format` should not be an `Srgb` one: the colours written are already encoded.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, edges: Edges) -> Self {
        Self::with_quality(gpu, format, edges, Quality::suiting(gpu))
    }

    /// As [`new`](Self::new), whatever the adapter.
    pub fn with_quality(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        edges: Edges,
        quality: Quality,
    ) -> Self {
        let (device, mut setup) = (&gpu.device, Setup { format, edges, quality });
        let features = gpu.adapter.get_texture_format_features(setup.world_format());
        if !features.flags.sample_count_supported(edges as u32) {
            setup.edges = Edges::Hard;
        }
        let (layouts, builder) = (Layouts::new(device), FrameBuilder::new(quality));
        Self {
            gpu: gpu.clone(),
            setup,
            programs: Programs::new(setup),
            buffers: Buffers::new(device),
            tables: Tables::new(gpu, &layouts, &builder),
            charts: Charts::new(device, &layouts, quality),
            glow: (quality == Quality::Full).then(|| Glow::new(device, format)),
            map_terrain: None,
            gpu_models: GpuModels::default(),
            screen: None,
            layouts,
            builder,
        }
    }

    /// Draws with other art from the next picture on.
    pub fn set_art(&mut self, art: ArtLibrary) {
        self.tables.set_art(&self.gpu, &art);
        self.builder.set_art(art);
    }

    /// See [`FrameBuilder::set_model_cache`].
    pub fn set_model_cache(&mut self, model_cache: ModelCache) {
        self.gpu_models = GpuModels::default();
        self.builder.set_model_cache(model_cache);
    }

    /// See [`FrameBuilder::set_terrain`].
    pub fn set_terrain(&mut self, terrain: Terrain) {
        self.tables.set_terrain(&self.gpu, &terrain);
        self.map_terrain =
            map_terrain::group(&self.gpu, &self.layouts, &terrain, self.setup.quality);
        self.builder.set_terrain(terrain);
    }

    /// See [`FrameBuilder::take_stand_ins`].
    pub fn take_stand_ins(&mut self) -> Vec<String> {
        self.builder.take_stand_ins()
    }

    /// Records the drawing of a scene over the whole of `target`. Submit it before drawing another.
    pub fn draw(
        &mut self,
        scene: &Scene,
        target: &wgpu::TextureView,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Counts {
        let size = UVec2::new(target.texture().width(), target.texture().height());
        let counts = self.builder.prepare(scene, size);
        self.programs.prepare(&self.gpu.device, &self.layouts, &self.builder);
        self.tables.upload(&self.gpu, &self.builder);
        self.gpu_models.upload(&self.gpu, &self.layouts, &self.builder);
        self.buffers.upload(&self.gpu, &self.builder);
        let kept = self.screen.take().filter(|screen| screen.size == size);
        let screen = kept
            .unwrap_or_else(|| Screen::new(&self.gpu.device, self.setup, size, self.glow.as_ref()));

        for pass in [Pass::Relief, Pass::Zones, Pass::Light, Pass::Shadow] {
            self.record(pass, self.charts.begin(pass, encoder));
        }
        self.record(Pass::World, screen.begin_world(target, encoder));
        if let (Some(glow), Some(pyramid)) = (&self.glow, &screen.pyramid) {
            glow.record(pyramid, target, encoder);
        }
        self.record(Pass::Overlay, targets::paint(encoder, "overlay", target, wgpu::LoadOp::Load));
        self.screen = Some(screen);
        counts
    }

    fn record(&self, pass: Pass, mut recorder: wgpu::RenderPass) {
        let groups = [self.tables.group(), &self.charts.group, &self.charts.shadow_group];
        for (slot, &group) in (0..).zip(&groups[..Layouts::groups_of(pass)]) {
            recorder.set_bind_group(slot, group, &[]);
        }
        for draw in self.builder.draws.iter().filter(|draw| draw.program.pass() == pass) {
            recorder.set_pipeline(self.programs.get(draw.program));
            if let Some(run) = draw.run {
                self.gpu_models.bind(&mut recorder, &self.builder.model_batches.runs[run]);
            } else if matches!(draw.program, Program::Land { .. } | Program::Lake) {
                recorder.set_bind_group(binding::OWN_GROUP, self.map_terrain.as_ref(), &[]);
            }
            self.buffers.draw(&mut recorder, draw, &self.builder);
        }
    }
}
