//! The shapes in which missiles are thrown. Where a ring takes a number it is a stride, not a count.

use crate::common::{Cell, MOST};

/// The eastern side of a circle of radius 30, at each 64th of a turn from east to north.
const COSINES: [i32; 17] = [30, 29, 29, 28, 27, 26, 24, 23, 21, 19, 16, 14, 11, 8, 5, 2, 0];

/// One of 64 directions, anticlockwise from east.
pub(crate) fn direction(index: i32) -> Cell {
    let (quarters, part) = (index.rem_euclid(64) / 16, index.rem_euclid(16) as usize);
    (0..quarters).fold(Cell::new(COSINES[part], COSINES[16 - part]), |step, _| step.perpendicular())
}

pub(crate) fn ring64(stride: i32) -> impl Iterator<Item = Cell> {
    (0..64).step_by(stride.max(1) as usize).map(direction)
}

/// The border of a square five cells wide, clockwise from north.
pub(crate) fn ring16(first: usize, stride: i32) -> impl Iterator<Item = Cell> {
    let quarter = [Cell::new(0, 2), Cell::new(1, 2), Cell::new(2, 2), Cell::new(2, 1)];
    let cell = move |index: usize| {
        (0..index / 4).fold(quarter[index % 4], |step, _| -step.perpendicular())
    };
    (first..16).step_by(stride.max(1) as usize).map(cell)
}

/// `count` steps of one length, evenly round a circle.
pub(crate) fn circle(radius: i32, count: i32) -> impl Iterator<Item = Cell> {
    let count = count.min(64);
    (0..count).map(move |index| direction(index * 64 / count) * radius.min(MOST) / 30)
}

/// Every cell of a circle.
pub(crate) fn disc(radius: i32) -> impl Iterator<Item = Cell> {
    let radius = radius.min(MOST);
    let square =
        (-radius..=radius).flat_map(move |y| (-radius..=radius).map(move |x| Cell::new(x, y)));
    square.filter(move |cell| cell.is_within(radius))
}

/// Where a meteor leaves its fires.
pub(crate) fn crater(stride: i32) -> impl Iterator<Item = Cell> {
    #[rustfmt::skip]
    const FIRES: [(i32, i32); 18] = [
        (2, -2), (-2, -2), (0, 2), (0, 5), (-3, 3), (0, 3), (3, 3), (-1, 2), (1, 1),
        (-1, -1), (2, -1), (-4, -2), (-3, -2), (-1, -3), (0, -4), (1, -3), (3, -3), (4, -2),
    ];
    FIRES.into_iter().step_by(stride.max(1) as usize).map(|(x, y)| Cell::new(x, y))
}

/// At least `count` directions, up to 64. They come in pairs and rounds, so there may be two more.
pub(crate) fn fan(count: i32) -> Vec<Cell> {
    const PAIRS: [(i32, i32); 7] =
        [(18, 8), (20, 2), (17, 11), (20, 4), (15, 13), (19, 6), (18, 9)];
    const CLOSERS: [(i32, i32); 7] =
        [(20, 0), (-20, 0), (0, 20), (0, -20), (14, 14), (-14, 14), (-14, -14)];
    let count = count.clamp(0, MOST) as usize;
    let mut steps = Vec::from_iter((count > 0).then_some(Cell::new(14, -14)));
    for ((a, b), (x, y)) in PAIRS.into_iter().zip(CLOSERS) {
        if steps.len() >= count {
            break;
        }
        for (east, north) in [(-1, -1), (1, -1), (1, 1), (-1, 1)] {
            if steps.len() < count {
                steps.extend([Cell::new(a * east, b * north), Cell::new(b * east, a * north)]);
            }
        }
        steps.push(Cell::new(x, y));
    }
    steps
}
