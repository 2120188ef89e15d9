//! `hotcast sweep`.

mod charts;
mod even;
mod grid;
mod page;
mod results;
mod table;

use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::Args;
use hotcast_data::Override;
use miette::{Result, bail};

use super::Outcome;
use crate::engine::Setup;
use crate::fights::{FightOptions, FightResult, Fights, Matchup, Seeds};
use crate::files::{OutputKind, check_outputs, write_output};
use crate::output::console;
use crate::signals;
use even::Search;
use grid::{Axis, Grid};
use results::{Fault, Point, Results};

/// The most fights that one sweep runs.
const MOST_RUNS: u64 = 10_000_000;

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    fights: FightOptions,
    /// How many seeds to run, from the map's own; or FROM..TO, which leaves out TO
    #[arg(long, value_name = "N", default_value = "100")]
    seeds: Seeds,
    /// Run each of these values: KEY=A,B,C or KEY=FIRST..LAST:STEP. Repeatable; every combination is run
    #[arg(long, value_name = "KEY=VALUES")]
    vary: Vec<Axis>,
    /// Search between two values for the one at which the first player wins as often as it loses
    #[arg(long, value_name = "KEY=LOW..HIGH", conflicts_with = "vary")]
    even: Option<Search>,
    /// Write a table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write a page with charts
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub(crate) fn sweep(options: &Options) -> Result<Outcome> {
    let grid = Grid::new(&options.vary)?;
    let points = options.even.as_ref().map_or(grid.len(), Search::most_points);
    let runs = points.saturating_mul(options.seeds.count());
    if runs > MOST_RUNS {
        bail!(
            help =
                "take fewer values, or split the seeds over several sweeps with --seeds FROM..TO",
            "that is {runs} fights, and a sweep runs at most {MOST_RUNS}"
        );
    }
    let project = options.fights.open()?;
    let outputs = [(OutputKind::SweepTable, &options.csv), (OutputKind::SweepPage, &options.html)];
    let outputs = outputs.into_iter().filter_map(|(kind, path)| Some((kind, path.as_deref()?)));
    check_outputs(outputs, &project.input_paths())?;

    let base = Setup::new(project.builds.clone(), project.layers.clone())?;
    let mut sweep = Sweep::new(&options.fights, base, &options.seeds, runs)?;
    let samples = options.even.as_ref().map_or_else(|| grid.samples(), Search::samples);
    samples.iter().try_for_each(|set| matchup(&options.fights, &sweep.base, set).map(drop))?;
    signals::catch()?;
    let ran = match &options.even {
        Some(search) => search.run(&mut sweep),
        None => sweep.run(grid.points()),
    };
    let results = sweep.finish();

    // What is done is kept, whatever stopped the rest, and one file that fails does not cost the other.
    let is_worth_keeping = ran.is_ok() || !results.points.is_empty();
    let write = |path: &Option<PathBuf>, render: fn(&Results) -> Result<String>| match path {
        Some(path) if is_worth_keeping => {
            write_output(path, console::disarmed(&render(&results)?).as_bytes())
        }
        _ => Ok(()),
    };
    let written = [write(&options.csv, table::csv), write(&options.html, page::html)];
    if is_worth_keeping {
        console::result(if options.fights.json {
            results.json().to_string()
        } else {
            results.in_words()
        })?;
    }
    [ran].into_iter().chain(written).collect::<Result<()>>()?;
    let has_failed = !results.faults.is_empty()
        || results.even.as_ref().is_some_and(|even| even.value.is_none());
    Ok(Outcome::of_run().max(if has_failed { Outcome::Failed } else { Outcome::Done }))
}

/// The map with `--set` and then one point's values laid over it.
fn matchup(options: &FightOptions, base: &Setup, set: &[Override]) -> Result<Matchup> {
    Matchup::new(base, &[&options.overrides.all(), set].concat(), options.length, true)
}

/// A sweep in progress.
struct Sweep<'a> {
    options: &'a FightOptions,
    base: Setup,
    seeds: Range<u64>,
    fights: Fights,
    results: Results,
}

impl<'a> Sweep<'a> {
    fn new(options: &'a FightOptions, base: Setup, seeds: &Seeds, runs: u64) -> Result<Self> {
        let map = base
            .layers
            .map
            .as_ref()
            .expect("a setup has a map")
            .overridden(&options.overrides.all())?;
        let seeds = seeds.from(map.parsed.seed(), &options.overrides)?;
        let results = Results::new(options, seeds.clone());
        Ok(Self { options, fights: Fights::new(options, &base, runs)?, base, seeds, results })
    }

    /// Runs these points on every seed. Each is compiled only when its turn comes.
    fn run(&mut self, points: impl Iterator<Item = Vec<Override>> + Send) -> Result<()> {
        let Self { options, base, seeds, fights, results } = self;
        let jobs = points.flat_map(|set| {
            let (matchup, error) = match matchup(options, base, &set) {
                Ok(matchup) => (Some(matchup), None),
                Err(error) => (None, Some(Err(error))),
            };
            let (seeds, mut first) = (seeds.clone(), matchup.clone().map(|matchup| (set, matchup)));
            let fights =
                seeds.map_while(move |seed| Some(Ok((first.take(), matchup.clone()?, seed))));
            error.into_iter().chain(fights)
        });
        // A point's first fight brings its values, and its tables, which have the names for its totals.
        let mut tables = None;
        let ran = fights.run(jobs, |first, FightResult { seed, result }| {
            if let Some((set, matchup)) = first {
                results.name_last(tables.replace(matchup.setup.tables.clone()).as_deref());
                results.points.push(Point::new(set));
            }
            let point = results.points.last_mut().expect("a point's first fight comes first");
            match result {
                Ok(fought) => point.record.add(&fought),
                Err(message) => {
                    point.faults += 1;
                    let command = repeating(options, &point.set, seed);
                    results.add_fault(Fault { seed, message, command });
                }
            }
            Ok(())
        });
        results.name_last(tables.as_deref());
        ran
    }

    fn finish(self) -> Results {
        Results { is_interrupted: signals::received().is_some(), ..self.results }
    }
}

/// The command that runs one fight alone, for a POSIX shell.
fn repeating(options: &FightOptions, set: &[Override], seed: u64) -> String {
    let FightOptions { map, inputs, overrides, length, .. } = options;
    let path = |path: &Path| match path.to_string_lossy() {
        path if path.starts_with('-') => format!("./{path}"),
        path => path.into_owned(),
    };
    let mut words = vec!["hotcast".to_owned(), "run".into(), path(map)];
    let mut add = |option: &str, value: String| words.extend([option.into(), value]);
    inputs.packs.iter().for_each(|pack| add("--pack", path(pack)));
    inputs.data.iter().for_each(|data| add("--data", path(data)));
    overrides.set.iter().chain(set).for_each(|set| add("--set", set.to_string()));
    overrides.jitter.iter().for_each(|jitter| add("--jitter", jitter.to_string()));
    length.iter().for_each(|&length| add("--for", crate::time::seconds(length).to_string()));
    add("--seed", seed.to_string());
    words.extend((!inputs.uses_installed).then(|| "--no-installed".into()));
    words.extend(["--until-decided".into(), "--summary".into()]);
    let quoter = shlex::Quoter::new().allow_nul(true);
    quoter.join(words.iter().map(String::as_str)).expect("it takes every character")
}
