//! The ground in view, as blocks of the charts' texels. They are sorted by the zones that they touch, so
//! that plain meadow is drawn by a shader with no paving or water in it: a software adapter pays for a
//! branch whether it takes it or not.

use bytemuck::{Pod, Zeroable};
use glam::UVec2;
use hotcast_frame::ZoneKind;

use super::Context;
use super::charts::ZONE_FRINGE;
use crate::vertex::Attributes;

/// The texels along a block's side, as in `ground.wgsl`.
pub(crate) const BLOCK_SIDE: u32 = 8;

/// What a block may show besides meadow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cover {
    pub(crate) paved: bool,
    pub(crate) wet: bool,
}

impl Cover {
    pub(crate) fn all() -> [Self; 4] {
        std::array::from_fn(|place| Self { paved: place & 1 != 0, wet: place & 2 != 0 })
    }

    fn place(self) -> usize {
        usize::from(self.paved) + usize::from(self.wet) * 2
    }
}

/// A block's column and row.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Block(UVec2);

impl Attributes for Block {
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![0 => Uint32x2];
}

#[derive(Debug, Default)]
pub(super) struct Ground {
    /// For each block, row by row.
    covers: Vec<Cover>,
    blocks: [Vec<Block>; 4],
}

impl Ground {
    pub(super) fn blocks(&self, cover: Cover) -> &[Block] {
        &self.blocks[cover.place()]
    }

    /// `cells` is the size of the charts.
    pub(super) fn gather(&mut self, cx: &Context, cells: UVec2) {
        self.blocks.iter_mut().for_each(Vec::clear);
        if cx.view.projection.terrain.land().is_some() {
            return;
        }
        let ([corner, far], grid) = (cx.view.chart, cells / BLOCK_SIDE);
        let cell = (far - corner) / cells.as_vec2();
        let fringe = ZONE_FRINGE + cell.max_element() * 3.0;
        self.covers.clear();
        self.covers.resize(grid.element_product() as usize, Cover::default());
        for zone in &cx.frame.zones {
            let bounds = [zone.bounds[0] - fringe, zone.bounds[1] + fringe];
            let Some(part) = cx.view.clip(bounds) else { continue };
            let [first, last] =
                part.map(|at| (((at - corner) / cell).as_uvec2() / BLOCK_SIDE).min(grid - 1));
            for row in (first.y..=last.y).map(|y| y * grid.x) {
                for cover in &mut self.covers[(row + first.x) as usize..=(row + last.x) as usize] {
                    cover.paved |= zone.kind == ZoneKind::Town;
                    cover.wet |= zone.kind == ZoneKind::Water;
                }
            }
        }
        for (place, cover) in (0..).zip(&self.covers) {
            self.blocks[cover.place()].push(Block(UVec2::new(place % grid.x, place / grid.x)));
        }
    }
}
