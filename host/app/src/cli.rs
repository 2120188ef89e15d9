//! The command line.

use std::path::PathBuf;

use ability_api::{Millis, Player};
use clap::{ArgAction, Args, Parser, Subcommand};

use crate::engine::END_OF_TIME;
use crate::worker::Placement;

/// Edit a game ability, save, and watch the spell in flight change.
///
/// Exit status: 0 done; 1 an expectation, check or replay failed; 2 bad arguments or input; 130 ended by
/// Ctrl-C.
#[derive(Parser)]
#[command(name = "hotcast", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    /// A bare `hotcast` is `hotcast play`.
    #[command(flatten)]
    pub(crate) play: Session,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Open the window, on the demo fight or on a map
    Play(Play),
    /// Run a map without a window, as fast as it goes
    Run(Run),
    /// Run maps and check their expectations
    Test(Test),
    /// Show one ability or missile as it is loaded, or list them all
    Audit(Audit),
    /// Find mistakes in data, packs and a map without running it
    Check(Check),
    /// Write a new pack, with one ability and a map
    New {
        /// The folder to make, whose name becomes the pack's
        dir: PathBuf,
    },
    /// Build or merge packs' archives, and install, list or remove packs
    Pack(crate::commands::pack::Options),
    /// Play a recording back, and name the first tick that differs
    Replay(Replay),
    /// Run the standard workloads
    Bench(crate::commands::bench::Options),
    /// The worker process, which the other commands start
    #[command(hide = true)]
    Worker { breadcrumb: PathBuf },
}

/// The packs and data to use. The default is the built-in ones alone, whatever is installed.
#[derive(Args, Clone, Default)]
pub(crate) struct Inputs {
    /// Game data: a folder or an MPQ archive. Repeatable; later wins
    #[arg(long = "data", value_name = "PATH")]
    pub(crate) data: Vec<PathBuf>,
    /// A pack: a crate folder, a library or an archive. Repeatable
    #[arg(long = "pack", value_name = "PATH")]
    pub(crate) packs: Vec<PathBuf>,
    /// Leave out the packs that are installed
    #[arg(long = "no-installed", action = ArgAction::SetFalse)]
    pub(crate) uses_installed: bool,
    /// Run packs in this process, for a debugger or profiler. A crash then ends the run
    #[arg(long)]
    pub(crate) in_process: bool,
}

impl Inputs {
    pub(crate) fn placement(&self) -> Placement {
        if self.in_process { Placement::InProcess } else { Placement::OwnProcess }
    }
}

/// What `play` and `run` share.
#[derive(Args, Clone, Default)]
pub(crate) struct Session {
    #[command(flatten)]
    pub(crate) inputs: Inputs,
    /// How long to run from where it starts [default: up to the map's duration; in a window, until closed]
    #[arg(long = "for", value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub(crate) length: Option<Millis>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
    /// Write events as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub(crate) trace: Option<PathBuf>,
    /// Start from a save instead of the map's beginning
    #[arg(long, value_name = "FILE")]
    pub(crate) load: Option<PathBuf>,
    /// Load a save even if some of its packs are missing, and keep their state for the next save
    #[arg(long, requires = "load")]
    pub(crate) allow_missing_packs: bool,
    /// Save when the run ends
    #[arg(long, value_name = "FILE")]
    pub(crate) save: Option<PathBuf>,
    /// Write a recording for `hotcast replay`
    #[arg(long, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    /// Report and draw only what this player can see
    #[arg(long, value_name = "PLAYER", value_parser = player)]
    pub(crate) viewer: Option<Player>,
    /// Write the last frame as a PNG; no display is needed
    #[arg(long, value_name = "FILE")]
    pub(crate) screenshot: Option<PathBuf>,
    /// Write the run's sound as a WAV file; no sound card is needed
    #[arg(long, value_name = "FILE")]
    pub(crate) wav: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Play {
    /// A map's file, or PACK:maps/FILE for one in an archive [default: the demo, or the one in the save]
    pub(crate) map: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) session: Session,
    /// The most memory that the rewind history may take
    #[arg(long, value_name = "MEGABYTES", default_value_t = Self::HISTORY)]
    pub(crate) history: usize,
}

impl Play {
    pub(crate) const HISTORY: usize = 256;
}

#[derive(Args)]
pub(crate) struct Run {
    /// A map's file, or PACK:maps/FILE for one in an archive [default: the one in the save]
    #[arg(required_unless_present = "load")]
    pub(crate) map: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) session: Session,
    /// Keep pace with the clock, so that packs and data can be edited meanwhile
    #[arg(long)]
    pub(crate) realtime: bool,
}

#[derive(Args)]
pub(crate) struct Test {
    /// Maps, folders of maps, or packs' crates, whose own maps are run with them [default: .]
    pub(crate) paths: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) inputs: Inputs,
    /// Also check that saving and loading, and reloading the packs, change nothing: at this many seeded
    /// ticks of each map, or at `all`
    #[arg(long, value_name = "N", value_parser = tick_count)]
    pub(crate) continuity: Option<usize>,
    /// Print the results as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Audit {
    /// An ability's id, or a missile's name
    pub(crate) id: Option<String>,
    /// The missile's level [default: 1]
    #[arg(long, value_name = "N", requires = "id", value_parser = clap::value_parser!(u16).range(1..))]
    pub(crate) level: Option<u16>,
    #[command(flatten)]
    pub(crate) inputs: Inputs,
    /// Apply this map's own rows
    #[arg(long, value_name = "MAP")]
    pub(crate) map: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Check {
    /// The map
    pub(crate) map: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) inputs: Inputs,
    /// Print the findings as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Replay {
    /// A file that --record wrote
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) inputs: Inputs,
    /// Write events as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub(crate) trace: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

fn seconds(text: &str) -> Result<Millis, String> {
    let limit = crate::time::seconds(END_OF_TIME);
    let seconds = text.parse().ok().filter(|seconds| (0.0..=limit).contains(seconds));
    seconds
        .map(|seconds: f64| Millis::from_seconds(seconds))
        .ok_or_else(|| format!("expected seconds, from 0 to {limit}"))
}

fn tick_count(text: &str) -> Result<usize, &'static str> {
    if text == "all" {
        Ok(usize::MAX)
    } else {
        text.parse().map_err(|_| "expected a number or `all`")
    }
}

fn player(text: &str) -> Result<Player, String> {
    text.parse()
        .ok()
        .and_then(Player::new)
        .ok_or_else(|| format!("expected a number from 0 to {}", Player::COUNT - 1))
}
