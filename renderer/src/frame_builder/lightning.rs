//! Lightning: a ribbon that kinks anew at each step of its crackle.

use std::f32::consts::PI;

use bytemuck::{Pod, Zeroable};
use glam::{Vec3, Vec3Swizzles};
use hotcast_assets::{Blend, Lightning, Paint, Quad};
use hotcast_frame::Bolt;

use super::Context;
use super::charts::ChartInstances;
use super::model_batches::ModelBatches;
use super::particles::{Emitter, Particles};
use crate::Projection;
use crate::art::Role;
use crate::color::Color;
use crate::rng::KeyedRng;
use crate::vertex::Attributes;

/// The seconds for which a bolt holds one shape.
const CRACKLE_STEP: f32 = 0.055;
/// The share of its duration over which a bolt fades out.
const FADE: f32 = 0.3;
/// The noise at which kinks reach about half the ribbon's width.
const USUAL_NOISE: f32 = 0.05;
/// Each of the row's segments is drawn as this many, for finer kinks.
const DETAIL: f32 = 3.0;
const MOST_SEGMENTS: f32 = 96.0;
/// How far a bolt is brought towards the camera, so that the crowd it runs through does not hide it.
const NUDGE: f32 = 120.0;
/// The width and the noise of each strand, as multiples of the row's.
const STRANDS: [(f32, f32); 3] = [(1.1, 1.0), (0.42, 1.6), (0.26, 2.3)];
/// The width for which the flare at a bolt's end is designed.
const USUAL_WIDTH: f32 = 40.0;
/// How many times a second a texture runs its own length along a bolt.
const FLOW: f32 = 2.0;
/// How far its light reaches.
const LIGHT_RADIUS: f32 = 260.0;

/// The length of a ribbon between two kinks.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Strand {
    ends: [Vec3; 2],
    /// The offset from each end to the ribbon's edge.
    sides: [Vec3; 2],
    color: [u8; 4],
}

impl Attributes for Strand {
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 3 => Float32x3, 4 => Unorm8x4,
    ];
}

pub(super) fn gather(
    cx: &Context,
    bolt: &Bolt,
    strands: &mut Vec<Strand>,
    model_batches: &mut ModelBatches,
    particles: &mut Particles,
    charts: &mut ChartInstances,
) {
    let ([from, to], projection) = (bolt.ends, &cx.view.projection);
    let [red, green, blue, alpha] = bolt.style.color;
    let opacity = f32::from(alpha) / 255.0 * fade(bolt);
    if opacity <= 0.0 || !cx.sees(from.midpoint(to), from.distance(to) / 2.0 + LIGHT_RADIUS) {
        return;
    }
    // Rows are mostly white, and leave the blue to a texture; any other colour is the row's own.
    let color = match [red, green, blue] {
        [255, 255, 255] => Color::hex(0x6c9cff),
        own => Color::bytes(own),
    };

    let lifted = Bolt { ends: bolt.ends.map(|end| projection.terrain.lift(end)), ..*bolt };
    let texture =
        bolt.kind.and_then(|kind| cx.model_cache.lightning(cx.frame.art_name(kind)).ready());
    let plain = if texture.is_some() { &[][..] } else { &STRANDS };
    if let Some(texture) = texture {
        streak(
            &lifted,
            projection,
            texture,
            Color::bytes([red, green, blue]).pack(opacity),
            model_batches,
        );
    }
    for (strand, &(width, wildness)) in (0..).zip(plain) {
        let half_width = bolt.style.width * width / 2.0;
        let mut joints = joints(&lifted, projection, strand, wildness);
        let Some(mut last) = joints.next() else { continue };
        for joint in joints {
            let sides = [last.side * half_width, joint.side * half_width];
            let ends = [last.at, joint.at].map(|end| projection.nearer(end, NUDGE));
            strands.push(Strand { ends, sides, color: color.pack(opacity) });
            last = joint;
        }
    }
    for (key, end) in (0..).zip(bolt.ends) {
        let mut flare = Emitter::new(end, bolt.age, KeyedRng::new(bolt.id.0).with(key));
        (flare.tint, flare.standing, flare.remaining) = (color.0, opacity, opacity);
        flare.scale = (bolt.style.width / USUAL_WIDTH).clamp(0.1, 4.0).sqrt();
        particles.emit(&cx.art.stand_in(Role::Lightning).as_effect, &flare);
    }
    let lights = (from.distance(to) / LIGHT_RADIUS * 2.0).ceil().clamp(1.0, MOST_SEGMENTS);
    let light = color.0 * color.0 * opacity * (0.17 + 0.05 * crackle(bolt).signed());
    for lamp in 0..=lights as u32 {
        charts.add_light(&cx.view, from.lerp(to, lamp as f32 / lights).xy(), LIGHT_RADIUS, light);
    }
}

