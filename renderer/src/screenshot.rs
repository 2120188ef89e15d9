//! Pictures that need no display.

use std::sync::mpsc;

use glam::UVec2;

use crate::{Edges, Error, Gpu, Quality, Renderer, Scene};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// A picture in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Its width and height.
    pub size: UVec2,
    /// Red, green and blue, row by row from the top.
    pub pixels: Vec<[u8; 3]>,
}

impl Picture {
    /// The bytes of a PNG file.
    pub fn png(&self) -> Result<Vec<u8>, Error> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.size.x, self.size.y);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(png)
    }
}

/// Takes any number of pictures with one graphics device.
#[derive(Debug)]
pub struct OffscreenRenderer {
    gpu: Gpu,
    renderer: Renderer,
}

impl OffscreenRenderer {
    /// Opens the best adapter, to draw in full quality.
    pub fn open() -> Result<Self, Error> {
        Self::with_quality(Edges::Smooth, Quality::Full)
    }

    /// Opens the best adapter, to draw as a window with these settings would.
    pub fn with_quality(edges: Edges, quality: Quality) -> Result<Self, Error> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let gpu = Gpu::open(&instance, None)?;
        Ok(Self { renderer: Renderer::with_quality(&gpu, FORMAT, edges, quality), gpu })
    }

    /// The renderer, to set its art or terrain or to take its stand-ins.
    pub fn renderer(&mut self) -> &mut Renderer {
        &mut self.renderer
    }

    /// Draws a scene in `size` pixels.
    pub fn capture(&mut self, scene: &Scene, size: UVec2) -> Result<Picture, Error> {
        let (UVec2 { x: width, y: height }, most) = (size, self.gpu.longest_side());
        if size.min_element() == 0 || size.max_element() > most {
            return Err(Error::Size { width, height, most });
        }
        let device = &self.gpu.device;
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: Some("screenshot"),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        let stride = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("screenshot"),
            size: u64::from(stride) * u64::from(height),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });

        let mut encoder = device.create_command_encoder(&Default::default());
        self.renderer.draw(scene, &texture.create_view(&Default::default()), &mut encoder);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let into = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(texture.as_image_copy(), into, texture.size());
        self.gpu.queue.submit([encoder.finish()]);

        let bytes = read(device, &buffer).map_err(Error::Readback)?;
        let rows = bytes.chunks(stride as usize).map(|row| &row.as_chunks().0[..width as usize]);
        let pixels = rows.flatten().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        Ok(Picture { size, pixels })
    }
}

fn read(
    device: &wgpu::Device,
    buffer: &wgpu::Buffer,
) -> Result<wgpu::BufferView, Box<dyn std::error::Error + Send + Sync>> {
    let (sender, mapped) = mpsc::channel();
    buffer.map_async(wgpu::MapMode::Read, .., move |outcome| _ = sender.send(outcome));
    device.poll(wgpu::PollType::wait_indefinitely())?;
    mapped.recv()??;
    Ok(buffer.get_mapped_range(..)?)
}

#[cfg(test)]
mod tests;
