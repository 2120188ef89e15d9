//! `--seeds`.

use std::ops::Range;
use std::str::FromStr;

use miette::{Result, bail};

use crate::overrides::OverrideOptions;

/// The largest seed that TOML can hold, and so that `--seed` can repeat.
const LARGEST: u64 = i64::MAX as u64;

/// `N` seeds from the map's own, or `FROM..TO`, which leaves out `TO`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Seeds {
    Count(u64),
    Range(Range<u64>),
}

impl Seeds {
    pub(crate) fn count(&self) -> u64 {
        match self {
            Self::Count(count) => *count,
            Self::Range(range) => range.end - range.start,
        }
    }

    /// The seeds themselves, for a map whose own is `first`.
    pub(crate) fn from(&self, first: u64, overrides: &OverrideOptions) -> Result<Range<u64>> {
        match self {
            Self::Count(count) if first > LARGEST - count => {
                bail!("the seeds from {first} go past the largest, {LARGEST}")
            }
            Self::Count(count) => Ok(first..first + count),
            Self::Range(_) if overrides.seed.is_some() => {
                bail!("--seed cannot be given with a range of --seeds")
            }
            Self::Range(range) => Ok(range.clone()),
        }
    }
}

impl FromStr for Seeds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok().filter(|&number| number <= LARGEST);
        let seeds = match text.split_once("..") {
            Some((from, to)) => {
                number(from).zip(number(to)).map(|(from, to)| Self::Range(from..to.max(from)))
            }
            None => number(text).map(Self::Count),
        };
        seeds
            .filter(|seeds| seeds.count() > 0)
            .ok_or("expected a count from 1, or a range such as 500..1000")
    }
}
