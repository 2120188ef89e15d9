//! Those who walk upright.

use super::palette::*;
use crate::figures::mesh_builder::{Limb, MeshBuilder, Paint};

fn legs(s: &mut MeshBuilder, paint: Paint) {
    for (limb, y) in [(Limb::LeftLeg, 7.5), (Limb::RightLeg, -7.5)] {
        s.limb(limb, [0.0, y, 32.0]);
        s.rod(paint, 4, ([1.0, y * 1.15, 0.0], 6.5), ([0.0, y, 32.0], 7.5));
    }
}

pub(in crate::figures) fn soldier(s: &mut MeshBuilder) {
    legs(s, IRON);
    s.limb(Limb::Body, [0.0; 3]);
    s.rod(TEAM, 6, ([0.0, 0.0, 25.0], 14.0), ([0.0, 0.0, 60.0], 16.0));
    s.block(SKIN, [3.0, 0.0, 66.0], [15.0, 14.0, 12.0]);
    s.ball(STEEL, 6, [0.0, 0.0, 75.0], [12.0, 11.5, 10.0]);
    s.rod(TEAM, 3, ([6.0, 0.0, 86.0], 3.0), ([-15.0, 0.0, 83.0], 6.0));

    s.limb(Limb::WeaponArm, [0.0, -18.0, 56.0]);
    s.ball(STEEL, 4, [0.0, -19.0, 57.0], [11.0, 10.0, 8.0]);
    s.rod(IRON, 3, ([0.0, -20.0, 54.0], 5.5), ([14.0, -23.0, 39.0], 5.0));
    s.block(GOLD, [17.0, -23.0, 44.0], [4.0, 16.0, 4.0]);
    s.rod(STEEL, 4, ([17.0, -23.0, 44.0], 5.0), ([42.0, -25.0, 84.0], 0.0));

    s.limb(Limb::OffArm, [0.0, 18.0, 56.0]);
    s.ball(STEEL, 4, [0.0, 19.0, 57.0], [11.0, 10.0, 8.0]);
    s.rod(STEEL, 6, ([11.0, 20.0, 40.0], 18.0), ([13.0, 21.5, 40.7], 18.0));
    s.rod(TEAM, 6, ([13.0, 21.5, 40.7], 15.0), ([18.0, 25.2, 42.4], 0.0));
}

pub(in crate::figures) fn archer(s: &mut MeshBuilder) {
    legs(s, LEATHER);
    s.limb(Limb::Body, [0.0; 3]);
    s.rod(LEATHER, 5, ([0.0, 0.0, 27.0], 13.0), ([0.0, 0.0, 56.0], 11.0));
    s.rod(TEAM, 6, ([0.0, 0.0, 48.0], 19.0), ([0.0, 0.0, 64.0], 8.0));
    s.block(SKIN, [5.0, 0.0, 67.0], [12.0, 12.0, 11.0]);
    s.rod(TEAM, 5, ([0.0, 0.0, 68.0], 13.0), ([-9.0, 0.0, 94.0], 0.0));
    s.rod(WOOD, 4, ([-15.0, 6.0, 36.0], 5.0), ([-17.0, -9.0, 66.0], 6.0));
    s.rod(BONE, 3, ([-17.0, -9.0, 66.0], 3.0), ([-18.0, -14.0, 77.0], 6.0));

    s.limb(Limb::OffArm, [0.0, -14.0, 54.0]);
    s.rod(SKIN, 3, ([0.0, -14.0, 54.0], 5.0), ([12.0, -14.0, 38.0], 4.0));

    s.limb(Limb::BowArm, [0.0, 14.0, 54.0]);
    s.rod(SKIN, 3, ([0.0, 14.0, 54.0], 5.0), ([27.0, 14.0, 52.0], 4.0));
    for side in SIDES {
        let (bend, tip) = (
            [25.0, 14.0 + 9.0 * side, 52.0 + 18.0 * side],
            [12.0, 14.0 + 16.0 * side, 52.0 + 33.0 * side],
        );
        s.rod(GOLD, 3, ([29.0, 14.0, 52.0], 3.2), (bend, 3.2));
        s.rod(WOOD, 3, (bend, 3.2), (tip, 1.5));
    }
    s.rod(BONE, 3, ([12.0, -2.0, 19.0], 0.8), ([12.0, 30.0, 85.0], 0.8));
}

