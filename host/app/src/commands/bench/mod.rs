//! `hotcast bench`. `docs/reference/performance.md` describes each workload and its method.

mod baseline;
mod checkout;
mod clash;
mod editing;
mod endurance;
mod figure;
mod first_run;
mod fixtures;
mod heroes;
mod idle;
mod library;
mod march;
mod memory;
mod missiles;
#[cfg(feature = "graphics")]
mod picture;
mod recovery;
mod sample_pack;
mod script;
mod spells;
mod starting;
mod statistics;
mod sweep;
mod turns;
mod whole_run;

use std::fs;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use hotcast_data::Source;
use hotcast_sim::Detail;
use miette::{IntoDiagnostic, Result, WrapErr};
use serde_json::json;

use super::Outcome;
use crate::engine::{Engine, Layer, Library, Retention, Setup};
use crate::output::{console, json};
use crate::project::Inputs;
use crate::project::{Origins, Project};
use clash::Formation;
use figure::Figure;
use fixtures::{BenchFixtures, MissingInput};

/// The size of crowd that the targets are for.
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
    /// Warcraft III's tables, for the workloads that load them [default:
    /// $HOTCAST_GAME_DATA/warcraft/tft-1.27.1]
    #[arg(long, value_name = "PATH")]
    data: Option<PathBuf>,
    /// Use the bundled packs as they are linked in, instead of building their libraries
    #[arg(long)]
    built_in: bool,
    /// The size of the crowd. The targets are for the default
    #[arg(long, value_name = "N", default_value_t = CROWD, value_parser = crowd)]
    units: usize,
    /// Write the workloads' maps into this folder, for a profiler, and run nothing
    #[arg(long, value_name = "DIR", conflicts_with = "json")]
    maps: Option<PathBuf>,
}

fn crowd(text: &str) -> Result<usize, &'static str> {
    let is_usable = |units: &usize| (200..=40_000).contains(units) && units.is_multiple_of(20);
    text.parse().ok().filter(is_usable).ok_or("expected a multiple of 20, from 200 to 40000")
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Workload {
    /// 10,000 units fight, and so does a bare loop
    Clash,
    /// The clash of ten times as many
    Horde,
    /// The clash with auras, casters and ticking statuses
    Spells,
    /// 10,000 units cross a map with obstacles and fog
    March,
    /// 10,000 units stand and keep watch
    Idle,
    /// 100,000 Diablo II missiles among 1,000 units
    Missiles,
    /// 2,000 heroes cast at each other
    Heroes,
    /// A program in JASS, and the same in Lua
    Script,
    /// 1,000 fights of five a side, on all cores
    Sweep,
    /// The same ability built in, and loaded from a library
    Library,
    /// From `hotcast new` to that pack's first run, and the same for a second pack
    New,
    /// From saving a new pack's source to running it
    Edit,
    /// The same for a bundled pack
    EditBundled,
    /// From saving a data file to running on it
    Retune,
    /// The pause of a reload with 10,000 live statuses
    Swap,
    /// From starting the command to its first tick, on the game's tables
    Start,
    /// A snapshot of 10,000 units in mid-fight
    Snapshot,
    /// Preparing a picture of 10,000 units and 50,000 particles
    #[cfg(feature = "graphics")]
    Picture,
    /// From a pack's crash to running again, with 10,000 units
    Recovery,
    /// Memory over 2,000 reloads
    Reloads,
}

impl Workload {
    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    fn run(self, fixtures: &BenchFixtures, units: usize) -> Result<Vec<Figure>> {
        match self {
            Self::Clash => clash::against_baseline(&fixtures.packs()?, units),
            Self::Horde => clash::horde(&fixtures.packs()?, units),
            Self::Spells => spells::against_clash(&fixtures.packs()?, units),
            Self::March => march::against_clash(&fixtures.packs()?, units),
            Self::Idle => idle::against_clash(&fixtures.packs()?, units),
            Self::Missiles => missiles::barrage(&fixtures.packs()?),
            Self::Heroes => heroes::casting(&fixtures.packs()?, units),
            Self::Script => script::against_lua(&fixtures.packs()?),
            Self::Sweep => sweep::five_a_side(&fixtures.packs()?, units),
            Self::Library => library::against_built_in(fixtures.checkout()?, units),
            Self::New => first_run::new_packs(),
            Self::Edit => editing::new_pack(fixtures.sample_pack()?),
            Self::EditBundled => editing::bundled_pack(fixtures.checkout()?),
            Self::Retune => editing::rows(fixtures.sample_pack()?, fixtures.game_data().ok()),
            Self::Swap => editing::on_crowd(fixtures.sample_pack()?, units),
            Self::Start => starting::first_tick(&fixtures.game_data()?, &fixtures.packs()?),
            Self::Snapshot => clash::snapshot(&fixtures.packs()?, units),
            #[cfg(feature = "graphics")]
            Self::Picture => picture::preparing(),
            Self::Recovery => recovery::from_crash(fixtures.sample_pack()?, units),
            Self::Reloads => endurance::reloads(fixtures.sample_pack()?),
        }
    }

