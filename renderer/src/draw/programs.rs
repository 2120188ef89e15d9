//! The shaders, and the fixed state that each is drawn with.

use hotcast_assets::Quad;
use rustc_hash::FxHashMap;
use wgpu::CompareFunction::{Always, Less, LessEqual};
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState};

use super::binding::Layouts;
use super::pipeline_desc::{PipelineDesc, shader};
use super::{NARROW_FORMAT, Setup, WIDE_FORMAT};
use crate::figures::Vertex;
use crate::frame_builder::{
    Bar, Block, Circle, Cover, GroundLight, GroundPulse, GroundZone, Instance, Part, ParticleId,
    Pass, PipelineFlags, Program, SightArea, Splat, Strand, TerrainChunk,
};
use crate::vertex::Attributes;
use crate::{FrameBuilder, Quality};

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
            Self::Props => {
                shader!(device, "common", "lighting", "solids", "particle_motion", "props")
            }
            Self::Particles => {
                shader!(device, "common", "lighting", "particle_motion", "particles")
            }
            Self::Models => shader!(device, "common", "lighting", "models"),
            Self::Signs => shader!(device, "common", "lighting", "lightning", "marks", "bars"),
        }
    }
}

/// What any map may need from one moment to the next. These are built for the first picture, so that the
/// first spell does not wait for them; the rest are built when they are first drawn with.
const USUAL: [Program; 14] = [
    Program::GroundPulse,
    Program::GroundZone,
    Program::GroundLight,
    Program::SightArea,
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
    is_real_map: bool,
}

impl Programs {
    pub(super) fn new(setup: Setup) -> Self {
        Self { setup, shaders: Default::default(), built: Default::default(), is_real_map: false }
    }

    /// Builds what a frame builder's draws need.
    pub(super) fn prepare(
        &mut self,
        device: &wgpu::Device,
        layouts: &Layouts,
        builder: &FrameBuilder,
    ) {
        self.is_real_map = builder.terrain.land().is_some();
        let kind = usize::from(self.is_real_map);
        for program in builder.draws.iter().map(|draw| draw.program).chain(USUAL) {
            if !self.built[kind].contains_key(&program) {
                let pipeline = self.build(device, layouts, program);
                self.built[kind].insert(program, pipeline);
            }
        }
    }

    pub(super) fn get(&self, program: Program) -> &wgpu::RenderPipeline {
        &self.built[usize::from(self.is_real_map)][&program]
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
        let (mut desc, blend) = desc(program, shader);
        desc.switches.push(("REAL_MAP", self.is_real_map));
        desc = match pass {
            Pass::Relief => desc.onto(WIDE_FORMAT, blend),
            Pass::Zones | Pass::Light => desc.onto(NARROW_FORMAT, blend),
            Pass::Shadow => desc,
            Pass::World => {
                desc.switches.push(("FULL", setup.quality == Quality::Full));
                PipelineDesc {
                    samples: setup.edges as u32,
                    depth: desc.depth.or(Some((Less, false))),
                    ..desc.onto(setup.world_format(), blend)
                }
            }
            Pass::Overlay => desc.onto(setup.format, blend),
        };
        desc.build(device, &layouts.of(program))
    }
}

fn desc(
    program: Program,
    mut shader: impl FnMut(Source) -> wgpu::ShaderModule,
) -> (PipelineDesc, Option<BlendState>) {
    use Source::{Charts, Figures, Ground, Land, Models, Particles, Props, Signs};

    let (quad, mesh) = (PipelineDesc::quad, PipelineDesc::mesh);
    let hiding = |desc| PipelineDesc { depth: Some((Less, true)), ..desc };
    let solid = |shader, name, instances| {
        let desc = hiding(mesh(shader, name).of([instances, Vertex::layout()]));
        (PipelineDesc { fragment: "solid", cull: true, ..desc }, None)
    };
    let covered = |desc, paved, wet| {
        (PipelineDesc { switches: vec![("PAVED", paved), ("WET", wet)], ..hiding(desc) }, None)
    };
    let painted = |desc, multiplies| {
        (PipelineDesc { fragment: "paint", ..desc }, Some(if multiplies { MULTIPLY } else { OVER }))
    };
    let (particle_ids, parts) =
        ([ParticleId::layout()], [Part::layout(), hotcast_assets::Vertex::layout()]);
    match program {
        Program::Relief => (quad(shader(Charts), "relief"), None),
        Program::GroundPulse => {
            (quad(shader(Charts), "pulse").of([GroundPulse::layout()]), Some(ADD))
        }
        Program::GroundZone => (quad(shader(Charts), "zone").of([GroundZone::layout()]), Some(ADD)),
        Program::GroundLight => {
            (quad(shader(Charts), "ground_light").of([GroundLight::layout()]), Some(GATHER))
        }
        Program::SightArea => {
            (quad(shader(Charts), "sight").of([SightArea::layout()]), Some(GATHER))
        }
        Program::Light => {
            let light = quad(shader(Particles), "light").of(particle_ids);
            (PipelineDesc { fragment: "ground_light", ..light }, Some(GATHER))
        }
        Program::FigureShadow => solid(shader(Figures), "figure_shadow", Instance::layout()),
        Program::PropShadow => solid(shader(Props), "prop_shadow", ParticleId::layout()),
        Program::Ground(Cover { paved, wet }) => {
            covered(mesh(shader(Ground), "ground").of([Block::layout()]), paved, wet)
        }
        Program::Grass => (mesh(shader(Ground), "grass"), None),
        Program::Land { is_zoned } => {
            covered(mesh(shader(Land), "land").of([TerrainChunk::layout()]), is_zoned, is_zoned)
        }
        Program::Lake => (mesh(shader(Land), "lake").of([TerrainChunk::layout()]), Some(OVER)),
        Program::Decal => {
            let decal = mesh(shader(Particles), "decal").of(particle_ids);
            (PipelineDesc { fragment: "particle", ..decal }, Some(OVER))
        }
        Program::Circle => {
            let circle = mesh(shader(Signs), "circle").of([Circle::layout()]);
            (PipelineDesc { depth: Some((Always, false)), ..circle }, Some(OVER))
        }
        Program::Figure => solid(shader(Figures), "figure", Instance::layout()),
        Program::Prop => solid(shader(Props), "prop", ParticleId::layout()),
        Program::Particle => (quad(shader(Particles), "particle").of(particle_ids), Some(OVER)),
        Program::Strand => (quad(shader(Signs), "strand").of([Strand::layout()]), Some(OVER)),
        Program::Bar => (quad(shader(Signs), "bar").of([Bar::layout()]), Some(OVER)),
        Program::PartShadow => (
            PipelineDesc {
                has_holes: true,
                ..hiding(mesh(shader(Models), "part_shadow").of(parts))
            },
            None,
        ),
        Program::Part(PipelineFlags { multiplies, culls: cull, tests_depth, writes_depth }) => {
            // A geoset's layers lie in one another's planes.
            let depth = Some((if tests_depth { LessEqual } else { Always }, writes_depth));
            painted(
                PipelineDesc { cull, depth, ..mesh(shader(Models), "part").of(parts) },
                multiplies,
            )
        }
        Program::Splat { multiplies } => {
            painted(mesh(shader(Models), "splat").of([Splat::layout()]), multiplies)
        }
        Program::Quad { multiplies } => {
            painted(quad(shader(Models), "quad").of([Quad::layout()]), multiplies)
        }
    }
}
