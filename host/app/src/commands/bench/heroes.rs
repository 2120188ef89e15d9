//! Two mingled armies of heroes cast at each other from under their shields.

use std::fmt::Write;

use ability_api::Millis;
use miette::{Result, ensure};

use super::begin;
use super::figure::{Figure, Unit};
use crate::output::json;
use crate::project::Inputs;

/// How many units of the crowd one hero stands for.
const UNITS_TO_A_HERO: usize = 5;
/// Between neighbours of one side. The other side stands in the gaps.
const SPACING: usize = 320;
/// Storm Bolt, Shockwave, and an arrow that is given a knockback.
const SPELLS: [&str; 4] = ["AHtb", "Msek", "AOsh", "Msek"];
const ROUNDS: usize = 8;
/// From one of a hero's spells to its next. The heroes' turns are spread evenly over it.
const ROUND: Millis = Millis(2500);

pub(super) fn map(units: usize) -> String {
    let per_side = units / UNITS_TO_A_HERO / 2;
    let mut map = String::from("missile_row.seeker.KnockBack = 100\nunit = [\n");
    for (player, name) in ["a", "b"].into_iter().enumerate() {
        let at = player * SPACING / 2;
        _ = writeln!(
            map,
            "{{ name = '{name}', type = 'Hmkg', player = {player}, at = [{at}, {at}], count = {per_side}, \
             spacing = {SPACING}, max_life = 100000, max_mana = 100000, \
             abilities = {{ AHtb = 1, AOsh = 1, ANms = 1, Msek = 1 }} }},"
        );
    }
    map += "]\norder = [\n{ unit = ['a', 'b'], order = 'ANms' },\n";
    for turn in 0..ROUNDS * per_side {
        let (unit, time) = (turn % per_side, 0.5 + ROUND.seconds() * turn as f32 / per_side as f32);
        let spell = SPELLS[(turn / per_side + unit) % SPELLS.len()];
        for (ours, theirs) in [("a", "b"), ("b", "a")] {
            _ = writeln!(
                map,
                "{{ time = {time:.2}, unit = '{ours}.{unit}', order = '{spell}', target = '{theirs}.{unit}' }},"
            );
        }
    }
    map + "]\n"
}

pub(super) fn casting(inputs: &Inputs, units: usize) -> Result<Vec<Figure>> {
    let (mut engine, _) = begin(inputs, map(units))?;
    engine.advance_to(ROUND * ROUNDS as f32)?;
    let (report, heroes) = (engine.report()?, units / UNITS_TO_A_HERO);
    let shielded = report
        .units
        .iter()
        .filter(|(_, unit)| unit.statuses.iter().any(|buff| buff == "BNms"))
        .count();
    let (tally, (mean, p99)) = (engine.tick_stats().tally, json::tick_times(engine.tick_stats()));
    let spells = (tally.casts as usize).saturating_sub(heroes);
    ensure!(2 * spells >= ROUNDS * heroes, "only {spells} of {} spells were cast", ROUNDS * heroes);
    ensure!(10 * shielded >= 9 * heroes, "only {shielded} of {heroes} heroes have a shield");
    ensure!(tally.flights > 0, "no arrow flew");
    Ok(vec![Figure {
        name: "99th-percentile tick",
        measured: p99.into(),
        target: 10.0,
        unit: Unit::Milliseconds,
        proof: vec![
            ("heroes", heroes as f64),
            ("spells", spells as f64),
            ("shielded", shielded as f64),
            ("calls", tally.calls as f64),
            ("mean_ms", mean.into()),
        ],
    }])
}
