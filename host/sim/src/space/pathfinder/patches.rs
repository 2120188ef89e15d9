//! The map in square blocks, and each block in patches: its connected groups of open cells.

use glam::IVec2;
use smallvec::SmallVec;

use crate::space::clearance::Span;
use crate::space::flow::Cells;

/// The cells along a block's side. It can hold half the square of this in patches, which fits a byte.
pub(crate) const BLOCK: i32 = 16;

/// Patches are numbered block by block.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Patch(u32);

impl Patch {
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Default)]
struct Block {
    is_fresh: bool,
    /// The number of its first patch.
    first: u32,
    /// The cell in the middle of each of its patches.
    centres: SmallVec<[IVec2; 2]>,
    /// The labels of the patches that touch across its east side, and across its north side.
    crossings: [SmallVec<[[u8; 2]; 4]>; 2],
}

impl Block {
    #[inline]
    fn patch(&self, label: u8) -> Patch {
        Patch(self.first + u32::from(label) - 1)
    }
}

struct Node {
    centre: IVec2,
    neighbours: SmallVec<[Patch; 4]>,
    /// The first patch that it is connected to.
    region: Option<Patch>,
}

pub(crate) struct Patches {
    is_fresh: bool,
    cells: Cells,
    /// For each cell, which of its block's patches it is in, from 1. It is 0 if the cell is closed.
    labels: Vec<u8>,
    layout: Cells,
    blocks: Vec<Block>,
    nodes: Vec<Node>,
}

impl Patches {
    pub(crate) fn new(cells: Cells) -> Self {
        let layout = Cells { size: (cells.size + BLOCK - 1) / BLOCK };
        let (labels, blocks) = (vec![0; cells.count()], vec![Block::default(); layout.count()]);
        Self { is_fresh: false, cells, labels, layout, blocks, nodes: Vec::new() }
    }

    pub(crate) fn invalidate(&mut self, span: Span) {
        self.is_fresh = false;
        for block in self.layout.clip(span.map(|cell| cell / BLOCK)) {
            self.blocks[self.layout.index(block)].is_fresh = false;
        }
    }

    pub(super) fn refresh(&mut self, is_open: impl Fn(usize) -> bool) {
        if std::mem::replace(&mut self.is_fresh, true) {
            return;
        }
        let layout = self.layout;
        let stale = (0..layout.count()).filter(|&block| !self.blocks[block].is_fresh);
        let stale = Vec::from_iter(stale.map(|block| layout.coordinates(block)));
        stale.iter().for_each(|&block| self.label(block, &is_open));
        for block in stale {
            for (axis, step) in IVec2::AXES.into_iter().enumerate() {
                self.cross(block, axis);
                self.cross(block - step, axis);
            }
        }
        self.link();
    }

