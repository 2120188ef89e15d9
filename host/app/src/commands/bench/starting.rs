//! How soon a run on the game's own tables begins.

use std::fs;
use std::path::Path;
use std::time::Instant;

use miette::{IntoDiagnostic, Result, ensure};

use super::figure::{Figure, Unit};
use super::fixtures::scratch;
use super::statistics::{greatest, median};
use super::whole_run::{hotcast, life_lost, printed_by};
use crate::project::{Inputs, Project};
use crate::time::milliseconds;

const STARTS: usize = 11;
/// One tick, with a cast in it. No pack has a row for a knight, so it runs only on the game's tables.
const MAP: &str = "duration = 0.05
    unit = [
        { name = 'seer', abilities = { AOcl = 1 } },
        { name = 'knight', type = 'hkni', player = 1, at = [300, 0] },
    ]
    order = [{ unit = 'seer', order = 'AOcl', target = 'knight' }]";

/// Times the whole of a `hotcast run` of one tick, from before its process starts until it has ended.
pub(super) fn first_tick(data: &Path, inputs: &Inputs) -> Result<Vec<Figure>> {
    let inputs = Inputs { data: vec![data.to_owned()], ..inputs.clone() };
    let tables = Project::open(&inputs)?.compile()?.tables;
    let folder = scratch()?;
    let map = folder.path().join("start.toml");
    fs::write(&map, MAP).into_diagnostic()?;
    let mut command = hotcast()?;
    command.arg("run").arg(&map).args(["--json", "--no-installed", "--data"]).arg(data);
    for pack in &inputs.packs {
        command.arg("--pack").arg(pack);
    }

    let (mut times, mut damage) = (Vec::new(), 0.0);
    for _ in 0..STARTS {
        let started = Instant::now();
        let printed = printed_by(&mut command)?;
        times.push(milliseconds(started.elapsed()));
        damage = life_lost(&printed, "knight")?;
        ensure!(damage > 0.0, "the cast in the first tick did no damage");
    }
    Ok(vec![Figure {
        name: "start to first tick",
        measured: median(times.iter().copied()),
        target: 150.0,
        unit: Unit::Milliseconds,
        proof: vec![
            ("starts", times.len() as f64),
            ("slowest_ms", greatest(times)),
            ("abilities", tables.abilities.iter().count() as f64),
            ("unit_types", tables.units.iter().count() as f64),
            ("damage", damage),
        ],
    }])
}
