//! A thousand fights of five a side, as `hotcast sweep` runs them.

use std::fs;
use std::time::Instant;

use miette::{IntoDiagnostic, Result, ensure};

use super::figure::{Figure, Unit};
use crate::engine::Setup;
use crate::fights::{FightOptions, Fights, Matchup, Record};
use crate::project::Inputs;
use crate::time::milliseconds;

/// Each side has a hero who casts, with an aura or a critical strike, and four soldiers.
pub(super) const MAP: &str = include_str!("../../../showcases/skirmish.toml");

/// There are a tenth as many fights as the crowd has units.
pub(super) fn five_a_side(inputs: &Inputs, units: usize) -> Result<Vec<Figure>> {
    let folder = tempfile::tempdir().into_diagnostic()?;
    let (map, runs) = (folder.path().join("skirmish.toml"), units as u64 / 10);
    fs::write(&map, MAP).into_diagnostic()?;
    let options = FightOptions { map, inputs: inputs.clone(), ..FightOptions::default() };

    let started = Instant::now();
    let project = options.open()?;
    let base = Setup::new(project.builds.clone(), project.layers.clone())?;
    let (matchup, mut record) = (Matchup::new(&base, &[], None, true)?, Record::default());
    Fights::new(&options, &base, runs)?.run(
        (0..runs).map(|seed| Ok(((), matchup.clone(), seed))),
        |(), bout| {
            bout.result
                .map(|fought| record.add(&fought))
                .map_err(|fault| miette::miette!("{fault}"))
        },
    )?;
    let measured = milliseconds(started.elapsed());

    ensure!(record.timeouts == 0, "{} of the fights were not decided", record.timeouts);
    let summary = record.summary(&base.tables);
    let total = |figure| summary.abilities.iter().map(|line| line.figure(figure)).sum();
    let proof = vec![
        ("fights", record.runs as f64),
        ("first_sides_wins", record.wins[&0] as f64),
        ("mean_seconds", record.mean_length()),
        ("mean_casts", total("casts")),
        ("mean_damage", total("damage")),
        ("mean_kills", total("kills")),
    ];
    Ok(vec![Figure {
        name: "the fights, by the clock",
        measured,
        target: 5_000.0,
        unit: Unit::Milliseconds,
        proof,
    }])
}
