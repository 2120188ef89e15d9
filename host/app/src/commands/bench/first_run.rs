//! From `hotcast new` to the end of a pack's first run, on a machine that has built no pack and then on one that has.

use std::path::Path;
use std::time::Instant;

use miette::{Result, ensure};

use super::figure::{Figure, Unit};
use super::fixtures::scratch;
use super::whole_run::{hotcast, life_lost, printed_by};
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
        run_in(folder.path(), &["new", pack])?;
        let map = format!("{pack}/maps/demo.toml");
        let run = run_in(folder.path(), &["run", &map, "--pack", pack, "--for", "3.5", "--json"])?;
        let measured = milliseconds(started.elapsed());

        let damage = life_lost(&run, "first")?;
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
fn run_in(folder: &Path, arguments: &[&str]) -> Result<Vec<u8>> {
    let mut command = hotcast()?;
    command.args(arguments).current_dir(folder);
    printed_by(command.env("HOTCAST_HOME", folder).env_remove("CARGO_TARGET_DIR"))
}
