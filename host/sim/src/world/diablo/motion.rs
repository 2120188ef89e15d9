//! How a missile moves, in the game's integers. Positions are in 65,536ths of a cell.

use std::sync::LazyLock;

use ability_api::diablo::{Cell, Path};
use glam::{I64Vec2, IVec2, Vec2};
use hotcast_model::diablo;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Dice;

const CELL: i64 = 1 << 16;
/// A speed of one cell a frame, and the length of a heading.
const UNIT: i32 = 1 << 12;
/// No missile is faster, which bounds the cells that a move crosses.
const MOST_SPEED: i32 = 256 * UNIT;
/// One unit of `Vel`, as a velocity. A missile starts at three quarters of that speed.
pub(crate) const VEL: i32 = 256;
/// It accelerates once in this many moves.
const ACCELERATION_PERIOD: u8 = 5;
/// Of the cells that a move enters, this many are searched for units.
const TRAIL: usize = 10;

/// The cells that a move entered, in order.
pub(crate) type Trail = SmallVec<[Cell; TRAIL]>;

/// Anticlockwise from east.
const COMPASS: [Cell; 8] = [
    Cell::new(1, 0),
    Cell::new(1, 1),
    Cell::new(0, 1),
    Cell::new(-1, 1),
    Cell::new(-1, 0),
    Cell::new(-1, -1),
    Cell::new(0, -1),
    Cell::new(1, -1),
];

/// The steps from a spiral's centre to each cell that it walks through.
static SPIRAL: LazyLock<Vec<Cell>> = LazyLock::new(|| {
    let sample = |number: u32| {
        let (sin, cos) = libm::sincos(std::f64::consts::TAU * f64::from(number) / 32.0);
        let radius = f64::from(number) * 9600.0 / CELL as f64;
        Cell::new((cos * radius).round() as i32, (sin * radius).round() as i32)
    };
    let mut last = Cell::ZERO;
    (1..).map(sample).filter(|&cell| std::mem::replace(&mut last, cell) != cell).take(77).collect()
});

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Motion {
    pub(crate) at: I64Vec2,
    pub(crate) heading: IVec2,
    /// In 4,096ths of a cell a frame.
    pub(crate) speed: i32,
    /// The moves since it last accelerated.
    moves: u8,
    course: Course,
}

/// The cells that a missile steers by. Straight flight reads none of them.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ShotRoute {
    pub(crate) origin: Cell,
    pub(crate) aim: Cell,
    pub(crate) goal: Cell,
    /// The end of a zigzag's present leg.
    corner: Cell,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Course {
    #[default]
    Straight,
    /// With the position in the spiral that it is walking to.
    Spiral(u8),
    Zigzag,
}

impl Motion {
    pub(crate) fn new(
        from: Cell,
        aim: Cell,
        speed: i32,
        path: Path,
        dice: &mut Dice,
    ) -> (Self, ShotRoute) {
        let mut motion = Self { at: centre(from), speed, ..Self::default() };
        let mut route = ShotRoute { origin: from, ..ShotRoute::default() };
        motion.steer(&mut route, aim);
        motion.course = match path {
            Path::Spiral => Course::Spiral(0),
            Path::Zigzag => motion.begin_leg(&mut route, dice),
            _ => Course::Straight,
        };
        (motion, route)
    }

    /// The speed for this many 256ths of a unit of `Vel`.
    pub(crate) fn speed_for(velocity: i32) -> i32 {
        super::scaled(velocity, 75, 100).clamp(0, MOST_SPEED)
    }

    /// The frames that it takes to come down at its aim.
    pub(crate) fn lob_frames(&self, route: &ShotRoute) -> i32 {
        super::scaled(route.aim.length().max(1), UNIT, self.speed.max(1))
    }

    #[inline]
    pub(crate) fn cell(&self) -> Cell {
        cell_of(self.at)
    }

    pub(crate) fn jump(&mut self, to: Cell) {
        self.at = centre(to);
    }

    /// One that was made still may have no aim, and is given one.
    pub(crate) fn set_speed(&mut self, route: &mut ShotRoute, speed: i32) {
        self.speed = speed.clamp(0, MOST_SPEED);
        if self.speed > 0 && route.aim == Cell::ZERO && self.course == Course::Straight {
            self.steer(route, Cell::ZERO);
        }
    }

    pub(crate) fn steer(&mut self, route: &mut ShotRoute, aim: Cell) {
        route.aim = if aim == Cell::ZERO && self.speed > 0 { Cell::new(1, 1) } else { aim };
        route.goal = self.cell() + route.aim;
        (self.heading, self.course) = (heading(centre(route.goal) - self.at), Course::Straight);
    }

    /// Makes one frame's move. Says whether it can go on: it was not blocked, and has speed and path left.
    #[inline]
    pub(crate) fn advance(
        &mut self,
        route: &mut ShotRoute,
        row: &diablo::Motion,
        dice: &mut Dice,
        is_blocked: impl Fn(Cell) -> bool,
        trail: &mut Trail,
    ) -> bool {
        self.moves = self.next_move();
        if self.moves == ACCELERATION_PERIOD && row.acceleration != 0 {
            let most = if row.acceleration > 0 {
                row.max_velocity.saturating_mul(VEL)
            } else {
                MOST_SPEED
            };
            self.speed = self.speed.saturating_add(row.acceleration).min(most).clamp(0, MOST_SPEED);
            if self.speed == 0 {
                return false;
            }
        }
        let mut stride = self.stride();
        loop {
            let waypoint = match self.course {
                Course::Straight => break,
                Course::Zigzag => centre(route.corner),
                Course::Spiral(next) => match SPIRAL.get(usize::from(next)) {
                    Some(&step) => centre(route.origin + step),
                    None => return false,
                },
            };
            let way = waypoint - self.at;
            let distance = way.as_dvec2().length() as i64;
            if distance > 0 {
                self.heading = heading(way);
            }
            if distance > stride {
                break;
            }
            if !self.cross(waypoint, &is_blocked, trail) {
                return false;
            }
            stride -= distance;
            self.course = match self.course {
                Course::Spiral(next) => Course::Spiral(next + 1),
                _ => self.begin_leg(route, dice),
            };
        }
        self.cross(self.ahead(stride), &is_blocked, trail)
    }

