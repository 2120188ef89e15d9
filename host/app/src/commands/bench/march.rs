//! The march: companies of two hostile players cross a map in alternate lanes and opposite ways, round
//! woods, walls and lakes, while one player watches through the fog.

use std::fmt::Write;
use std::time::Duration;

use ability_api::Player;
use glam::Vec2;
use hotcast_model::Report;
use miette::{Result, ensure};

use super::clash::{self, SPACING};
use super::figure::{Figure, Unit};
use super::statistics::{greatest, median};
use super::turns::{Runner, take_turns};
use crate::engine::Engine;
use crate::project::Inputs;
use crate::time::milliseconds;
use crate::worker::ViewOptions;

const SECONDS: u32 = 60;
const LARGEST_COMPANY: usize = 1_000;
/// From a company's middle to its goal, as the crow flies.
const CROSSING: f32 = 10_000.0;
/// Between neighbouring companies as they set out. It is less than they can see.
const VERGE: f32 = 1088.0;
/// The side of a wood and of a lake.
const OBSTACLE: f32 = 1024.0;
const TREE: f32 = 128.0;
/// From the walls in the middle to the woods in the west, and to the lakes in the east.
const STAGGER: f32 = 2048.0;
/// A unit has arrived once it is this near to its company's goal. A company cannot stand on one point.
const ARRIVED: f32 = 1600.0;

#[derive(Clone, Copy)]
pub(super) struct LaneMap {
    lanes: usize,
    company: usize,
}

impl LaneMap {
    pub(super) fn of(units: usize) -> Self {
        let lanes = units.div_ceil(2 * LARGEST_COMPANY) * 2;
        Self { lanes, company: units / lanes }
    }

    fn lane_width(self) -> f32 {
        (self.company - 1).isqrt() as f32 * SPACING + VERGE
    }

    /// Its company sets out from the other end.
    fn goal(self, lane: usize) -> Vec2 {
        let way = if lane.is_multiple_of(2) { 1.0 } else { -1.0 };
        let across = lane as f32 - (self.lanes - 1) as f32 / 2.0;
        Vec2::new(way * CROSSING / 2.0, across * self.lane_width())
    }

    /// The middle and size of a lane's wood, wall and lake. The wood and the lake are in its company's way,
    /// and the wall is in the way round them.
    fn obstacles(self, lane: usize) -> [(Vec2, Vec2); 3] {
        let (y, half) = (self.goal(lane).y, self.lane_width() / 2.0);
        [
            (Vec2::new(-STAGGER, y), Vec2::splat(OBSTACLE)),
            (Vec2::new(0.0, y + half), Vec2::new(OBSTACLE / 2.0, half)),
            (Vec2::new(STAGGER, y), Vec2::splat(OBSTACLE)),
        ]
    }

    pub(super) fn map(self) -> String {
        let mut map = format!("duration = {SECONDS}\n");
        let (count, trees) = (self.company, (OBSTACLE / TREE).powi(2));
        let fighter = clash::fighter().join("\n");
        for lane in 0..self.lanes {
            let (goal, player) = (self.goal(lane), lane % 2);
            let start = Vec2::new(-goal.x, goal.y);
            let [(wood, _), wall, lake] = self.obstacles(lane);
            _ = write!(
                map,
                "[[unit]]\nname = 'lane{lane}'\nplayer = {player}\nat = {start}\ncount = {count}\n\
                 {fighter}\n\
                 [[order]]\nunit = 'lane{lane}'\norder = 'move'\npoint = {goal}\n\
                 [[destructable]]\nat = {wood}\ncount = {trees}\nspacing = {TREE}\n"
            );
            for (kind, (at, size)) in [("wall", wall), ("water", lake)] {
                _ = write!(map, "[[zone]]\ntype = '{kind}'\nat = {at}\nsize = {size}\n");
            }
        }
        // The watching player's lookout is passed whichever way the companies go.
        map + &format!("[[unit]]\nat = [0, {}]\ntraits = ['air']\n", self.goal(1).y)
    }