    /// Its map, if that needs only the bundled packs.
    fn map(self, units: usize) -> Option<String> {
        match self {
            Self::Clash => Some(Formation::of(units).map()),
            Self::Horde => Some(Formation::of(clash::HORDE * units).map()),
            Self::Spells => Some(spells::map(units)),
            Self::March => Some(march::LaneMap::of(units).map()),
            Self::Idle => Some(idle::map(units)),
            Self::Heroes => Some(heroes::map(units)),
            Self::Sweep => Some(sweep::MAP.into()),
            Self::Library => Some(library::map(units)),
            _ => None,
        }
    }
}

/// A missed target is a finding, not a failure. A workload that goes wrong is one, but costs no other. One
/// that lacks something fails only if it was asked for by name.
pub(crate) fn bench(options: &Options) -> Result<Outcome> {
    let mut chosen = Workload::value_variants().to_vec();
    chosen.retain(|workload| options.workloads.is_empty() || options.workloads.contains(workload));
    if let Some(folder) = &options.maps {
        return write_maps(&chosen, options.units, folder).map(|()| Outcome::Done);
    }
    if !IS_RELEASE {
        console::say("warning: this is not a release build, and the targets are for one");
    }

    let fixtures = BenchFixtures::new(options);
    let (mut figures, mut gaps, mut outcome) = (Vec::new(), Vec::new(), Outcome::Done);
    for (number, &workload) in (1..).zip(&chosen) {
        console::say(format_args!("[{number}/{}] {}", chosen.len(), workload.name()));
        match workload.run(&fixtures, options.units) {
            Ok(found) => figures.extend(found.into_iter().map(|figure| (workload, figure))),
            Err(error) => {
                let is_excused =
                    error.downcast_ref::<MissingInput>().is_some() && options.workloads.is_empty();
                if !is_excused {
                    console::complain(&error);
                    outcome = Outcome::BadInput;
                }
                gaps.push((workload, console::plain(&error)));
            }
        }
    }

    if options.json {
        let figures = figures.iter().map(|(workload, figure)| figure.json(*workload));
        let gaps =
            gaps.iter().map(|(workload, why)| json!({"workload": workload.name(), "why": why}));
        console::result(json::of(json!({
            "release": IS_RELEASE,
            "units": options.units,
            "libraries": fixtures.loads_libraries(),
            "figures": Vec::from_iter(figures),
            "not_measured": Vec::from_iter(gaps),
        })))?;
    } else {
        let rows = figures.iter().map(|(workload, figure)| figure.row(*workload));
        let header = Figure::COLUMNS.map(String::from).to_vec();
        console::result(console::table(&[header].into_iter().chain(rows).collect::<Vec<_>>()))?;
        for (workload, why) in gaps {
            console::result(format_args!("{} was not measured: {why}", workload.name()))?;
        }
    }
    Ok(outcome)
}

fn write_maps(workloads: &[Workload], units: usize, folder: &Path) -> Result<()> {
    for workload in workloads {
        let Some(map) = workload.map(units) else { continue };
        let path = folder.join(workload.name()).with_extension("toml");
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&path, map));
        written
            .into_diagnostic()
            .wrap_err_with(|| format!("{}: it cannot be written", path.display()))?;
        console::result(path.display())?;
    }
    Ok(())
}

/// Begins a map as `hotcast run` would: in a worker process, with snapshots for recovery.
fn begin(inputs: &Inputs, map: String) -> Result<(Engine, Origins)> {
    begin_with(inputs, vec![Source::new("bench.toml", map)])
}

/// The same for a map's own file, and the others that it needs.
fn begin_with(inputs: &Inputs, files: Vec<Source>) -> Result<(Engine, Origins)> {
    let Project { remote, builds, mut layers, origins } = Project::open(inputs)?;
    layers.map = Some(Layer::of_map_files(files)?);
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
