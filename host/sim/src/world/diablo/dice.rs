//! The game's own random numbers, of which each missile has a sequence.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Dice {
    low: u32,
    high: u32,
}

impl Default for Dice {
    fn default() -> Self {
        Self::seeded(1)
    }
}

impl Dice {
    pub(crate) fn seeded(seed: u32) -> Self {
        Self { low: seed, high: 666 }
    }

    pub(crate) fn reseed(&mut self, seed: u32) {
        *self = Self::seeded(seed);
    }

    pub(crate) fn next(&mut self) -> u32 {
        let wide = u64::from(self.low) * 1_791_398_085 + u64::from(self.high);
        (self.low, self.high) = (wide as u32, (wide >> 32) as u32);
        self.low
    }

    /// From 0 up to but not including `bound`. With no room for that it is 0, and nothing is drawn.
    pub(crate) fn below(&mut self, bound: i32) -> i32 {
        if bound > 0 { (self.next() % bound as u32) as i32 } else { 0 }
    }

    pub(crate) fn chance(&mut self, percent: i32) -> bool {
        percent > 0 && self.below(100) < percent
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_carries_its_high_half_into_the_next() {
        let mut dice = Dice::seeded(1);
        assert_eq!(dice.below(0), 0);
        assert_eq!(dice.next(), 1_791_398_751);
        let wide = 1_791_398_751_u64 * 1_791_398_085;
        assert_eq!(dice.next(), wide as u32);
        assert_eq!(u64::from(dice.high), wide >> 32);
    }
}
