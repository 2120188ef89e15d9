//! `--vary`: the values that a sweep runs, and their combinations.

use std::str::FromStr;

use hotcast_data::Override;
use miette::{Result, bail};

/// The most combinations that one sweep runs.
const MOST_POINTS: u64 = 10_000;

/// The values of one key. There is at least one.
#[derive(Clone, Debug)]
pub(super) struct Axis(Vec<Override>);

impl FromStr for Axis {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const FORMS: &str =
            "expected KEY=A,B,C or KEY=FIRST..LAST:STEP, such as ability.AOcl.DataA=50..150:25";
        let (key, values) = key_and_values(text)?.ok_or(FORMS)?;
        let (range, step) = values.split_once(':').unwrap_or((values, "1"));
        let values = match (numbers(range), number(step)) {
            (Some([first, last]), Some(step)) => steps(key, first, last, step)?,
            _ => Override::each(key, values),
        };
        if values.is_empty() { Err(FORMS.into()) } else { Ok(Self(values)) }
    }
}

/// The two sides of `KEY=...`, if both are there.
pub(super) fn key_and_values(text: &str) -> Result<Option<(&str, &str)>, String> {
    let parts = text.split_once('=').map(|(key, values)| (key.trim(), values.trim()));
    match parts.filter(|(key, values)| !key.is_empty() && !values.is_empty()) {
        Some(("seed", _)) => Err("the seeds are given with --seeds".into()),
        parts => Ok(parts),
    }
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// `FIRST..LAST`.
pub(super) fn numbers(text: &str) -> Option<[f64; 2]> {
    let (first, last) = text.split_once("..")?;
    Some([number(first)?, number(last)?])
}

/// A number without the digits that only rounding errors give it.
pub(super) fn setting(key: &str, number: f64) -> Override {
    Override::new(key, &((number * 1e9).round() / 1e9 + 0.0).to_string())
}

fn steps(key: &str, first: f64, last: f64, step: f64) -> Result<Vec<Override>, String> {
    if step <= 0.0 || last < first {
        return Err("a range goes upwards, in steps of more than 0".into());
    }
    let count = ((last - first) / step + 1e-9).floor() + 1.0;
    if count > MOST_POINTS as f64 {
        return Err(format!("that is {count} values, and a sweep runs at most {MOST_POINTS}"));
    }
    Ok((0..count as u32).map(|index| setting(key, first + f64::from(index) * step)).collect())
}

/// Every combination of some axes' values. With no axis it has one point.
pub(super) struct Grid<'a>(&'a [Axis]);

impl<'a> Grid<'a> {
    pub(super) fn new(axes: &'a [Axis]) -> Result<Self> {
        let keys = Vec::from_iter(axes.iter().map(|axis| axis.0[0].key()));
        if let Some((_, key)) =
            keys.iter().enumerate().find(|&(place, key)| keys[..place].contains(key))
        {
            bail!(help = "list all of its values in one --vary", "`{key}` is varied twice");
        }
        let grid = Self(axes);
        if grid.len() > MOST_POINTS {
            let sizes =
                Vec::from_iter(axes.iter().map(|axis| axis.0.len().to_string())).join(" by ");
            bail!(
                help = "take fewer values",
                "a grid of {sizes} is too large: a sweep runs at most {MOST_POINTS} combinations"
            );
        }
        Ok(grid)
    }

    pub(super) fn len(&self) -> u64 {
        self.0.iter().fold(1, |points, axis| points.saturating_mul(axis.0.len() as u64))
    }

    /// The last axis changes fastest.
    pub(super) fn points(&self) -> impl Iterator<Item = Vec<Override>> + Send {
        let axes = self.0;
        (0..self.len() as usize).map(move |mut number| {
            let mut set = Vec::from_iter(axes.iter().rev().map(|Axis(values)| {
                let value = values[number % values.len()].clone();
                number /= values.len();
                value
            }));
            set.reverse();
            set
        })
    }

    /// Points to try before any is run, so that a mistake shows at once: each value of a short axis, and the
    /// ends of a long one.
    pub(super) fn samples(&self) -> Vec<Vec<Override>> {
        const SHORT: usize = 12;
        let first = Vec::from_iter(self.0.iter().map(|axis| axis.0[0].clone()));
        let mut samples = vec![first.clone()];
        for (place, Axis(values)) in self.0.iter().enumerate() {
            for value in &values[if values.len() <= SHORT { 1 } else { values.len() - 1 }..] {
                let mut set = first.clone();
                set[place] = value.clone();
                samples.push(set);
            }
        }
        samples
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(text: &str) -> String {
        let Axis(values) = format!("k={text}").parse().unwrap();
        Vec::from_iter(values.iter().map(|value| value.value().to_string())).join(" ")
    }

    #[test]
    fn values_are_a_list_or_a_range_that_includes_its_end() {
        assert_eq!(values("1, 2.5,true"), "1 2.5 true");
        assert_eq!(values("[1,2],[3,4]"), "[1,2] [3,4]");
        assert_eq!(values("hfoo,ogru"), r#""hfoo" "ogru""#);
        assert_eq!(values("'air,ground','air'"), r#""air,ground" "air""#);
        assert_eq!(values("-1..2"), "-1 0 1 2");
        assert_eq!(values("0.1..0.3:0.1"), "0.1 0.2 0.3");
    }

    #[test]
    fn the_last_key_changes_fastest() {
        let axes = ["a=1,2", "b=3,4"].map(|axis| axis.parse().unwrap());
        let grid = Grid::new(&axes).unwrap();
        let points = grid.points().map(|set| format!("{} {}", set[0], set[1]));
        assert_eq!(Vec::from_iter(points), ["a=1 b=3", "a=1 b=4", "a=2 b=3", "a=2 b=4"]);
    }
}
