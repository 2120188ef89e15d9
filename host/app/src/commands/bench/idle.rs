//! The two blocks of the clash, with no orders.

use ability_api::Millis;
use miette::{Result, ensure};

use super::clash::{self, Formation};
use super::figure::Figure;
use super::turns::{Runner, take_turns};
use crate::project::Inputs;

/// Long enough for a scout to cross the gap and be struck.
const SCOUTING: Millis = Millis(5_000);

/// Once the duration is over a scout walks up to the other block, to show that it was keeping watch.
pub(super) fn map(units: usize) -> String {
    let formation = Formation::of(units);
    let (scout, x, y) = (formation.rank() - 1, clash::GAP / 4.0, -formation.width() / 2.0);
    formation.blocks()
        + &format!(
            "[[order]]\ntime = {}\nunit = 'west.{scout}'\norder = 'move'\npoint = [{x}, {y}]\n",
            clash::SECONDS
        )
}

pub(super) fn against_clash(inputs: &Inputs, units: usize) -> Result<Vec<Figure>> {
    let (mut plain, mut runner) =
        (clash::plain(inputs, units)?, Runner::begin(inputs, map(units))?);
    take_turns(|turn| plain.take(turn).and_then(|()| runner.take(turn)))?;
    let mut figure = clash::compare(runner.cpu_rate(), &mut plain, 0.1)?;

    let engine = &mut runner.engine;
    let idle = engine.report()?.units.iter().filter(|(_, unit)| unit.order == "idle").count();
    ensure!(
        idle == units && engine.tick_stats().tally.damage == 0.0,
        "the units did not stay idle"
    );
    engine.advance_to(engine.now() + SCOUTING)?;
    let damage = engine.tick_stats().tally.damage;
    ensure!(damage > 0.0, "the idle units did not notice a scout");
    figure.proof.extend([("idle", idle as f64), ("damage_to_a_scout", damage)]);
    Ok(vec![figure])
}