pub(in crate::figures) fn seer(s: &mut MeshBuilder) {
    legs(s, STEEL);
    s.limb(Limb::Body, [0.0; 3]);
    s.rod(TEAM, 6, ([0.0, 0.0, 18.0], 18.0), ([0.0, 0.0, 40.0], 12.0));
    s.rod(STEEL, 6, ([0.0, 0.0, 40.0], 12.5), ([0.0, 0.0, 64.0], 17.0));
    s.ball(SKIN, 5, [2.0, 0.0, 73.0], [10.0, 9.5, 11.0]);
    s.rod(BONE, 3, ([9.0, 0.0, 69.0], 7.0), ([17.0, 0.0, 53.0], 0.0));
    s.rod(GOLD, 5, ([1.0, 0.0, 78.0], 10.0), ([1.0, 0.0, 86.0], 12.0));
    for side in SIDES {
        s.rod(GOLD, 3, ([0.0, 9.0 * side, 82.0], 4.5), ([-5.0, 18.0 * side, 100.0], 0.0));
    }

    s.limb(Limb::Cape, [-11.0, 0.0, 64.0]);
    for side in SIDES {
        let edge = [[-10.0, 17.0 * side, 64.0], [-25.0, 25.0 * side, 9.0]];
        s.sheet(TEAM, &[[-15.0, 0.0, 66.0], edge[0], edge[1], [-34.0, 0.0, 7.0]]);
    }

    s.limb(Limb::WeaponArm, [0.0, -19.0, 60.0]);
    s.ball(GOLD, 5, [0.0, -20.0, 62.0], [11.0, 11.0, 8.0]);
    s.rod(TEAM_DARK, 3, ([0.0, -21.0, 58.0], 6.0), ([16.0, -26.0, 44.0], 5.5));
    s.rod(BARK, 3, ([11.0, -26.0, 10.0], 2.5), ([24.0, -27.0, 86.0], 3.0));
    s.ball(MAGIC, 4, [25.5, -27.0, 95.0], [8.0, 8.0, 12.0]);

    s.limb(Limb::OffArm, [0.0, 19.0, 60.0]);
    s.ball(GOLD, 5, [0.0, 20.0, 62.0], [11.0, 11.0, 8.0]);
    s.rod(TEAM_DARK, 3, ([0.0, 21.0, 58.0], 6.0), ([9.0, 25.0, 37.0], 5.5));
}

pub(in crate::figures) fn grunt(s: &mut MeshBuilder) {
    const HIDE: Paint = Paint::Matte(0x86a843);
    legs(s, LEATHER);
    s.limb(Limb::Body, [0.0; 3]);
    s.rod(TEAM, 6, ([0.0, 0.0, 20.0], 17.0), ([0.0, 0.0, 38.0], 14.0));
    s.rod(HIDE, 6, ([0.0, 0.0, 38.0], 14.0), ([3.0, 0.0, 63.0], 19.0));
    s.block(HIDE, [10.0, 0.0, 68.0], [17.0, 16.0, 14.0]);
    s.rod(IRON, 5, ([8.0, 0.0, 73.0], 12.0), ([7.0, 0.0, 83.0], 5.0));
    for side in SIDES {
        s.rod(BONE, 3, ([8.0, 9.0 * side, 77.0], 4.5), ([14.0, 22.0 * side, 92.0], 0.0));
        let shoulder = [0.0, 21.0 * side, 60.0];
        s.limb(if side < 0.0 { Limb::WeaponArm } else { Limb::OffArm }, shoulder);
        s.ball(TEAM, 5, [0.0, 23.0 * side, 63.0], [14.0, 13.0, 10.0]);
        s.rod(HIDE, 4, (shoulder, 8.0), ([13.0, 27.0 * side, 38.0], 6.5));
        s.limb(Limb::Body, [0.0; 3]);
    }
    s.limb(Limb::WeaponArm, [0.0, -21.0, 60.0]);
    s.rod(BARK, 3, ([8.0, -28.0, 30.0], 3.0), ([36.0, -30.0, 76.0], 3.0));
    s.rod(STEEL, 4, ([31.0, -30.0, 69.0], 5.0), ([46.0, -33.0, 59.0], 14.0));
}

