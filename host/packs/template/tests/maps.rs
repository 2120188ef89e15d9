//! Has `cargo test` run each map in `maps` as a test of its own.

use std::env;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let hotcast = env::var_os("HOTCAST").unwrap_or_else(|| "hotcast".into());
    match Command::new(&hotcast).args(["test-harness", "--"]).args(env::args_os().skip(1)).status() {
        Ok(status) if status.success() => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("{hotcast:?} cannot be run: {error}. Put it on the PATH, or set HOTCAST to its path.");
            ExitCode::FAILURE
        }
    }
}
