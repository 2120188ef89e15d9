//! The barrage: two mingled armies fire the bundled rows of `Missiles.txt` at each other.

use std::fmt::Write;

use ability_api::Millis;
use miette::{Result, ensure};

use super::begin;
use super::figure::{Figure, Unit};
use super::statistics::greatest;
use crate::project::Inputs;
use crate::time::milliseconds;

/// The fewest that may be live as any measured frame begins.
const MISSILES: u64 = 100_000;
const PER_SIDE: usize = 500;
/// Between neighbours of one side. The other side stands in the gaps.
const SPACING: usize = 320;
/// How many stand abreast in a side's square block.
const RANK: usize = PER_SIDE.isqrt() + 1;
const FRAME: Millis = Millis(40);
/// The longest-lived rows have begun to end by then.
const WARM_UP: usize = 150;
const FRAMES: usize = 250;
/// How many units of each side fire in a frame.
const FIRING: usize = 71;
/// The rows that they take turns with, and their paths.
const ROWS: [(&str, &str); 11] = [
    ("iceorb", "straight"),
    ("sparknova", "straight"),
    ("starfall", "straight"),
    ("iceorb", "straight"),
    ("flamerunner", "straight"),
    ("seeker", "straight"),
    ("iceorb", "straight"),
    ("arcbolt", "straight"),
    ("venomdart", "straight"),
    ("iceorb", "straight"),
    ("hammer", "spiral"),
];

fn map() -> String {
    let mut map = format!("step_ms = {}\nunit = [\n", FRAME.0);
    for (player, name) in ["a", "b"].into_iter().enumerate() {
        let at = player * SPACING / 2;
        _ = writeln!(
            map,
            "{{ name = '{name}', player = {player}, at = [{at}, {at}], count = {PER_SIDE}, \
             spacing = {SPACING}, max_life = 1000000 }},"
        );
    }
    map += "]\nmissile = [\n";
    for turn in 0..(WARM_UP + FRAMES) * FIRING {
        let (time, unit) = (Millis(FRAME.0 * (turn / FIRING) as u32).seconds(), turn % PER_SIDE);
        let (row, path) = ROWS[turn % ROWS.len()];
        // A foe in the next rank.
        let foe = if unit < RANK { unit + RANK } else { unit - RANK };
        for (ours, theirs) in [("a", "b"), ("b", "a")] {
            _ = writeln!(
                map,
                "{{ time = {time}, unit = '{ours}.{unit}', target = '{theirs}.{foe}', \
                 missile = '{row}', path = '{path}' }},"
            );
        }
    }
    map + "]\n"
}

pub(super) fn barrage(inputs: &Inputs) -> Result<Vec<Figure>> {
    let (mut engine, _) = begin(inputs, map())?;
    engine.advance_to(Millis(FRAME.0 * WARM_UP as u32))?;
    let before = engine.tick_stats().tally;
    let (mut times, mut counts) = (Vec::new(), Vec::new());
    for _ in 0..FRAMES {
        let (started, flights) = (engine.tick_stats().cpu, engine.tick_stats().tally.flights);
        engine.advance_to(engine.now() + FRAME)?;
        times.push(milliseconds(engine.tick_stats().cpu - started));
        counts.push(engine.tick_stats().tally.flights - flights);
    }

    let (after, report) = (engine.tick_stats().tally, engine.report()?);
    let fewest = counts.iter().copied().min().unwrap_or(0);
    ensure!(fewest >= MISSILES, "only {fewest} missiles were live, and not {MISSILES}");
    let hurt = report.units.iter().filter(|(_, unit)| unit.alive && unit.life < unit.max_life);
    let hurt = hurt.count();
    ensure!(hurt == 2 * PER_SIDE, "only {hurt} units were hit and lived");
    let per_frame = |total: f64| total / FRAMES as f64;
    Ok(vec![Figure {
        name: "CPU for a frame",
        measured: per_frame(times.iter().sum()),
        target: 10.0,
        unit: Unit::Milliseconds,
        proof: vec![
            ("frames", times.len() as f64),
            ("slowest_ms", greatest(times)),
            ("fewest_live", fewest as f64),
            ("mean_live", per_frame((after.flights - before.flights) as f64)),
            ("units_hit", hurt as f64),
            ("calls_per_frame", per_frame((after.calls - before.calls) as f64)),
            ("damage_per_frame", per_frame(after.damage - before.damage)),
        ],
    }])
}
