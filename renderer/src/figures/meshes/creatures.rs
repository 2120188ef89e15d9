//! Beasts, birds and spirits.

use super::palette::*;
use crate::figures::mesh_builder::{Limb, MeshBuilder, Paint};

/// Four legs from hips at `x` ahead and behind and `y` to each side. What follows is the body.
fn paws(s: &mut MeshBuilder, paint: Paint, [x, y, z]: [f32; 3], thickness: f32) {
    for (end, side) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let hip = [x * end, y * side, z];
        s.limb(if end * side > 0.0 { Limb::LeftLeg } else { Limb::RightLeg }, hip);
        s.rod(paint, 4, ([hip[0] + 2.0, hip[1] * 1.1, 0.0], thickness * 0.65), (hip, thickness));
    }
    s.limb(Limb::Body, [0.0; 3]);
}

pub(in crate::figures) fn wolf(s: &mut MeshBuilder) {
    paws(s, FUR, [18.0, 10.0, 30.0], 8.0);
    s.rod(FUR, 6, ([-28.0, 0.0, 33.0], 11.0), ([12.0, 0.0, 36.0], 15.0));
    s.ball(TEAM, 6, [14.0, 0.0, 40.0], [18.0, 19.0, 20.0]);
    s.ball(FUR, 5, [34.0, 0.0, 46.0], [13.0, 12.0, 11.0]);
    s.rod(BONE, 4, ([40.0, 0.0, 44.0], 8.0), ([58.0, 0.0, 41.0], 4.0));
    for side in SIDES {
        s.rod(FUR, 3, ([31.0, 7.0 * side, 52.0], 5.0), ([27.0, 11.0 * side, 68.0], 0.0));
        s.rod(EMBER, 3, ([41.0, 6.0 * side, 51.0], 2.8), ([47.0, 6.0 * side, 51.0], 0.0));
    }
    s.limb(Limb::Cape, [-28.0, 0.0, 36.0]);
    s.rod(TEAM, 4, ([-27.0, 0.0, 37.0], 7.5), ([-58.0, 0.0, 34.0], 0.0));
}

pub(in crate::figures) fn bear(s: &mut MeshBuilder) {
    const PELT: Paint = Paint::Matte(0x7d5230);
    paws(s, PELT, [22.0, 16.0, 34.0], 14.0);
    s.ball(PELT, 7, [-10.0, 0.0, 44.0], [36.0, 26.0, 25.0]);
    s.ball(PELT, 6, [16.0, 0.0, 50.0], [24.0, 25.0, 28.0]);
    s.rod(TEAM, 7, ([-16.0, 0.0, 45.0], 27.0), ([4.0, 0.0, 48.0], 29.0));
    s.ball(PELT, 6, [44.0, 0.0, 52.0], [16.0, 16.0, 14.0]);
    s.rod(Paint::Matte(0xd2ac7c), 4, ([52.0, 0.0, 50.0], 10.0), ([68.0, 0.0, 47.0], 6.5));
    s.block(Paint::Matte(0x201812), [68.0, 0.0, 50.0], [4.0, 7.0, 5.0]);
    for side in SIDES {
        s.ball(BARK, 4, [40.0, 13.0 * side, 66.0], [4.0, 6.0, 6.0]);
    }
}

pub(in crate::figures) fn boar(s: &mut MeshBuilder) {
    const BRISTLE: Paint = Paint::Matte(0xa8694a);
    paws(s, BARK, [15.0, 11.0, 20.0], 7.5);
    s.ball(BRISTLE, 6, [-2.0, 0.0, 28.0], [32.0, 20.0, 18.0]);
    s.rod(BRISTLE, 5, ([20.0, 0.0, 29.0], 15.0), ([47.0, 0.0, 20.0], 6.5));
    for side in SIDES {
        s.rod(BONE, 3, ([39.0, 7.0 * side, 20.0], 4.0), ([52.0, 17.0 * side, 36.0], 0.0));
    }
    for x in [-18.0, -3.0, 12.0] {
        for y in [-11.0, 0.0, 11.0_f32] {
            s.rod(TEAM, 3, ([x, y, 37.0], 7.5), ([x - 20.0, y * 2.4, 68.0 - y.abs()], 0.0));
        }
    }
}

