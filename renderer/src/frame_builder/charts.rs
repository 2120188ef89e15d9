//! What is drawn on the charts, the top-down textures of the ground in view: pulses, zones, lights and sight.

use bytemuck::{Pod, Zeroable};
use glam::{IVec4, Vec2, Vec3};
use hotcast_frame::{Pulse, PulseKind, Sight, ZoneKind};
use rustc_hash::FxHashSet;

use super::Context;
use super::view::View;
use crate::rng::KeyedRng;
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
pub(crate) struct GroundPulse {
    at: Vec2,
    radius: f32,
    height: f32,
    /// The integer part picks its shape, and the fraction blends towards the next shape.
    shape: f32,
    /// Its [`PulseKind`].
    kind: f32,
}

impl Attributes for GroundPulse {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2];
}

/// A zone.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct GroundZone {
    bounds: [Vec2; 2],
    /// 1 in the channel of its kind: town, water or wall.
    channels: Vec3,
}

impl Attributes for GroundZone {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x3];
}

/// A light.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct GroundLight {
    at: Vec2,
    radius: f32,
    color: Vec3,
}

impl Attributes for GroundLight {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3];
}

/// A [`Sight`].
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct SightArea {
    at: Vec2,
    half: Vec2,
    radius: f32,
    level: f32,
}

impl Attributes for SightArea {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2];
}

#[derive(Debug, Default)]
pub(super) struct ChartInstances {
    pub(super) pulses: Vec<GroundPulse>,
    pub(super) zones: Vec<GroundZone>,
    pub(super) lights: Vec<GroundLight>,
    pub(super) sight_areas: Vec<SightArea>,
    sights: FxHashSet<IVec4>,
}

impl ChartInstances {
    pub(super) fn gather(&mut self, cx: &Context) {
        let (frame, view) = (cx.frame, &cx.view);
        self.pulses.clear();
        let pulses = frame.pulses.iter().filter(|pulse| is_charted(view, pulse.at, pulse.radius));
        self.pulses.extend(pulses.map(GroundPulse::of).filter(|pulse| pulse.height.is_normal()));

        self.zones.clear();
        for zone in &frame.zones {
            let [low, high] = zone.bounds;
            if view.clip([low - ZONE_FRINGE, high + ZONE_FRINGE]).is_some() {
                let channels = match zone.kind {
                    ZoneKind::Town => Vec3::X,
                    ZoneKind::Water => Vec3::Y,
                    ZoneKind::Wall => Vec3::Z,
                };
                self.zones.push(GroundZone { bounds: zone.bounds, channels });
            }
        }

        self.lights.clear();
        self.sight_areas.clear();
        self.sights.clear();
        let sights = frame.sight.as_deref().unwrap_or_default();
        let grain = (view.chart[1].x - view.chart[0].x) * SIGHT_GRAIN;
        for &Sight { at, half, radius, level } in sights {
            let key = (at.extend(radius) / grain).as_ivec3().extend(level.into());
            if is_charted(view, at, radius + half.max_element())
                && (sights.len() <= MANY_SIGHTS || half != Vec2::ZERO || self.sights.insert(key))
            {
                self.sight_areas.push(SightArea { at, half, radius, level: level.into() });
            }
        }
    }

    /// Adds a light.
    pub(super) fn add_light(&mut self, view: &View, at: Vec2, radius: f32, color: Vec3) {
        if is_charted(view, at, radius) {
            self.lights.push(GroundLight { at, radius, color });
        }
    }
}

fn is_charted(view: &View, at: Vec2, radius: f32) -> bool {
    view.clip([at - radius, at + radius]).is_some()
}

impl GroundPulse {
    fn of(pulse: &Pulse) -> Self {
        let intervals = pulse.age / pulse.interval.max(0.01);
        let (risen, shape) = match pulse.kind {
            PulseKind::Random => {
                (pulse.age / SWELL, (KeyedRng::new(pulse.id.0).unit() * 64.0).floor() + intervals)
            }
            PulseKind::Crater => (intervals, 0.0),
            PulseKind::Ripple => (pulse.age / SWELL, intervals),
        };
        let strength = risen.min((pulse.duration - pulse.age) / SWELL).clamp(0.0, 1.0);
        let (height, kind) = (pulse.height * strength, (pulse.kind as u8).into());
        Self { at: pulse.at, radius: pulse.radius, height, shape, kind }
    }
}
