use bytemuck::Pod;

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
