//! What is drawn on the charts: pulses, zones, lights and sight.

use bytemuck::{Pod, Zeroable};
use glam::{IVec4, Vec2, Vec3};
use hotcast_frame::{Pulse, PulseKind, Sight, ZoneKind};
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
    /// Its [`PulseKind`].
    kind: f32,
}

impl Attributes for Heave {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2];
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

/// A light.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Lamp {
    at: Vec2,
    radius: f32,
    color: Vec3,
}

impl Attributes for Lamp {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3];
}

/// A [`Sight`].
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Gaze {
    at: Vec2,
    half: Vec2,
    radius: f32,
    level: f32,
}

impl Attributes for Gaze {
    const FIELDS: &[wgpu::VertexAttribute] =
        &wgpu::vertex_attr_array![0 => Float32x4, 1 => Float32x2];
}

#[derive(Debug, Default)]
pub(super) struct Land {
    pub(super) heaves: Vec<Heave>,
    pub(super) plots: Vec<Plot>,
    pub(super) lamps: Vec<Lamp>,
    pub(super) gazes: Vec<Gaze>,
    sights: FxHashSet<IVec4>,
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
        self.gazes.clear();
        self.sights.clear();
        let sights = frame.sight.as_deref().unwrap_or_default();
        let grain = (view.chart[1].x - view.chart[0].x) * SIGHT_GRAIN;
        for &Sight { at, half, radius, level } in sights {
            let key = (at.extend(radius) / grain).as_ivec3().extend(level.into());
            if is_charted(view, at, radius + half.max_element())
                && (sights.len() <= MANY_SIGHTS || half != Vec2::ZERO || self.sights.insert(key))
            {
                self.gazes.push(Gaze { at, half, radius, level: level.into() });
            }
        }
    }

    /// Adds a light.
    pub(super) fn shine(&mut self, view: &View, at: Vec2, radius: f32, color: Vec3) {
        if is_charted(view, at, radius) {
            self.lamps.push(Lamp { at, radius, color });
        }
    }
}

fn is_charted(view: &View, at: Vec2, radius: f32) -> bool {
    view.clip([at - radius, at + radius]).is_some()
}

impl Heave {
    fn of(pulse: &Pulse) -> Self {
        let intervals = pulse.age / pulse.interval.max(0.01);
        let (risen, shape) = match pulse.kind {
            PulseKind::Random => {
                (pulse.age / SWELL, (Dice::new(pulse.id.0).unit() * 64.0).floor() + intervals)
            }
            PulseKind::Crater => (intervals, 0.0),
            PulseKind::Ripple => (pulse.age / SWELL, intervals),
        };
        let strength = risen.min((pulse.duration - pulse.age) / SWELL).clamp(0.0, 1.0);
        let (height, kind) = (pulse.height * strength, (pulse.kind as u8).into());
        Self { at: pulse.at, radius: pulse.radius, height, shape, kind }
    }
}
