//! What is drawn on the charts: pulses, zones, lights and sight.

use bytemuck::{Pod, Zeroable};
use glam::{IVec3, Vec2, Vec3, Vec4};
use hotcast_frame::{Pulse, Sight, ZoneKind};
use rustc_hash::FxHashSet;

use super::Context;
use super::view::View;
use crate::dice::Dice;
use crate::vertex::Attributes;

/// The seconds over which a pulse builds up and dies down.
const SWELL: f32 = 0.15;
/// With more circles of sight than this, those that nearly coincide are drawn as one.
const MANY_SIGHTS: usize = 256;
/// Circles nearly coincide within this share of the chart's width.
const SIGHT_GRAIN: f32 = 1.0 / 32.0;
/// How far beyond its bounds a zone can show, apart from the blur of a coarse chart.
pub(super) const ZONE_FRINGE: f32 = 64.0;

/// A pulse.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Heave {
    at: Vec2,
    radius: f32,
    height: f32,
    /// The number of its shape, and in the fraction how far it has gone towards the next.
    shape: f32,
}

impl Attributes for Heave {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32];
}

/// A zone.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Plot {
    bounds: [Vec2; 2],
    /// 1 in the channel of its kind: town, water or wall.
    channels: Vec3,
}

impl Attributes for Plot {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x3];
}

/// A light, or a circle of sight.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Lamp {
    at: Vec2,
    radius: f32,
    /// A light's colour, and 1 for sight.
    color: [f32; 4],
}

impl Attributes for Lamp {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x4];
}

#[derive(Debug, Default)]
pub(super) struct Land {
    pub(super) heaves: Vec<Heave>,
    pub(super) plots: Vec<Plot>,
    pub(super) lamps: Vec<Lamp>,
    sights: FxHashSet<IVec3>,
}

impl Land {
    pub(super) fn gather(&mut self, cx: &Context) {
        let (frame, view) = (cx.frame, &cx.view);
        self.heaves.clear();
        let pulses = frame.pulses.iter().filter(|pulse| is_charted(view, pulse.at, pulse.radius));
        self.heaves.extend(pulses.map(Heave::of).filter(|heave| heave.height.is_normal()));

        self.plots.clear();
        for zone in &frame.zones {
            let [low, high] = zone.bounds;
            if view.clip([low - ZONE_FRINGE, high + ZONE_FRINGE]).is_some() {
                let channels = match zone.kind {
                    ZoneKind::Town => Vec3::X,
                    ZoneKind::Water => Vec3::Y,
                    ZoneKind::Wall => Vec3::Z,
                };
                self.plots.push(Plot { bounds: zone.bounds, channels });
            }
        }

        self.lamps.clear();
        self.sights.clear();
        let sights = frame.sight.as_deref().unwrap_or_default();
        let grain = (view.chart[1].x - view.chart[0].x) * SIGHT_GRAIN;
        for &Sight { at, radius, .. } in sights {
            let key = (at.extend(radius) / grain).as_ivec3();
            if is_charted(view, at, radius)
                && (sights.len() <= MANY_SIGHTS || self.sights.insert(key))
            {
                self.lamps.push(Lamp { at, radius, color: Vec4::W.into() });
            }
        }
    }

    /// Adds a light.
    pub(super) fn shine(&mut self, view: &View, at: Vec2, radius: f32, color: Vec3) {
        if is_charted(view, at, radius) {
            self.lamps.push(Lamp { at, radius, color: color.extend(0.0).into() });
        }
    }
}

fn is_charted(view: &View, at: Vec2, radius: f32) -> bool {
    view.clip([at - radius, at + radius]).is_some()
}

impl Heave {
    fn of(pulse: &Pulse) -> Self {
        let strength = (pulse.age.min(pulse.duration - pulse.age) / SWELL).clamp(0.0, 1.0);
        let first = (Dice::new(pulse.id.0).unit() * 64.0).floor();
        let shape = first + pulse.age / pulse.interval.max(0.01);
        Self { at: pulse.at, radius: pulse.radius, height: pulse.height * strength, shape }
    }
}
