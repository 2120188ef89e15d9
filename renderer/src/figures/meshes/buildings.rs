//! What is built: structures, engines and wards.

use super::palette::*;
use crate::figures::mesh_builder::{Limb, MeshBuilder, Paint};

pub(in crate::figures) fn catapult(s: &mut MeshBuilder) {
    s.block(WOOD, [0.0, 0.0, 20.0], [78.0, 40.0, 10.0]);
    s.block(TEAM, [36.0, 0.0, 33.0], [9.0, 46.0, 26.0]);
    s.block(TEAM, [10.0, 0.0, 58.0], [12.0, 46.0, 9.0]);
    for side in SIDES {
        s.rod(BARK, 4, ([4.0, 17.0 * side, 24.0], 8.0), ([10.0, 17.0 * side, 55.0], 5.0));
        for x in [24.0, -24.0] {
            s.limb(Limb::Wheel, [x, 0.0, 16.0]);
            s.rod(IRON, 7, ([x, 21.0 * side, 16.0], 17.0), ([x, 29.0 * side, 16.0], 15.0));
        }
        s.limb(Limb::Fixed, [0.0; 3]);
    }
    s.limb(Limb::Sling, [6.0, 0.0, 28.0]);
    s.rod(WOOD, 4, ([6.0, 0.0, 28.0], 6.0), ([-42.0, 0.0, 52.0], 4.0));
    s.rod(TEAM_DARK, 6, ([-46.0, 0.0, 49.0], 8.0), ([-42.0, 0.0, 59.0], 14.0));
    s.ball(DARK_STONE, 5, [-41.0, 0.0, 63.0], [9.0; 3]);
}

pub(in crate::figures) fn ward(s: &mut MeshBuilder) {
    s.rod(DARK_STONE, 5, ([0.0; 3], 16.0), ([0.0, 0.0, 8.0], 11.0));
    s.rod(WOOD, 5, ([0.0, 0.0, 8.0], 5.0), ([0.0, 0.0, 42.0], 6.0));
    s.rod(TEAM, 5, ([0.0, 0.0, 34.0], 9.0), ([0.0, 0.0, 50.0], 14.0));
    for side in SIDES {
        s.rod(BONE, 3, ([0.0, 10.0 * side, 46.0], 4.0), ([0.0, 22.0 * side, 68.0], 0.0));
    }
    s.limb(Limb::Charm, [0.0, 0.0, 68.0]);
    s.ball(MAGIC, 4, [0.0, 0.0, 68.0], [8.0, 8.0, 11.0]);
}

pub(in crate::figures) fn keep(s: &mut MeshBuilder) {
    s.block(DARK_STONE, [0.0, 0.0, -8.0], [176.0, 176.0, 44.0]);
    s.block(STONE, [0.0, 0.0, 44.0], [136.0, 136.0, 60.0]);
    s.block(WOOD, [0.0, 0.0, 76.0], [126.0, 126.0, 5.0]);
    s.block(STONE, [0.0, 0.0, 104.0], [78.0, 78.0, 56.0]);
    s.rod(TEAM, 4, ([0.0, 0.0, 130.0], 70.0), ([0.0, 0.0, 192.0], 0.0));
    s.block(BARK, [0.0, 0.0, 34.0], [140.0, 34.0, 42.0]);
    s.block(EMBER, [0.0, 0.0, 106.0], [80.0, 13.0, 20.0]);
    s.block(EMBER, [0.0, 0.0, 106.0], [13.0, 80.0, 20.0]);
    for (x, y) in [(64.0, 64.0), (64.0, -64.0), (-64.0, 64.0), (-64.0, -64.0)] {
        s.rod(STONE, 6, ([x, y, 14.0], 23.0), ([x, y, 96.0], 19.0));
        s.rod(TEAM, 6, ([x, y, 96.0], 26.0), ([x, y, 136.0], 0.0));
    }
    s.rod(GOLD, 3, ([0.0, 0.0, 186.0], 3.0), ([0.0, 0.0, 228.0], 1.5));
    s.limb(Limb::Leaves, [0.0; 3]);
    s.sheet(TEAM, &[[0.0, 0.0, 226.0], [0.0, 0.0, 204.0], [-26.0, 32.0, 213.0]]);
}

pub(in crate::figures) fn trap(s: &mut MeshBuilder) {
    s.rod(DARK_STONE, 6, ([0.0; 3], 23.0), ([0.0, 0.0, 7.0], 19.0));
    s.rod(TEAM, 6, ([0.0, 0.0, 7.0], 15.0), ([0.0, 0.0, 13.0], 11.0));
    for (x, y) in CORNERS {
        s.rod(BONE, 3, ([x * 13.0, y * 13.0, 5.0], 5.0), ([x * 17.0, y * 17.0, 40.0], 0.0));
    }
    s.limb(Limb::Charm, [0.0, 0.0, 28.0]);
    s.ball(Paint::Light(0x9c8cff), 4, [0.0, 0.0, 28.0], [9.0, 9.0, 11.0]);
}

