//! `hotcast test`.

mod continuity;
mod discovery;
mod emptying;
mod events;
mod expectations;
mod harness;
mod junit;
mod one_map;
mod results;
mod suite;
mod watching;

use std::path::PathBuf;

use clap::Args;
use miette::Result;

use super::Outcome;
use crate::files::{OutputKind, check_outputs, write_output};
use crate::output::console;
use crate::overrides::OverrideOptions;
use crate::parallel::{self, Jobs};
use crate::project::Inputs;
use discovery::TestSet;
pub(crate) use harness::harness;
use results::Results;
use suite::Suite;

#[derive(Args, Default)]
pub(crate) struct Options {
    /// Maps, folders of maps, packs' crates or workspaces, whose own maps are run with them [default: .]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    overrides: OverrideOptions,
    /// Run only the maps whose paths have this text, in any case. Repeatable
    #[arg(long, value_name = "TEXT")]
    filter: Vec<String>,
    /// Also check that saving and loading, and reloading the packs, change nothing: at this many seeded
    /// ticks of each map, or at `all`
    #[arg(long, value_name = "N", value_parser = tick_count)]
    continuity: Option<usize>,
    /// Also check that the maps can fail: with each ability's hooks emptied in turn, one of them must
    #[arg(long)]
    emptying: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// Run them again whenever a pack, a map or the data is saved
    #[arg(long)]
    watch: bool,
    /// Write the results as JUnit XML, for CI
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
}

fn tick_count(text: &str) -> Result<usize, &'static str> {
    if text == "all" {
        Ok(usize::MAX)
    } else {
        text.parse().map_err(|_| "expected a number or `all`")
    }
}

pub(crate) fn test(options: &Options) -> Result<Outcome> {
    if options.watch {
        return watching::watch(options);
    }
    run(options, &discovery::find(&options.paths, &options.filter)?)
}

/// Runs the maps once.
fn run(options: &Options, found: &TestSet) -> Result<Outcome> {
    let (project, suite) = Suite::open(options, found)?;
    let mut inputs = project.input_paths();
    inputs.files.extend(found.maps.iter().cloned());
    check_outputs(options.junit.as_deref().map(|path| (OutputKind::TestReport, path)), &inputs)?;

    let mut results = Results::default();
    let maps = Vec::from_iter(found.maps.iter().map(|path| (path, project.packed_map(path))));
    let threads = options.jobs.threads(options.inputs.worker_mode()).min(maps.len());
    parallel::in_order(
        maps.into_iter(),
        threads,
        |remote, (path, packed)| suite.run(remote, path, packed),
        |result| {
            result.tell(options.json)?;
            results.maps.push(result);
            Ok(())
        },
    )?;
    results.unnoticed = suite.unnoticed()?;

    let written = options.junit.as_deref().map(|path| write_output(path, &junit::report(&results)));
    console::result(if options.json { results.json().to_string() } else { results.in_words() })?;
    written.transpose()?;
    Ok(results.outcome())
}
