//! Lightning: a ribbon that kinks anew at each step of its crackle.

use std::f32::consts::PI;

use glam::Vec3;
use hotcast_frame::Bolt;

use crate::Lens;
use crate::color::Color;
use crate::dice::Dice;
use crate::sprites::{Form, Ink, Sprite, Sprites};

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
/// The width and the wildness of each strand, as multiples of the row's.
const STRANDS: [(f32, f32); 3] = [(1.2, 1.0), (0.5, 1.5), (0.35, 2.0)];

pub(crate) fn draw(bolt: &Bolt, lens: &Lens, sprites: &mut Sprites) {
    let [red, green, blue, alpha] = bolt.style.color;
    // Rows are mostly white, and leave the blue to a texture; any other colour is the row's own.
    let color = match [red, green, blue] {
        [255, 255, 255] => Color::hex(0x4c84ff),
        own => Color::bytes(own),
    };
    let opacity = f32::from(alpha) / 255.0 * fade(bolt);
    let ink = Ink { form: Form::Ribbon, color, opacity, cover: 0.55 };

    for (strand, (width, wildness)) in (0..).zip(STRANDS) {
        let half_width = bolt.style.width * width / 2.0;
        let mut joints = joints(bolt, lens, strand, wildness);
        let Some(mut last) = joints.next() else { continue };
        for joint in joints {
            let sides = [last.side * half_width, joint.side * half_width];
            let ends = [last.at, joint.at].map(|end| lens.nearer(end, NUDGE));
            sprites.air.push(Sprite::new(ends, sides, ink));
            last = joint;
        }
    }
    for end in bolt.ends {
        let flare = Ink { form: Form::Orb, ..ink };
        let near = lens.nearer(end, NUDGE);
        sprites.air.push(Sprite::facing(lens, near, bolt.style.width * 0.7, 0.0, flare));
        let light = Ink { form: Form::Glow, opacity: opacity * 0.22, cover: 0.2, ..ink };
        sprites.ground.push(Sprite::level(end.with_z(0.0), 150.0, 0.0, light));
    }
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

fn joints(bolt: &Bolt, lens: &Lens, strand: u64, wildness: f32) -> impl Iterator<Item = Joint> {
    let ([from, to], style) = (bolt.ends, bolt.style);
    let segments = (from.distance(to) / style.segment_length.max(1.0) * DETAIL).ceil();
    let segments = segments.clamp(4.0, MOST_SEGMENTS);
    let across = (to - from).cross(lens.forward).normalize_or(Lens::RIGHT);
    let reach = style.width * 0.4 * wildness * (style.noise / USUAL_NOISE).min(4.0);
    let mut dice = Dice::new(bolt.id.0).with((bolt.age / CRACKLE_STEP) as u64).with(strand);
    let mut drift = 0.0;

    (0..=segments as u32).map(move |joint| {
        let along = joint as f32 / segments;
        let taper = ((along.min(1.0 - along) * PI).sin() * 2.5).min(1.0);
        drift = drift * 0.45 + dice.signed();
        let slip = dice.signed() * 0.3 / segments;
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
        joints(&Bolt { age, ..bolt() }, &CAMERA.lens(SIZE), 0, 1.0).collect()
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
