//! Settling the ties that no rule can, such as which of two units gets the one free spot.
//!
//! Slots, player numbers and compass directions must not settle them, or they would favour the same side in every
//! run. A lot is a hash of the map's seed and of the question. Drawing one changes nothing, and uses up none of
//! the random numbers that dice and packs draw.

use ability_api::Player;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{TOLERANCE, UnitIx, World};

/// An arbitrary number that is the same whenever it is drawn for the same things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Lot(u64);

impl Lot {
    /// SplitMix64's finaliser. Seed 0 gives the default lot, which a save without one loads with.
    #[inline]
    pub(crate) fn new(seed: u64) -> Self {
        let bits = (seed ^ seed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(bits ^ bits >> 31)
    }

    /// An independent lot for each `subject`.
    #[inline]
    pub(crate) fn of(self, subject: u32) -> Self {
        Self::new(self.0.wrapping_add((u64::from(subject) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
    }

    /// A number in `0..count`, or 0 if that is empty.
    #[inline]
    pub(crate) fn below(self, count: u32) -> u32 {
        (((self.0 >> 32) * u64::from(count)) >> 32) as u32
    }

    /// Heads or tails, independent of [`below`](Self::below).
    #[inline]
    pub(crate) fn is_heads(self) -> bool {
        self.0 & 1 == 0
    }

    /// 1 or -1, to multiply a sideways offset by when left and right are equally good.
    #[inline]
    pub(crate) fn hand(self) -> f32 {
        if self.is_heads() { 1.0 } else { -1.0 }
    }

    /// Whether `offset` points to the left of the unit vector `forward`. The lot decides for one that is in line.
    #[inline]
    pub(crate) fn is_left(self, forward: Vec2, offset: Vec2) -> bool {
        let leftwards = forward.perp_dot(offset);
        if leftwards.abs() <= TOLERANCE { self.is_heads() } else { leftwards > 0.0 }
    }

    /// 1 or -1 on each axis, to mirror a search that has to begin in some compass direction.
    pub(crate) fn mirror(self) -> Vec2 {
        Vec2::new(self.hand(), Self(self.0 >> 1).hand())
    }
}

impl World {
    /// The lot of the tick in progress.
    #[inline]
    pub(crate) fn tick_lot(&self) -> Lot {
        self.lot.of(self.now.0)
    }

    /// When several players have something due at one moment, the one with the lowest of these goes first.
    #[inline]
    pub(crate) fn precedence(&self, player: Player) -> Lot {
        self.tick_lot().of(player.number().into())
    }

    /// Sorts units by their owners' precedence, and each player's own by slot.
    pub(crate) fn sort_by_precedence(&self, units: &mut [UnitIx]) {
        units.sort_unstable_by_key(|&ix| (self.precedence(self.units.bodies[ix].owner), ix));
    }
}