/// A robe and two sleeves, up to shoulders at a height of `top`.
fn robe(s: &mut MeshBuilder, cloth: Paint, top: f32) {
    for (limb, side) in [(Limb::OffArm, 1.0), (Limb::WeaponArm, -1.0)] {
        let shoulder = [0.0, 12.0 * side, top - 5.0];
        s.limb(limb, shoulder);
        s.rod(cloth, 4, (shoulder, 5.0), ([14.0, 19.0 * side, top - 20.0], 8.0));
    }
    s.limb(Limb::Body, [0.0; 3]);
    s.rod(TEAM_DARK, 7, ([-2.0, 0.0, 1.0], 21.0), ([-1.5, 0.0, 9.0], 19.0));
    s.rod(cloth, 7, ([-1.5, 0.0, 9.0], 19.0), ([0.0, 0.0, top], 10.0));
    s.rod(TEAM, 6, ([0.0, 0.0, top - 11.0], 18.0), ([0.0, 0.0, top + 3.0], 9.0));
}

pub(in crate::figures) fn mage(s: &mut MeshBuilder) {
    robe(s, BONE, 58.0);
    s.block(SKIN, [3.0, 0.0, 65.0], [13.0, 13.0, 11.0]);
    s.rod(TEAM, 7, ([0.0, 0.0, 71.0], 21.0), ([-1.0, 0.0, 76.0], 10.0));
    s.rod(TEAM, 5, ([-1.0, 0.0, 75.0], 11.0), ([-9.0, 0.0, 102.0], 0.0));
    s.limb(Limb::WeaponArm, [0.0, -12.0, 53.0]);
    s.rod(WOOD, 3, ([14.0, -22.0, 6.0], 2.2), ([24.0, -24.0, 78.0], 2.8));
    s.ball(EMBER, 4, [25.0, -24.0, 85.0], [6.0, 6.0, 9.0]);
}

pub(in crate::figures) fn acolyte(s: &mut MeshBuilder) {
    const SHROUD: Paint = Paint::Matte(0x4a4058);
    robe(s, SHROUD, 50.0);
    s.rod(SHROUD, 5, ([4.0, 0.0, 52.0], 13.0), ([-8.0, 0.0, 80.0], 0.0));
    s.block(Paint::Light(0x9cf7a0), [11.0, 0.0, 59.0], [4.0, 9.0, 3.0]);
    s.limb(Limb::WeaponArm, [0.0, -12.0, 45.0]);
    s.rod(STEEL, 3, ([16.0, -20.0, 31.0], 3.5), ([34.0, -20.0, 44.0], 0.0));
}

pub(in crate::figures) fn ghoul(s: &mut MeshBuilder) {
    const PALLOR: Paint = Paint::Matte(0xb4b6a0);
    legs(s, PALLOR);
    s.limb(Limb::Body, [0.0; 3]);
    s.rod(TEAM_DARK, 5, ([-2.0, 0.0, 22.0], 15.0), ([-2.0, 0.0, 36.0], 10.0));
    s.rod(TEAM, 5, ([-3.0, 0.0, 33.0], 10.0), ([14.0, 0.0, 52.0], 16.0));
    s.ball(PALLOR, 5, [26.0, 0.0, 55.0], [12.0, 9.0, 9.0]);
    s.block(EMBER, [34.0, 0.0, 57.0], [4.0, 11.0, 3.0]);
    for (x, z) in [(-8.0, 42.0), (-2.0, 51.0), (5.0, 59.0)] {
        s.rod(BONE, 3, ([x, 0.0, z], 4.5), ([x - 12.0, 0.0, z + 12.0], 0.0));
    }
    for (limb, side) in [(Limb::OffArm, 1.0), (Limb::WeaponArm, -1.0)] {
        let (shoulder, wrist) = ([12.0, 14.0 * side, 50.0], [26.0, 25.0 * side, 26.0]);
        s.limb(limb, shoulder);
        s.rod(PALLOR, 3, (shoulder, 6.0), (wrist, 5.0));
        for spread in [-6.0, 6.0] {
            s.rod(BONE, 3, (wrist, 4.0), ([46.0, 24.0 * side + spread, 18.0], 0.0));
        }
    }
}

