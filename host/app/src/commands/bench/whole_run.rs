//! Running `hotcast` itself, for the workloads that time a whole command.

use std::env;
use std::process::Command;

use miette::{IntoDiagnostic, Result, WrapErr, ensure};
use serde_json::Value;

/// This very program, with no arguments yet.
pub(super) fn hotcast() -> Result<Command> {
    Ok(Command::new(env::current_exe().into_diagnostic()?))
}

/// What a command prints, if it succeeds.
pub(super) fn printed_by(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.output().into_diagnostic().wrap_err("hotcast cannot be started")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output.stdout)
}

/// The life that a unit lacks, in what `run --json` printed.
pub(super) fn life_lost(printed: &[u8], unit: &str) -> Result<f64> {
    let report: Value = serde_json::from_slice(printed).into_diagnostic()?;
    let number = |field: &str| report["units"][unit][field].as_f64().unwrap_or(0.0);
    Ok(number("max_life") - number("life"))
}
