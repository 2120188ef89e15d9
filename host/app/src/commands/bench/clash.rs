//! The clash: two square blocks of dummies attack-move through each other.

use std::time::{Duration, Instant};

use ability_api::Millis;
use cpu_time::ThreadTime;
use glam::Vec2;
use hotcast_sim::Encoding;
use miette::{Result, ensure};

use super::baseline::BareClash;
use super::begin;
use super::figure::{Figure, Proof, Unit};
use super::memory::{self, Resident};
use super::statistics::{greatest, median, spacings};
use super::turns::{Runner, take_turns};
use crate::output::{console, json};
use crate::project::Inputs;
use crate::time::milliseconds;

pub(super) const SPACING: f32 = 64.0;
/// Between the blocks' facing edges.
pub(super) const GAP: f32 = 1000.0;
pub(super) const LIFE: i32 = 420;
pub(super) const DAMAGE: i32 = 12;
pub(super) const RANGE: f32 = 90.0;
/// When the fight is in full swing.
pub(super) const MIDDLE: Millis = Millis(SECONDS / 2 * 1000);
pub(super) const SECONDS: u32 = 30;
/// How many times larger the horde is.
pub(super) const HORDE: usize = 10;
/// Dummies are 32 across, so those who are nearer than this overlap.
const LEAST_SPACING: f64 = 31.0;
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

    /// Each block's player and name, and the x of its middle.
    pub(super) fn sides(self) -> [(u8, &'static str, f32); 2] {
        [(0, "west", -self.offset()), (1, "east", self.offset())]
    }

    /// Where the members of a block stand, in the order that a map places them.
    pub(super) fn places(self, x: f32) -> impl Iterator<Item = Vec2> {
        let (corner, rank) = (Vec2::new(x, 0.0) - self.width() / 2.0, self.rank());
        let cell = move |number| Vec2::new((number % rank) as f32, (number / rank) as f32);
        (0..self.per_side).map(move |number| corner + cell(number) * SPACING)
    }

    /// The map without its orders.
    pub(super) fn blocks(self) -> String {
        let (count, fighter) = (self.per_side, fighter().join("\n"));
        let blocks = self.sides().map(|(player, name, x)| {
            format!(
                "[[unit]]\nname = '{name}'\nplayer = {player}\nat = [{x}, 0]\ncount = {count}\n\
                 spacing = {SPACING}\n{fighter}\n"
            )
        });
        format!("duration = {SECONDS}\n{}", blocks.concat())
    }

    /// The map, to which more tables can be appended.
    pub(super) fn map(self) -> String {
        let orders = self.sides().map(|(_, name, x)| {
            format!("[[order]]\nunit = '{name}'\norder = 'attack'\npoint = [{}, 0]\n", -x)
        });
        self.blocks() + &orders.concat()
    }
}

/// The keys of a `[[unit]]` that make a dummy one of the clash.
pub(super) fn fighter() -> [String; 2] {
    [
        format!("max_life = {LIFE}"),
        format!("attack = {{ damage = {DAMAGE}, cooldown = 1.35, range = {RANGE} }}"),
    ]
}

/// The clash that other workloads take turns with.
pub(super) fn plain(inputs: &Inputs, units: usize) -> Result<Runner> {
    Runner::begin(inputs, Formation::of(units).map())
}

/// Another workload's processor time for a simulated second, against that of the plain clash.
pub(super) fn compare(cpu_rate: f64, plain: &mut Runner, target: f64) -> Result<Figure> {
    fight(plain)?;
    Ok(Figure {
        name: "CPU against the clash",
        measured: cpu_rate / plain.cpu_rate(),
        target,
        unit: Unit::Times,
        proof: vec![("cpu_ms_per_second", cpu_rate), ("clash_cpu_ms_per_second", plain.cpu_rate())],
    })
}

/// Checks that a fight was fought, by units that kept apart and that did not give up.
pub(super) fn fight(runner: &mut Runner) -> Result<Proof> {
    let (report, tally) = (runner.engine.report()?, runner.engine.tick_stats().tally);
    let living = Vec::from_iter(report.units.iter().map(|(_, unit)| unit).filter(|it| it.alive));
    let attacking = living.iter().filter(|unit| unit.order == "attack").count();
    ensure!(tally.damage > 0.0 && tally.deaths > 1, "the two sides did not fight");
    ensure!(2 * attacking >= living.len(), "only {attacking} units kept their orders");
    let mut proof = vec![
        ("damage", tally.damage),
        ("deaths", tally.deaths as f64),
        ("still_attacking", attacking as f64),
    ];
    proof.extend(kept_apart(living.iter().map(|unit| unit.at.into()).collect())?);
    Ok(proof)
}

