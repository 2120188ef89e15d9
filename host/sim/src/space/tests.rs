//! The indexes against brute force, and against themselves with another history.

use std::cell::Cell;
use std::collections::BTreeSet;

use ability_api::Player;
use glam::Vec2;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Ground, Search, Space, VisitedMask};
use crate::world::{Body, Leg, Lot, Phase, Stats, UnitIx, UnitState, World};

const EXTENT: f32 = 1000.0;

pub(crate) fn config() -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases: 64, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

fn point() -> impl Strategy<Value = Vec2> {
    [-EXTENT..EXTENT, -EXTENT..EXTENT].prop_map(Vec2::from)
}

pub(crate) fn radius() -> impl Strategy<Value = f32> {
    prop::sample::select(&[8.0_f32, 16.0, 31.0, 48.0])
}

#[derive(Clone, Debug)]
struct Thing {
    at: Vec2,
    owner: u8,
    phase: Phase,
    radius: f32,
    footprint: Vec2,
}

fn walker() -> impl Strategy<Value = Thing> {
    let phase = prop_oneof![4 => Just(Phase::Alive), 1 => Just(Phase::Dead)];
    (point(), 0..3_u8, phase, radius()).prop_map(|(at, owner, phase, radius)| Thing {
        at,
        owner,
        phase,
        radius,
        footprint: Vec2::ZERO,
    })
}

fn obstacle() -> impl Strategy<Value = Thing> {
    (point(), 0..3_u8, [16.0..160.0_f32, 16.0..160.0]).prop_map(|(at, owner, half)| Thing {
        at,
        owner,
        phase: Phase::Alive,
        radius: 0.0,
        footprint: half.into(),
    })
}

fn world_of(things: &[Thing]) -> World {
    let mut world =
        World { bounds: [Vec2::splat(-EXTENT), Vec2::splat(EXTENT)], ..World::default() };
    for &Thing { at, owner, phase, radius, footprint } in things {
        let body = Body { at, phase, owner: Player::new(owner).unwrap(), ..Body::default() };
        let ix = world.units.insert(body, UnitState::default());
        world.units.stats[ix] = Stats { radius, footprint, ..Stats::default() };
    }
    world
}

/// A world and its indexes, in which some have walked or jumped since those were built.
fn after_walks(things: &[Thing], walks: &[Vec2]) -> (World, Space) {
    let (mut world, mut space) = (world_of(things), Space::default());
    space.grids(&world);
    for (ix, &walk) in world.units.indices().zip(walks) {
        if ix.0 % 3 == 0 {
            world.units.bodies[ix].at = walk;
            space.displaced(&world, ix);
            space.grids(&world);
        } else if !world.units.stats[ix].is_fixed() {
            world.units.bodies[ix].at += walk / 10.0;
            space.walked(ix, world.units.bodies[ix].at);
        }
    }
    (world, space)
}

fn things() -> impl Strategy<Value = Vec<Thing>> {
    let piled = walker().prop_map(|thing| Thing { at: Vec2::ZERO, radius: 16.0, ..thing });
    vec(prop_oneof![3 => walker(), 2 => piled, 1 => obstacle()], 0..200)
}

pub(crate) fn ground_of(world: &World) -> Ground {
    let mut ground = Ground::default();
    ground.rebuild(world, hotcast_model::Medium::Land);
    ground
}

/// Two players' units in turn, all on one point.
fn pile(count: usize) -> World {
    let thing = |index| Thing {
        at: Vec2::ZERO,
        owner: (index % 2) as u8,
        phase: Phase::Alive,
        radius: 16.0,
        footprint: Vec2::ZERO,
    };
    world_of(&Vec::from_iter((0..count).map(thing)))
}

#[test]
fn a_search_of_a_pile_measures_one_enemy_and_may_find_any() {
    let (world, space, measured) = (pile(1000), Space::default(), Cell::new(0));
    let search = Search { centre: Vec2::ZERO, range: 500.0, margin: 16.0, players: 0b10 };
    let measure = |_| {
        measured.set(measured.get() + 1);
        0.0
    };
    let find = |seed| space.mobile(&world).nearest(search, measure, |_| true, || Lot::new(seed));
    let found = BTreeSet::from_iter((0..100).map(|seed| find(seed).unwrap()));
    assert_eq!(measured.get(), 100);
    // A hundred draws from 500 are expected to give 91 different ones.
    assert!(found.len() > 75 && found.iter().all(|ix| ix.0 % 2 == 1), "{found:?}");
}

