//! The shaders, and the fixed state that each is drawn with.

use wgpu::CompareFunction::{Always, Less};
use wgpu::PrimitiveTopology::{TriangleList, TriangleStrip};

use crate::bars::Bar;
use crate::batch::Attributes;
use crate::figures::{Instance, Vertex};
use crate::sprites::Sprite;

pub(crate) const DEPTH_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Depth32Float;

/// In the order of drawing.
#[derive(Debug)]
pub(crate) struct Pipelines {
    pub(crate) ground: wgpu::RenderPipeline,
    pub(crate) grass: wgpu::RenderPipeline,
    pub(crate) shadows: wgpu::RenderPipeline,
    pub(crate) ground_sprites: wgpu::RenderPipeline,
    pub(crate) figures: wgpu::RenderPipeline,
    pub(crate) air_sprites: wgpu::RenderPipeline,
    pub(crate) bars: wgpu::RenderPipeline,
}

/// How a pipeline's fragments meet what is already drawn.
#[derive(Clone, Copy, PartialEq)]
enum Surface {
    /// Replaces it.
    Backdrop,
    /// Is blended over it.
    Overlay,
    /// Hides what is further away.
    Solid,
    /// Is blended over what is further away, and keeps later fragments at its depth out.
    Shade,
    /// Is blended over what is further away.
    Haze,
}

struct Recipe<'a> {
    shader: &'a wgpu::ShaderModule,
    /// The entry points are this with `_vertex` and `_fragment`.
    name: &'a str,
    buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    topology: wgpu::PrimitiveTopology,
}

impl Pipelines {
    pub(crate) fn new(
        device: &wgpu::Device,
        globals: &wgpu::BindGroupLayout,
        format: wgpu::TextureFormat,
        samples: u32,
    ) -> Self {
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(globals)],
            ..Default::default()
        });
        let build =
            |recipe: &Recipe, surface| recipe.build(device, &layout, format, samples, surface);
        let shader = |name, source| {
            let source = [include_str!("shaders/common.wgsl"), source].concat();
            device.create_shader_module(wgpu::ShaderModuleDescriptor {
                label: Some(name),
                source: wgpu::ShaderSource::Wgsl(source.into()),
            })
        };
        let ground = Recipe {
            shader: &shader("ground.wgsl", include_str!("shaders/ground.wgsl")),
            name: "ground",
            buffers: &[],
            topology: TriangleList,
        };
        let figures = Recipe {
            shader: &shader("figures.wgsl", include_str!("shaders/figures.wgsl")),
            name: "figure",
            buffers: &[Instance::layout(), Vertex::layout()],
            topology: TriangleList,
        };
        let sprites = Recipe {
            shader: &shader("sprites.wgsl", include_str!("shaders/sprites.wgsl")),
            name: "sprite",
            buffers: &[Sprite::layout()],
            topology: TriangleStrip,
        };
        let bars = Recipe {
            shader: &shader("bars.wgsl", include_str!("shaders/bars.wgsl")),
            name: "bar",
            buffers: &[Bar::layout()],
            topology: TriangleStrip,
        };
        Self {
            ground: build(&ground, Surface::Backdrop),
            grass: build(&Recipe { name: "grass", ..ground }, Surface::Backdrop),
            shadows: build(&Recipe { name: "shadow", ..figures }, Surface::Shade),
            ground_sprites: build(&sprites, Surface::Overlay),
            figures: build(&figures, Surface::Solid),
            air_sprites: build(&sprites, Surface::Haze),
            bars: build(&bars, Surface::Overlay),
        }
    }
}

impl Recipe<'_> {
    fn build(
        &self,
        device: &wgpu::Device,
        layout: &wgpu::PipelineLayout,
        format: wgpu::TextureFormat,
        samples: u32,
        surface: Surface,
    ) -> wgpu::RenderPipeline {
        let is_flat = matches!(surface, Surface::Backdrop | Surface::Overlay);
        let is_mesh = matches!(surface, Surface::Solid | Surface::Shade);
        let is_opaque = matches!(surface, Surface::Backdrop | Surface::Solid);
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.name),
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module: self.shader,
                entry_point: Some(&format!("{}_vertex", self.name)),
                compilation_options: Default::default(),
                buffers: self.buffers,
            },
            primitive: wgpu::PrimitiveState {
                topology: self.topology,
                cull_mode: is_mesh.then_some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH_FORMAT,
                depth_write_enabled: Some(is_mesh),
                depth_compare: Some(if is_flat { Always } else { Less }),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState { count: samples, ..Default::default() },
            fragment: Some(wgpu::FragmentState {
                module: self.shader,
                entry_point: Some(&format!("{}_fragment", self.name)),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState {
                    format,
                    blend: (!is_opaque).then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
                    write_mask: wgpu::ColorWrites::ALL,
                })],
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}
