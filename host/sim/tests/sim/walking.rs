//! What holds for any crowd on any ground.

use std::fmt::Write;
use std::sync::Arc;

use ability_api::{Millis, Player};
use glam::Vec2;
use hotcast_data::{MapFile, Source, compile};
use hotcast_frame::{Corner, Land};
use hotcast_model::{Surface, TerrainGrid, UnitReport};
use hotcast_sim::{Encoding, Sim};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// The map is this many plots square, and each plot holds one tree or one unit at most.
const PLOTS: usize = 10;
/// As wide as a tree.
const PLOT: f32 = 128.0;
const HALF_MAP: f32 = PLOTS as f32 * PLOT / 2.0;
/// How far bodies may sink into each other and into trees, for rounding's sake.
const TOLERANCE: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Plot {
    Empty,
    Tree,
    /// Land that cannot be walked on. A map with any has a terrain grid.
    Rock,
    Walker {
        radius: u8,
        group: usize,
    },
}

#[derive(Clone, Debug)]
struct Field {
    plots: Vec<Plot>,
    /// One for each group.
    goals: Vec<[f32; 2]>,
    step_ms: u32,
    /// Zero for turning at once.
    turn_rate: f32,
}

const RADII: [u8; 4] = [8, 16, 31, 48];

fn field(groups: usize, radii: &'static [u8]) -> impl Strategy<Value = Field> {
    let walker =
        (select(radii), 0..groups).prop_map(|(radius, group)| Plot::Walker { radius, group });
    let plots = select(&[Plot::Tree, Plot::Rock]).prop_flat_map(move |other| {
        let obstacle = select(vec![Plot::Tree, other]);
        vec(prop_oneof![2 => Just(Plot::Empty), 1 => obstacle, 2 => walker.clone()], PLOTS * PLOTS)
    });
    let goal = [-HALF_MAP..=HALF_MAP, -HALF_MAP..=HALF_MAP];
    (plots, vec(goal, groups), select(&[20, 50, 50, 400]), select(&[0.0_f32, 0.6]))
        .prop_map(|(plots, goals, step_ms, turn_rate)| Field { plots, goals, step_ms, turn_rate })
}

fn centre(plot: usize) -> [f32; 2] {
    [plot % PLOTS, plot / PLOTS].map(|index| (index as f32 + 0.5) * PLOT - HALF_MAP)
}

impl Field {
    fn rocks(&self) -> impl Iterator<Item = Vec2> {
        let rocks = (0..self.plots.len()).filter(|&plot| self.plots[plot] == Plot::Rock);
        rocks.map(|plot| centre(plot).into())
    }

    /// A plot is a tile, and all of them are at cliff level 3.
    fn terrain_grid(&self) -> TerrainGrid {
        let side = PLOTS * 4;
        let plots =
            (0..side * side).map(|cell| self.plots[cell / side / 4 * PLOTS + cell % side / 4]);
        let cells = plots.map(|plot| u8::from(plot == Plot::Rock) * Surface::NO_WALKING.bits());
        let corners = vec![Corner { level: 3, ..Corner::default() }; (PLOTS + 1).pow(2)];
        let origin = Vec2::splat(-HALF_MAP);
        let land = Land { origin, columns: PLOTS as u32 + 1, corners, ..Land::default() };
        TerrainGrid::new(&land, &Vec::from_iter(cells)).unwrap()
    }

    fn map(&self) -> Result<String, std::fmt::Error> {
        let Self { step_ms, turn_rate, .. } = self;
        let mut map = format!("step_ms = {step_ms}\nsize = [{0}, {0}]\n", 2.0 * HALF_MAP);
        for radius in RADII {
            writeln!(
                map,
                "[unit_type.r{radius:03}]\ncollision = {radius}\nturnRate = {turn_rate}"
            )?;
        }
        let mut groups = vec![Vec::new(); self.goals.len()];
        for (number, plot) in self.plots.iter().enumerate() {
            let at = centre(number);
            match *plot {
                Plot::Empty | Plot::Rock => {}
                Plot::Tree => writeln!(map, "[[destructable]]\nat = {at:?}")?,
                Plot::Walker { radius, group } => {
                    writeln!(
                        map,
                        "[[unit]]\nname = 'u{number}'\ntype = 'r{radius:03}'\nat = {at:?}"
                    )?;
                    groups[group].push(format!("u{number}"));
                }
            }
        }
        for (units, goal) in groups.iter().zip(&self.goals).filter(|(units, _)| !units.is_empty()) {
            writeln!(map, "[[order]]\nunit = {units:?}\norder = 'move'\npoint = {goal:?}")?;
        }
        Ok(map)
    }

