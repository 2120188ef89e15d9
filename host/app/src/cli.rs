//! The list of commands. Each command's module declares its own options.

use std::path::PathBuf;

use clap::{Parser, Subcommand};
use miette::{IntoDiagnostic, Result};

use crate::commands::{
    Outcome, audit, bench, check, diff, new, pack, play, replay, run, schema, sweep, test,
};
use crate::session::SessionOptions;
use crate::worker;

/// Edit a game ability, save, and watch the spell in flight change.
///
/// Exit status: 0 done; 1 an expectation, check or replay failed; 2 bad arguments or input; 129, 130 or 143
/// ended by SIGHUP, Ctrl-C or SIGTERM.
#[derive(Parser)]
#[command(name = "hotcast", version, args_conflicts_with_subcommands = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// A bare `hotcast` is `hotcast play`.
    #[command(flatten)]
    play: SessionOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window, on the demo fight or on a map
    Play(play::Options),
    /// Run a map without a window, as fast as it goes
    Run(run::Options),
    /// Run maps and check their expectations
    Test(test::Options),
    /// Run a map before and after an edit, and show what changed
    Diff(diff::Options),
    /// Run a map on many seeds and values, and show who wins how often
    Sweep(sweep::Options),
    /// Show one ability, missile or skill as it is loaded, or list them all
    Audit(audit::Options),
    /// Find mistakes in data, packs and a map without running it
    Check(check::Options),
    /// Write a new pack, with one ability and a map
    New {
        /// The folder to make, whose name becomes the pack's
        dir: PathBuf,
    },
    /// Build or merge packs' archives, and install, list, trust or remove packs
    Pack(pack::Options),
    /// Play a recording back, and name the first tick that differs
    Replay(replay::Options),
    /// Run the standard workloads
    Bench(bench::Options),
    /// Print the JSON Schema of a kind of file, for an editor
    Schema { kind: schema::FileKind },
    /// `hotcast test` with the arguments and output of a Rust test program, for a pack's `cargo test`
    #[command(hide = true, disable_help_flag = true)]
    TestHarness {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// The worker process, which the other commands start
    #[command(hide = true)]
    Worker {
        breadcrumb: PathBuf,
        #[arg(long)]
        unconfined: bool,
    },
}

impl Cli {
    pub(crate) fn execute(self) -> Result<Outcome> {
        let default =
            play::Options { map: None, session: self.play, history: play::Options::HISTORY };
        match self.command.unwrap_or(Command::Play(default)) {
            Command::Play(options) => play::play(options),
            Command::Run(options) => run::run(&options),
            Command::Test(options) => test::test(&options),
            Command::TestHarness { arguments } => test::harness(arguments),
            Command::Diff(options) => diff::diff(&options),
            Command::Sweep(options) => sweep::sweep(&options),
            Command::Schema { kind } => schema::print(kind),
            Command::Audit(options) => audit::audit(&options),
            Command::Check(options) => check::check(&options),
            Command::New { dir } => new::new(&dir),
            Command::Pack(options) => pack::pack(&options),
            Command::Replay(options) => replay::replay(&options),
            Command::Bench(options) => bench::bench(&options),
            Command::Worker { breadcrumb, unconfined } => {
                worker::serve(&breadcrumb, !unconfined).into_diagnostic().map(|()| Outcome::Done)
            }
        }
    }
}
