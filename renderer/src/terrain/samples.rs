//! The shape of a real map's ground, with several samples to a tile so that cliffs have faces.

use glam::{FloatExt, IVec2, UVec2, Vec2, Vec3Swizzles, Vec4};
use hotcast_frame::{Corner, Land};

use crate::projection::SUN;
use crate::rng::KeyedRng;

/// The samples along a tile's side.
pub(super) const DETAIL: u32 = 4;
pub(super) const SPACING: f32 = Land::TILE / DETAIL as f32;
/// How far a cliff's face wanders from the middle of its tile, as a share of the tile.
const RAGGEDNESS: f32 = 0.14;
/// The steepest slope that a texel of [`TerrainSamples::shading`] holds, as in `land.wgsl`.
const STEEPEST: f32 = 3.0;
/// Ground this far under the edge of a shadow gets no sun.
const PENUMBRA: f32 = 24.0;

/// A land's corners. Lookups beyond an edge give the corner at that edge.
#[derive(Clone, Copy)]
pub(super) struct Corners<'a> {
    pub(super) land: &'a Land,
    pub(super) size: UVec2,
}

impl<'a> Corners<'a> {
    pub(super) fn place(self, at: IVec2) -> usize {
        let at = at.clamp(IVec2::ZERO, self.size.as_ivec2() - 1).as_uvec2();
        (at.y * self.size.x + at.x) as usize
    }

    pub(super) fn get(self, at: IVec2) -> &'a Corner {
        &self.land.corners[self.place(at)]
    }

    /// Row by row.
    pub(super) fn all(self) -> impl Iterator<Item = IVec2> {
        let size = self.size.as_ivec2();
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }

    /// Whether a tile's corners are on several levels, with no ramp between them.
    fn is_cliff(self, tile: IVec2) -> bool {
        let corners = of_tile(tile).map(|at| self.get(at));
        let [a, b, c, d] = corners.map(|corner| corner.level);
        let is_ramp = corners.iter().all(|corner| corner.is_ramp);
        !is_ramp && [b, c, d] != [a; 3]
    }
}

/// A tile's corners: south-west, south-east, north-west and north-east.
pub(super) fn of_tile(tile: IVec2) -> [IVec2; 4] {
    [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|corner| tile + corner)
}

pub(super) struct TerrainSamples {
    pub(super) size: UVec2,
    pub(super) heights: Vec<f32>,
    /// Whether each sample is in a cliff's tile.
    is_cliff: Vec<bool>,
}

impl TerrainSamples {
    pub(super) fn of(corners: Corners) -> Self {
        let size = (corners.size - 1) * DETAIL + 1;
        let count = size.element_product() as usize;
        let mut samples = Self { size, heights: vec![0.0; count], is_cliff: vec![false; count] };
        for tile in corners.all() {
            let own = of_tile(tile).map(|at| corners.get(at));
            let bases = Vec4::from(own.map(|at| at.height - f32::from(at.level) * Land::TILE));
            let steps = Vec4::from(own.map(|at| f32::from(at.level)));
            let is_cliff = corners.is_cliff(tile);
            let first = tile.as_uvec2() * DETAIL;
            for y in first.y..(first.y + DETAIL).min(size.y) {
                for x in first.x..(first.x + DETAIL).min(size.x) {
                    let (place, at) = ((y * size.x + x) as usize, UVec2::new(x, y));
                    let Vec2 { x: u, y: v } = (at - first).as_vec2() / DETAIL as f32;
                    let shares =
                        Vec4::new((1.0 - u) * (1.0 - v), u * (1.0 - v), (1.0 - u) * v, u * v);
                    let step = match is_cliff {
                        true => terraced(steps, shares, KeyedRng::new(place as u64).signed()),
                        false => steps.dot(shares),
                    };
                    samples.heights[place] = bases.dot(shares) + step * Land::TILE;
                    samples.is_cliff[place] = is_cliff;
                }
            }
        }
        samples
    }

    /// For each sample: its slope east and north, whether it is bare rock, and how much sun reaches it.
    pub(super) fn shading(&self) -> Vec<[u8; 4]> {
        let (width, rows) = (self.size.x as usize, self.size.y as usize);
        let (height, shade) = (|x: usize, y: usize| self.heights[y * width + x], self.shade());
        let mut texels = Vec::with_capacity(self.heights.len());
        for y in 0..rows {
            for x in 0..width {
                let place = y * width + x;
                let east = height((x + 1).min(width - 1), y) - height(x.saturating_sub(1), y);
                let north = height(x, (y + 1).min(rows - 1)) - height(x, y.saturating_sub(1));
                let slope = Vec2::new(east, north) / (SPACING * 2.0);
                let rock = if self.is_cliff[place] { slope.length() * 0.75 } else { 0.0 };
                let sun = 1.0 - (shade[place] - self.heights[place]) / PENUMBRA;
                let texel = (slope / STEEPEST * (127.0 / 255.0) + 128.0 / 255.0).extend(rock);
                texels.push((texel.extend(sun) * 255.0 + 0.5).to_array().map(|part| part as u8));
            }
        }
        texels
    }

    /// The height up to which each sample is in the ground's own shadow. The sun is west-south-west, so a
    /// sample's follows from those of the two to its west and south-west.
    fn shade(&self) -> Vec<f32> {
        let (width, mut shade) = (self.size.x as usize, self.heights.clone());
        let [southwards, fall] = (SUN.yz() / SUN.x).abs().to_array();
        for place in (0..shade.len()).filter(|place| place % width != 0) {
            let [west, south_west] = [place - 1, place.checked_sub(width).unwrap_or(place) - 1];
            let figure_models = shade[west].lerp(shade[south_west], southwards) - fall * SPACING;
            shade[place] = shade[place].max(figure_models);
        }
        shade
    }
}

/// The cliff level at a point of a tile: flat near each corner, with a steep step between them.
fn terraced(steps: Vec4, shares: Vec4, stray: f32) -> f32 {
    let mut sorted = steps.to_array();
    sorted.sort_by(f32::total_cmp);
    let rises = sorted.array_windows().map(|&[below, above]| {
        let high = Vec4::select(steps.cmpge(Vec4::splat(above)), shares, Vec4::ZERO).element_sum();
        (above - below) * ((high + stray * RAGGEDNESS - 0.5) * 2.2 + 0.5).clamp(0.0, 1.0)
    });
    sorted[0] + rises.sum::<f32>()
}