#[test]
fn a_walker_is_shown_two_of_each_stack_and_all_who_have_left() {
    let (world, mut space) = (pile(1000), Space::default());
    space.mobile(&world);
    let leavers = [(UnitIx(500), Vec2::X), (UnitIx(7), Vec2::Y), (UnitIx(500), Vec2::NEG_X)];
    leavers.into_iter().for_each(|(ix, to)| space.walked(ix, to));
    let mut shown = Vec::new();
    space.mobile(&world).obstacles_around(Vec2::ZERO, 50.0, |run| {
        shown.extend(run.iter().map(|entry| (entry.ix, entry.at)));
    });
    assert_eq!(shown.iter().filter(|(_, at)| *at == Vec2::ZERO).count(), 4);
    assert!(
        shown.len() == 6 && leavers[1..].iter().all(|leaver| shown.contains(leaver)),
        "{shown:?}"
    );
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn an_area_holds_exactly_the_centres_inside_it(
        things in things(),
        walks in vec(point(), 0..40),
        areas in vec((point(), 0.0..EXTENT), 20),
    ) {
        let (world, space) = after_walks(&things, &walks);
        for (centre, radius) in areas {
            let mut found = Vec::new();
            space.each_within(&world, centre, radius, |ix, _| found.push(ix));
            found.sort();
            let is_inside = |&ix: &UnitIx| world.units.bodies[ix].at.distance_squared(centre) <= radius * radius;
            prop_assert_eq!(found, world.units.indices().filter(is_inside).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_visited_mask_offers_each_unit_to_the_first_circle_that_holds_it(
        things in things(),
        walks in vec(point(), 0..40),
        areas in vec((point(), 0.0..EXTENT / 2.0), 20),
    ) {
        let (world, space) = after_walks(&things, &walks);
        let (mut mask, mut left) = (VisitedMask::new(space.grids(&world)), Vec::from_iter(world.units.indices()));
        for (centre, radius) in areas {
            let mut found = Vec::new();
            mask.visit_new(space.grids(&world), centre, radius, |ix, _| { found.push(ix); true });
            found.sort();
            let is_inside = |ix: &mut UnitIx| world.units.bodies[*ix].at.distance_squared(centre) <= radius * radius;
            prop_assert_eq!(found, Vec::from_iter(left.extract_if(.., is_inside)));
        }
    }

    #[test]
    fn the_nearest_is_the_nearest_of_all(
        things in things(),
        walks in vec(point(), 0..40),
        searches in vec((point(), 0.0..EXTENT, 0..8_u32), 20),
    ) {
        let (mut world, space) = after_walks(&things, &walks);
        // As during movement, only the grid has the steps yet.
        for (ix, thing) in world.units.indices().zip(&things).filter(|(ix, _)| ix.0 % 3 != 0) {
            world.units.bodies[ix].at = thing.at;
        }
        let units = &world.units;
        for (centre, range, players) in searches {
            let gap = |ix| units.gap_to_point(ix, centre);
            let search = Search { centre, range, margin: 0.0, players };
            for (grid, is_fixed) in [(space.mobile(&world), false), (space.fixed(&world), true)] {
                let candidates = units.indices().filter(|&ix| {
                    let is_wanted = players >> units.bodies[ix].owner.number() & 1 == 1;
                    is_wanted && units.is_alive(ix) && units.stats[ix].is_fixed() == is_fixed && gap(ix) <= range
                });
                let expected = candidates.min_by(|&a, &b| gap(a).total_cmp(&gap(b)));
                prop_assert_eq!(grid.nearest(search, gap, |_| true, Lot::default).map(gap), expected.map(gap));
                let is_in_range = |ix| gap(ix) <= range;
                let any = grid.any(centre, range + grid.widest, players, is_in_range);
                prop_assert_eq!(any.map(is_in_range), expected.map(|_| true));
            }
        }
    }

    /// Many ask for each of a few goals, so that each finds a field part built by the others.
    #[test]
    fn a_plan_does_not_depend_on_earlier_ones(
        obstacles in vec(obstacle(), 1..40),
        goals in vec(point(), 3),
        walkers in vec((point(), radius()), 12),
    ) {
        let world = world_of(&obstacles);
        let mut used = ground_of(&world);
        for ((from, radius), &to) in walkers.into_iter().zip(goals.iter().cycle()) {
            prop_assert_eq!(used.plan(from, to, radius), ground_of(&world).plan(from, to, radius));
        }
    }

    #[test]
    fn plans_lead_to_an_end_by_places_where_the_walker_fits(
        obstacles in vec(obstacle(), 1..40),
        (mut at, to, radius) in (point(), point(), radius()),
    ) {
        let world = world_of(&obstacles);
        let mut ground = ground_of(&world);
        let mut legs = 0;
        while !ground.is_clear(at, to, radius) && let Leg::Via(next) = ground.plan(at, to, radius) {
            prop_assert!(ground.fits(next, radius) && world.clamp(next) == next, "{next}");
            (at, legs) = (next, legs + 1);
            prop_assert!(legs < 200, "it goes round in circles by {at}");
        }
    }
}