/// Lays the game's texture along a bolt. It has kinks of its own, so the ribbon has gentle ones.
fn streak(
    bolt: &Bolt,
    projection: &Projection,
    lightning: Lightning,
    color: [u8; 4],
    model_batches: &mut ModelBatches,
) {
    let Lightning { texture, tiling } = lightning;
    let [long, wide] = texture.size().map(|side| side as f32);
    let repeat = (bolt.style.width * long / wide * tiling * 4.0).max(16.0);
    let paint = Paint { wrap: [true, false], ..Paint::sprite(texture, Blend::Add) };
    let edge = |joint: Joint, side: f32| {
        projection.nearer(joint.at + joint.side * side * bolt.style.width, NUDGE).to_array()
    };
    let mut along = crackle(bolt).unit() - (bolt.age * FLOW).fract();
    let joints = Vec::from_iter(joints(bolt, projection, 0, 0.5));
    for &[near, far] in joints.array_windows() {
        let corners = [edge(near, 1.0), edge(near, -1.0), edge(far, -1.0), edge(far, 1.0)];
        let from = along;
        along += near.at.distance(far.at) / repeat;
        model_batches.streak(Quad { corners, uv: [from, 0.0, along, 1.0], color }, &paint);
    }
}

/// A random generator that is seeded anew at each step of the crackle.
fn crackle(bolt: &Bolt) -> KeyedRng {
    KeyedRng::new(bolt.id.0).with((bolt.age / CRACKLE_STEP) as u64)
}

fn fade(bolt: &Bolt) -> f32 {
    match bolt.style.duration {
        endless if endless <= 0.0 => 1.0,
        duration => ((1.0 - bolt.age / duration) / FADE).clamp(0.0, 1.0),
    }
}

/// A kink in a strand.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Joint {
    at: Vec3,
    /// Across the ribbon; shorter than 1 where it tapers.
    side: Vec3,
}

fn joints(
    bolt: &Bolt,
    projection: &Projection,
    strand: u64,
    wildness: f32,
) -> impl Iterator<Item = Joint> {
    let ([from, to], style) = (bolt.ends, bolt.style);
    let segments = (from.distance(to) / style.segment_length.max(1.0) * DETAIL).ceil();
    let segments = segments.clamp(4.0, MOST_SEGMENTS);
    let across = (to - from).cross(projection.forward).normalize_or(Projection::RIGHT);
    let reach = style.width * 0.4 * wildness * (style.noise / USUAL_NOISE).min(4.0);
    let mut rng = crackle(bolt).with(strand);
    let mut drift = 0.0;

    (0..=segments as u32).map(move |joint| {
        let along = joint as f32 / segments;
        let taper = ((along.min(1.0 - along) * PI).sin() * 2.5).min(1.0);
        drift = drift * 0.45 + rng.signed();
        let slip = rng.signed() * 0.3 / segments;
        Joint {
            at: from.lerp(to, along + slip * taper) + across * (drift * reach * taper),
            side: across * (0.35 + 0.65 * taper),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{CAMERA, SIZE, bolt};

    fn shape_at(age: f32) -> Vec<Joint> {
        joints(&Bolt { age, ..bolt() }, &CAMERA.projection(SIZE), 0, 1.0).collect()
    }

    #[test]
    fn a_bolt_is_pinned_and_thinnest_at_its_ends() {
        let shape = shape_at(0.3);
        let (first, middle, last) = (shape[0], shape[shape.len() / 2], shape[shape.len() - 1]);
        assert_eq!([first.at, last.at], bolt().ends);
        assert!(first.side.length().max(last.side.length()) < middle.side.length() / 2.0);
    }

    #[test]
    fn a_bolt_holds_its_shape_within_a_step_and_changes_between_steps() {
        assert_eq!(shape_at(0.06), shape_at(0.10));
        assert_ne!(shape_at(0.10), shape_at(0.12));
    }

    #[test]
    fn a_bolt_fades_only_near_the_end_of_its_duration() {
        let [early, late, over] = [1.0, 1.8, 2.0].map(|age| fade(&Bolt { age, ..bolt() }));
        assert_eq!((early, over), (1.0, 0.0));
        assert!(0.0 < late && late < 0.5, "{late}");
    }
}
