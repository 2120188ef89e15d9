//! The `hotcast` command.
#![forbid(unsafe_code)]

mod cli;
mod commands;
mod engine;
mod fights;
mod files;
mod hot_reload;
#[cfg(feature = "graphics")]
mod live;
mod media;
mod output;
mod overrides;
mod parallel;
mod project;
mod session;
mod showcases;
mod signals;
mod time;
#[cfg(feature = "graphics")]
mod window;
mod worker;

use std::process::ExitCode;

use clap::Parser;
use miette::{MietteHandlerOpts, Result};

use cli::Cli;
use commands::Outcome;

fn main() -> ExitCode {
    // Unwrapped lines keep `file:line` whole, for editors and scripts.
    let _ = miette::set_hook(Box::new(|_| {
        Box::new(MietteHandlerOpts::new().wrap_lines(false).build())
    }));
    // Windows leaves wildcards to the program.
    let outcome = Cli::try_parse_from(wild::args_os())
        .map_or_else(|message| print_usage(&message), Cli::execute);
    let outcome = outcome.unwrap_or_else(|error| {
        output::console::complain(&error);
        Outcome::BadInput
    });
    ExitCode::from(outcome.exit_status())
}

/// Prints the help, the version or what is wrong with the arguments.
fn print_usage(message: &clap::Error) -> Result<Outcome> {
    let printed = message.print();
    if message.use_stderr() {
        Ok(Outcome::BadInput)
    } else {
        output::console::delivered(printed).map(|()| Outcome::Done)
    }
}
