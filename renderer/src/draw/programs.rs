//! The shaders, and the fixed state that each is drawn with.

use hotcast_assets::Quad;
use rustc_hash::FxHashMap;
use wgpu::CompareFunction::{Always, Less, LessEqual};
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState};

use super::binding::Layouts;
use super::recipe::{Recipe, shader};
use super::{NARROW_FORMAT, Setup, WIDE_FORMAT};
use crate::figures::Vertex;
use crate::stage::{
    Bar, Block, Circle, Cover, Finish, Gaze, Heave, Instance, Lamp, Mote, Parcel, Part, Pass, Plot,
    Program, Splat, Strand,
};
use crate::vertex::Attributes;
use crate::{Quality, Stage};

const fn blend(dst_factor: BlendFactor, operation: BlendOperation) -> BlendComponent {
    BlendComponent { src_factor: BlendFactor::One, dst_factor, operation }
}

const SUM: BlendComponent = blend(BlendFactor::One, BlendOperation::Add);
pub(super) const ADD: BlendState = BlendState { color: SUM, alpha: SUM };
const OVER: BlendState = BlendState::PREMULTIPLIED_ALPHA_BLENDING;
/// Twice the product of the two colours.
const MULTIPLY: BlendState = BlendState {
    color: BlendComponent {
        src_factor: BlendFactor::Dst,
        ..blend(BlendFactor::Src, BlendOperation::Add)
    },
    alpha: BlendComponent::OVER,
};
/// Lights add up ever more slowly, so that a swarm of them does not blind. The best sight wins.
const GATHER: BlendState = BlendState {
    color: blend(BlendFactor::OneMinusSrc, BlendOperation::Add),
    alpha: blend(BlendFactor::One, BlendOperation::Max),
};

/// The shader modules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Source {
    Charts,
    Ground,
    Land,
    Figures,
    Props,
    Particles,
    Signs,
    Models,
}

impl Source {
    fn compile(self, device: &wgpu::Device) -> wgpu::ShaderModule {
        match self {
            Self::Charts => shader!(device, "common", "charts"),
            Self::Ground => shader!(device, "common", "lighting", "ground", "grass"),
            Self::Land => shader!(device, "common", "lighting", "ground", "land"),
            Self::Figures => shader!(device, "common", "lighting", "solids", "figures"),
            Self::Props => shader!(device, "common", "lighting", "solids", "motes", "props"),
            Self::Particles => shader!(device, "common", "lighting", "motes", "particles"),
            Self::Models => shader!(device, "common", "lighting", "models"),
            Self::Signs => shader!(device, "common", "lighting", "lightning", "marks", "bars"),
        }
    }
}

/// What any map may need from one moment to the next. These are built for the first picture, so that the
/// first spell does not wait for them; the rest are built when they are first drawn with.
const USUAL: [Program; 14] = [
    Program::Heave,
    Program::Plot,
    Program::Lamp,
    Program::Gaze,
    Program::Light,
    Program::FigureShadow,
    Program::PropShadow,
    Program::Decal,
    Program::Circle,
    Program::Figure,
    Program::Prop,
    Program::Particle,
    Program::Strand,
    Program::Bar,
];

#[derive(Debug)]
pub(super) struct Programs {
    setup: Setup,
    shaders: FxHashMap<Source, wgpu::ShaderModule>,
    /// By whether they are for a real map.
    built: [FxHashMap<Program, wgpu::RenderPipeline>; 2],
    is_surveyed: bool,
}

impl Programs {
    pub(super) fn new(setup: Setup) -> Self {
        Self { setup, shaders: Default::default(), built: Default::default(), is_surveyed: false }
    }

    /// Builds what a stage's draws need.
    pub(super) fn prepare(&mut self, device: &wgpu::Device, layouts: &Layouts, stage: &Stage) {
        self.is_surveyed = stage.terrain.land().is_some();
        let kind = usize::from(self.is_surveyed);
        for program in stage.draws.iter().map(|draw| draw.program).chain(USUAL) {
            if !self.built[kind].contains_key(&program) {
                let pipeline = self.build(device, layouts, program);
                self.built[kind].insert(program, pipeline);
            }
        }
    }

    pub(super) fn get(&self, program: Program) -> &wgpu::RenderPipeline {
        &self.built[usize::from(self.is_surveyed)][&program]
    }