pub(in crate::figures) fn tower(s: &mut MeshBuilder) {
    s.rod(DARK_STONE, 8, ([0.0, 0.0, -20.0], 58.0), ([0.0, 0.0, 26.0], 44.0));
    s.rod(STONE, 8, ([0.0, 0.0, 26.0], 40.0), ([0.0, 0.0, 128.0], 32.0));
    s.rod(WOOD, 8, ([0.0, 0.0, 118.0], 33.0), ([0.0, 0.0, 146.0], 50.0));
    s.rod(EMBER, 4, ([0.0, 0.0, 146.0], 24.0), ([0.0, 0.0, 176.0], 24.0));
    for (x, y) in CORNERS {
        s.block(BARK, [x * 28.0, y * 28.0, 162.0], [8.0, 8.0, 34.0]);
    }
    s.block(TEAM, [0.0, 0.0, 88.0], [71.0, 20.0, 50.0]);
    s.block(TEAM, [0.0, 0.0, 88.0], [20.0, 71.0, 50.0]);
    s.rod(TEAM, 8, ([0.0, 0.0, 178.0], 54.0), ([0.0, 0.0, 238.0], 0.0));
}

pub(in crate::figures) fn mine(s: &mut MeshBuilder) {
    s.rod(DARK_STONE, 7, ([-14.0, 0.0, -20.0], 96.0), ([-22.0, 4.0, 72.0], 54.0));
    s.rod(STONE, 5, ([-24.0, 6.0, 66.0], 50.0), ([-32.0, 10.0, 126.0], 16.0));
    s.rod(STONE, 5, ([6.0, -62.0, -10.0], 42.0), ([0.0, -58.0, 56.0], 18.0));
    s.rod(STONE, 5, ([10.0, 64.0, -10.0], 38.0), ([4.0, 60.0, 44.0], 18.0));
    s.block(Paint::Matte(0x15110e), [50.0, 0.0, 26.0], [48.0, 46.0, 60.0]);
    s.block(WOOD, [56.0, 0.0, 61.0], [52.0, 68.0, 11.0]);
    for side in SIDES {
        s.block(WOOD, [74.0, 28.0 * side, 24.0], [11.0, 11.0, 66.0]);
    }
    let nuggets = [
        [88.0, 46.0, 7.0],
        [84.0, -50.0, 7.0],
        [14.0, 26.0, 76.0],
        [-6.0, -40.0, 76.0],
        [-66.0, -30.0, 56.0],
    ];
    for at in nuggets {
        s.ball(GOLD, 4, at, [16.0, 14.0, 14.0]);
    }
}

pub(in crate::figures) fn haunted_mine(s: &mut MeshBuilder) {
    mine(s);
    for (x, y) in CORNERS {
        let knee = [x * 74.0, y * 74.0, 86.0];
        s.rod(TEAM_DARK, 3, ([x * 66.0, y * 66.0, -10.0], 20.0), (knee, 13.0));
        s.rod(BONE, 3, (knee, 13.0), ([x * 40.0, y * 40.0, 160.0], 0.0));
    }
    s.limb(Limb::Charm, [0.0, 0.0, 156.0]);
    s.ball(Paint::Light(0x8cff9c), 4, [0.0, 0.0, 156.0], [14.0, 14.0, 22.0]);
}

pub(in crate::figures) fn tangled_mine(s: &mut MeshBuilder) {
    mine(s);
    for (x, y) in CORNERS {
        let knee = [x * 56.0 - 14.0, y * 56.0, 80.0];
        s.rod(BARK, 4, ([x * 76.0 - 8.0, y * 76.0, -10.0], 15.0), (knee, 12.0));
        s.rod(BARK, 3, (knee, 12.0), ([-26.0, 0.0, 140.0], 6.0));
    }
    s.limb(Limb::Leaves, [0.0; 3]);
    s.ball(LEAF, 6, [-26.0, 0.0, 144.0], [44.0, 44.0, 22.0]);
    s.ball(TEAM, 4, [-26.0, 0.0, 170.0], [13.0, 13.0, 16.0]);
}

pub(in crate::figures) fn well(s: &mut MeshBuilder) {
    s.rod(DARK_STONE, 10, ([0.0, 0.0, -14.0], 66.0), ([0.0, 0.0, 8.0], 62.0));
    s.rod(STONE, 10, ([0.0, 0.0, 8.0], 48.0), ([0.0, 0.0, 28.0], 55.0));
    s.rod(Paint::Light(0x4ab4e4), 10, ([0.0, 0.0, 27.0], 44.0), ([0.0, 0.0, 29.0], 44.0));
    for side in SIDES {
        let bend = [-14.0, 50.0 * side, 74.0];
        s.rod(WOOD, 4, ([-8.0, 52.0 * side, 8.0], 10.0), (bend, 8.0));
        s.rod(TEAM, 4, (bend, 11.0), ([-10.0, 14.0 * side, 112.0], 0.0));
    }
    s.limb(Limb::Charm, [0.0, 0.0, 70.0]);
    s.ball(MAGIC, 5, [0.0, 0.0, 70.0], [10.0, 10.0, 12.0]);
}