    /// What a frame makes of it if it does not accelerate and is not blocked. `None` unless its way is straight.
    #[inline]
    pub(crate) fn coasted(&self) -> Option<Self> {
        let moves = if self.speed > 0 { self.next_move() } else { self.moves };
        (self.course == Course::Straight).then(|| Self {
            at: self.ahead(self.stride()),
            moves,
            ..*self
        })
    }

    #[inline]
    fn next_move(&self) -> u8 {
        self.moves % ACCELERATION_PERIOD + 1
    }

    /// How far a frame takes it.
    #[inline]
    fn stride(&self) -> i64 {
        16 * i64::from(self.speed)
    }

    #[inline]
    fn ahead(&self, stride: i64) -> I64Vec2 {
        self.at + ((self.heading.as_i64vec2() * stride) >> UNIT.ilog2())
    }

    /// Goes through every cell on the line to a point, or stops in the centre of the last that is free.
    #[inline]
    fn cross(&mut self, to: I64Vec2, is_blocked: impl Fn(Cell) -> bool, trail: &mut Trail) -> bool {
        let (mut cell, end, way) = (self.cell(), cell_of(to), to - self.at);
        let sign = way.signum();
        while cell != end {
            // How far off the next border is on each axis, scaled to compare when they are reached.
            let border = (centre(cell) + sign * (CELL / 2) - self.at).abs();
            let (when_x, when_y) = (border.x * way.y.abs(), border.y * way.x.abs());
            let goes_x = cell.x != end.x && (cell.y == end.y || when_x <= when_y);
            let goes_y = cell.y != end.y && (cell.x == end.x || when_y <= when_x);
            let next = cell
                + Cell::new(sign.x as i32 * i32::from(goes_x), sign.y as i32 * i32::from(goes_y));
            if is_blocked(next) {
                self.jump(cell);
                return false;
            }
            cell = next;
            if trail.len() < TRAIL {
                trail.push(cell);
            }
        }
        self.at = to;
        true
    }

    fn begin_leg(&self, route: &mut ShotRoute, dice: &mut Dice) -> Course {
        let aim = Vec2::new(route.aim.x as f32, route.aim.y as f32);
        let along = |&point: &usize| {
            Vec2::new(COMPASS[point].x as f32, COMPASS[point].y as f32).normalize().dot(aim)
        };
        let nearest = (0..COMPASS.len()).max_by(|a, b| along(a).total_cmp(&along(b))).unwrap_or(0);
        let way = COMPASS[(nearest + 7 + dice.below(3) as usize) % COMPASS.len()];
        route.corner = self.cell() + way * 2;
        Course::Zigzag
    }

    /// Whether a save's numbers are ones that a missile can have.
    pub(crate) fn is_sound(&self) -> bool {
        let is_near = |at: I64Vec2| at.to_array().iter().all(|side| side.unsigned_abs() < 1 << 46);
        is_near(self.at)
            && (0..=MOST_SPEED).contains(&self.speed)
            && self.heading.to_array().iter().all(|side| side.unsigned_abs() <= UNIT as u32)
    }
}

/// In world units.
pub(crate) fn to_world(at: I64Vec2) -> Vec2 {
    at.as_vec2() * (Cell::SIDE / CELL as f32)
}

#[inline]
fn centre(cell: Cell) -> I64Vec2 {
    I64Vec2::new(cell.x.into(), cell.y.into()) * CELL
}

#[inline]
fn cell_of(at: I64Vec2) -> Cell {
    Cell::new(((at.x + CELL / 2) >> 16) as i32, ((at.y + CELL / 2) >> 16) as i32)
}

/// The game knows 128 directions in each eighth of a circle.
fn heading(way: I64Vec2) -> IVec2 {
    let size = way.abs();
    let slope = (127 * size.min_element() / size.max_element().max(1)) as f64;
    let length = (slope * slope + 127.0 * 127.0).sqrt();
    let [minor, major] = [slope, 127.0].map(|side| (f64::from(UNIT) * side / length) as i32);
    let sides = if size.x >= size.y { IVec2::new(major, minor) } else { IVec2::new(minor, major) };
    sides * way.signum().as_ivec2()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headings_are_rounded_down_to_the_games_table() {
        assert_eq!(heading(I64Vec2::new(-9, 0)), IVec2::new(-4096, 0));
        assert_eq!(heading(I64Vec2::new(5, -5)), IVec2::new(2896, -2896));
        // A slope of 63 in 127.
        assert_eq!(heading(I64Vec2::new(1, 2)), IVec2::new(1820, 3669));
    }

    #[test]
    fn a_move_enters_every_cell_on_its_line() {
        let mut motion = Motion::default();
        let mut trail = Trail::new();
        assert!(motion.cross(centre(Cell::new(-4, 1)), |_| false, &mut trail));
        let cells = [(-1, 0), (-2, 0), (-2, 1), (-3, 1), (-4, 1)];
        assert_eq!(trail[..], cells.map(|(x, y)| Cell::new(x, y)));
    }
}