    /// Where each marcher is, company by company.
    fn places(report: &Report) -> Vec<Vec2> {
        let marchers = report.units.iter().filter(|(name, _)| name.starts_with("lane"));
        marchers.map(|(_, unit)| unit.at.into()).collect()
    }

    /// Whether a point is well inside an obstacle, whose edges are rounded to the cells of the ground.
    fn is_blocked(self, point: Vec2) -> bool {
        let mut obstacles = (0..self.lanes).flat_map(|lane| self.obstacles(lane));
        obstacles.any(|(at, size)| (point - at).abs().cmplt(size / 2.0 - SPACING).all())
    }
}

/// The ticks as one player sees them.
#[derive(Default)]
struct ViewerTicks {
    /// The worker's processor time in making each tick's frame.
    frames: Vec<Duration>,
    /// How many of the other player's units were in each.
    foes_seen: Vec<usize>,
}

impl ViewerTicks {
    fn tick(&mut self, engine: &mut Engine) -> Result<()> {
        engine.advance_to(engine.now() + engine.step())?;
        let view = engine.view(&ViewOptions::default())?;
        self.frames.push(view.cpu);
        self.foes_seen.push(view.frame.units.iter().filter(|unit| unit.team == 1).count());
        Ok(())
    }
}

pub(super) fn against_clash(inputs: &Inputs, units: usize) -> Result<Vec<Figure>> {
    let lane_map = LaneMap::of(units);
    let (mut plain, mut runner) =
        (clash::plain(inputs, units)?, Runner::begin(inputs, lane_map.map())?);
    let mut places = LaneMap::places(&runner.engine.report()?);
    let (mut viewer, mut walked) = (ViewerTicks::default(), vec![0.0; places.len()]);
    take_turns(|turn| {
        plain.take(turn)?;
        runner.engine.set_viewer(Player::new(0));
        while runner.engine.now() < runner.end_of(turn) {
            viewer.tick(&mut runner.engine)?;
        }
        runner.take(turn)?;
        runner.engine.set_viewer(None);
        let now = LaneMap::places(&runner.engine.report()?);
        ensure!(!now.iter().any(|&at| lane_map.is_blocked(at)), "a unit walked into an obstacle");
        for ((walked, from), to) in walked.iter_mut().zip(&places).zip(&now) {
            *walked += f64::from(from.distance(*to));
        }
        places = now;
        Ok(())
    })?;

    let is_there = |&(number, at): &(usize, &Vec2)| {
        at.distance(lane_map.goal(number / lane_map.company)) <= ARRIVED
    };
    let (marchers, arrivals) = (places.len(), places.iter().enumerate().filter(is_there).count());
    ensure!(arrivals >= marchers * 9 / 10, "only {arrivals} of {marchers} units arrived");
    let fewest_seen = viewer.foes_seen.iter().copied().min().unwrap_or(0);
    let most_seen = viewer.foes_seen.iter().copied().max().unwrap_or(0);
    ensure!(fewest_seen == 0 && most_seen > 0, "the fog did not hide the foe and then show it");

    let frame_rate = runner.rate(viewer.frames.iter().sum());
    let mut cost = clash::compare(runner.cpu_rate() + frame_rate, &mut plain, 2.0)?;
    cost.proof.extend([
        ("of_which_frames", frame_rate),
        ("arrivals", arrivals as f64),
        ("median_walked", median(walked)),
        ("fewest_foes_seen", fewest_seen as f64),
        ("most_foes_seen", most_seen as f64),
    ]);
    cost.proof.extend(clash::kept_apart(places)?);
    let ticks = runner.engine.tick_stats().tick_ms.iter().zip(&viewer.frames);
    let ticks = Vec::from_iter(ticks.map(|(&tick, &frame)| f64::from(tick) + milliseconds(frame)));
    let slowest = Figure {
        name: "slowest tick",
        measured: greatest(ticks.iter().copied()),
        target: 25.0,
        unit: Unit::Milliseconds,
        proof: vec![("ticks", ticks.len() as f64), ("median_ms", median(ticks))],
    };
    Ok(vec![cost, slowest])
}
