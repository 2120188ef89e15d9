//! Recovery from a build that takes the worker down with it.

use std::path::Path;
use std::time::Instant;

use ability_api::Millis;
use hotcast_model::EventKind;
use miette::{Result, ensure};

use super::clash::{self, Formation};
use super::figure::{Figure, Unit};
use super::reload;
use super::sample_pack::{SamplePack, Variant};
use crate::time::milliseconds;

const MINUTE: Millis = Millis(60_000);

/// The bad build goes in just before a snapshot is due. It crashes just before its trial ends, which is the most to
/// replay, and then in another run just before its first minute does.
pub(super) fn from_crash(sample_pack: &SamplePack, units: usize) -> Result<Vec<Figure>> {
    let crashing = sample_pack.build(Variant::Crashing)?;
    let (mut engine, _) = sample_pack.begin(Formation::of(units).map())?;
    engine.advance_to(engine.step())?;
    let (swap, trial) = (clash::MIDDLE - engine.step(), engine.trial());
    drop(engine);
    let cases = [("crash to running again", trial), ("the same, late in the first minute", MINUTE)];
    let measure = |(name, after): (_, Millis)| {
        let crash = Millis(100 * ((swap + after).0 / 100 - 2));
        recover(name, sample_pack, &crashing, units, [swap, crash])
    };
    cases.into_iter().map(measure).collect()
}

fn recover(
    name: &'static str,
    sample_pack: &SamplePack,
    crashing: &Path,
    units: usize,
    [swap, crash]: [Millis; 2],
) -> Result<Figure> {
    let formation = Formation::of(units);
    // The first burn comes a second after the order.
    let torch = sample_pack.burning(1, [0.0, 2.0 * formation.width()], crash - Millis::SECOND);
    let map = formation.map() + &torch;
    let (mut engine, _) = sample_pack.begin(map.clone())?;
    engine.advance_to(swap)?;
    reload(&mut engine, crashing)?;
    engine.advance_to(crash)?;
    engine.take_events();

    let started = Instant::now();
    engine.advance_to(crash + engine.step())?;
    let took = started.elapsed();

    let events = engine.take_events();
    let faults =
        events.iter().filter(|event| matches!(event.kind, EventKind::Fault { .. })).count();
    ensure!(faults > 0, "the crashing build did not crash");
    let (mut unbroken, _) = sample_pack.begin(map)?;
    unbroken.advance_to(engine.now())?;
    let report = engine.report()?;
    ensure!(
        report.hash == unbroken.report()?.hash,
        "the recovered run differs from an unbroken one"
    );
    Ok(Figure {
        name,
        measured: milliseconds(took),
        target: 1000.0,
        unit: Unit::Milliseconds,
        proof: vec![
            ("faults", faults as f64),
            ("units", report.units.len() as f64),
            ("seconds_after_the_swap", (crash - swap).seconds().into()),
        ],
    })
}
