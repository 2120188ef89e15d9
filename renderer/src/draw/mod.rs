//! Draws what a [`Stage`] has prepared.

mod atlas;
mod binding;
mod buffers;
mod costumes;
mod country;
mod glow;
mod programs;
mod recipe;
mod tables;
mod targets;

use glam::UVec2;

use self::binding::Layouts;
use self::buffers::Buffers;
use self::costumes::Costumes;
use self::glow::Glow;
use self::programs::Programs;
use self::tables::Tables;
use self::targets::{Charts, Screen};
use crate::stage::{Pass, Program};
use crate::{Artbook, Counts, Edges, Gpu, Quality, Scene, Stage, Terrain, Wardrobe};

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
    stage: Stage,
    layouts: Layouts,
    programs: Programs,
    buffers: Buffers,
    tables: Tables,
    charts: Charts,
    country: Option<wgpu::BindGroup>,
    costumes: Costumes,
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
        let (layouts, stage) = (Layouts::new(device), Stage::new(quality));
        Self {
            gpu: gpu.clone(),
            setup,
            programs: Programs::new(setup),
            buffers: Buffers::new(device),
            tables: Tables::new(gpu, &layouts, &stage),
            charts: Charts::new(device, &layouts, quality),
            glow: (quality == Quality::Full).then(|| Glow::new(device, format)),
            country: None,
            costumes: Costumes::default(),
            screen: None,
            layouts,
            stage,
        }
    }

    /// Draws with other art from the next picture on.
    pub fn set_art(&mut self, art: Artbook) {
        self.tables.set_art(&self.gpu, &art);
        self.stage.set_art(art);
    }

    /// See [`Stage::set_wardrobe`].
    pub fn set_wardrobe(&mut self, wardrobe: Wardrobe) {
        self.costumes = Costumes::default();
        self.stage.set_wardrobe(wardrobe);
    }

    /// See [`Stage::set_terrain`].
    pub fn set_terrain(&mut self, terrain: Terrain) {
        self.tables.set_terrain(&self.gpu, &terrain);
        self.country = country::group(&self.gpu, &self.layouts, &terrain, self.setup.quality);
        self.stage.set_terrain(terrain);
    }

    /// See [`Stage::take_stand_ins`].
    pub fn take_stand_ins(&mut self) -> Vec<String> {
        self.stage.take_stand_ins()
    }

    /// Records the drawing of a scene over the whole of `target`. Submit it before drawing another.
    pub fn draw(
        &mut self,
        scene: &Scene,
        target: &wgpu::TextureView,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Counts {
        let size = UVec2::new(target.texture().width(), target.texture().height());
        let counts = self.stage.prepare(scene, size);
        self.programs.prepare(&self.gpu.device, &self.layouts, &self.stage);
        self.tables.upload(&self.gpu, &self.stage);
        self.costumes.upload(&self.gpu, &self.layouts, &self.stage);
        self.buffers.upload(&self.gpu, &self.stage);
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
        for draw in self.stage.draws.iter().filter(|draw| draw.program.pass() == pass) {
            recorder.set_pipeline(self.programs.get(draw.program));
            if let Some(run) = draw.run {
                self.costumes.bind(&mut recorder, &self.stage.troupe.runs[run]);
            } else if matches!(draw.program, Program::Land { .. } | Program::Lake) {
                recorder.set_bind_group(binding::OWN_GROUP, self.country.as_ref(), &[]);
            }
            self.buffers.draw(&mut recorder, draw, &self.stage);
        }
    }
}