    fn label(&mut self, block: IVec2, is_open: impl Fn(usize) -> bool) {
        const UNLABELLED: u8 = u8::MAX;
        let (cells, span @ [low, high]) = (self.cells, cells_of(block));
        let rows = || cells.rows([low, high.min(cells.size - 1)]).map(|(_, row)| row);
        let mut open = 0;
        for cell in rows().flatten() {
            self.labels[cell] = if is_open(cell) { UNLABELLED } else { 0 };
            open += i32::from(self.labels[cell] != 0);
        }
        let block = &mut self.blocks[self.layout.index(block)];
        let centres = &mut block.centres;
        block.is_fresh = true;
        centres.clear();
        // Most are like this.
        if open == BLOCK * BLOCK {
            rows().for_each(|row| self.labels[row].fill(1));
            return centres.push((low + high) / 2);
        }
        let mut members = SmallVec::<[IVec2; (BLOCK * BLOCK) as usize]>::new();
        for seed in cells.clip(span) {
            let label = centres.len() as u8 + 1;
            let mut claim = |cell: IVec2| {
                let is_new = cell.cmpge(low).all()
                    && cell.cmple(high).all()
                    && self.labels[cells.index(cell)] == UNLABELLED;
                is_new.then(|| self.labels[cells.index(cell)] = label).map(|()| cell)
            };
            members.clear();
            members.extend(claim(seed));
            let mut visited = 0;
            while let Some(&cell) = members.get(visited) {
                for step in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
                    if let Some(next) = claim(cell + step) {
                        members.push(next);
                    }
                }
                visited += 1;
            }
            let middle = members.iter().sum::<IVec2>() / members.len().max(1) as i32;
            centres.extend(members.iter().copied().min_by_key(|at| at.distance_squared(middle)));
        }
    }

    /// Finds which patches touch between a block and the next along an axis, if there are both.
    fn cross(&mut self, block: IVec2, axis: usize) {
        let step = IVec2::AXES[axis];
        if block.min_element() < 0 || block[axis] + 1 >= self.layout.size[axis] {
            return;
        }
        let [low, high] = cells_of(block);
        let crossings = &mut self.blocks[self.layout.index(block)].crossings[axis];
        crossings.clear();
        for cell in self.cells.clip([low + step * (BLOCK - 1), high]) {
            let pair = [cell, cell + step].map(|cell| self.labels[self.cells.index(cell)]);
            if !pair.contains(&0) && !crossings.contains(&pair) {
                crossings.push(pair);
            }
        }
    }

    /// Numbers the patches, joins them up and finds their regions.
    fn link(&mut self) {
        let nodes = &mut self.nodes;
        nodes.clear();
        for block in &mut self.blocks {
            block.first = nodes.len() as u32;
            let node = |&centre| Node { centre, neighbours: SmallVec::new(), region: None };
            nodes.extend(block.centres.iter().map(node));
        }
        for (index, block) in self.blocks.iter().enumerate() {
            for (crossings, step) in block.crossings.iter().zip([1, self.layout.size.x as usize]) {
                for &[here, there] in crossings {
                    let (here, there) = (block.patch(here), self.blocks[index + step].patch(there));
                    nodes[here.index()].neighbours.push(there);
                    nodes[there.index()].neighbours.push(here);
                }
            }
        }
        let mut pending = Vec::new();
        for first in (0..nodes.len() as u32).map(Patch) {
            pending.push(first);
            while let Some(patch) = pending.pop() {
                let node = &mut nodes[patch.index()];
                if node.region.is_none() {
                    node.region = Some(first);
                    pending.extend_from_slice(&node.neighbours);
                }
            }
        }
    }

    pub(crate) fn count(&self) -> usize {
        self.nodes.len()
    }

    /// The patch that a cell is in, if it is open.
    #[inline]
    pub(crate) fn at(&self, cell: IVec2) -> Option<Patch> {
        let label = self.labels[self.cells.index(cell)];
        (label != 0).then(|| self.blocks[self.layout.index(cell / BLOCK)].patch(label))
    }

    #[inline]
    pub(crate) fn centre(&self, patch: Patch) -> IVec2 {
        self.nodes[patch.index()].centre
    }

    #[inline]
    pub(crate) fn neighbours(&self, patch: Patch) -> &[Patch] {
        &self.nodes[patch.index()].neighbours
    }

    /// The patches of a rectangle of blocks.
    pub(crate) fn within(&self, blocks: Span) -> impl Iterator<Item = Patch> {
        let blocks = self.layout.clip(blocks).map(|block| &self.blocks[self.layout.index(block)]);
        blocks.flat_map(|block| (block.first..).take(block.centres.len())).map(Patch)
    }

    /// The nearest cell to `wanted` that is connected to `start`.
    pub(super) fn nearest_connected(&self, start: IVec2, wanted: IVec2) -> Option<IVec2> {
        let region = self.nodes[self.at(start)?.index()].region;
        let is_connected =
            |cell| self.at(cell).is_some_and(|patch| self.nodes[patch.index()].region == region);
        if is_connected(wanted) {
            return Some(wanted);
        }
        let members = self.nodes.iter().filter(|node| node.region == region);
        let centres = members.map(|node| node.centre);
        let bound = centres.clone().map(|centre| centre.distance_squared(wanted)).min()?;
        centres
            .map(|centre| cells_of(centre / BLOCK))
            .filter(|&[low, high]| wanted.clamp(low, high).distance_squared(wanted) <= bound)
            .flat_map(|span| self.cells.clip(span))
            .filter(|&cell| is_connected(cell))
            .min_by_key(|cell| cell.distance_squared(wanted))
    }
}

fn cells_of(block: IVec2) -> Span {
    [block * BLOCK, (block + 1) * BLOCK - 1]
}
