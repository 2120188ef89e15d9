//! Recovery from a build that takes the worker down with it.

use std::time::Instant;

use ability_api::Millis;
use hotcast_model::EventKind;
use miette::{Result, ensure};

use super::clash::{self, Formation};
use super::figure::{Figure, Unit};
use super::reload;
use super::sample_pack::{SamplePack, Variant};
use crate::engine::trial_of;
use crate::time::milliseconds;

/// The worst case: the bad build goes in just before a snapshot is due, and crashes just before its trial ends.
pub(super) fn from_crash(sample_pack: &SamplePack, units: usize) -> Result<Vec<Figure>> {
    let formation = Formation::of(units);
    let crashing = sample_pack.build(Variant::Crashing)?;
    let (engine, _) = sample_pack.begin(formation.map())?;
    let swap = clash::MIDDLE - engine.step();
    let tenths = (swap + trial_of(engine.setup())).0 / 100;
    let crash = Millis(100 * (tenths - 2));
    drop(engine);
    // The first burn comes a second after the order.
    let torch = sample_pack.burning(1, [0.0, 2.0 * formation.width()], crash - Millis::SECOND);
    let map = formation.map() + &torch;
    let (mut engine, _) = sample_pack.begin(map.clone())?;
    engine.advance_to(swap)?;
    reload(&mut engine, &crashing)?;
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
    Ok(vec![Figure {
        name: "crash to running again",
        measured: milliseconds(took),
        target: 1000.0,
        unit: Unit::Milliseconds,
        proof: vec![
            ("faults", faults as f64),
            ("units", report.units.len() as f64),
            ("ticks_undone", ((engine.now() - swap).0 / engine.step().0).into()),
        ],
    }])
}
