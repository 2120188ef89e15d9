//! The clash: two square blocks of dummies attack-move through each other.

use std::time::{Duration, Instant};

use ability_api::Millis;
use cpu_time::ThreadTime;
use hotcast_sim::Encoding;
use miette::Result;

use super::baseline::BareClash;
use super::figure::{Figure, Unit};
use super::statistics::{greatest, median, milliseconds, spacings};
use super::{CROWD, begin};
use crate::cli::Inputs;
use crate::output::json;

pub(super) const SPACING: f32 = 64.0;
/// Between the blocks' facing edges.
pub(super) const GAP: f32 = 1000.0;
pub(super) const LIFE: i32 = 420;
pub(super) const DAMAGE: i32 = 12;
pub(super) const RANGE: f32 = 90.0;
/// When the fight is in full swing.
pub(super) const MIDDLE: Millis = Millis(SECONDS / 2 * 1000);
const SECONDS: u32 = 30;
const SNAPSHOTS: usize = 21;

#[derive(Clone, Copy)]
pub(super) struct Formation {
    pub(super) per_side: usize,
}

impl Formation {
    pub(super) fn of(units: usize) -> Self {
        Self { per_side: units / 2 }
    }

    /// How many stand abreast.
    pub(super) fn rank(self) -> usize {
        (self.per_side as f64).sqrt().ceil() as usize
    }

    pub(super) fn width(self) -> f32 {
        (self.rank() - 1) as f32 * SPACING
    }

    /// From the middle of the field to the middle of a block.
    pub(super) fn offset(self) -> f32 {
        (GAP + self.width()) / 2.0
    }

    /// The map, to which more tables can be appended.
    pub(super) fn map(self) -> String {
        let count = self.per_side;
        let side = |name: &str, player: u8, x: f32| {
            format!(
                r#"
                [[unit]]
                name = "{name}"
                player = {player}
                at = [{x}, 0]
                count = {count}
                spacing = {SPACING}
                max_life = {LIFE}
                attack = {{ damage = {DAMAGE}, cooldown = 1.35, range = {RANGE} }}

                [[order]]
                unit = "{name}"
                order = "attack"
                point = [{}, 0]
                "#,
                -x
            )
        };
        side("west", 0, -self.offset()) + &side("east", 1, self.offset())
    }
}

pub(super) fn against_baseline() -> Result<Vec<Figure>> {
    let formation = Formation::of(CROWD);
    let (mut engine, _) = begin(&Inputs::default(), formation.map())?;
    let (mut bare, mut bare_cpu) = (BareClash::new(formation), Duration::ZERO);
    // They take turns, so that whatever else the machine is doing slows both alike.
    for _ in 0..SECONDS {
        engine.advance_to(engine.now() + Millis::SECOND)?;
        let started = ThreadTime::now();
        (0..Millis::SECOND.0 / engine.step().0).for_each(|_| bare.tick());
        bare_cpu += started.elapsed();
    }

    let living = engine.report()?.units.into_iter().filter(|(_, unit)| unit.alive);
    let spacing = spacings(living.map(|(_, unit)| unit.at.into()).collect());
    let effort = engine.effort();
    let per_second = |cpu| milliseconds(cpu) / f64::from(SECONDS);
    let (mean, p99) = json::tick_times(effort);
    Ok(vec![
        Figure {
            name: "CPU against the bare loop",
            measured: effort.cpu.div_duration_f64(bare_cpu),
            target: 4.0,
            unit: Unit::Times,
            proof: vec![
                ("cpu_ms_per_second", per_second(effort.cpu)),
                ("damage", effort.tally.damage),
                ("deaths", effort.tally.deaths as f64),
                ("median_spacing", median(spacing.iter().copied())),
                ("least_spacing", spacing.iter().copied().fold(f64::NAN, f64::min)),
                ("bare_cpu_ms_per_second", per_second(bare_cpu)),
                ("bare_damage", bare.damage().into()),
                ("bare_deaths", bare.deaths() as f64),
                ("bare_median_spacing", median(spacings(bare.survivors()))),
            ],
        },
        Figure {
            name: "99th-percentile tick",
            measured: p99.into(),
            target: 10.0,
            unit: Unit::Milliseconds,
            proof: vec![("ticks", effort.tick_ms.len() as f64), ("mean_ms", mean.into())],
        },
    ])
}

/// From asking the worker for a snapshot to having it in the front.
pub(super) fn snapshot() -> Result<Vec<Figure>> {
    let (mut engine, _) = begin(&Inputs::default(), Formation::of(CROWD).map())?;
    engine.advance_to(MIDDLE)?;
    let (mut times, mut bytes) = (Vec::new(), 0);
    for _ in 0..SNAPSHOTS {
        engine.advance_to(engine.now() + engine.step())?;
        let started = Instant::now();
        bytes = engine.moment(Encoding::Compact)?.snapshot.bytes.len();
        times.push(milliseconds(started.elapsed()));
    }
    Ok(vec![Figure {
        name: "taking one",
        measured: median(times.iter().copied()),
        target: 10.0,
        unit: Unit::Milliseconds,
        proof: vec![
            ("snapshots", times.len() as f64),
            ("slowest_ms", greatest(times)),
            ("units", engine.report()?.units.len() as f64),
            ("bytes", bytes as f64),
        ],
    }])
}

#[cfg(test)]
mod tests {
    use hotcast_data::{MapFile, Source, compile};

    use super::*;

    #[test]
    fn the_map_sets_two_blocks_a_thousand_apart() {
        let map = MapFile::parse(&Source::new("clash.toml", Formation::of(CROWD).map())).unwrap();
        let scenario = map.scenario(&compile(&[], &[], Some(&map)).unwrap().tables).unwrap();
        for side in &scenario.units {
            let front = side.positions.iter().map(|at| at.x.abs()).fold(f32::MAX, f32::min);
            assert_eq!((side.positions.len(), front), (5000, 500.0));
        }
        assert_eq!((scenario.units.len(), scenario.orders.len()), (2, 2));
    }
}