    fn build(
        &mut self,
        device: &wgpu::Device,
        layouts: &Layouts,
        program: Program,
    ) -> wgpu::RenderPipeline {
        let (setup, pass) = (self.setup, program.pass());
        let shader = |source: Source| {
            self.shaders.entry(source).or_insert_with(|| source.compile(device)).clone()
        };
        let (mut recipe, blend) = recipe(program, shader);
        recipe.switches.push(("SURVEYED", self.is_surveyed));
        recipe = match pass {
            Pass::Relief => recipe.onto(WIDE_FORMAT, blend),
            Pass::Zones | Pass::Light => recipe.onto(NARROW_FORMAT, blend),
            Pass::Shadow => recipe,
            Pass::World => {
                recipe.switches.push(("FULL", setup.quality == Quality::Full));
                Recipe {
                    samples: setup.edges as u32,
                    depth: recipe.depth.or(Some((Less, false))),
                    ..recipe.onto(setup.world_format(), blend)
                }
            }
            Pass::Overlay => recipe.onto(setup.format, blend),
        };
        recipe.build(device, &layouts.of(program))
    }
}

fn recipe(
    program: Program,
    mut shader: impl FnMut(Source) -> wgpu::ShaderModule,
) -> (Recipe, Option<BlendState>) {
    use Source::{Charts, Figures, Ground, Land, Models, Particles, Props, Signs};

    let (quad, mesh) = (Recipe::quad, Recipe::mesh);
    let hiding = |recipe| Recipe { depth: Some((Less, true)), ..recipe };
    let solid = |shader, name, instances| {
        let recipe = hiding(mesh(shader, name).of([instances, Vertex::layout()]));
        (Recipe { fragment: "solid", cull: true, ..recipe }, None)
    };
    let covered = |recipe, paved, wet| {
        (Recipe { switches: vec![("PAVED", paved), ("WET", wet)], ..hiding(recipe) }, None)
    };
    let painted = |recipe, multiplies| {
        (Recipe { fragment: "paint", ..recipe }, Some(if multiplies { MULTIPLY } else { OVER }))
    };
    let (motes, parts) = ([Mote::layout()], [Part::layout(), hotcast_assets::Vertex::layout()]);
    match program {
        Program::Relief => (quad(shader(Charts), "relief"), None),
        Program::Heave => (quad(shader(Charts), "heave").of([Heave::layout()]), Some(ADD)),
        Program::Plot => (quad(shader(Charts), "plot").of([Plot::layout()]), Some(ADD)),
        Program::Lamp => (quad(shader(Charts), "lamp").of([Lamp::layout()]), Some(GATHER)),
        Program::Gaze => (quad(shader(Charts), "gaze").of([Gaze::layout()]), Some(GATHER)),
        Program::Light => {
            let light = quad(shader(Particles), "light").of(motes);
            (Recipe { fragment: "lamp", ..light }, Some(GATHER))
        }
        Program::FigureShadow => solid(shader(Figures), "figure_shadow", Instance::layout()),
        Program::PropShadow => solid(shader(Props), "prop_shadow", Mote::layout()),
        Program::Ground(Cover { paved, wet }) => {
            covered(mesh(shader(Ground), "ground").of([Block::layout()]), paved, wet)
        }
        Program::Grass => (mesh(shader(Ground), "grass"), None),
        Program::Land { is_zoned } => {
            covered(mesh(shader(Land), "land").of([Parcel::layout()]), is_zoned, is_zoned)
        }
        Program::Lake => (mesh(shader(Land), "lake").of([Parcel::layout()]), Some(OVER)),
        Program::Decal => {
            let decal = mesh(shader(Particles), "decal").of(motes);
            (Recipe { fragment: "particle", ..decal }, Some(OVER))
        }
        Program::Circle => {
            let circle = mesh(shader(Signs), "circle").of([Circle::layout()]);
            (Recipe { depth: Some((Always, false)), ..circle }, Some(OVER))
        }
        Program::Figure => solid(shader(Figures), "figure", Instance::layout()),
        Program::Prop => solid(shader(Props), "prop", Mote::layout()),
        Program::Particle => (quad(shader(Particles), "particle").of(motes), Some(OVER)),
        Program::Strand => (quad(shader(Signs), "strand").of([Strand::layout()]), Some(OVER)),
        Program::Bar => (quad(shader(Signs), "bar").of([Bar::layout()]), Some(OVER)),
        Program::PartShadow => (
            Recipe { has_holes: true, ..hiding(mesh(shader(Models), "part_shadow").of(parts)) },
            None,
        ),
        Program::Part(Finish { multiplies, culls: cull, tests_depth, writes_depth }) => {
            // A geoset's layers lie in one another's planes.
            let depth = Some((if tests_depth { LessEqual } else { Always }, writes_depth));
            painted(Recipe { cull, depth, ..mesh(shader(Models), "part").of(parts) }, multiplies)
        }
        Program::Splat { multiplies } => {
            painted(mesh(shader(Models), "splat").of([Splat::layout()]), multiplies)
        }
        Program::Quad { multiplies } => {
            painted(quad(shader(Models), "quad").of([Quad::layout()]), multiplies)
        }
    }
}
