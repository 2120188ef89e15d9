//! What a number of modifiers come to together.

use ability_api::host::{Operation, RawModifier};
use ability_api::{Conditions, Stat};

/// No stat or height goes beyond this, whatever packs and data ask for.
pub(crate) const LIMIT: f32 = 1e9;

/// The length of an array with a place for each stat's code.
pub(super) const STAT_COUNT: usize = Stat::HIGHEST_CODE as usize + 1;

/// All modifiers of one stat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Change {
    pub(crate) added: f32,
    /// The greatest of the additions of which only one counts.
    pub(crate) best: Option<f32>,
    pub(crate) share: f32,
    pub(crate) factor: f32,
    pub(crate) at_least: f32,
    pub(crate) at_most: f32,
    pub(crate) down_to: f32,
}

impl Change {
    pub(super) const NONE: Self = Self {
        added: 0.0,
        best: None,
        share: 0.0,
        factor: 1.0,
        at_least: -LIMIT,
        at_most: LIMIT,
        down_to: LIMIT,
    };

    pub(crate) fn apply(self, base: f32) -> f32 {
        self.apply_within(base, (-LIMIT, LIMIT))
    }

    pub(crate) fn apply_within(self, base: f32, (least, most): (f32, f32)) -> f32 {
        let sum = base + self.added + self.best.unwrap_or(0.0) + base * self.share;
        (sum.max(least.min(self.down_to)).min(most) * self.factor)
            .clamp(self.at_least, LIMIT)
            .min(self.at_most)
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self {
            added: self.added + other.added,
            best: self.best.into_iter().chain(other.best).reduce(f32::max),
            share: self.share + other.share,
            factor: (self.factor * other.factor).clamp(-LIMIT, LIMIT),
            at_least: self.at_least.max(other.at_least),
            at_most: self.at_most.min(other.at_most),
            down_to: self.down_to.min(other.down_to),
        }
    }
}

/// All modifiers of one unit.
pub(crate) struct Changes {
    pub(super) stats: [Change; STAT_COUNT],
    pub(crate) conditions: Conditions,
}

impl Changes {
    pub(crate) const NONE: Self =
        Self { stats: [Change::NONE; STAT_COUNT], conditions: Conditions::empty() };

    /// Works a stat out again from those of the `modifiers` that do not raise it.
    pub(crate) fn keep_penalties(
        &mut self,
        stat: Stat,
        modifiers: impl Iterator<Item = RawModifier>,
    ) {
        self.stats[stat.code() as usize] = Change::NONE;
        let raises = |it: &RawModifier| match Operation::from_code(it.operation) {
            Operation::Multiply => it.value > 1.0,
            Operation::AtMost | Operation::AllowDownTo => false,
            _ => it.value > 0.0,
        };
        modifiers
            .filter(|it| it.stat == stat.code() && !raises(it))
            .for_each(|it| self.include(it));
    }

    pub(crate) fn include(&mut self, modifier: RawModifier) {
        let change = &mut self.stats[Stat::from_code(modifier.stat).code() as usize];
        let value = modifier.value.clamp(-LIMIT, LIMIT);
        match Operation::from_code(modifier.operation) {
            Operation::AddShare => change.share += value,
            Operation::AddBest => {
                change.best = Some(change.best.map_or(value, |best| best.max(value)))
            }
            Operation::Multiply => change.factor = (change.factor * value).clamp(-LIMIT, LIMIT),
            Operation::AtLeast => change.at_least = change.at_least.max(value),
            Operation::AtMost => change.at_most = change.at_most.min(value),
            Operation::AllowDownTo => change.down_to = change.down_to.min(value),
            _ => change.added += value,
        }
    }
}

impl std::ops::Index<Stat> for Changes {
    type Output = Change;

    fn index(&self, stat: Stat) -> &Change {
        &self.stats[stat.code() as usize]
    }
}
