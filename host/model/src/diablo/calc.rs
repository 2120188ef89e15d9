//! A calc cell, compiled.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{MissileId, SkillId, Slot, StatId};

/// A formula over 32-bit integers, as steps in postfix order. The default is a blank cell, which is 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Op>", into = "Vec<Op>")]
pub struct Calc(Box<[Op]>);

impl Calc {
    /// The most values that a formula may have waiting for their operators.
    pub const STACK: usize = 64;

    /// Its steps. None lacks an operand or overfills the stack, and together they leave one value.
    #[inline]
    pub fn ops(&self) -> &[Op] {
        &self.0
    }

    /// Whether the cell has no formula.
    pub fn is_blank(&self) -> bool {
        self.0.is_empty()
    }
}

impl TryFrom<Vec<Op>> for Calc {
    type Error = Unbalanced;

    fn try_from(ops: Vec<Op>) -> Result<Self, Unbalanced> {
        let height = ops.iter().try_fold(0, |height: usize, op| {
            Some(height.checked_sub(op.operands())? + 1).filter(|&height| height <= Self::STACK)
        });
        matches!(height, Some(0 | 1)).then(|| Self(ops.into())).ok_or(Unbalanced)
    }
}

impl From<Calc> for Vec<Op> {
    fn from(calc: Calc) -> Self {
        calc.0.into()
    }
}

/// Steps that do not make one value within [`Calc::STACK`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unbalanced;

impl fmt::Display for Unbalanced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "it does not come to one value with at most {} pending", Calc::STACK)
    }
}

impl std::error::Error for Unbalanced {}

/// One step: it takes its operands off the stack and puts one value on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Op {
    /// A literal.
    Number(i32),
    /// A value of a missile, at the level being evaluated.
    Missile(MissileId, MissileValue),
    /// A value of a skill, at the level being evaluated.
    Skill(SkillId, SkillValue),
    /// A value of a skill, at the owner's level in it.
    Learned(SkillId, SkillValue),
    /// A value of a skill, at the level that is its operand.
    AtLevel(SkillId, SkillValue),
    /// The owner's total of a stat.
    Stat(StatId),
    /// The part of that which is the owner's own, and comes from no state or passive.
    BaseStat(StatId),
    /// Unary minus.
    Negate,
    /// Arithmetic on two values.
    Binary(Operator),
    /// `rand(a, b)`, both ends included.
    Random,
    /// `c ? a : b`. Both arms have been evaluated.
    Choose,
}

impl Op {
    /// How many values it takes.
    pub fn operands(self) -> usize {
        match self {
            Self::Number(_)
            | Self::Missile(..)
            | Self::Skill(..)
            | Self::Learned(..)
            | Self::Stat(_)
            | Self::BaseStat(_) => 0,
            Self::Negate | Self::AtLevel(..) => 1,
            Self::Binary(_) | Self::Random => 2,
            Self::Choose => 3,
        }
    }
}

/// Arithmetic on two values. A comparison gives 1 or 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Operator {
    Less,
    Greater,
    AtMost,
    AtLeast,
    Equal,
    Unequal,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

impl Operator {
    /// Overflow wraps, division truncates, division by zero is 0, and a negative exponent counts as 0.
    pub fn apply(self, a: i32, b: i32) -> i32 {
        match self {
            Self::Less => (a < b).into(),
            Self::Greater => (a > b).into(),
            Self::AtMost => (a <= b).into(),
            Self::AtLeast => (a >= b).into(),
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::Add => a.wrapping_add(b),
            Self::Subtract => a.wrapping_sub(b),
            Self::Multiply => a.wrapping_mul(b),
            Self::Divide if b == 0 => 0,
            Self::Divide => a.wrapping_div(b),
            Self::Power => a.wrapping_pow(b.try_into().unwrap_or(0)),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
        }
    }
}

/// What an identifier stands for in a missile's calc. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MissileValue {
    /// Its level.
    Level,
    /// The frames that it has run.
    Age,
    /// The frames that it lives.
    Life,
    /// Its `Range`.
    Range,
    /// Its `Radius`.
    Radius,
    /// The calc of one of its functions.
    Calc(Slot),
    /// A curve over a function's parameters, from this position on.
    Param(Slot, Curve, u8),
    /// A number from the row's own damage columns.
    Damage(DamageValue),
}

/// What an identifier stands for in a skill's calc. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SkillValue {
    /// Its level, with bonuses.
    Level,
    /// The points that the owner has spent in it.
    Points,
    /// The owner's own level.
    OwnerLevel,
    /// Its bonus to attack rating.
    ToHit,
    /// The length of its aura.
    AuraLength,
    /// The range of its aura.
    AuraRange,
    /// One of its aura's bonuses.
    AuraStat(u8),
    /// One of its passive bonuses.
    PassiveStat(u8),
    /// The mana that it costs, in whole points.
    Mana,
    /// The same in 256ths.
    ExactMana,
    /// How many summons it allows.
    PetMax,
    /// One of its numbered calcs.
    Calc(u8),
    /// A curve over its parameters, from this position on.
    Param(Curve, u8),
    /// A number from its damage columns.
    Damage(DamageValue),
}

/// A number that a calc takes from damage columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DamageValue {
    /// In whole points.
    Points(Portion, End),
    /// In 256ths.
    Exact(Portion, End),
    /// The element's length in frames.
    Length,
}

/// A part of a row's damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Portion {
    /// The physical part.
    Physical,
    /// The elemental part, before mastery.
    Elemental,
    /// The elemental part, with mastery.
    Mastered,
}

/// An end of a span.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum End {
    /// The low one.
    Min,
    /// The high one.
    Max,
}

/// How a value follows from a level and two parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Curve {
    /// The first, at every level.
    Flat,
    /// The first, plus the second for each level after 1.
    Linear,
    /// From the first towards the second, in ever smaller steps.
    Diminishing,
}

impl Curve {
    /// The value at a level. One that grows is 0 at level 0, which is a skill not yet learned.
    pub fn at(self, level: i32, a: i32, b: i32) -> i32 {
        match self {
            Self::Flat => a,
            _ if level < 1 => 0,
            Self::Linear => a.wrapping_add((level - 1).wrapping_mul(b)),
            Self::Diminishing => {
                // Dividing here, before the product, is what gives the game's published values.
                let percent = (110 * i64::from(level) / (i64::from(level) + 6)) as i32;
                b.min(a.wrapping_add(b.wrapping_sub(a).wrapping_mul(percent) / 100))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_must_come_to_one_value() {
        let (one, add) = (Op::Number(1), Op::Binary(Operator::Add));
        let sum = |terms| [vec![one; terms], vec![add; terms - 1]].concat();
        assert!(Calc::try_from(sum(Calc::STACK)).is_ok());
        for ops in [sum(Calc::STACK + 1), vec![one, add], vec![one, one]] {
            assert_eq!(Calc::try_from(ops), Err(Unbalanced));
        }
    }
}
