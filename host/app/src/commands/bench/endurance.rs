//! Memory over a long day's reloads. Libraries are never unloaded, so only replacing the worker bounds it.

use std::collections::BTreeSet;
use std::fs;

use miette::{Result, miette};

use super::figure::{Figure, Unit};
use super::reload;
use super::specimen::{Specimen, Variant};
use super::statistics::greatest;

const RELOADS: usize = 2_000;

/// Two builds take turns, each time as a fresh copy, with a tick after each.
pub(super) fn reloads(specimen: &Specimen) -> Result<Vec<Figure>> {
    let libraries = [specimen.build(Variant::Power(2))?, specimen.build(Variant::Power(3))?];
    let (mut engine, _) = specimen.begin(specimen.burning(1, [0.0; 2]))?;
    let (mut workers, mut megabytes) = (BTreeSet::new(), Vec::new());
    for library in libraries.iter().cycle().take(RELOADS) {
        reload(&mut engine, library)?;
        engine.advance_to(engine.now() + engine.step())?;
        engine.take_events();
        let worker = engine.remote().process_id();
        workers.extend(worker);
        let processes = worker.into_iter().chain([std::process::id()]);
        megabytes.push(processes.map(resident_megabytes).sum::<Result<f64>>()?);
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

fn resident_megabytes(process: u32) -> Result<f64> {
    let path = format!("/proc/{process}/status");
    let status = fs::read_to_string(&path).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
    let kibibytes = line.and_then(|line| line.trim().strip_suffix(" kB")?.parse::<f64>().ok());
    kibibytes
        .map(|kibibytes| kibibytes * 1024.0 / 1e6)
        .ok_or_else(|| miette!("{path}: memory cannot be read from it; this workload needs Linux"))
}
