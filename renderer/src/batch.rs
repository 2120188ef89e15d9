use std::ops::Range;

use bytemuck::Pod;

use crate::Gpu;

/// What a vertex shader reads from a buffer, once for each vertex or each instance.
pub(crate) trait Attributes: Pod {
    const STEP: wgpu::VertexStepMode = wgpu::VertexStepMode::Instance;
    /// The fields, in order.
    const FIELDS: &[wgpu::VertexAttribute];

    fn layout() -> Option<wgpu::VertexBufferLayout<'static>> {
        Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Self>() as u64,
            step_mode: Self::STEP,
            attributes: Self::FIELDS,
        })
    }
}

/// Instances that are drawn with one call. Both the list and its copy on the GPU keep their memory from
/// frame to frame.
#[derive(Debug)]
pub(crate) struct Batch<T> {
    items: Vec<T>,
    buffer: Option<wgpu::Buffer>,
}

impl<T> Default for Batch<T> {
    fn default() -> Self {
        Self { items: Vec::new(), buffer: None }
    }
}

impl<T: Attributes> Batch<T> {
    pub(crate) fn clear(&mut self) {
        self.items.clear();
    }

    pub(crate) fn push(&mut self, item: T) {
        self.items.push(item);
    }

    pub(crate) fn upload(&mut self, gpu: &Gpu) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.items);
        let size = bytes.len() as u64;
        if size == 0 {
            return;
        }
        self.buffer.take_if(|buffer| buffer.size() < size);
        let buffer = self.buffer.get_or_insert_with(|| {
            gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: Some(std::any::type_name::<T>()),
                size: size.next_power_of_two(),
                usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        });
        gpu.queue.write_buffer(buffer, 0, bytes);
    }

    /// Binds what was uploaded as the first vertex buffer, and gives the instances to draw, if any.
    pub(crate) fn bind(&self, pass: &mut wgpu::RenderPass) -> Option<Range<u32>> {
        let buffer = self.buffer.as_ref().filter(|_| !self.items.is_empty())?;
        pass.set_vertex_buffer(0, buffer.slice(..));
        Some(0..self.items.len() as u32)
    }

    /// Draws each instance as a strip of four corners.
    pub(crate) fn draw_quads(&self, pass: &mut wgpu::RenderPass) {
        if let Some(instances) = self.bind(pass) {
            pass.draw(0..4, instances);
        }
    }
}
