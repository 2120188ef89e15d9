use bytemuck::{Pod, Zeroable};
use glam::{Mat4, UVec2, Vec2, Vec3};
use hotcast_frame::{Figure, Frame};

use crate::bars::Bar;
use crate::batch::Batch;
use crate::color::Color;
use crate::figures::{Figures, RosterIndex, Stature, is_alive};
use crate::looks::Looks;
use crate::pipelines::{DEPTH_FORMAT, Pipelines};
use crate::sprites::{Form, Ink, Sprite, Sprites};
use crate::{Camera, Gpu, Lens, Mark, is_actor, lightning};

/// The vertices of the quad that `ground.wgsl` lays under the camera.
const GROUND_VERTICES: u32 = 6;
/// The vertices of the blades that it plants there.
const GRASS_VERTICES: u32 = 56 * 44 * 9;
/// From further away than this, grass is too small to see.
const GRASS_DISTANCE: f32 = 4000.0;

/// All that decides a picture.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The world.
    pub frame: &'a Frame,
    /// Where it is seen from.
    pub camera: Camera,
    /// Signs to the player.
    pub marks: &'a [Mark],
}

/// How the edges of figures are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    /// With one sample a pixel, which suits a software adapter.
    Hard = 1,
    /// With four.
    Smooth = 4,
}

/// `Globals` in `common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Globals {
    clip_from_world: Mat4,
    eye: Vec3,
    time: f32,
    bounds: [Vec2; 2],
    size: Vec2,
    focus: Vec2,
}

/// The textures that go with a target of one size.
#[derive(Debug)]
struct Attachments {
    size: wgpu::Extent3d,
    depth: wgpu::TextureView,
    multisampled: Option<wgpu::TextureView>,
}

/// Draws scenes into textures of one format.
#[derive(Debug)]
pub struct Renderer {
    gpu: Gpu,
    format: wgpu::TextureFormat,
    edges: Edges,
    pipelines: Pipelines,
    globals: wgpu::Buffer,
    bindings: wgpu::BindGroup,
    attachments: Option<Attachments>,
    roster: RosterIndex,
    looks: Looks,
    figures: Figures,
    sprites: Sprites,
    bars: Batch<Bar>,
}

