//! The shaders, and the fixed state that each is drawn with.

use rustc_hash::FxHashMap;
use wgpu::CompareFunction::{Always, Less};
use wgpu::{BlendComponent, BlendFactor, BlendOperation, BlendState};

use super::binding::Layouts;
use super::{DEPTH_FORMAT, NARROW_FORMAT, Setup, WIDE_FORMAT};
use crate::Quality;
use crate::figures::Vertex;
use crate::stage::{
    Bar, Block, Circle, Cover, Heave, Instance, Lamp, Mote, Pass, Plot, Program, Strand,
};
use crate::vertex::Attributes;

/// A module of the named files in `shaders/`, joined in order.
macro_rules! shader {
    ($device:expr, $($file:literal),+) => {
        $device.create_shader_module(wgpu::ShaderModuleDescriptor {
            label: Some(concat!($($file, ".wgsl "),+)),
            source: wgpu::ShaderSource::Wgsl(
                concat!($(include_str!(concat!("../shaders/", $file, ".wgsl"))),+).into(),
            ),
        })
    };
}
pub(super) use shader;

const fn blend(dst_factor: BlendFactor, operation: BlendOperation) -> BlendComponent {
    BlendComponent { src_factor: BlendFactor::One, dst_factor, operation }
}

const SUM: BlendComponent = blend(BlendFactor::One, BlendOperation::Add);
pub(super) const ADD: BlendState = BlendState { color: SUM, alpha: SUM };
const OVER: BlendState = BlendState::PREMULTIPLIED_ALPHA_BLENDING;
/// Lights add up ever more slowly, so that a swarm of them does not blind. The best sight wins.
const GATHER: BlendState = BlendState {
    color: blend(BlendFactor::OneMinusSrc, BlendOperation::Add),
    alpha: blend(BlendFactor::One, BlendOperation::Max),
};

#[derive(Debug)]
pub(super) struct Programs(FxHashMap<Program, wgpu::RenderPipeline>);

impl Programs {
    pub(super) fn new(device: &wgpu::Device, layouts: &Layouts, setup: Setup) -> Self {
        let charts = shader!(device, "common", "charts");
        let ground = shader!(device, "common", "lighting", "ground", "grass");
        let figures = shader!(device, "common", "lighting", "solids", "figures");
        let props = shader!(device, "common", "lighting", "solids", "motes", "props");
        let particles = shader!(device, "common", "lighting", "motes", "particles");
        let signs = shader!(device, "common", "lighting", "lightning", "marks", "bars");

        let motes = &[Mote::layout()];
        let figure_buffers = &[Instance::layout(), Vertex::layout()];
        let prop_buffers = &[Mote::layout(), Vertex::layout()];
        let solid = |shader, name, buffers| Recipe {
            fragment: "solid",
            depth: Some((Less, true)),
            cull: true,
            ..Recipe::mesh(shader, name).of(buffers)
        };
        let groups = [&layouts.tables, &layouts.charts, &layouts.shadow];
        let mut programs = FxHashMap::default();
        let mut add = |program: Program, blend, mut recipe: Recipe| {
            let pass = program.pass();
            recipe = match pass {
                Pass::Relief => recipe.onto(WIDE_FORMAT, blend),
                Pass::Zones | Pass::Light => recipe.onto(NARROW_FORMAT, blend),
                Pass::Shadow => recipe,
                Pass::World => Recipe {
                    samples: setup.edges as u32,
                    depth: recipe.depth.or(Some((Less, false))),
                    switches: [&recipe.switches[..], &[("FULL", setup.quality == Quality::Full)]]
                        .concat(),
                    ..recipe.onto(setup.world_format(), blend)
                },
                Pass::Overlay => recipe.onto(setup.format, blend),
            };
            programs.insert(program, recipe.build(device, &groups[..Layouts::groups_of(pass)]));
        };

        let (quad, mesh) = (Recipe::quad, Recipe::mesh);
        add(Program::Relief, None, quad(&charts, "relief"));
        add(Program::Heave, Some(ADD), quad(&charts, "heave").of(&[Heave::layout()]));
        add(Program::Plot, Some(ADD), quad(&charts, "plot").of(&[Plot::layout()]));
        add(Program::Lamp, Some(GATHER), quad(&charts, "lamp").of(&[Lamp::layout()]));
        let light = Recipe { fragment: "lamp", ..quad(&particles, "light").of(motes) };
        add(Program::Light, Some(GATHER), light);
        add(Program::FigureShadow, None, solid(&figures, "figure_shadow", figure_buffers));
        add(Program::PropShadow, None, solid(&props, "prop_shadow", prop_buffers));
        for cover in Cover::all() {
            let switches = vec![("PAVED", cover.paved), ("WET", cover.wet)];
            let recipe = Recipe { depth: Some((Less, true)), switches, ..mesh(&ground, "ground") };
            add(Program::Ground(cover), None, recipe.of(&[Block::layout()]));
        }
        add(Program::Grass, None, mesh(&ground, "grass"));
        let decal = Recipe { fragment: "particle", ..mesh(&particles, "decal").of(motes) };
        add(Program::Decal, Some(OVER), decal);
        let circle = Recipe { depth: Some((Always, false)), ..mesh(&signs, "circle") };
        add(Program::Circle, Some(OVER), circle.of(&[Circle::layout()]));
        add(Program::Figure, None, solid(&figures, "figure", figure_buffers));
        add(Program::Prop, None, solid(&props, "prop", prop_buffers));
        add(Program::Particle, Some(OVER), quad(&particles, "particle").of(motes));
        add(Program::Strand, Some(OVER), quad(&signs, "strand").of(&[Strand::layout()]));
        add(Program::Bar, Some(OVER), quad(&signs, "bar").of(&[Bar::layout()]));
        Self(programs)
    }

