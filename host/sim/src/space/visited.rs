//! Going over many circles that overlap, at the cost of the units that they cover and not of their areas.

use std::ops::Range;

use glam::Vec2;

use super::Grid;
use crate::world::UnitIx;

/// The units that are still of interest: a bit for each entry of each grid. The grids must not change
/// while it is in use.
pub(crate) struct VisitedMask([Vec<u64>; 2]);

impl VisitedMask {
    pub(crate) fn new(grids: [&Grid; 2]) -> Self {
        Self(grids.map(|grid| vec![u64::MAX; grid.entries().len().div_ceil(64)]))
    }

    /// Offers each remaining unit whose centre is within `radius`, with that centre. One that is taken is not offered again.
    pub(crate) fn visit_new(
        &mut self,
        grids: [&Grid; 2],
        centre: Vec2,
        radius: f32,
        mut takes: impl FnMut(UnitIx, Vec2) -> bool,
    ) {
        for (grid, remaining) in grids.into_iter().zip(&mut self.0) {
            for (word, mask) in grid.runs_across(centre, radius).flat_map(words) {
                let mut bits = remaining[word] & mask;
                while bits != 0 {
                    let bit = bits.trailing_zeros();
                    bits &= bits - 1;
                    let entry = &grid.entries()[word * 64 + bit as usize];
                    if entry.is_within(centre, radius) && takes(entry.ix, entry.at) {
                        remaining[word] &= !(1 << bit);
                    }
                }
            }
        }
    }
}

/// The words that a run of bits lies in, each with the bits of it that are in the run.
fn words(run: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    (run.start / 64..run.end.div_ceil(64)).map(move |word| {
        let from =
            |bit: usize| u64::MAX.unbounded_shl(bit.saturating_sub(word * 64).min(64) as u32);
        (word, from(run.start) & !from(run.end))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn words_hold_exactly_the_bits_of_a_run() {
        for run in [0..0, 5..5, 3..9, 0..64, 63..65, 64..128, 10..200] {
            let bits = super::words(run.clone()).flat_map(|(word, mask)| {
                (0..64).filter(move |bit| mask >> bit & 1 == 1).map(move |bit| word * 64 + bit)
            });
            assert_eq!(Vec::from_iter(bits), Vec::from_iter(run));
        }
    }
}
