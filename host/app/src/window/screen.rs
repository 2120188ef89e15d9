//! The desktop's window, and the GPU that fills it.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use glam::{UVec2, Vec2};
use hotcast_renderer::{Edges, Gpu, Renderer, Scene};
use wgpu::CurrentSurfaceTexture;
use winit::dpi::{LogicalSize, PhysicalPosition};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use super::WindowError;

const FIRST_SIZE: LogicalSize<u32> = LogicalSize::new(1280, 800);
const LEAST_SIZE: LogicalSize<u32> = LogicalSize::new(720, 480);

pub(super) struct Screen {
    window: Arc<Window>,
    instance: wgpu::Instance,
    gpu: Gpu,
    /// Why the device was lost, once it has been.
    device_loss: Arc<OnceLock<String>>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// Whether the surface has `config`, and still suits the window.
    configured: bool,
    occluded: bool,
    scene: Renderer,
    egui: egui_winit::State,
    panels: egui_wgpu::Renderer,
    /// What the scene is drawn in while it has only part of the window, and its name among the panels' textures.
    inset: Option<(wgpu::TextureView, egui::TextureId)>,
    /// When the panels next change by themselves, or a picture that failed is tried again.
    redraw_at: Option<Instant>,
}

/// The panels of one picture, ready to draw.
pub(super) struct Panels {
    meshes: Vec<egui::ClippedPrimitive>,
    unused_textures: Vec<egui::TextureId>,
    pixels_per_point: f32,
}

impl Screen {
    pub(super) fn open(
        events: &ActiveEventLoop,
        title: &str,
        context: egui::Context,
    ) -> Result<Self, WindowError> {
        let attributes = Window::default_attributes()
            .with_title(title)
            .with_inner_size(FIRST_SIZE)
            .with_min_inner_size(LEAST_SIZE);
        let window = Arc::new(events.create_window(attributes)?);
        let display = Box::new(events.owned_display_handle());
        let instance = wgpu::Instance::new(
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(display),
        );
        Self::on(window, instance, context)
    }

    /// Why the graphics device was lost, if it has been.
    pub(super) fn device_loss(&self) -> Option<&String> {
        self.device_loss.get()
    }

    /// The same window on a new device. That has no textures, so it needs a new context too.
    pub(super) fn reopen(self, context: egui::Context) -> Result<Self, WindowError> {
        let (window, instance) = (Arc::clone(&self.window), self.instance.clone());
        // A window can have only one surface.
        drop(self);
        Self::on(window, instance, context)
    }

    fn on(
        window: Arc<Window>,
        instance: wgpu::Instance,
        context: egui::Context,
    ) -> Result<Self, WindowError> {
        let surface = surface_of(&window, &instance)?;
        let gpu = Gpu::open(&instance, Some(&surface))?;
        let device_loss = Arc::<OnceLock<String>>::default();
        let noted = Arc::clone(&device_loss);
        gpu.device.set_device_lost_callback(move |_, cause| drop(noted.set(cause)));

        let mut config =
            surface.get_default_config(&gpu.adapter, 1, 1).ok_or(WindowError::Unsupported)?;
        // Both renderers write colours that are already encoded.
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        config.format = formats.into_iter().find(|f| plain.contains(f)).unwrap_or(config.format);
        config.present_mode = wgpu::PresentMode::AutoVsync;

        let edges = if gpu.is_software() { Edges::Hard } else { Edges::Smooth };
        let (scale, side) = (window.scale_factor() as f32, gpu.longest_side() as usize);
        let root = egui::ViewportId::ROOT;
        Ok(Self {
            scene: Renderer::new(&gpu, config.format, edges),
            egui: egui_winit::State::new(context, root, &window, Some(scale), None, Some(side)),
            panels: egui_wgpu::Renderer::new(&gpu.device, config.format, Default::default()),
            inset: None,
            window,
            instance,
            gpu,
            device_loss,
            surface,
            config,
            configured: false,
            occluded: false,
            redraw_at: None,
        })
    }

