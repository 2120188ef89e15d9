//! Memory over a long day's reloads. Libraries are never unloaded, so only replacing the worker bounds it.

use std::collections::BTreeSet;

use ability_api::Millis;
use miette::Result;

use super::figure::{Figure, Unit};
use super::memory::{self, Resident};
use super::reload;
use super::sample_pack::{SamplePack, Variant};
use super::statistics::greatest;

const RELOADS: usize = 2_000;

/// Two builds take turns, each time as a fresh copy, with a tick after each.
pub(super) fn reloads(sample_pack: &SamplePack) -> Result<Vec<Figure>> {
    let libraries = [sample_pack.build(Variant::Power(2))?, sample_pack.build(Variant::Power(3))?];
    let (mut engine, _) = sample_pack.begin(sample_pack.burning(1, [0.0; 2], Millis::ZERO))?;
    let (mut workers, mut megabytes) = (BTreeSet::new(), Vec::new());
    for library in libraries.iter().cycle().take(RELOADS) {
        reload(&mut engine, library)?;
        engine.advance_to(engine.now() + engine.step())?;
        engine.take_events();
        workers.extend(engine.remote().process_id());
        megabytes.push(memory::megabytes(&engine, Resident::Now)?.iter().sum());
    }

    let peak = |samples: &[f64]| greatest(samples.iter().copied());
    let (early, late) =
        (peak(&megabytes[..RELOADS / 4]), peak(&megabytes[RELOADS - RELOADS / 4..]));
    Ok(vec![Figure {
        name: "late peak memory against early",
        measured: late / early,
        target: 1.1,
        unit: Unit::Times,
        proof: vec![
            ("reloads", megabytes.len() as f64),
            ("workers", workers.len() as f64),
            ("early_peak_mb", early),
            ("late_peak_mb", late),
            (
                "life_lost",
                engine
                    .report()?
                    .units
                    .iter()
                    .map(|(_, unit)| f64::from(unit.max_life - unit.life))
                    .sum(),
            ),
        ],
    }])
}
