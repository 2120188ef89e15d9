//! A pipeline, described in the few ways that pipelines here differ.

use wgpu::BlendState;

use super::DEPTH_FORMAT;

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

pub(super) struct PipelineDesc {
    pub(super) shader: wgpu::ShaderModule,
    /// The entry points are these with `_vertex` and `_fragment`.
    pub(super) vertex: &'static str,
    pub(super) fragment: &'static str,
    pub(super) buffers: Vec<Option<wgpu::VertexBufferLayout<'static>>>,
    pub(super) topology: wgpu::PrimitiveTopology,
    pub(super) cull: bool,
    /// The test, and whether it writes.
    pub(super) depth: Option<(wgpu::CompareFunction, bool)>,
    /// Whether it runs its fragment shader even with no target, to leave holes in what it draws.
    pub(super) has_holes: bool,
    pub(super) samples: u32,
    /// The values of the shader's overrides.
    pub(super) switches: Vec<(&'static str, bool)>,
    /// `None` to draw only depth.
    pub(super) target: Option<wgpu::ColorTargetState>,
}

impl PipelineDesc {
    pub(super) fn quad(shader: wgpu::ShaderModule, name: &'static str) -> Self {
        Self { topology: wgpu::PrimitiveTopology::TriangleStrip, ..Self::mesh(shader, name) }
    }

    pub(super) fn mesh(shader: wgpu::ShaderModule, name: &'static str) -> Self {
        Self {
            shader,
            vertex: name,
            fragment: name,
            buffers: Vec::new(),
            topology: wgpu::PrimitiveTopology::TriangleList,
            cull: false,
            depth: None,
            has_holes: false,
            samples: 1,
            switches: Vec::new(),
            target: None,
        }
    }

    pub(super) fn of(
        self,
        buffers: impl Into<Vec<Option<wgpu::VertexBufferLayout<'static>>>>,
    ) -> Self {
        Self { buffers: buffers.into(), ..self }
    }

    pub(super) fn onto(self, format: wgpu::TextureFormat, blend: Option<BlendState>) -> Self {
        Self { target: Some(wgpu::ColorTargetState { blend, ..format.into() }), ..self }
    }

    pub(super) fn build(
        self,
        device: &wgpu::Device,
        groups: &[Option<&wgpu::BindGroupLayout>],
    ) -> wgpu::RenderPipeline {
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: groups,
            ..Default::default()
        });
        let constants =
            Vec::from_iter(self.switches.iter().map(|&(name, on)| (name, f64::from(on))));
        let options =
            wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() };
        let (fragment, targets) =
            (format!("{}_fragment", self.fragment), Vec::from_iter(self.target.map(Some)));
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.vertex),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &self.shader,
                entry_point: Some(&format!("{}_vertex", self.vertex)),
                compilation_options: options.clone(),
                buffers: &self.buffers,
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
            fragment: (self.has_holes || !targets.is_empty()).then_some(wgpu::FragmentState {
                module: &self.shader,
                entry_point: Some(&fragment),
                compilation_options: options,
                targets: &targets,
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}