/// Two wings that reach `span` to each side, painted from root to tip, and a tail.
fn wings(s: &mut MeshBuilder, [root, middle, tip]: [Paint; 3], span: f32) {
    let at = |x: f32, y: f32| [x * span / 90.0, y * span / 90.0, 22.0];
    s.sheet(middle, &[at(-18.0, 0.0), at(-56.0, 17.0), at(-66.0, 0.0), at(-56.0, -17.0)]);
    for side in SIDES {
        let at = |x, y: f32| at(x, y * side);
        s.limb(Limb::Wing, at(0.0, 8.0));
        s.sheet(root, &[at(14.0, 8.0), at(25.0, 42.0), at(-14.0, 46.0), at(-18.0, 8.0)]);
        s.sheet(middle, &[at(25.0, 42.0), at(2.0, 72.0), at(-20.0, 62.0), at(-14.0, 46.0)]);
        s.sheet(tip, &[at(25.0, 42.0), at(16.0, 68.0), at(-12.0, 90.0), at(2.0, 72.0)]);
    }
}

pub(in crate::figures) fn gryphon(s: &mut MeshBuilder) {
    s.limb(Limb::Body, [0.0; 3]);
    s.ball(Paint::Matte(0xc89a52), 6, [-2.0, 0.0, 14.0], [32.0, 15.0, 15.0]);
    s.rod(BONE, 5, ([16.0, 0.0, 19.0], 12.0), ([36.0, 0.0, 29.0], 8.0));
    s.ball(BONE, 5, [39.0, 0.0, 31.0], [11.0, 9.5, 9.0]);
    s.rod(GOLD, 4, ([46.0, 0.0, 31.0], 6.0), ([63.0, 0.0, 25.0], 0.0));
    s.rod(TEAM, 5, ([0.0, 0.0, 26.0], 10.0), ([3.0, 0.0, 46.0], 9.0));
    s.ball(STEEL, 5, [4.0, 0.0, 52.0], [8.0; 3]);
    wings(s, [TEAM, TEAM_DARK, BONE], 96.0);
}

fn bird(s: &mut MeshBuilder, [body, head, beak]: [Paint; 3]) {
    s.limb(Limb::Body, [0.0; 3]);
    s.ball(body, 5, [0.0, 0.0, 19.0], [20.0, 9.0, 9.0]);
    s.ball(head, 5, [21.0, 0.0, 24.0], [8.5, 7.0, 7.0]);
    s.rod(beak, 3, ([27.0, 0.0, 24.0], 4.5), ([40.0, 0.0, 20.0], 0.0));
}

pub(in crate::figures) fn hawk(s: &mut MeshBuilder) {
    bird(s, [WOOD, BONE, GOLD]);
    wings(s, [WOOD, TEAM, BONE], 72.0);
}

pub(in crate::figures) fn crow(s: &mut MeshBuilder) {
    const SOOT: Paint = Paint::Metal(0x2e2c44);
    bird(s, [SOOT, SOOT, STEEL]);
    wings(s, [SOOT, SOOT, TEAM], 76.0);
}

pub(in crate::figures) fn wisp(s: &mut MeshBuilder) {
    s.limb(Limb::Charm, [0.0, 0.0, 46.0]);
    s.ball(MAGIC, 7, [0.0, 0.0, 48.0], [12.0, 12.0, 13.0]);
    s.rod(Paint::Light(0x58b4e8), 5, ([0.0, 0.0, 40.0], 8.0), ([5.0, 0.0, 12.0], 0.0));
    for (x, y, z) in [(22.0, 0.0, 54.0), (-11.0, 19.0, 46.0), (-11.0, -19.0, 38.0)] {
        s.ball(TEAM, 4, [x, y, z], [5.0, 5.0, 7.0]);
    }
}
