//! One ability, as it is linked into the binary and as it is loaded from a library.

use std::fmt::Write;

use hotcast_packs::Profile;
use miette::{Result, ensure};

use super::checkout::Checkout;
use super::figure::{Figure, Unit};
use super::statistics::median;
use super::turns::{Runner, take_turns};
use crate::project::Inputs;

const PACK: &str = "warcraft-dispels";
const SECONDS: u32 = 15;

/// Each unit purges a foe. Purge's status has state, which it changes in every tick, and nothing else
/// happens, so nearly all of the time goes to calls into the pack.
pub(super) fn map(units: usize) -> String {
    let (count, mut map) = (units / 10, format!("duration = {SECONDS}\norder = [\n"));
    for number in 0..count {
        for (ours, theirs) in [("a", "b"), ("b", "a")] {
            _ = writeln!(
                map,
                "{{ unit = '{ours}.{number}', order = 'Aprg', target = '{theirs}.{number}' }},"
            );
        }
    }
    map += "]\nunit = [\n";
    for (player, name, at) in [(0, "a", 0), (1, "b", 32)] {
        _ = writeln!(
            map,
            "{{ name = '{name}', player = {player}, at = [{at}, {at}], count = {count}, \
             abilities = {{ Aprg = 1 }} }},"
        );
    }
    map + &format!("]\n[ability.Aprg]\nDur = {}\n", 2 * SECONDS)
}

pub(super) fn against_built_in(checkout: &Checkout, units: usize) -> Result<Vec<Figure>> {
    let begin = |packs| Runner::begin(&Inputs { packs, ..Inputs::default() }, map(units));
    let loaded = |profile| begin(vec![checkout.library(PACK, profile)?]);
    let mut runners = [begin(Vec::new())?, loaded(Profile::Shipping)?, loaded(Profile::Editing)?];
    // The difference is smaller than a machine's noise, so it is the median over the turns.
    let mut costs = Vec::new();
    take_turns(|turn| {
        let mut cost = [0.0; 3];
        for (runner, cost) in runners.iter_mut().zip(&mut cost) {
            let before = runner.cpu_rate();
            runner.take(turn)?;
            *cost = runner.cpu_rate() - before;
        }
        costs.push(cost);
        Ok(())
    })?;

    let [built_in, shipping, editing] = &mut runners;
    let (hash, tally) = (built_in.engine.report()?.hash, built_in.engine.tick_stats().tally);
    for other in [&mut *shipping, editing] {
        ensure!(other.engine.report()?.hash == hash, "a library's run differs from the built-in's");
    }
    let ticks = built_in.engine.tick_stats().tick_ms.len() as u64;
    ensure!(tally.casts == units as u64 / 5, "only {} units cast", tally.casts);
    ensure!(tally.calls >= tally.casts * ticks, "the statuses did not run in every tick");
    let ratio = |build: usize| median(costs.iter().map(|cost| cost[build] / cost[0]));
    Ok(vec![Figure {
        name: "CPU against the built-in pack",
        measured: ratio(1),
        target: 1.05,
        unit: Unit::Times,
        proof: vec![
            ("cpu_ms_per_second", shipping.cpu_rate()),
            ("built_in_cpu_ms_per_second", built_in.cpu_rate()),
            ("casts", tally.casts as f64),
            ("calls", tally.calls as f64),
            ("times_as_built_for_editing", ratio(2)),
        ],
    }])
}
