//! What grows or lies on the land. A tree's leaves and a wall's stones take the place of a team's colour.

use super::palette::*;
use crate::figures::mesh_builder::{Limb, MeshBuilder, Paint};

pub(in crate::figures) fn pine(s: &mut MeshBuilder) {
    s.rod(BARK, 5, ([0.0; 3], 14.0), ([0.0, 0.0, 56.0], 8.0));
    s.limb(Limb::Leaves, [0.0; 3]);
    s.rod(Paint::Team(0xb8b8c4), 7, ([0.0, 0.0, 40.0], 62.0), ([2.0, 0.0, 126.0], 0.0));
    s.rod(Paint::Team(0xdedede), 6, ([0.0, 2.0, 86.0], 49.0), ([-2.0, 0.0, 164.0], 0.0));
    s.rod(Paint::Team(0xffffee), 5, ([0.0, 0.0, 130.0], 34.0), ([3.0, 2.0, 202.0], 0.0));
}

pub(in crate::figures) fn rock(s: &mut MeshBuilder) {
    s.rod(STONE, 6, ([-6.0, 0.0, -10.0], 40.0), ([-2.0, 4.0, 52.0], 18.0));
    s.rod(DARK_STONE, 5, ([22.0, -16.0, -10.0], 25.0), ([27.0, -19.0, 26.0], 12.0));
    s.rod(DARK_STONE, 5, ([8.0, 30.0, -10.0], 20.0), ([10.0, 33.0, 17.0], 8.0));
}

pub(in crate::figures) fn oak(s: &mut MeshBuilder) {
    s.rod(BARK, 5, ([0.0, 0.0, -6.0], 15.0), ([3.0, 0.0, 84.0], 8.0));
    s.limb(Limb::Leaves, [0.0; 3]);
    s.ball(Paint::Team(0xd0d0c8), 6, [24.0, 20.0, 92.0], [40.0, 38.0, 32.0]);
    s.ball(Paint::Team(0xc0c8c0), 6, [-28.0, 8.0, 98.0], [38.0, 40.0, 32.0]);
    s.ball(Paint::Team(0xe0dcc8), 5, [6.0, -30.0, 100.0], [38.0, 36.0, 30.0]);
    s.ball(Paint::Team(0xffffe0), 7, [0.0, 0.0, 134.0], [42.0, 42.0, 34.0]);
}

pub(in crate::figures) fn bush(s: &mut MeshBuilder) {
    s.limb(Limb::Leaves, [0.0; 3]);
    s.ball(Paint::Team(0xffffe0), 5, [0.0, 4.0, 20.0], [24.0, 24.0, 24.0]);
    s.ball(Paint::Team(0xd0d0c8), 4, [20.0, -10.0, 10.0], [17.0, 17.0, 16.0]);
    s.ball(Paint::Team(0xe0dcc8), 4, [-19.0, -8.0, 11.0], [18.0, 18.0, 17.0]);
}

pub(in crate::figures) fn crates(s: &mut MeshBuilder) {
    s.block(Paint::Matte(0xa07c4c), [-10.0, 6.0, 18.0], [38.0, 38.0, 44.0]);
    s.block(BARK, [-10.0, 6.0, 20.0], [40.0, 40.0, 8.0]);
    s.rod(BARK, 7, ([20.0, -16.0, -4.0], 14.0), ([20.0, -16.0, 32.0], 14.0));
}

pub(in crate::figures) fn ancient(s: &mut MeshBuilder) {
    s.rod(BARK, 7, ([0.0, 0.0, -10.0], 54.0), ([0.0, 0.0, 150.0], 30.0));
    for (x, y) in CORNERS {
        s.rod(BARK, 4, ([x * 20.0, y * 20.0, 40.0], 24.0), ([x * 72.0, y * 72.0, -8.0], 8.0));
    }
    s.rod(TEAM, 7, ([0.0, 0.0, 52.0], 49.0), ([0.0, 0.0, 74.0], 45.0));
    s.block(EMBER, [35.0, 0.0, 98.0], [8.0, 26.0, 7.0]);
    s.limb(Limb::Leaves, [0.0; 3]);
    for (x, y) in CORNERS {
        s.ball(LEAF, 5, [x * 38.0 - 8.0, y * 42.0, 168.0], [48.0, 48.0, 34.0]);
        s.rod(TEAM, 3, ([x * 54.0, y * 58.0, 184.0], 12.0), ([x * 60.0, y * 64.0, 216.0], 0.0));
    }
    s.ball(Paint::Matte(0x74b454), 7, [-8.0, 0.0, 212.0], [52.0, 52.0, 38.0]);
}

pub(in crate::figures) fn mire(s: &mut MeshBuilder) {
    s.rod(Paint::Matte(0x55661e), 7, ([0.0, 0.0, -4.0], 32.0), ([0.0, 0.0, 4.0], 24.0));
    s.limb(Limb::Charm, [0.0, 0.0, 10.0]);
    s.ball(Paint::Light(0x86ac28), 5, [8.0, 4.0, 10.0], [10.0; 3]);
    s.ball(TEAM, 5, [-11.0, -7.0, 8.0], [7.0; 3]);
}

/// A piece 100 square, in three courses under a capstone.
pub(in crate::figures) fn wall(s: &mut MeshBuilder) {
    s.block(Paint::Team(0x505050), [0.0, 0.0, 22.0], [95.0, 95.0, 104.0]);
    let courses = [(2.0, 46.0, 14.0), (39.0, 24.0, -16.0), (65.0, 24.0, 8.0)];
    let mut shades = [0xc4c4c4, 0xe6e2da, 0xd4d4d8, 0xb8b6b0, 0xdcdcdc].into_iter().cycle();
    for (z, height, joint) in courses {
        for ((x, y), shade) in CORNERS.into_iter().zip(&mut shades) {
            let centre = [x, y].map(|side| (side * 50.0 + joint) / 2.0);
            let [long, wide] = [x, y].map(|side| 48.0 - side * joint);
            s.block(Paint::Team(shade), [centre[0], centre[1], z], [long, wide, height]);
        }
    }
    s.rod(Paint::Team(0xe0e0e0), 4, ([0.0, 0.0, 78.0], 73.0), ([0.0, 0.0, 88.0], 73.0));
    s.rod(Paint::Team(0xf0f0f0), 4, ([0.0, 0.0, 88.0], 73.0), ([0.0, 0.0, 96.0], 62.0));
}

pub(in crate::figures) fn nothing(_: &mut MeshBuilder) {}
