//! The ground that a player has seen at some time.

use glam::{IVec2, Vec2};
use hotcast_frame::{Land, Sight};
use serde::{Deserialize, Serialize};

use super::FogArea;

/// The most squares each way. A larger map has larger squares.
const MOST_SQUARES: f32 = 512.0;

/// A bit for each square of the map, in rows that run east, from the south. It is empty until one is set.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Explored(#[serde(with = "serde_bytes")] Vec<u8>);

/// How a map is cut into squares.
#[derive(Clone, Copy)]
struct Squares {
    origin: Vec2,
    side: f32,
    count: IVec2,
}

impl Squares {
    fn of([low, high]: [Vec2; 2]) -> Self {
        let side = ((high - low).max_element() / MOST_SQUARES).max(Land::TILE);
        Self { origin: low, side, count: ((high - low) / side).ceil().as_ivec2().max(IVec2::ONE) }
    }

    fn nearest(self, point: Vec2) -> IVec2 {
        ((point - self.origin) / self.side).as_ivec2().clamp(IVec2::ZERO, self.count - 1)
    }

    fn centre(self, square: IVec2) -> Vec2 {
        self.origin + (square.as_vec2() + 0.5) * self.side
    }

    fn number(self, square: IVec2) -> usize {
        (square.y * self.count.x + square.x) as usize
    }
}

impl Explored {
    pub(crate) fn has(&self, bounds: [Vec2; 2], point: Vec2) -> bool {
        let squares = Squares::of(bounds);
        self.bit(squares.number(squares.nearest(point)))
    }

    /// Sets or clears the square at an area's middle, and those whose centres are in the area and pass a test.
    pub(crate) fn set(
        &mut self,
        bounds: [Vec2; 2],
        area: FogArea,
        is_explored: bool,
        test: impl Fn(Vec2) -> bool,
    ) {
        let (squares, reach) = (Squares::of(bounds), area.half + area.radius);
        let [first, last] = [area.at - reach, area.at + reach].map(|at| squares.nearest(at));
        let is_on_map = area.at.cmpge(bounds[0]).all() && area.at.cmple(bounds[1]).all();
        let middle = is_on_map.then(|| squares.nearest(area.at));
        let whole = if is_explored { u8::MAX } else { 0 };
        self.0.resize((squares.count.element_product() as usize).div_ceil(8), 0);
        for y in first.y..=last.y {
            let mut square = IVec2::new(first.x, y);
            while square.x <= last.x {
                let (number, centre) = (squares.number(square), squares.centre(square));
                // Nearly all that a unit sees it has seen before.
                if self.0[number / 8] == whole {
                    square.x += 8 - (number % 8) as i32;
                    continue;
                }
                if self.bit(number) != is_explored
                    && (middle == Some(square) || (area.covers(centre) && test(centre)))
                {
                    self.0[number / 8] ^= 1 << (number % 8);
                }
                square.x += 1;
            }
        }
    }

    /// It as boxes, one for each stretch of a row.
    pub(crate) fn sights(&self, bounds: [Vec2; 2]) -> Vec<Sight> {
        let (squares, mut sights) = (Squares::of(bounds), Vec::new());
        for y in 0..squares.count.y {
            let mut start = None;
            for square in (0..=squares.count.x).map(|x| IVec2::new(x, y)) {
                if square.x < squares.count.x && self.bit(squares.number(square)) {
                    start.get_or_insert(square);
                } else if let Some(start) = start.take() {
                    let [from, to] = [start, square - IVec2::X].map(|end| squares.centre(end));
                    let (at, half) = (from.midpoint(to), (to - from) / 2.0);
                    sights.push(Sight { half, ..Sight::round(at, squares.side) });
                }
            }
        }
        sights
    }

    fn bit(&self, number: usize) -> bool {
        self.0.get(number / 8).is_some_and(|byte| byte & (1 << (number % 8)) != 0)
    }
}