    pub(super) fn get(&self, program: Program) -> &wgpu::RenderPipeline {
        &self.0[&program]
    }
}

pub(super) struct Recipe<'a> {
    pub(super) shader: &'a wgpu::ShaderModule,
    /// The entry points are these with `_vertex` and `_fragment`.
    pub(super) vertex: &'a str,
    pub(super) fragment: &'a str,
    pub(super) buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    pub(super) topology: wgpu::PrimitiveTopology,
    pub(super) cull: bool,
    /// The test, and whether it writes.
    pub(super) depth: Option<(wgpu::CompareFunction, bool)>,
    pub(super) samples: u32,
    /// The values of the shader's overrides.
    pub(super) switches: Vec<(&'a str, bool)>,
    /// `None` to draw only depth.
    pub(super) target: Option<wgpu::ColorTargetState>,
}

impl<'a> Recipe<'a> {
    pub(super) fn quad(shader: &'a wgpu::ShaderModule, name: &'a str) -> Self {
        Self { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Self::mesh(shader, name) }
    }

    fn mesh(shader: &'a wgpu::ShaderModule, name: &'a str) -> Self {
        Self {
            shader,
            vertex: name,
            fragment: name,
            buffers: &[],
            topology: wgpu::PrimitiveTopology::TriangleList,
            cull: false,
            depth: None,
            samples: 1,
            switches: Vec::new(),
            target: None,
        }
    }

    fn of(self, buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>]) -> Self {
        Self { buffers, ..self }
    }

    pub(super) fn onto(self, format: wgpu::TextureFormat, blend: Option<BlendState>) -> Self {
        Self { target: Some(wgpu::ColorTargetState { blend, ..format.into() }), ..self }
    }

    pub(super) fn build(
        self,
        device: &wgpu::Device,
        groups: &[&wgpu::BindGroupLayout],
    ) -> wgpu::RenderPipeline {
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &Vec::from_iter(groups.iter().copied().map(Some)),
            ..Default::default()
        });
        let constants =
            Vec::from_iter(self.switches.iter().map(|&(name, on)| (name, f64::from(on))));
        let options =
            wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() };
        let (fragment, targets) = (format!("{}_fragment", self.fragment), [self.target]);
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.vertex),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: self.shader,
                entry_point: Some(&format!("{}_vertex", self.vertex)),
                compilation_options: options.clone(),
                buffers: self.buffers,
            },
            primitive: wgpu::PrimitiveState {
                topology: self.topology,
                cull_mode: self.cull.then_some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: self.depth.map(|(compare, writes)| wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(writes),
                depth_compare: Some(compare),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState { count: self.samples, ..Default::default() },
            fragment: targets[0].is_some().then_some(wgpu::FragmentState {
                module: self.shader,
                entry_point: Some(&fragment),
                compilation_options: options,
                targets: &targets,
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}
