//! A flow field over a small part of the map.

use glam::IVec2;

use crate::space::clearance::Span;
use crate::space::flow::{Cells, Field};

pub(crate) struct Window {
    /// Its first cell, which like all of its border is closed.
    corner: IVec2,
    cells: Cells,
    open: Vec<bool>,
    field: Field,
}

impl Window {
    /// Over as much of a span as is on the map. Each goal is an open cell of it, with what it costs to
    /// end there.
    pub(crate) fn new(
        map: Cells,
        [low, high]: Span,
        is_open: impl Fn(IVec2) -> bool,
        goals: impl IntoIterator<Item = (u32, IVec2)>,
    ) -> Self {
        let corner = (low - 1).max(IVec2::ZERO);
        let cells = Cells { size: (high + 2).min(map.size) - corner };
        let mut open = vec![false; cells.count()];
        for (first, row) in cells.rows([IVec2::ONE, cells.size - 2]) {
            for (x, open) in (first.x..).zip(&mut open[row]) {
                *open = is_open(corner + first.with_x(x));
            }
        }
        let goals = goals.into_iter().map(|(cost, cell)| (cost, cells.index(cell - corner)));
        Self { corner, cells, open, field: Field::new(cells, goals) }
    }

    /// As [`Field::descend`], with cells of the map. The first must be an open one of the window.
    pub(crate) fn descend(&mut self, map: Cells, limit: u32, trail: &mut [usize]) -> Option<usize> {
        let (start, open) = (trail[0], &self.open);
        trail[0] = self.cells.index(map.coordinates(start) - self.corner);
        let length = self.field.descend(self.cells, |cell| open[cell], limit, trail);
        for cell in &mut trail[..length.unwrap_or(1)] {
            *cell = map.index(self.corner + self.cells.coordinates(*cell));
        }
        length
    }
}