    fn start(&self) -> Sim {
        let map = MapFile::parse(&Source::new("field.toml", self.map().unwrap())).unwrap();
        let tables = compile(&[], &[], Some(&map)).unwrap().tables;
        let mut scenario = map.scenario(&tables).unwrap();
        scenario.terrain_grid = self.rocks().next().map(|_| Arc::new(self.terrain_grid()));
        let mut sim = Sim::new(tables, Vec::new(), &[]).unwrap();
        sim.start(&scenario).unwrap();
        sim
    }
}

fn run_until(sim: &mut Sim, end: Millis) {
    while sim.now() < end {
        sim.tick(&[]);
    }
}

/// The first walker that is off the map, in an obstacle or in another walker, in words.
fn trespass(field: &Field, units: &[(String, UnitReport)]) -> Option<String> {
    // A tree has no radius.
    let body = |unit: &UnitReport| (Vec2::from(unit.at), unit.r#type[1..].parse::<f32>().ok());
    let rocks = field.rocks().map(|at| (at, None));
    let bodies: Vec<_> = units.iter().map(|(_, unit)| body(unit)).chain(rocks).collect();
    bodies.iter().enumerate().find_map(|(index, &(at, radius))| {
        let (radius, name) = (radius?, &units[index].0);
        if at.abs().max_element() > HALF_MAP {
            return Some(format!("{name} is off the map at {at}"));
        }
        let gap = |(other, other_radius): (Vec2, Option<f32>)| match other_radius {
            Some(other_radius) => at.distance(other) - other_radius - radius,
            None => (at - other).abs().max_element() - PLOT / 2.0 - radius,
        };
        let other =
            (0..bodies.len()).find(|&other| other != index && gap(bodies[other]) < -TOLERANCE)?;
        Some(format!("{name} is {} into what is at {}", -gap(bodies[other]), bodies[other].0))
    })
}

#[test]
fn a_frame_says_how_high_each_eye_sees() {
    let mut plots = vec![Plot::Empty; PLOTS * PLOTS];
    plots[0] = Plot::Walker { radius: 16, group: 0 };
    let mut field = Field { plots, goals: vec![[0.0; 2]], step_ms: 50, turn_rate: 0.0 };
    let level = |field: &Field| field.start().frame(Player::new(0)).sight.unwrap()[0].level;
    assert_eq!(level(&field), u8::MAX);
    field.plots[9] = Plot::Rock;
    assert_eq!(level(&field), 3);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nobody_overlaps_or_enters_a_footprint(field in field(3, &RADII)) {
        let mut sim = field.start();
        while sim.now() < Millis(6_000) {
            sim.tick(&[]);
            prop_assert_eq!(trespass(&field, &sim.report(None).units), None, "at {:?}", sim.now());
        }
    }

    /// A restored world has none of the first one's grids and paths.
    #[test]
    fn a_walk_goes_on_the_same_from_a_snapshot(field in field(3, &RADII), pause in 0..4_000_u32) {
        let (mut unbroken, mut restored) = (field.start(), field.start());
        run_until(&mut unbroken, Millis(pause));
        restored.restore(&unbroken.snapshot(Encoding::Compact), Encoding::Compact).unwrap();
        for sim in [&mut unbroken, &mut restored] {
            run_until(sim, Millis(8_000));
        }
        prop_assert_eq!(unbroken.digest(), restored.digest());
    }

    #[test]
    fn a_group_comes_to_rest(field in field(1, &[16])) {
        let mut sim = field.start();
        run_until(&mut sim, Millis(60_000));
        let busy: Vec<_> = sim.report(None).units.into_iter().filter(|(_, unit)| unit.order != "idle").collect();
        prop_assert!(busy.is_empty(), "{busy:?}");
    }
}