pub(in crate::figures) fn brute(s: &mut MeshBuilder) {
    const FLESH: Paint = Paint::Matte(0xd9a279);
    for (limb, y) in [(Limb::LeftLeg, 14.0), (Limb::RightLeg, -14.0)] {
        s.limb(limb, [0.0, y, 34.0]);
        s.rod(FLESH, 5, ([2.0, y * 1.15, 0.0], 11.0), ([0.0, y, 34.0], 12.0));
    }
    s.limb(Limb::Body, [0.0; 3]);
    s.rod(TEAM, 7, ([0.0, 0.0, 22.0], 30.0), ([1.0, 0.0, 44.0], 28.0));
    s.ball(FLESH, 7, [3.0, 0.0, 64.0], [29.0, 30.0, 32.0]);
    s.ball(FLESH, 5, [14.0, 0.0, 95.0], [13.0, 12.0, 12.0]);
    s.rod(BONE, 3, ([18.0, 0.0, 102.0], 5.0), ([26.0, 0.0, 119.0], 0.0));
    for (limb, side) in [(Limb::OffArm, 1.0), (Limb::WeaponArm, -1.0)] {
        let shoulder = [0.0, 30.0 * side, 78.0];
        s.limb(limb, shoulder);
        s.ball(TEAM, 5, [0.0, 29.0 * side, 83.0], [17.0, 16.0, 12.0]);
        s.rod(FLESH, 4, (shoulder, 11.0), ([16.0, 41.0 * side, 46.0], 10.0));
    }
    s.rod(BARK, 5, ([12.0, -42.0, 40.0], 4.0), ([56.0, -44.0, 86.0], 12.0));
}

pub(in crate::figures) fn paladin(s: &mut MeshBuilder) {
    legs(s, STEEL);
    s.limb(Limb::Body, [0.0; 3]);
    s.rod(TEAM, 6, ([0.0, 0.0, 20.0], 17.0), ([0.0, 0.0, 40.0], 13.0));
    s.rod(STEEL, 6, ([0.0, 0.0, 40.0], 14.0), ([0.0, 0.0, 65.0], 19.0));
    s.block(GOLD, [14.0, 0.0, 53.0], [6.0, 9.0, 17.0]);
    s.block(SKIN, [3.0, 0.0, 71.0], [14.0, 13.0, 12.0]);
    s.ball(GOLD, 6, [0.0, 0.0, 80.0], [11.0, 11.0, 9.0]);
    s.limb(Limb::Cape, [-12.0, 0.0, 65.0]);
    let hem = [[-32.0, -24.0, 8.0], [-32.0, 24.0, 8.0]];
    s.sheet(TEAM, &[[-14.0, 17.0, 66.0], [-14.0, -17.0, 66.0], hem[0], hem[1]]);
    for (limb, side) in [(Limb::OffArm, 1.0), (Limb::WeaponArm, -1.0)] {
        let shoulder = [0.0, 21.0 * side, 60.0];
        s.limb(limb, shoulder);
        s.ball(TEAM, 5, [0.0, 22.0 * side, 64.0], [13.0, 12.0, 10.0]);
        s.rod(STEEL, 4, (shoulder, 6.5), ([13.0, 26.0 * side, 41.0], 6.0));
    }
    s.rod(BARK, 3, ([9.0, -27.0, 30.0], 2.6), ([31.0, -28.0, 78.0], 2.6));
    s.rod(STEEL, 4, ([18.0, -28.0, 85.0], 12.0), ([45.0, -28.0, 73.0], 12.0));
    s.rod(GOLD, 4, ([28.0, -28.0, 80.6], 13.5), ([35.0, -28.0, 77.4], 13.5));
}