/// Checks that no two units overlap.
pub(super) fn kept_apart(places: Vec<Vec2>) -> Result<Proof> {
    let spacings = spacings(places);
    let least = spacings.iter().copied().fold(f64::NAN, f64::min);
    ensure!(least >= LEAST_SPACING, "two units overlap, with their centres {least:.1} apart");
    Ok(vec![("median_spacing", median(spacings)), ("least_spacing", least)])
}

pub(super) fn against_baseline(inputs: &Inputs, units: usize) -> Result<Vec<Figure>> {
    let mut runner = plain(inputs, units)?;
    let (mut bare, mut bare_cpu) = (BareClash::new(Formation::of(units)), Duration::ZERO);
    take_turns(|turn| {
        let from = runner.engine.now();
        runner.take(turn)?;
        let started = ThreadTime::now();
        (0..(runner.engine.now() - from).0 / runner.engine.step().0).for_each(|_| bare.tick());
        bare_cpu += started.elapsed();
        Ok(())
    })?;

    let memory = peak_memory(&runner, 100.0);
    let mut proof = vec![("cpu_ms_per_second", runner.cpu_rate())];
    proof.extend(fight(&mut runner)?);
    proof.extend([
        ("bare_cpu_ms_per_second", runner.rate(bare_cpu)),
        ("bare_damage", bare.damage().into()),
        ("bare_deaths", bare.deaths() as f64),
        ("bare_median_spacing", median(spacings(bare.survivors()))),
    ]);
    let tick_stats = runner.engine.tick_stats();
    let (mean, p99) = json::tick_times(tick_stats);
    let times = [
        Figure {
            name: "CPU against the bare loop",
            measured: tick_stats.cpu.div_duration_f64(bare_cpu),
            target: 0.8,
            unit: Unit::Times,
            proof,
        },
        Figure {
            name: "99th-percentile tick",
            measured: p99.into(),
            target: 10.0,
            unit: Unit::Milliseconds,
            proof: vec![("ticks", tick_stats.tick_ms.len() as f64), ("mean_ms", mean.into())],
        },
    ];
    Ok(times.into_iter().chain(memory).collect())
}

pub(super) fn horde(inputs: &Inputs, units: usize) -> Result<Vec<Figure>> {
    let (mut small, mut runner) = (plain(inputs, units)?, plain(inputs, HORDE * units)?);
    take_turns(|turn| small.take(turn).and_then(|()| runner.take(turn)))?;

    let memory = peak_memory(&runner, 500.0);
    let pace = Figure {
        name: "a simulated second, by the clock",
        measured: runner.clock_rate(),
        target: 1000.0,
        unit: Unit::Milliseconds,
        proof: fight(&mut runner)?,
    };
    let cost = compare(runner.cpu_rate(), &mut small, 12.0)?;
    Ok([pace, cost].into_iter().chain(memory).collect())
}

/// It is read before any report, which is the bench's own work. The front's includes earlier workloads, so
/// those that give this figure run first.
fn peak_memory(runner: &Runner, target: f64) -> Option<Figure> {
    let read = memory::megabytes(&runner.engine, Resident::Peak);
    let [front, worker] =
        read.inspect_err(|error| console::say(format_args!("warning: {error}"))).ok()?;
    Some(Figure {
        name: "peak memory",
        measured: front + worker,
        target,
        unit: Unit::Megabytes,
        proof: vec![("front_mb", front), ("worker_mb", worker)],
    })
}

/// From asking the worker for a snapshot to having it in the front.
pub(super) fn snapshot(inputs: &Inputs, units: usize) -> Result<Vec<Figure>> {
    let (mut engine, _) = begin(inputs, Formation::of(units).map())?;
    engine.advance_to(MIDDLE)?;
    let (mut times, mut bytes) = (Vec::new(), 0);
    for _ in 0..SNAPSHOTS {
        engine.advance_to(engine.now() + engine.step())?;
        let started = Instant::now();
        bytes = engine.snapshot(Encoding::Compact)?.bytes.len();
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

    use super::super::CROWD;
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
        let formation = Formation::of(CROWD);
        assert_eq!(
            scenario.units[1].positions,
            Vec::from_iter(formation.places(formation.offset()))
        );
    }

    #[test]
    fn units_that_overlap_fail_a_workload() {
        let pair = |apart| kept_apart(vec![Vec2::ZERO, Vec2::new(0.0, apart)]);
        assert_eq!(pair(32.0).unwrap(), [("median_spacing", 32.0), ("least_spacing", 32.0)]);
        assert!(pair(20.0).unwrap_err().to_string().contains("overlap"));
    }
}
