//! The sixteen directions that a walker chooses among, counted anticlockwise from straight ahead.

use glam::{Vec2, Vec4};

const COUNT: u8 = 16;
const COS: [f32; COUNT as usize] = {
    let [a, b, c] = [0.923_879_5, std::f32::consts::FRAC_1_SQRT_2, 0.382_683_43];
    [1.0, a, b, c, 0.0, -c, -b, -a, -1.0, -a, -b, -c, 0.0, c, b, a]
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Direction(u8);

impl Direction {
    pub(crate) const AHEAD: Self = Self(0);

    /// So many sixteenths of a circle from straight ahead.
    #[inline]
    pub(super) fn turned(leftwards: bool, turn: u8) -> Self {
        Self(if leftwards { turn } else { turn.wrapping_neg() } % COUNT)
    }

    /// The turn to one side that takes `forward` nearest to `heading`.
    pub(super) fn turn_between(forward: Vec2, heading: Vec2, leftwards: bool) -> u8 {
        let closeness = |turn| Self::turned(leftwards, turn).of(forward).dot(heading);
        (0..COUNT).max_by(|&a, &b| closeness(a).total_cmp(&closeness(b))).unwrap_or(0)
    }

    /// This direction as a unit vector, when `forward` is straight ahead.
    #[inline]
    pub(crate) fn of(self, forward: Vec2) -> Vec2 {
        Vec2::new(cos(self.0), sin(self.0)).rotate(forward)
    }
}

/// A set of directions.
#[derive(Clone, Copy, Default)]
pub(crate) struct Directions(u16);

impl Directions {
    /// The directions whose dot product with `offset` exceeds `limit`. The x axis is straight ahead.
    #[inline]
    pub(crate) fn reaching(offset: Vec2, limit: f32) -> Self {
        let quadrant = |first: u8| {
            let lanes = [first, first + 1, first + 2, first + 3];
            let reach =
                Vec4::from(lanes.map(cos)) * offset.x + Vec4::from(lanes.map(sin)) * offset.y;
            let beyond = |reach: Vec4| reach.cmpgt(Vec4::splat(limit)).bitmask() as u16;
            // The opposite quadrant is the same but for its sign.
            (beyond(reach) | beyond(-reach) << (COUNT / 2)) << first
        };
        Self(quadrant(0) | quadrant(COUNT / 4))
    }

    #[inline]
    pub(crate) fn contains(self, direction: Direction) -> bool {
        self.0 >> direction.0 & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many directions are not in the set.
    pub(super) fn missing(self) -> u32 {
        self.0.count_zeros()
    }
}

impl std::ops::BitOrAssign for Directions {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

#[inline]
fn cos(index: u8) -> f32 {
    COS[usize::from(index % COUNT)]
}

#[inline]
fn sin(index: u8) -> f32 {
    cos(index + 3 * COUNT / 4)
}