impl Renderer {
    /// `format` should not be an `Srgb` one: the colours written are already encoded.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat, edges: Edges) -> Self {
        let device = &gpu.device;
        let globals = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("globals"),
            size: size_of::<Globals>() as u64,
            usage: wgpu::BufferUsages::UNIFORM | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        });
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: Some("globals"),
            entries: &[wgpu::BindGroupLayoutEntry {
                binding: 0,
                visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
                ty: wgpu::BindingType::Buffer {
                    ty: wgpu::BufferBindingType::Uniform,
                    has_dynamic_offset: false,
                    min_binding_size: None,
                },
                count: None,
            }],
        });
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: Some("globals"),
            layout: &layout,
            entries: &[wgpu::BindGroupEntry { binding: 0, resource: globals.as_entire_binding() }],
        });
        Self {
            gpu: gpu.clone(),
            format,
            edges,
            pipelines: Pipelines::new(device, &layout, format, edges as u32),
            globals,
            bindings,
            attachments: None,
            roster: RosterIndex::default(),
            looks: Looks::bundled(),
            figures: Figures::new(device),
            sprites: Sprites::default(),
            bars: Batch::default(),
        }
    }

    /// Records the drawing of a scene over the whole of `target`. Submit it before drawing another.
    pub fn draw(
        &mut self,
        scene: &Scene,
        target: &wgpu::TextureView,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        let size = target.texture().size();
        let lens = scene.camera.lens(UVec2::new(size.width, size.height).as_vec2());
        self.gather(scene, &lens);
        self.upload(scene, &lens);

        let kept = self.attachments.take().filter(|attachments| attachments.size == size);
        let attachments = kept.unwrap_or_else(|| self.attachments_of(size));
        self.record(scene, &mut attachments.begin_pass(target, encoder));
        self.attachments = Some(attachments);
    }

    /// Lists the instances of everything in view.
    fn gather(&mut self, scene: &Scene, lens: &Lens) {
        self.figures.clear();
        self.sprites.ground.clear();
        self.sprites.air.clear();
        self.bars.clear();

        for figure in &scene.frame.units {
            self.gather_figure(figure, lens);
        }
        let roster = self.roster.of(&scene.frame.units);
        self.looks.draw(scene.frame, roster, lens, &mut self.sprites);
        for bolt in &scene.frame.lightning {
            lightning::draw(bolt, lens, &mut self.sprites);
        }
        for mark in scene.marks {
            mark.draw(roster, &mut self.sprites);
        }
    }

    fn gather_figure(&mut self, figure: &Figure, lens: &Lens) {
        let stature = Stature::of(figure);
        // Its shadow may be in view when it is not.
        if !lens.sees(figure.at, (figure.at.z + stature.height + stature.girth) * 1.5) {
            return;
        }
        self.figures.push(figure, stature);
        if is_alive(figure) {
            let shade = Ink { form: Form::Glow, color: Color::BLACK, opacity: 0.5, cover: 1.0 };
            let ground = figure.at.with_z(0.0);
            self.sprites.ground.push(Sprite::level(ground, stature.girth * 1.5, 0.0, shade));
        }
        let has_bar = is_actor(figure) || (is_alive(figure) && figure.life < 1.0);
        if has_bar && let Some(bar) = Bar::over(figure, stature, lens) {
            self.bars.push(bar);
        }
    }

    fn upload(&mut self, scene: &Scene, lens: &Lens) {
        let globals = Globals {
            clip_from_world: lens.clip_from_world,
            eye: lens.eye,
            time: scene.frame.time,
            bounds: scene.frame.bounds,
            size: lens.size,
            focus: scene.camera.focus,
        };
        self.gpu.queue.write_buffer(&self.globals, 0, bytemuck::bytes_of(&globals));
        self.figures.upload(&self.gpu);
        self.sprites.ground.upload(&self.gpu);
        self.sprites.air.upload(&self.gpu);
        self.bars.upload(&self.gpu);
    }

    fn record(&self, scene: &Scene, pass: &mut wgpu::RenderPass) {
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.set_pipeline(&self.pipelines.ground);
        pass.draw(0..GROUND_VERTICES, 0..1);
        if scene.camera.distance < GRASS_DISTANCE {
            pass.set_pipeline(&self.pipelines.grass);
            pass.draw(0..GRASS_VERTICES, 0..1);
        }
        pass.set_pipeline(&self.pipelines.shadows);
        self.figures.draw(pass);
        pass.set_pipeline(&self.pipelines.ground_sprites);
        self.sprites.ground.draw_quads(pass);
        pass.set_pipeline(&self.pipelines.figures);
        self.figures.draw(pass);
        pass.set_pipeline(&self.pipelines.air_sprites);
        self.sprites.air.draw_quads(pass);
        pass.set_pipeline(&self.pipelines.bars);
        self.bars.draw_quads(pass);
    }

    fn attachments_of(&self, size: wgpu::Extent3d) -> Attachments {
        let texture = |label, format| {
            let texture = self.gpu.device.create_texture(&wgpu::TextureDescriptor {
                label: Some(label),
                size,
                mip_level_count: 1,
                sample_count: self.edges as u32,
                dimension: wgpu::TextureDimension::D2,
                format,
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
                view_formats: &[],
            });
            texture.create_view(&Default::default())
        };
        Attachments {
            size,
            depth: texture("depth", DEPTH_FORMAT),
            multisampled: (self.edges == Edges::Smooth).then(|| texture("samples", self.format)),
        }
    }
}

impl Attachments {
    fn begin_pass<'a>(
        &self,
        target: &wgpu::TextureView,
        encoder: &'a mut wgpu::CommandEncoder,
    ) -> wgpu::RenderPass<'a> {
        let (view, resolve_target, store) = match &self.multisampled {
            Some(samples) => (samples, Some(target), wgpu::StoreOp::Discard),
            None => (target, None, wgpu::StoreOp::Store),
        };
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("scene"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target,
                ops: wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(wgpu::Operations {
                    load: wgpu::LoadOp::Clear(1.0),
                    store: wgpu::StoreOp::Discard,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        })
    }
}
