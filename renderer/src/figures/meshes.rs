//! The mesh of each shape. They are seen from above and afar, so heads, shoulders and weapons are large,
//! and the team's colour is on top.

use hotcast_frame::Shape;

use super::sculpt::{Limb, Paint, Sculpt};

const TEAM: Paint = Paint::Team(0xffffff);
const TEAM_DARK: Paint = Paint::Team(0xb4b4b4);
const STEEL: Paint = Paint::Metal(0xb9c2cf);
const IRON: Paint = Paint::Metal(0x636a78);
const GOLD: Paint = Paint::Metal(0xf0bf4c);
const SKIN: Paint = Paint::Matte(0xedb98e);
const LEATHER: Paint = Paint::Matte(0x6b4a30);
const WOOD: Paint = Paint::Matte(0x9a6c3e);
const BARK: Paint = Paint::Matte(0x5a3e2a);
const BONE: Paint = Paint::Matte(0xece3cb);
const FUR: Paint = Paint::Matte(0x9299a8);
const STONE: Paint = Paint::Matte(0xaaa69c);
const DARK_STONE: Paint = Paint::Matte(0x7b7c7e);
const MAGIC: Paint = Paint::Light(0xbdf3ff);
const EMBER: Paint = Paint::Light(0xffd470);

/// Multipliers of y for the left and the right.
const SIDES: [f32; 2] = [1.0, -1.0];

pub(super) fn sculpt(shape: Shape, s: &mut Sculpt) {
    match shape {
        Shape::Soldier => soldier(s),
        Shape::Archer => archer(s),
        Shape::Hero => hero(s),
        Shape::Beast => beast(s),
        Shape::Machine => machine(s),
        Shape::Flyer => flyer(s),
        Shape::Ward => ward(s),
        Shape::Structure => structure(s),
        Shape::Tree => tree(s),
        Shape::Rock => rock(s),
    }
}

fn legs(s: &mut Sculpt, paint: Paint) {
    for (limb, y) in [(Limb::LeftLeg, 7.5), (Limb::RightLeg, -7.5)] {
        s.limb(limb, [0.0, y, 32.0]);
        s.rod(paint, 4, ([1.0, y * 1.15, 0.0], 6.5), ([0.0, y, 32.0], 7.5));
    }
}

fn soldier(s: &mut Sculpt) {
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

fn archer(s: &mut Sculpt) {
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

fn hero(s: &mut Sculpt) {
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

fn beast(s: &mut Sculpt) {
    for (x, side) in [(16.0, 1.0), (16.0, -1.0), (-20.0, 1.0), (-20.0, -1.0)] {
        let hip = [x, 10.0 * side, 30.0];
        s.limb(if x * side > 0.0 { Limb::LeftLeg } else { Limb::RightLeg }, hip);
        s.rod(FUR, 4, ([x + 2.0, 11.0 * side, 0.0], 4.5), (hip, 8.0));
    }
    s.limb(Limb::Body, [0.0; 3]);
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

fn machine(s: &mut Sculpt) {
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

fn flyer(s: &mut Sculpt) {
    s.limb(Limb::Body, [0.0; 3]);
    s.ball(LEATHER, 6, [0.0, 0.0, 16.0], [27.0, 13.0, 13.0]);
    s.rod(BONE, 5, ([16.0, 0.0, 19.0], 10.0), ([34.0, 0.0, 29.0], 7.0));
    s.ball(BONE, 5, [37.0, 0.0, 31.0], [10.0, 8.5, 8.0]);
    s.rod(GOLD, 4, ([43.0, 0.0, 31.0], 5.5), ([59.0, 0.0, 26.0], 0.0));
    s.sheet(
        TEAM,
        &[[-18.0, 0.0, 19.0], [-54.0, 16.0, 21.0], [-62.0, 0.0, 21.0], [-54.0, -16.0, 21.0]],
    );
    for side in SIDES {
        let at = |x, y: f32| [x, y * side, 22.0];
        s.limb(Limb::Wing, at(0.0, 8.0));
        s.sheet(TEAM, &[at(14.0, 8.0), at(25.0, 42.0), at(-14.0, 46.0), at(-16.0, 8.0)]);
        s.sheet(TEAM_DARK, &[at(25.0, 42.0), at(2.0, 72.0), at(-14.0, 46.0)]);
        s.sheet(BONE, &[at(25.0, 42.0), at(16.0, 68.0), at(-12.0, 90.0), at(2.0, 72.0)]);
    }
}

fn ward(s: &mut Sculpt) {
    s.rod(DARK_STONE, 5, ([0.0; 3], 16.0), ([0.0, 0.0, 8.0], 11.0));
    s.rod(WOOD, 5, ([0.0, 0.0, 8.0], 5.0), ([0.0, 0.0, 42.0], 6.0));
    s.rod(TEAM, 5, ([0.0, 0.0, 34.0], 9.0), ([0.0, 0.0, 50.0], 14.0));
    for side in SIDES {
        s.rod(BONE, 3, ([0.0, 10.0 * side, 46.0], 4.0), ([0.0, 22.0 * side, 68.0], 0.0));
    }
    s.limb(Limb::Charm, [0.0, 0.0, 68.0]);
    s.ball(MAGIC, 4, [0.0, 0.0, 68.0], [8.0, 8.0, 11.0]);
}

fn structure(s: &mut Sculpt) {
    s.block(DARK_STONE, [0.0, 0.0, 7.0], [176.0, 176.0, 14.0]);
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

fn tree(s: &mut Sculpt) {
    s.rod(BARK, 5, ([0.0; 3], 14.0), ([0.0, 0.0, 56.0], 8.0));
    s.limb(Limb::Leaves, [0.0; 3]);
    s.rod(Paint::Team(0xb8b8c4), 7, ([0.0, 0.0, 40.0], 62.0), ([2.0, 0.0, 126.0], 0.0));
    s.rod(Paint::Team(0xdedede), 6, ([0.0, 2.0, 86.0], 49.0), ([-2.0, 0.0, 164.0], 0.0));
    s.rod(Paint::Team(0xffffee), 5, ([0.0, 0.0, 130.0], 34.0), ([3.0, 2.0, 202.0], 0.0));
}

fn rock(s: &mut Sculpt) {
    s.rod(STONE, 6, ([-6.0, 0.0, 0.0], 37.0), ([-2.0, 4.0, 52.0], 18.0));
    s.rod(DARK_STONE, 5, ([22.0, -16.0, 0.0], 22.0), ([27.0, -19.0, 26.0], 12.0));
    s.rod(DARK_STONE, 5, ([8.0, 30.0, 0.0], 16.0), ([10.0, 33.0, 17.0], 8.0));
}
