//! How sure a figure from many fights is. Every interval is one of 95%.

use statrs::distribution::{ContinuousCDF, StudentsT};

/// The chance of calling a difference real when it is not.
const RISK: f64 = 0.05;
/// How many standard deviations hold all but that much of a normal distribution.
const Z: f64 = 1.959_964;

/// A share of some runs, with Wilson's interval, which holds up near none and all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Share {
    pub(crate) rate: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Share {
    pub(crate) fn of(count: u64, runs: u64) -> Self {
        if runs == 0 {
            return Self { rate: 0.0, low: 0.0, high: 1.0 };
        }
        let (runs, rate) = (runs as f64, count as f64 / runs as f64);
        let pull = Z * Z / runs;
        let middle = (rate + pull / 2.0) / (1.0 + pull);
        let reach = Z * (rate * (1.0 - rate) / runs + pull / runs / 4.0).sqrt() / (1.0 + pull);
        Self { rate, low: (middle - reach).max(0.0), high: (middle + reach).min(1.0) }
    }
}

/// By how much one figure differed between two runs of each seed. A seed that is not added differed by nothing.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Differences {
    sum: f64,
    squares: f64,
    /// The seeds on which it differed.
    count: i32,
}

impl Differences {
    pub(crate) fn add(&mut self, difference: f64) {
        self.sum += difference;
        self.squares += difference * difference;
        self.count += i32::from(difference != 0.0);
    }

    /// How far the mean may be out, and the chance of one as large if the edit did nothing. That is a paired t-test's,
    /// but never less than the chance that every difference falls the same way: few seeds prove little.
    pub(crate) fn test(&self, seeds: u64) -> Option<(f64, f64)> {
        let (seeds, mean) = (seeds as f64, self.sum / seeds as f64);
        let student = StudentsT::new(0.0, 1.0, seeds - 1.0).ok()?;
        let error = ((self.squares - self.sum * mean).max(0.0) / (seeds - 1.0) / seeds).sqrt();
        let chance = if error > 0.0 { 2.0 * student.sf(mean.abs() / error) } else { 0.0 };
        let least = 0.5_f64.powi(self.count - 1);
        Some((error * student.inverse_cdf(1.0 - RISK / 2.0), chance.max(least).min(1.0)))
    }
}

/// Which of these chances are too small to be chance, by Holm's method: among many figures, some always look unlikely.
pub(crate) fn beyond_chance(chances: &[f64]) -> Vec<bool> {
    let mut sorted = chances.to_vec();
    sorted.sort_by(f64::total_cmp);
    let limits = (1..=sorted.len()).rev().map(|left| RISK / left as f64);
    let first_too_likely = sorted.into_iter().zip(limits).find(|(chance, limit)| chance > limit);
    chances
        .iter()
        .map(|&chance| first_too_likely.is_none_or(|(likely, _)| chance < likely))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_has_wilsons_interval() {
        // The roots of (rate - p)^2 = Z^2 p (1 - p) / runs.
        for (count, runs, low, high) in
            [(81, 263, 0.2553, 0.3662), (0, 20, 0.0, 0.1611), (29, 29, 0.8830, 1.0)]
        {
            let share = Share::of(count, runs);
            assert!(
                (share.low - low).abs() < 1e-4 && (share.high - high).abs() < 1e-4,
                "{share:?}"
            );
        }
    }

    fn differences(values: &[f64]) -> Differences {
        let mut differences = Differences::default();
        values.iter().for_each(|&value| differences.add(value));
        differences
    }

    #[test]
    fn paired_differences_are_tested_as_student_did() {
        // His own data on sleep have a mean of 1.58, and t = 4.062 with 9 degrees of freedom.
        let sleep = differences(&[1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4]);
        let (reach, chance) = sleep.test(10).unwrap();
        assert!((reach - 0.88).abs() < 1e-3, "{reach}");
        // The test gives 0.0028, but nine differences fall one way once in 256 times.
        assert_eq!(chance, 1.0 / 256.0);
    }

    #[test]
    fn a_few_seeds_that_agree_prove_little() {
        assert_eq!(differences(&[5.0; 3]).test(3), Some((0.0, 0.25)));
        assert_eq!(differences(&[5.0]).test(1), None);
    }

    #[test]
    fn a_chance_that_would_do_alone_does_not_among_many() {
        assert_eq!(beyond_chance(&[0.04]), [true]);
        assert_eq!(beyond_chance(&[0.04, 0.01, 0.03]), [false, true, false]);
    }
}
