//! Ways across a terrain grid: against the shortest ones, and against themselves with another history.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use hotcast_frame::{Corner, Land};
use hotcast_model::{Surface, TerrainGrid};
use proptest::collection::vec;
use proptest::prelude::*;
use rustc_hash::FxHashMap;

use super::Ground;
use super::tests::{config, ground_of, radius};
use crate::world::{Body, Leg, Phase, Stats, UnitIx, UnitState, World};

/// Wide enough that most goals are over a walker's horizon.
const TILES: i32 = 40;
const CELLS: i32 = TILES * TerrainGrid::CELLS_PER_TILE;
const SIDE: f32 = TILES as f32 * Land::TILE;

/// The first and last cells of a long, thin obstacle.
fn wall() -> impl Strategy<Value = [IVec2; 2]> {
    ([0..CELLS, 0..CELLS], 0..CELLS / 2, 0..4, any::<bool>()).prop_map(|(at, long, thick, turn)| {
        let size = if turn { IVec2::new(thick, long) } else { IVec2::new(long, thick) };
        [at.into(), IVec2::from(at) + size]
    })
}

fn point() -> impl Strategy<Value = Vec2> {
    [0.0..SIDE, 0.0..SIDE].prop_map(Vec2::from)
}

fn plant(world: &mut World, at: Vec2, footprint: Vec2) -> UnitIx {
    let body = Body { at, phase: Phase::Alive, ..Body::default() };
    let ix = world.units.insert(body, UnitState::default());
    world.units.stats[ix] = Stats { footprint, ..Stats::default() };
    ix
}

fn with_terrain_grid(walls: &[[IVec2; 2]], trees: &[Vec2]) -> World {
    let mut cells = vec![0; (CELLS * CELLS) as usize];
    for &[low, high] in walls {
        for y in low.y..=high.y.min(CELLS - 1) {
            let [first, last] = [low.x, high.x.min(CELLS - 1)].map(|x| (y * CELLS + x) as usize);
            cells[first..=last].fill(Surface::NO_WALKING.bits());
        }
    }
    let corners = vec![Corner::default(); (TILES + 1).pow(2) as usize];
    let land = Land { columns: TILES as u32 + 1, corners, ..Land::default() };
    let terrain_grid = Some(Arc::new(TerrainGrid::new(&land, &cells).unwrap()));
    let mut world =
        World { bounds: [Vec2::ZERO, Vec2::splat(SIDE)], terrain_grid, ..World::default() };
    for &tree in trees {
        plant(&mut world, tree, Vec2::splat(64.0));
    }
    world
}

fn centre(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * TerrainGrid::CELL
}

/// The length of the shortest way to each cell that can be reached, from centre to centre and cutting no corner.
fn shortest_ways(ground: &Ground, start: IVec2, radius: f32) -> FxHashMap<IVec2, f32> {
    let is_open = |cell: IVec2| {
        cell.min_element() >= 0 && cell.max_element() < CELLS && ground.fits(centre(cell), radius)
    };
    let (mut lengths, mut pending) = (FxHashMap::default(), VecDeque::from([start]));
    lengths.insert(start, 0.0);
    while let Some(cell) = pending.pop_front() {
        for step in (0..9).map(|way| IVec2::new(way % 3, way / 3) - 1) {
            let (next, length) =
                (cell + step, lengths[&cell] + step.as_vec2().length() * TerrainGrid::CELL);
            if lengths.get(&next).is_none_or(|&known| length < known - 0.5)
                && [next, next.with_x(cell.x), next.with_y(cell.y)].into_iter().all(is_open)
            {
                lengths.insert(next, length);
                pending.push_back(next);
            }
        }
    }
    lengths
}

/// Where following the plans ends, and how far that is to go.
fn journey(world: &World, mut at: Vec2, to: Vec2, radius: f32) -> (Vec2, f32) {
    let (mut ground, mut length) = (ground_of(world), 0.0);
    for _ in 0..500 {
        let leg =
            if ground.is_clear(at, to, radius) { Leg::Direct } else { ground.plan(at, to, radius) };
        let next = if let Leg::Via(next) | Leg::End(next) = leg { next } else { to };
        assert!(ground.is_clear(at, next, radius.min(15.0)), "from {at} to {next}");
        (length, at) = (length + at.distance(next), next);
        if !matches!(leg, Leg::Via(_)) {
            return (at, length);
        }
    }
    panic!("it goes round in circles by {at}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..config() })]

    #[test]
    fn a_way_gets_as_near_as_the_shortest_and_is_little_longer(
        walls in vec(wall(), 1..24),
        trees in vec(point(), 0..150),
        (from, to, radius) in (point(), point(), radius()),
    ) {
        let (world, cell_of) = (with_terrain_grid(&walls, &trees), |at: Vec2| (at / TerrainGrid::CELL).as_ivec2());
        let ground = ground_of(&world);
        let start = cell_of(ground.nearest_footing(centre(cell_of(from)), radius));
        let ways = shortest_ways(&ground, start, radius);
        let nearest = ways.keys().map(|&cell| centre(cell).distance(to)).fold(f32::MAX, f32::min);
        let (end, length) = journey(&world, centre(start), to, radius);
        prop_assert!(end.distance(to) < nearest + 2.0 * TerrainGrid::CELL);
        if let Some(&shortest) = ways.get(&cell_of(end)) {
            prop_assert!(length <= 1.2 * shortest + 64.0, "{length} against {shortest}");
        }
    }

    #[test]
    fn a_plan_does_not_depend_on_earlier_ones_or_on_what_has_stood_there(
        walls in vec(wall(), 1..16),
        trees in vec(point(), 100),
        goals in vec(point(), 2),
        turns in vec((point(), radius(), point()), 6),
    ) {
        let mut world = with_terrain_grid(&walls, &trees);
        let mut used = Ground::default();
        for (turn, (from, radius, planted)) in turns.into_iter().enumerate() {
            if turn % 3 == 2 {
                for felled in world.units.indices().skip(turn).step_by(7) {
                    world.units.bodies[felled].phase = Phase::Dead;
                }
                plant(&mut world, planted, Vec2::new(400.0, 48.0));
            }
            used.rebuild(&world, hotcast_model::Medium::Land);
            let mut new = ground_of(&world);
            for &to in goals.iter().chain(&trees[turn..turn + 4]) {
                prop_assert_eq!(used.plan(from, to, radius), new.plan(from, to, radius));
            }
            for &at in trees.iter().chain([&planted]) {
                prop_assert_eq!(used.nearest_footing(at, radius), new.nearest_footing(at, radius));
            }
        }
    }
}
