//! The sum of many changes to one stat, kept up as they come and go.
//!
//! Floats give other sums in other orders, and no result may depend on an index's history. This is a binary trie of
//! serial numbers, so its shape, and with that its sum, depends only on what it holds now.

use crate::world::Change;

#[derive(Clone, Default)]
pub(super) enum SumTree {
    #[default]
    Empty,
    Leaf {
        key: u64,
        change: Change,
    },
    /// Its keys agree with `key` above the one bit of `split`, and that bit says which side has them.
    Branch {
        key: u64,
        split: u64,
        sum: Change,
        sides: Box<[SumTree; 2]>,
    },
}

impl SumTree {
    pub(super) fn sum(&self) -> Change {
        match *self {
            Self::Empty => Change::NONE,
            Self::Leaf { change: sum, .. } | Self::Branch { sum, .. } => sum,
        }
    }

    pub(super) fn insert(&mut self, new: u64, change: Change) {
        match self {
            Self::Branch { key, split, sum, sides } if (*key ^ new) >> 1 < *split => {
                sides[usize::from(new & *split != 0)].insert(new, change);
                *sum = sides[0].sum().and(sides[1].sum());
            }
            &mut (Self::Leaf { key, .. } | Self::Branch { key, .. }) if key != new => {
                let split = 1 << (key ^ new).ilog2();
                let mut sides = Box::new([std::mem::take(self), Self::Leaf { key: new, change }]);
                if new & split == 0 {
                    sides.reverse();
                }
                *self = Self::Branch { key, split, sum: sides[0].sum().and(sides[1].sum()), sides };
            }
            _ => *self = Self::Leaf { key: new, change },
        }
    }

    pub(super) fn remove(&mut self, old: u64) {
        match self {
            Self::Leaf { key, .. } if *key == old => *self = Self::Empty,
            Self::Branch { split, sum, sides, .. } => {
                sides[usize::from(old & *split != 0)].remove(old);
                match &mut **sides {
                    [Self::Empty, other] | [other, Self::Empty] => *self = std::mem::take(other),
                    [low, high] => *sum = low.sum().and(high.sum()),
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tree_of(keys: impl Iterator<Item = u64>, added: fn(u64) -> f32) -> SumTree {
        let mut tree = SumTree::default();
        keys.for_each(|key| tree.insert(key, Change { added: added(key), ..Change::NONE }));
        tree
    }

    #[test]
    fn the_sum_is_that_of_what_it_holds_however_it_came_to() {
        assert_eq!(tree_of(1..=100, |key| key as f32).sum().added, 5050.0);

        let inexact = |key| 1.0 / key as f32;
        let mut worn = tree_of((1..=1000).map(|key| key * 7 % 1009), inexact);
        let kept = Vec::from_iter((1..=1000).map(|key| key * 7 % 1009).filter(|key| key % 3 == 0));
        (0..1009).filter(|key| key % 3 != 0).for_each(|key| worn.remove(key));
        assert_eq!(worn.sum(), tree_of(kept.iter().rev().copied(), inexact).sum());

        kept.iter().for_each(|&key| worn.remove(key));
        assert_eq!(worn.sum(), Change::NONE);
    }
}