    /// The least time between pictures. A software adapter gets fewer, to leave the CPU to builds.
    pub(super) fn frame_interval(&self) -> Duration {
        Duration::from_millis(if self.gpu.is_software() { 33 } else { 6 })
    }

    /// The window's size in points.
    pub(super) fn size(&self) -> Vec2 {
        let size = self.window.inner_size();
        self.to_points(PhysicalPosition::new(size.width.into(), size.height.into()))
    }

    pub(super) fn to_points(&self, pixels: PhysicalPosition<f64>) -> Vec2 {
        let points = pixels.to_logical(self.window.scale_factor());
        Vec2::new(points.x, points.y)
    }

    /// Whether a panel covers a point.
    pub(super) fn has_panel_at(&self, point: Vec2) -> bool {
        let layer = self.egui.egui_ctx().layer_id_at(point.to_array().into());
        layer.is_some_and(|layer| layer.order != egui::Order::Background)
    }

    /// Whether a text field has the keyboard.
    pub(super) fn is_typing(&self) -> bool {
        self.egui.egui_ctx().text_edit_focused()
    }

    pub(super) fn set_title(&self, title: &str) {
        // winit panics if the display has just been lost, which the event loop is about to find and report.
        _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| self.window.set_title(title)));
    }

    pub(super) fn renderer(&mut self) -> &mut Renderer {
        &mut self.scene
    }

    /// Takes note of an event, and passes it to the panels.
    pub(super) fn observe(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::Resized(_) => self.configured = false,
            WindowEvent::Occluded(occluded) => self.occluded = *occluded,
            // Left to themselves the panels would make Tab and Space their own.
            WindowEvent::KeyboardInput { event, .. }
                if event.state.is_pressed() && !self.is_typing() =>
            {
                return;
            }
            _ => {}
        }
        _ = self.egui.on_window_event(&self.window, event);
    }

    /// Asks the desktop for a redraw if the picture is `stale` or due, and can be seen.
    pub(super) fn request_redraw(&self, stale: bool) {
        let due = self.redraw_at.is_some_and(|moment| moment <= Instant::now());
        if (stale || due) && !self.occluded {
            self.window.request_redraw();
        }
    }

    /// Runs the panels on the events since the last picture.
    pub(super) fn lay_out(&mut self, mut show: impl FnMut(&egui::Context)) -> Panels {
        let context = self.egui.egui_ctx().clone();
        let input = self.egui.take_egui_input(&self.window);
        let mut output = context.run_ui(input, |ui| show(ui.ctx()));
        self.egui.handle_platform_output(&self.window, output.platform_output);

        let delay = output.viewport_output.get(&egui::ViewportId::ROOT).map(|v| v.repaint_delay);
        self.redraw_at = delay.and_then(|delay| Instant::now().checked_add(delay));
        for (id, deltas) in output.textures_delta.set.drain() {
            for delta in deltas {
                self.panels.update_texture(&self.gpu.device, &self.gpu.queue, id, &delta);
            }
        }
        Panels {
            meshes: context.tessellate(output.shapes, output.pixels_per_point),
            unused_textures: output.textures_delta.free.drain().collect(),
            pixels_per_point: output.pixels_per_point,
        }
    }

    /// Shows a scene under its panels, unless the window cannot take a picture just now. The scene has that many
    /// points of the window's width, from the left.
    pub(super) fn present(
        &mut self,
        scene: &Scene,
        width: f32,
        mut panels: Panels,
    ) -> Result<(), WindowError> {
        if let Some(texture) = self.acquire()? {
            let target = texture.texture.create_view(&Default::default());
            let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
            let inset = (width < self.size().x).then(|| self.inset(width, &mut panels));
            self.scene.draw(scene, inset.as_ref().unwrap_or(&target), &mut encoder);
            let uploads = self.draw_panels(&panels, &target, &mut encoder);
            self.gpu.queue.submit(uploads.into_iter().chain([encoder.finish()]));
            self.window.pre_present_notify();
            self.gpu.queue.present(texture);
        }
        panels.unused_textures.iter().for_each(|id| self.panels.free_texture(id));
        Ok(())
    }

    /// A texture for a scene of that width, which is put under the panels.
    fn inset(&mut self, width: f32, panels: &mut Panels) -> wgpu::TextureView {
        let size = UVec2::new(
            ((width * panels.pixels_per_point).round() as u32).max(1),
            self.config.height,
        );
        let is_unfit = |(view, _): &mut (wgpu::TextureView, _)| {
            UVec2::new(view.texture().width(), view.texture().height()) != size
        };
        if let Some((_, unfit)) = self.inset.take_if(is_unfit) {
            self.panels.free_texture(&unfit);
        }
        let (view, id) = self.inset.get_or_insert_with(|| {
            let texture = self.gpu.device.create_texture(&wgpu::TextureDescriptor {
                label: Some("scene"),
                size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
                mip_level_count: 1,
                sample_count: 1,
                dimension: wgpu::TextureDimension::D2,
                format: self.config.format,
                usage: wgpu::TextureUsages::RENDER_ATTACHMENT
                    | wgpu::TextureUsages::TEXTURE_BINDING,
                view_formats: &[],
            });
            let view = texture.create_view(&Default::default());
            let id = self.panels.register_native_texture(
                &self.gpu.device,
                &view,
                wgpu::FilterMode::Nearest,
            );
            (view, id)
        });
        let from_corner =
            |size: Vec2| egui::Rect::from_min_size(egui::Pos2::ZERO, size.to_array().into());
        let (place, mut mesh) =
            (from_corner(size.as_vec2() / panels.pixels_per_point), egui::Mesh::with_texture(*id));
        mesh.add_rect_with_uv(place, from_corner(Vec2::ONE), egui::Color32::WHITE);
        panels.meshes.insert(
            0,
            egui::ClippedPrimitive {
                clip_rect: place,
                primitive: egui::epaint::Primitive::Mesh(mesh),
            },
        );
        view.clone()
    }

    fn acquire(&mut self) -> Result<Option<wgpu::SurfaceTexture>, WindowError> {
        if !self.configured {
            let size = self.window.inner_size();
            // A minimised window has no size, and is resized when it comes back.
            if size.width == 0 || size.height == 0 {
                return Ok(None);
            }
            self.config.width = size.width.min(self.gpu.longest_side());
            self.config.height = size.height.min(self.gpu.longest_side());
            self.surface.configure(&self.gpu.device, &self.config);
            self.configured = true;
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) => return Ok(Some(texture)),
            CurrentSurfaceTexture::Suboptimal(texture) => {
                self.configured = false;
                return Ok(Some(texture));
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated => self.configured = false,
            CurrentSurfaceTexture::Lost => {
                self.surface = surface_of(&self.window, &self.instance)?;
                self.configured = false;
            }
            CurrentSurfaceTexture::Validation if self.device_loss().is_some() => {}
            CurrentSurfaceTexture::Validation => return Err(WindowError::Unsupported),
        }
        self.redraw_at = Some(Instant::now());
        Ok(None)
    }

    /// Gives the commands that must be submitted before `encoder`'s.
    fn draw_panels(
        &mut self,
        panels: &Panels,
        target: &wgpu::TextureView,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Vec<wgpu::CommandBuffer> {
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: [self.config.width, self.config.height],
            pixels_per_point: panels.pixels_per_point,
        };
        let Gpu { device, queue, .. } = &self.gpu;
        let uploads = self.panels.update_buffers(device, queue, encoder, &panels.meshes, &screen);
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("panels"),
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
            })],
            ..Default::default()
        });
        self.panels.render(&mut pass.forget_lifetime(), &panels.meshes, &screen);
        uploads
    }
}

fn surface_of(
    window: &Arc<Window>,
    instance: &wgpu::Instance,
) -> Result<wgpu::Surface<'static>, hotcast_renderer::Error> {
    Ok(instance.create_surface(Arc::clone(window))?)
}
