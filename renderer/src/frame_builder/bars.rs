//! The life and mana bars over units' heads.

use bytemuck::{Pod, Zeroable};
use glam::Vec3;
use hotcast_frame::Figure;

use crate::Projection;
use crate::figures::FigureMetrics;
use crate::vertex::Attributes;

/// A bar fewer pixels wide than this would only hide its unit.
const NARROWEST: f32 = 12.0;
/// How far above the head a bar floats.
const CLEARANCE: f32 = 17.0;
/// The widest bar, in world units.
const WIDEST: f32 = 110.0;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Bar {
    at: Vec3,
    /// In pixels.
    width: f32,
    life: f32,
    /// Negative for a unit that has none.
    mana: f32,
}

impl Attributes for Bar {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32, 2 => Float32, 3 => Float32];
}

impl Bar {
    /// The bar of a figure that stands at `feet` in the world, unless it is too far away to read.
    pub(super) fn over(
        figure: &Figure,
        feet: Vec3,
        metrics: FigureMetrics,
        projection: &Projection,
    ) -> Option<Self> {
        let at = feet + Vec3::Z * metrics.height + projection.up * CLEARANCE;
        let width = (metrics.girth * 1.5).min(WIDEST) * projection.magnification(at);
        let mana = figure.mana.unwrap_or(-1.0);
        (width >= NARROWEST).then_some(Self { at, width, life: figure.life, mana })
    }
}
