//! The edit loop, through the real watcher and cargo.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use ability_api::Millis;
use hotcast_model::EventKind;
use hotcast_packs::Change;
use miette::{Result, bail, ensure, miette};

use super::CROWD;
use super::figure::{Figure, Unit};
use super::specimen::{Specimen, Variant};
use super::statistics::{greatest, median, milliseconds};
use crate::engine::Engine;
use crate::workshop::Workshop;

/// The demo's first fire lasts for ten burns, and its victim survives these.
const EDITS: u32 = 7;
/// How long the watcher may stay silent after a save.
const TIMEOUT: Duration = Duration::from_secs(120);

/// What one save cost and did.
struct Edit {
    /// From before the file was written to after the swap.
    live_ms: f64,
    build_ms: f64,
    pause_ms: f64,
    /// The damage done in the second after it.
    damage: f64,
}

pub(super) fn on_demo(specimen: &Specimen) -> Result<Vec<Figure>> {
    let mut desk = Desk::open(specimen, specimen.demo_map()?)?;
    let (before, edits) = desk.edit_repeatedly()?;
    let live = Figure {
        name: "save to live",
        measured: median(edits.iter().map(|edit| edit.live_ms)),
        target: 1000.0,
        unit: Unit::Milliseconds,
        proof: vec![
            ("edits", edits.len() as f64),
            ("slowest_ms", greatest(edits.iter().map(|edit| edit.live_ms))),
            ("build_ms", median(edits.iter().map(|edit| edit.build_ms))),
        ],
    };
    Ok(vec![live, desk.pause(before, &edits)?])
}

pub(super) fn on_crowd(specimen: &Specimen) -> Result<Vec<Figure>> {
    let mut desk = Desk::open(specimen, specimen.burning(CROWD, [0.0; 2]))?;
    let (before, edits) = desk.edit_repeatedly()?;
    Ok(vec![desk.pause(before, &edits)?])
}

/// A running map whose pack is watched.
struct Desk<'a> {
    specimen: &'a Specimen,
    engine: Engine,
    workshop: Workshop,
    changes: Receiver<Change>,
}

impl<'a> Desk<'a> {
    fn open(specimen: &'a Specimen, map: String) -> Result<Self> {
        let (engine, origins) = specimen.begin(map)?;
        let (sender, changes) = mpsc::channel();
        let workshop = Workshop::open(&engine, origins, move |change| drop(sender.send(change)))?;
        Ok(Self { specimen, engine, workshop, changes })
    }

    /// Raises the pack's power once between each burn and the next. Also gives the first burn's damage.
    fn edit_repeatedly(&mut self) -> Result<(f64, Vec<Edit>)> {
        self.engine.advance_to(Millis(500))?;
        let before = self.burn()?;
        let edit = |power| {
            let edit = self.edit(power)?;
            let expected = before * f64::from(power);
            ensure!(
                edit.damage == expected,
                "after an edit the damage was {}, not {expected}",
                edit.damage
            );
            Ok(edit)
        };
        Ok((before, (2..2 + EDITS).map(edit).collect::<Result<_>>()?))
    }

    fn edit(&mut self, power: u32) -> Result<Edit> {
        let saved = Instant::now();
        self.specimen.save(Variant::Power(power))?;
        loop {
            let change = self.changes.recv_timeout(TIMEOUT);
            let change = change.map_err(|_| miette!("a save did not lead to a reload"))?;
            let is_new = matches!(change, Change::Built { .. });
            self.workshop.apply(&mut self.engine, change)?;
            let live_ms = milliseconds(saved.elapsed());
            for event in self.engine.take_events() {
                match event.kind {
                    EventKind::Reload { build_ms, pause_ms, .. } if is_new => {
                        let (build_ms, pause_ms) = (build_ms.into(), pause_ms.into());
                        return Ok(Edit { live_ms, build_ms, pause_ms, damage: self.burn()? });
                    }
                    EventKind::ReloadFailed { message, .. } => bail!("a reload failed: {message}"),
                    _ => {}
                }
            }
        }
    }

    /// Runs for a second, and gives the damage that was done.
    fn burn(&mut self) -> Result<f64> {
        let before = self.engine.effort().tally.damage;
        self.engine.advance_to(self.engine.now() + Millis::SECOND)?;
        Ok(self.engine.effort().tally.damage - before)
    }

    fn pause(&mut self, damage_before: f64, edits: &[Edit]) -> Result<Figure> {
        let report = self.engine.report()?;
        let statuses: usize = report.units.iter().map(|(_, unit)| unit.statuses.len()).sum();
        Ok(Figure {
            name: "the swap's pause",
            measured: median(edits.iter().map(|edit| edit.pause_ms)),
            target: 10.0,
            unit: Unit::Milliseconds,
            proof: vec![
                ("slowest_ms", greatest(edits.iter().map(|edit| edit.pause_ms))),
                ("statuses", statuses as f64),
                ("damage_before", damage_before),
                ("damage_after", edits.last().map_or(damage_before, |edit| edit.damage)),
            ],
        })
    }
}
