//! From `hotcast new` to the end of a pack's first run, on a machine that has built no pack and then on one that has.

use std::env;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

use miette::{IntoDiagnostic, Result, WrapErr, ensure};
use serde_json::Value;

use super::figure::{Figure, Unit};
use super::fixtures::scratch;
use crate::time::milliseconds;

/// What the demo's first victim has lost after three burns of 20.
const BURNT: f64 = 60.0;

pub(super) fn new_packs() -> Result<Vec<Figure>> {
    let folder = scratch()?;
    let cases = [
        ("to its first run", "first", 15_000.0),
        ("the same for a second pack", "second", 5_000.0),
    ];
    let measure = |(name, pack, target)| {
        let started = Instant::now();
        hotcast(folder.path(), &["new", pack])?;
        let map = format!("{pack}/maps/demo.toml");
        let run = hotcast(folder.path(), &["run", &map, "--pack", pack, "--for", "3.5", "--json"])?;
        let measured = milliseconds(started.elapsed());

        let report: Value = serde_json::from_slice(&run.stdout).into_diagnostic()?;
        let victim = |field: &str| report["units"]["first"][field].as_f64().unwrap_or(0.0);
        let damage = victim("max_life") - victim("life");
        ensure!(damage == BURNT, "the new pack's fire did {damage} damage, not {BURNT}");
        Ok(Figure {
            name,
            measured,
            target,
            unit: Unit::Milliseconds,
            proof: vec![("damage", damage)],
        })
    };
    cases.into_iter().map(measure).collect()
}

/// Runs a command in `folder`, which is also Hotcast's home, so that it finds nothing else built.
fn hotcast(folder: &Path, arguments: &[&str]) -> Result<Output> {
    let mut command = Command::new(env::current_exe().into_diagnostic()?);
    command
        .args(arguments)
        .current_dir(folder)
        .env("HOTCAST_HOME", folder)
        .env_remove("CARGO_TARGET_DIR");
    let output = command.output().into_diagnostic().wrap_err("hotcast cannot be started")?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output)
}
