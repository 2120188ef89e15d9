//! Solid particles. Each reaches 1 from its middle and points along +z, and a layer's colour takes the place
//! of a team's.

use super::palette::*;
use crate::figures::mesh_builder::MeshBuilder;

pub(super) fn rock(s: &mut MeshBuilder) {
    s.rod(TEAM_DARK, 5, ([0.1, 0.0, -0.8], 0.5), ([0.0, 0.0, -0.1], 1.0));
    s.rod(TEAM, 5, ([0.0, 0.0, -0.1], 1.0), ([-0.15, 0.1, 0.85], 0.45));
}

pub(super) fn crystal(s: &mut MeshBuilder) {
    s.rod(TEAM_DARK, 5, ([0.0, 0.0, 0.25], 1.0), ([0.0, 0.0, -1.0], 0.0));
    s.rod(TEAM, 5, ([0.0, 0.0, 0.25], 1.0), ([0.0, 0.0, 1.0], 0.0));
}

pub(super) fn spike(s: &mut MeshBuilder) {
    s.rod(TEAM_DARK, 5, ([0.0, 0.0, -1.0], 1.0), ([0.15, 0.0, 0.1], 0.7));
    s.rod(TEAM, 5, ([0.15, 0.0, 0.05], 0.72), ([-0.3, 0.1, 1.0], 0.0));
}

pub(super) fn arrow(s: &mut MeshBuilder) {
    s.rod(TEAM, 3, ([0.0, 0.0, -1.0], 0.35), ([0.0, 0.0, 0.6], 0.35));
    s.rod(STEEL, 4, ([0.0, 0.0, 0.55], 1.0), ([0.0, 0.0, 1.0], 0.0));
    s.rod(BONE, 3, ([0.0, 0.0, -1.0], 1.0), ([0.0, 0.0, -0.45], 0.0));
}

pub(super) fn hammer(s: &mut MeshBuilder) {
    s.rod(WOOD, 4, ([-1.0, 0.0, 0.0], 0.13), ([0.4, 0.0, 0.0], 0.13));
    s.block(TEAM, [0.55, 0.0, 0.0], [0.62, 1.2, 0.62]);
    s.block(GOLD, [0.55, 0.0, 0.0], [0.72, 0.3, 0.72]);
}

pub(super) fn shield(s: &mut MeshBuilder) {
    let outline = [(0.7, 0.9), (-0.7, 0.9), (-0.7, -0.1), (0.0, -1.0), (0.7, -0.1)];
    s.sheet(GOLD, &outline.map(|(y, z)| [0.0, y, z]));
    for x in [-0.04, 0.04] {
        s.sheet(TEAM, &outline.map(|(y, z)| [x, y * 0.75, z * 0.78]));
    }
}

pub(super) fn chest(s: &mut MeshBuilder) {
    s.block(TEAM, [0.0, 0.0, -0.3], [1.8, 1.2, 0.8]);
    s.rod(TEAM, 6, ([-0.9, 0.0, 0.1], 0.62), ([0.9, 0.0, 0.1], 0.62));
    for x in [-0.6, 0.6] {
        s.rod(GOLD, 6, ([x - 0.13, 0.0, 0.1], 0.7), ([x + 0.13, 0.0, 0.1], 0.7));
        s.block(GOLD, [x, 0.0, -0.3], [0.26, 1.3, 0.84]);
    }
    s.block(EMBER, [0.0, 0.0, 0.05], [0.3, 1.36, 0.34]);
}

pub(super) fn coin(s: &mut MeshBuilder) {
    s.rod(TEAM, 8, ([0.0, 0.0, -0.15], 1.0), ([0.0, 0.0, 0.15], 1.0));
}
