//! Turns a scene into lists of instances, on the CPU alone.

mod bars;
mod charts;
mod doodads;
mod effects;
mod figure_instances;
mod game_models;
mod ground;
mod lightning;
mod look_cache;
mod marks;
mod missiles;
mod model_batches;
mod particles;
mod plan;
mod terrain_chunks;
#[cfg(test)]
mod tests;
mod view;
mod weather;

use glam::{UVec2, Vec3};
use hotcast_frame::{Figure, Frame, Id};

pub(crate) use self::bars::Bar;
use self::charts::ChartInstances;
pub(crate) use self::charts::{GroundLight, GroundPulse, GroundZone, SightArea};
use self::doodads::Doodads;
use self::figure_instances::FigureInstances;
pub(crate) use self::figure_instances::Instance;
use self::ground::Ground;
pub(crate) use self::ground::{BLOCK_SIDE, Block, Cover};
pub(crate) use self::lightning::Strand;
use self::look_cache::LookCache;
pub(crate) use self::marks::Circle;
pub use self::marks::Mark;
use self::model_batches::ModelBatches;
pub(crate) use self::model_batches::{Part, PipelineFlags, Run, Splat};
use self::particles::Particles;
pub(crate) use self::particles::{Emitter, MOST_EMITTERS, ParticleId};
pub(crate) use self::plan::{Draw, GLOW_LEVELS, Geometry, List, Pass, Program};
pub(crate) use self::terrain_chunks::TerrainChunk;
use self::terrain_chunks::TerrainChunks;
pub(crate) use self::view::Globals;
use self::view::View;
use crate::art::ArtTables;
use crate::figures::{FigureIndex, FigureMetrics, FigureModels};
use crate::{ArtLibrary, Camera, ModelCache, Quality, Terrain};

/// What is to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The world.
    pub frame: &'a Frame,
    /// Where it is seen from.
    pub camera: Camera,
    /// Selection rings and other markers.
    pub marks: &'a [Mark],
}

/// How much a prepared frame draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The figures in view.
    pub units: usize,
    /// The particles of the effects, missiles and weather in view, with their decals and lights.
    pub particles: usize,
    /// The draw calls of all passes. They grow with the kinds of thing in view, and never with their number.
    pub draw_calls: usize,
}

/// Does all of a frame's work that needs no GPU. Its lists keep their memory from frame to frame.
#[derive(Debug, Default)]
pub struct FrameBuilder {
    pub(crate) quality: Quality,
    pub(crate) art: ArtLibrary,
    pub(crate) terrain: Terrain,
    model_cache: ModelCache,
    pub(crate) model_batches: ModelBatches,
    pub(crate) globals: Globals,
    /// The latest frame's calls, in order.
    pub(crate) draws: Vec<Draw>,
    figure_index: FigureIndex,
    look_cache: LookCache,
    ground: Ground,
    terrain_chunks: TerrainChunks,
    charts: ChartInstances,
    figure_instances: FigureInstances,
    doodads: Doodads,
    particles: Particles,
    strands: Vec<Strand>,
    circles: Vec<Circle>,
}

/// What each step of preparing a frame reads.
struct Context<'a> {
    frame: &'a Frame,
    view: View,
    art: &'a ArtTables,
    model_cache: &'a ModelCache,
    figure_models: FigureModels,
    figure_index: &'a FigureIndex,
}

impl Context<'_> {
    /// A figure, with its index in the frame.
    fn figure(&self, id: Id) -> Option<(usize, &Figure, FigureMetrics)> {
        let place = self.figure_index.place_of(id)?;
        let figure = &self.frame.units[place];
        Some((place, figure, self.figure_models.metrics(figure)))
    }

    /// Whether anything within `reach` of a point of the frame can be in the picture.
    fn sees(&self, point: Vec3, reach: f32) -> bool {
        self.view.projection.sees(self.view.projection.terrain.lift(point), reach)
    }
}

impl FrameBuilder {
    /// A frame builder with the bundled art and the default terrain.
    pub fn new(quality: Quality) -> Self {
        Self { quality, ..Self::default() }
    }

    /// Draws with other art from the next frame on.
    pub fn set_art(&mut self, art: ArtLibrary) {
        self.art = art;
        self.look_cache.forget();
    }

    /// Draws with these models and textures of the game's from the next frame on.
    pub fn set_model_cache(&mut self, model_cache: ModelCache) {
        self.model_cache = model_cache;
    }

    /// Draws other ground from the next frame on. Pick with [`Camera::projection_over`] the same terrain.
    pub fn set_terrain(&mut self, terrain: Terrain) {
        self.terrain = terrain;
    }

    /// The names of effects, missiles and weather that have got a stand-in since this was last called. No
    /// name is given twice.
    pub fn take_stand_ins(&mut self) -> Vec<String> {
        self.look_cache.take_stand_ins()
    }

    /// Lists all that a picture of `size` pixels shows.
    pub fn prepare(&mut self, scene: &Scene, size: UVec2) -> Counts {
        let frame = scene.frame;
        self.figure_index.update(&frame.units);
        let view = View::new(scene, &self.terrain, size, self.quality);
        let (art, model_cache, figure_index) =
            (&*self.art.0, &self.model_cache, &self.figure_index);
        let cx = Context {
            frame,
            view,
            art,
            model_cache,
            figure_models: FigureModels::of(frame, model_cache),
            figure_index,
        };

        self.look_cache.begin(frame);
        self.figure_instances.begin(frame);
        self.particles.begin(frame, self.quality);
        self.ground.gather(&cx, self.quality.chart_cells());
        self.terrain_chunks.gather(&cx, self.quality);
        self.charts.gather(&cx);
        self.model_batches.begin(&cx.view.projection);
        let (look_cache, particles, canvas) =
            (&mut self.look_cache, &mut self.particles, &mut self.model_batches.canvas);
        effects::gather(&cx, look_cache, particles, &mut self.figure_instances, canvas);
        missiles::gather(&cx, look_cache, particles, &mut self.charts, canvas);
        self.figure_instances.gather(&cx, canvas);
        self.doodads.gather(&cx, &mut self.figure_instances, canvas);
        weather::gather(&cx, look_cache, particles, canvas);
        self.strands.clear();
        for bolt in &frame.lightning {
            lightning::gather(
                &cx,
                bolt,
                &mut self.strands,
                &mut self.model_batches,
                particles,
                &mut self.charts,
            );
        }
        self.model_batches.finish();
        self.circles.clear();
        scene.marks.iter().for_each(|mark| mark.gather(&cx, &mut self.circles));

        self.globals = cx.view.globals(frame, self.quality);
        let draw_calls = self.plan();
        let particles = self.particles.total + self.model_batches.canvas.quads().len();
        Counts { units: self.figure_instances.units, particles, draw_calls }
    }

    pub(crate) fn emitters(&self) -> &[Emitter] {
        &self.particles.emitters
    }
}
