//! A real map's ground in view, as square blocks of its own grid. They are coarser from further away.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

use super::{BLOCK_SIDE, Context};
use crate::Quality;
use crate::vertex::Attributes;

/// A block's south-west corner, and the distance between its vertices.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct TerrainChunk(Vec2, f32);

impl Attributes for TerrainChunk {
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![0 => Float32x3];
}

#[derive(Debug, Default)]
pub(super) struct TerrainChunks {
    pub(super) ground: Vec<TerrainChunk>,
    pub(super) water: Vec<TerrainChunk>,
}

impl TerrainChunks {
    pub(super) fn gather(&mut self, cx: &Context, quality: Quality) {
        self.ground.clear();
        self.water.clear();
        let (projection, [low, high]) = (&cx.view.projection, cx.view.chart);
        let grid = &*projection.terrain.0;
        let Some(map_terrain) = &grid.map_terrain else { return };

        let doublings = ((high - low).max_element() / quality.land_cells() / grid.spacing).log2();
        let spacing = grid.spacing * doublings.ceil().max(0.0).exp2();
        let side = spacing * BLOCK_SIDE as f32;
        let [first, last] = [low, high].map(|at| ((at - grid.origin) / side).floor().as_ivec2());
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let corner = grid.origin + Vec2::new(x as f32, y as f32) * side;
            let patch = map_terrain.within([corner, corner + side - 1.0]);
            let [lowest, highest] = patch.range;
            let middle = (corner + side / 2.0).extend(lowest.midpoint(highest));
            if projection.sees(middle, side + highest - lowest) {
                self.ground.push(TerrainChunk(corner, spacing));
                self.water.extend(patch.is_wet.then_some(TerrainChunk(corner, spacing)));
            }
        }
    }
}
