//! One program in JASS and in Lua.

use std::fs;
use std::path::Path;
use std::process::Command;

use ability_api::Millis;
use hotcast_data::Source;
use miette::{IntoDiagnostic, Result, ensure, miette};

use super::begin_with;
use super::figure::{Figure, Unit};
use super::fixtures::{MissingInput, scratch};
use crate::project::Inputs;
use crate::time::milliseconds;

const LENGTH: Millis = Millis(30_000);

pub(super) fn against_lua(inputs: &Inputs) -> Result<Vec<Figure>> {
    let folder = scratch()?;
    let lua = folder.path().join("bounce.lua");
    fs::write(&lua, include_str!("scripts/bounce.lua")).into_diagnostic()?;
    // Without Lua there is nothing to wait for.
    run_lua(&lua, 0)?;

    let files =
        [("bench.toml", "script = 'bounce.j'"), ("bounce.j", include_str!("scripts/bounce.j"))];
    let (mut engine, _) =
        begin_with(inputs, files.map(|(name, text)| Source::new(name, text)).into())?;
    engine.advance_to(LENGTH)?;
    let (cpu, report) = (milliseconds(engine.tick_stats().cpu), engine.report()?);
    let (_, counts) = report.players.first().ok_or_else(|| miette!("the script did not run"))?;
    let (turns, lua_cpu) = run_lua(&lua, counts.lumber)?;
    ensure!(
        turns > 0 && turns == counts.gold,
        "Lua counts {turns} turns, and JASS {}",
        counts.gold
    );
    Ok(vec![Figure {
        name: "CPU against Lua 5.3",
        measured: cpu / lua_cpu,
        target: 1.0,
        unit: Unit::Times,
        proof: vec![
            ("rounds", counts.lumber.into()),
            ("turns", turns.into()),
            ("cpu_ms", cpu),
            ("lua_cpu_ms", lua_cpu),
        ],
    }])
}

/// Gives its turns, and its milliseconds of CPU.
fn run_lua(program: &Path, rounds: i32) -> Result<(i32, f64)> {
    let output = Command::new("lua5.3").arg(program).arg(rounds.to_string()).output();
    let output = output.map_err(|_| MissingInput::Lua)?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let numbers = printed.trim().split_once('\t');
    let numbers = numbers.and_then(|(turns, seconds)| {
        Some((turns.parse().ok()?, 1000.0 * seconds.parse::<f64>().ok()?))
    });
    numbers.ok_or_else(|| miette!("Lua failed: {}", String::from_utf8_lossy(&output.stderr)))
}
