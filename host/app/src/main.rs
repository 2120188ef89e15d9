//! The `hotcast` command.
#![forbid(unsafe_code)]

mod cli;
mod commands;
mod engine;
mod files;
mod home;
mod hot_reload;
mod interrupt;
#[cfg(feature = "graphics")]
mod live;
mod media;
mod output;
mod project;
mod session;
mod showcases;
mod time;
#[cfg(feature = "graphics")]
mod window;
mod worker;

use std::process::ExitCode;

use clap::Parser;
use miette::{IntoDiagnostic, MietteHandlerOpts, Result};

use cli::{Cli, Command, Play};
use commands::Outcome;

fn main() -> ExitCode {
    // Unwrapped lines keep `file:line` whole, for editors and scripts.
    let _ = miette::set_hook(Box::new(|_| {
        Box::new(MietteHandlerOpts::new().wrap_lines(false).build())
    }));
    let outcome = Cli::try_parse().map_or_else(|said| explain(&said), obey);
    ExitCode::from(outcome.unwrap_or_else(|error| {
        output::console::complain(&error);
        Outcome::BadInput
    }) as u8)
}

/// Prints the help, the version or what is wrong with the arguments.
fn explain(said: &clap::Error) -> Result<Outcome> {
    let printed = said.print();
    if said.use_stderr() {
        Ok(Outcome::BadInput)
    } else {
        output::console::delivered(printed).map(|()| Outcome::Done)
    }
}

fn obey(Cli { command, play }: Cli) -> Result<Outcome> {
    match command.unwrap_or(Command::Play(Play {
        map: None,
        session: play,
        history: Play::HISTORY,
    })) {
        Command::Play(options) => commands::play::play(options),
        Command::Run(options) => commands::run::run(&options),
        Command::Test(options) => commands::test::test(&options),
        Command::Audit(options) => commands::audit::audit(&options),
        Command::Check(options) => commands::check::check(&options),
        Command::New { dir } => commands::new::new(&dir),
        Command::Pack(options) => commands::pack::pack(&options),
        Command::Replay(options) => commands::replay::replay(&options),
        Command::Bench(options) => commands::bench::bench(&options),
        Command::Worker { breadcrumb } => {
            worker::serve(&breadcrumb).into_diagnostic().map(|()| Outcome::Done)
        }
    }
}
