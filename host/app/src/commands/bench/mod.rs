//! `hotcast bench`. `docs/performance.md` describes each workload and its method.

mod baseline;
mod clash;
mod editing;
mod endurance;
mod figure;
mod missiles;
#[cfg(feature = "graphics")]
mod picture;
mod recovery;
mod specimen;
mod statistics;

use std::path::Path;

use clap::ValueEnum;
use hotcast_data::Source;
use hotcast_sim::Detail;
use miette::{IntoDiagnostic, Result};

use super::Outcome;
use crate::cli::Inputs;
use crate::engine::{Engine, Layer, Library, Retention, Setup};
use crate::output::{console, json};
use crate::project::{Origins, Project};
use figure::Figure;
use specimen::Specimen;

/// The size of the crowd in every workload that has one, except that of missiles.
const CROWD: usize = 10_000;
const IS_RELEASE: bool = !cfg!(debug_assertions);

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The workloads to run [default: all]
    #[arg(value_enum, value_name = "WORKLOAD")]
    workloads: Vec<Workload>,
    /// Print the figures as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Workload {
    /// 10,000 units fight, and so does a bare loop
    Clash,
    /// A snapshot of 10,000 units in mid-fight
    Snapshot,
    /// 50,000 Diablo II missiles among 1,000 units
    Missiles,
    /// Preparing a picture of 10,000 units and 50,000 particles
    #[cfg(feature = "graphics")]
    Picture,
    /// From saving a new pack's source to running it
    Edit,
    /// The pause of a reload with 10,000 live statuses
    Swap,
    /// From a pack's crash to running again, with 10,000 units
    Recovery,
    /// Memory over 2,000 reloads
    Reloads,
}

impl Workload {
    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    /// The workloads that need a pack share one, which the first of them makes.
    fn run(self, specimen: &mut Option<Specimen>) -> Result<Vec<Figure>> {
        let with_pack = match self {
            Self::Clash => return clash::against_baseline(),
            Self::Snapshot => return clash::snapshot(),
            Self::Missiles => return missiles::barrage(),
            #[cfg(feature = "graphics")]
            Self::Picture => return picture::preparing(),
            Self::Edit => editing::on_demo,
            Self::Swap => editing::on_crowd,
            Self::Recovery => recovery::from_crash,
            Self::Reloads => endurance::reloads,
        };
        with_pack(match specimen {
            Some(specimen) => specimen,
            None => specimen.insert(Specimen::new()?),
        })
    }
}

/// A missed target is a finding, not a failure. A workload that cannot run is one, but costs no other.
pub(crate) fn bench(options: &Options) -> Result<Outcome> {
    if !IS_RELEASE {
        console::say("warning: this is not a release build, and the targets are for one");
    }
    let mut chosen = Workload::value_variants().to_vec();
    chosen.retain(|workload| options.workloads.is_empty() || options.workloads.contains(workload));

    let (mut figures, mut specimen, mut outcome) = (Vec::new(), None, Outcome::Done);
    for (number, workload) in (1..).zip(&chosen) {
        // A plain line, because a spinner's thread would share the processor with the workload.
        console::say(format_args!("[{number}/{}] {}", chosen.len(), workload.name()));
        match workload.run(&mut specimen) {
            Ok(found) => figures.extend(found.into_iter().map(|figure| (*workload, figure))),
            Err(error) => {
                console::say(format_args!("error: {error:?}"));
                outcome = Outcome::BadInput;
            }
        }
    }

    if options.json {
        let figures: Vec<_> =
            figures.iter().map(|(workload, figure)| figure.json(*workload)).collect();
        console::result(json::of(serde_json::json!({"release": IS_RELEASE, "figures": figures})))?;
    } else {
        let rows = figures.iter().map(|(workload, figure)| figure.row(*workload));
        let header = Figure::COLUMNS.map(String::from).to_vec();
        console::result(console::table(&[header].into_iter().chain(rows).collect::<Vec<_>>()))?;
    }
    Ok(outcome)
}

/// Begins a map as `hotcast run` would: in a worker process, with snapshots for recovery.
fn begin(inputs: &Inputs, map: String) -> Result<(Engine, Origins)> {
    let Project { remote, builds, mut layers, origins } = Project::open(inputs)?;
    layers.map = Some(Layer::of_map(Source::new("bench.toml", map))?);
    let setup = Setup::new(builds, layers)?;
    let mut engine = Engine::new(remote, setup, Retention::RECOVERY, Detail::Notices);
    engine.begin(None)?;
    Ok((engine, origins))
}

/// Swaps in a fresh copy of a library that is already built.
fn reload(engine: &mut Engine, library: &Path) -> Result<()> {
    let staged = engine.remote().staging().stage(library).into_diagnostic()?;
    let build = engine.load(Library::Copy(staged))??;
    engine.reload(build, engine.setup().layers.clone())?
}
