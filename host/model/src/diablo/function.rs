//! The five function columns of a missile, and which codes they have.

use std::fmt;

use ability_api::diablo::Moment;
use ability_api::host::FunctionCode;
use serde::{Deserialize, Serialize};

/// A moment at which a missile runs a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Slot {
    /// Every frame, for gameplay.
    SrvDo,
    /// On a hit or at its end, for gameplay.
    SrvHit,
    /// Before its damage is applied.
    SrvDmg,
    /// Every frame, for presentation.
    CltDo,
    /// On a hit or at its end, for presentation.
    CltHit,
}

impl Slot {
    /// All of them, in the order of their declaration.
    pub const ALL: [Self; 5] = [Self::SrvDo, Self::SrvHit, Self::SrvDmg, Self::CltDo, Self::CltHit];

    /// The same, as packs name it.
    #[inline]
    pub fn moment(self) -> Moment {
        Moment::from_code(self as u32)
    }

    /// The highest code of Resurrected's data guide, and the lower ones that it leaves idle.
    fn documented(self) -> (i32, &'static [i32]) {
        match self {
            Self::SrvDo => (45, &[]),
            Self::SrvHit => (60, &[49]),
            Self::SrvDmg => (17, &[]),
            Self::CltDo => (76, &[]),
            Self::CltHit => (65, &[6, 7, 8, 11, 15, 17, 20, 21, 22, 23, 27, 35, 45, 49, 58, 59]),
        }
    }
}

/// A code in one of the function columns. It displays as `SrvDo 15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Function {
    /// The column.
    pub slot: Slot,
    /// The number in it.
    pub code: i32,
}

/// What Resurrected's data guide says of a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// It does nothing.
    Idle,
    /// It has a behaviour.
    Described,
    /// It is not listed: it belongs to a later patch or a mod, or is a mistake.
    Unknown,
}

impl Function {
    /// What a pack exports it as.
    #[inline]
    pub fn exported(self) -> FunctionCode {
        FunctionCode { moment: self.slot.moment(), code: self.code }
    }

    /// How many of its columns of children a server function uses. An unknown one may use them all.
    pub fn children_used(self) -> usize {
        match (self.slot, self.code) {
            (Slot::SrvDo, 2 | 6 | 8..=10 | 12 | 15 | 17 | 21..=26 | 28 | 30..=32) => 1,
            (Slot::SrvHit, 2 | 5 | 9 | 14 | 15 | 20 | 22 | 25 | 26 | 29 | 36 | 38 | 40 | 45) => 1,
            (Slot::SrvDo, 40 | 42 | 43) | (Slot::SrvHit, 41 | 47 | 48 | 52 | 56 | 58..=60) => 1,
            (Slot::SrvDo, 38) | (Slot::SrvHit, 46) => 2,
            (Slot::SrvDo, 34 | 37) | (Slot::SrvHit, 51) => 3,
            (Slot::SrvHit, 4 | 11) => 4,
            _ if self.meaning() == Meaning::Unknown => usize::MAX,
            _ => 0,
        }
    }

    /// What is known of it.
    pub fn meaning(self) -> Meaning {
        let (highest, idle) = self.slot.documented();
        if self.code == 0 || idle.contains(&self.code) {
            Meaning::Idle
        } else if (1..=highest).contains(&self.code) {
            Meaning::Described
        } else {
            Meaning::Unknown
        }
    }
}

impl fmt::Display for Function {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.exported().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn there_are_246_functions() {
        let described = |slot| {
            (-1..200)
                .filter(|&code| Function { slot, code }.meaning() == Meaning::Described)
                .count()
        };
        assert_eq!(Slot::ALL.map(described), [45, 59, 17, 76, 49]);
    }
}
