//! `--even`: halving a range of one value until the fight is even. Every value is run on the same seeds.

use std::str::FromStr;

use hotcast_data::Override;
use miette::Result;

use super::Sweep;
use super::grid::{key_and_values, numbers, setting};
use crate::signals;

/// A range that is not of whole numbers is searched to about this share of its width.
const FINENESS: f64 = 0.002;

#[derive(Clone, Debug)]
pub(super) struct Search {
    key: String,
    ends: [f64; 2],
    /// Each value that is tried between the ends is a multiple of this.
    grain: f64,
}

/// What a search found.
pub(super) struct Even {
    pub(super) key: String,
    /// The player whose wins and losses were compared.
    pub(super) player: u8,
    /// The value that came nearest. There is none if the same side did better at both ends.
    pub(super) value: Option<f64>,
}

impl FromStr for Search {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const FORM: &str = "expected KEY=LOW..HIGH, such as ability.AOcl.DataA=50..150";
        let (key, range) = key_and_values(text)?.ok_or(FORM)?;
        let ends = numbers(range)
            .filter(|[low, high]| low < high && (high - low).is_finite())
            .ok_or(FORM)?;
        let is_whole = range.split("..").all(|end| end.trim().parse::<i64>().is_ok());
        let grain = if is_whole {
            1.0
        } else {
            10_f64.powf(((ends[1] - ends[0]) * FINENESS).log10().round())
        };
        Ok(Self { key: key.into(), ends, grain: grain.max(1e-9) })
    }
}

impl Search {
    pub(super) fn most_points(&self) -> u64 {
        2 + ((self.ends[1] - self.ends[0]) / self.grain).log2().ceil().max(0.0) as u64
    }

    pub(super) fn samples(&self) -> Vec<Vec<Override>> {
        self.ends.map(|end| vec![setting(&self.key, end)]).into()
    }

    pub(super) fn run(&self, sweep: &mut Sweep<'_>) -> Result<()> {
        let searched = self.search(sweep);
        let number = |point: &super::Point| point.set[0].value().as_f64().unwrap_or_default();
        sweep.results.points.sort_by(|one, other| number(one).total_cmp(&number(other)));
        searched
    }

    fn search(&self, sweep: &mut Sweep<'_>) -> Result<()> {
        sweep.run(self.samples().into_iter())?;
        let ([low, high], None) = (&sweep.results.points[..], signals::received()) else {
            return Ok(());
        };
        let player = sweep.results.players().first().copied().unwrap_or_default();
        let mut ends =
            [(self.ends[0], low.record.edge(player)), (self.ends[1], high.record.edge(player))];
        let is_between = ends[0].1 * ends[1].1 <= 0.0 && ends[0].1 != ends[1].1;
        while is_between && ends.iter().all(|&(_, edge)| edge != 0.0) {
            let middle = (ends[0].0.midpoint(ends[1].0) / self.grain).round() * self.grain;
            if ends.iter().any(|&(end, _)| (end - middle).abs() < self.grain / 2.0) {
                break;
            }
            sweep.run([vec![setting(&self.key, middle)]].into_iter())?;
            let (Some(point), None) = (sweep.results.points.last(), signals::received()) else {
                return Ok(());
            };
            let edge = point.record.edge(player);
            ends[usize::from(edge * ends[0].1 < 0.0)] = (middle, edge);
        }
        let (nearest, _) = ends[usize::from(ends[1].1.abs() < ends[0].1.abs())];
        let value = setting(&self.key, nearest).value().as_f64().filter(|_| is_between);
        sweep.results.even = Some(Even { key: self.key.clone(), player, value });
        Ok(())
    }
}
