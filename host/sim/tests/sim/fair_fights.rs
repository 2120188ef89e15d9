//! No side gains from the order of listing, its player's number or its direction.
//!
//! `PROPTEST_CASES` sets the number of seeds, and `--nocapture` shows the scores.

use std::fmt::Write;

use ability_api::Millis;
use glam::Vec2;
use hotcast_model::Scenario;
use hotcast_sim::Sim;

use crate::support::{seeded, warcraft};

/// A footman's numbers.
const SOLDIER: &str =
    "HP = 420, def = 2, cool1 = 1.35, dmgplus1 = 11, dice1 = 1, sides1 = 6, dmgpt1 = 0.5";
/// These die in a few blows, which makes the fight quick and a first strike count for more.
const FENCER: &str = "HP = 80, cool1 = 1, dmgplus1 = 11, dice1 = 1, sides1 = 6, turnRate = 0.6";
const ARCHER: &str = "HP = 80, cool1 = 1, dmgplus1 = 11, dice1 = 1, sides1 = 6, dmgpt1 = 0.3, \
                      rangeN1 = 400, Missilespeed = 900, MissileHoming = true";
const LONGEST_FIGHT: Millis = Millis(180_000);

/// Two sides in ranks of five, each the other's image, that attack-move at each other.
#[derive(Clone, Copy, Debug)]
struct Fight {
    row: &'static str,
    size: usize,
    /// Between the front ranks.
    distance: f32,
    /// The direction in which the side that is listed first advances.
    degrees: f32,
    centre: Vec2,
    /// Those of the first side and the second.
    players: [u8; 2],
    /// Whether the second side is the first's reflection, rather than the first turned half round.
    is_reflected: bool,
    /// Whether the second side is listed from its last unit to its first.
    is_reversed: bool,
    /// Whether a wood stands between them.
    has_wood: bool,
}

const DUEL: Fight = Fight {
    row: SOLDIER,
    size: 1,
    distance: 800.0,
    degrees: 0.0,
    centre: Vec2::ZERO,
    players: [0, 1],
    is_reflected: false,
    is_reversed: false,
    has_wood: false,
};

impl Fight {
    fn map(self) -> String {
        let (mut units, mut orders) = (String::new(), String::new());
        let ahead = Vec2::from_angle(self.degrees.to_radians());
        for (side, player) in self.players.into_iter().enumerate() {
            let flip = match (side, self.is_reflected) {
                (0, _) => Vec2::ONE,
                (_, true) => Vec2::new(-1.0, 1.0),
                (_, false) => Vec2::NEG_ONE,
            };
            let facing = self.degrees + 180.0 * side as f32;
            for listed in 0..self.size {
                let number =
                    if side == 1 && self.is_reversed { self.size - 1 - listed } else { listed };
                let back = self.distance / 2.0 + 70.0 * (number / 5) as f32;
                let across = 70.0 * (number % 5) as f32 - 35.0 * (self.size.min(5) - 1) as f32;
                let [at, goal] = [-back, back]
                    .map(|along| self.centre + ahead.rotate(Vec2::new(along, across) * flip));
                let name = format!("'u{side}_{number}'");
                writeln!(units, "{{ name = {name}, type = 'xsol', player = {player}, at = {at}, facing = {facing} }},").unwrap();
                writeln!(orders, "{{ unit = {name}, order = 'attack', point = {goal} }},").unwrap();
            }
        }
        let wood = if self.has_wood {
            format!("{{ at = {}, count = 4, spacing = 128 }}", self.centre)
        } else {
            String::new()
        };
        format!(
            "unit = [{units}]\norder = [{orders}]\ndestructable = [{wood}]\nunit_type.xsol = {{ {} }}",
            self.row
        )
    }
}

/// How many runs the side that is listed first won, how many the other did, and how many neither.
#[derive(Debug, Default, PartialEq)]
struct Score {
    wins: [u32; 2],
    draws: u32,
}

impl Score {
    /// A side wins if it alone has anyone left, once the last missile has landed.
    fn of(map: &str, players: [u8; 2], seeds: u32) -> Self {
        let (mut sim, scenario) = warcraft(map, &[]);
        let mut score = Self::default();
        for seed in 0..seeds.into() {
            sim.start(&Scenario { seed, ..scenario.clone() }).unwrap();
            match survivors(&mut sim, players) {
                [true, false] => score.wins[0] += 1,
                [false, true] => score.wins[1] += 1,
                _ => score.draws += 1,
            }
        }
        score
    }

    /// Neither side leads by more than four standard deviations, which chance does once in 16,000 scores.
    /// Archers often draw, since both sides' last arrows land, but a fifth of the runs must have a winner.
    fn is_even(&self) -> bool {
        let [first, second] = self.wins;
        4 * (first + second) > self.draws && first.abs_diff(second).pow(2) <= 16 * (first + second)
    }
}

fn survivors(sim: &mut Sim, players: [u8; 2]) -> [bool; 2] {
    loop {
        (0..40).for_each(|_| sim.tick(&[]));
        let report = sim.report(None);
        let left = players
            .map(|player| report.units.iter().any(|(_, unit)| unit.alive && unit.player == player));
        if (left != [true; 2] && report.missiles == 0) || sim.now() >= LONGEST_FIGHT {
            return left;
        }
    }
}

fn score(fight: Fight) -> Score {
    let score = Score::of(&fight.map(), fight.players, seeded(200).cases);
    println!("{score:?} in {fight:?}");
    score
}

#[track_caller]
fn assert_even(fights: impl IntoIterator<Item = Fight>) {
    let scores = fights.into_iter().map(|fight| (score(fight), fight));
    let uneven = Vec::from_iter(scores.filter(|(score, _)| !score.is_even()));
    assert!(uneven.is_empty(), "{uneven:#?}");
}

/// The same fight set up in ways that must not matter.
fn variants(fight: Fight) -> [Fight; 3] {
    let far_off = Vec2::new(1234.5, -2100.0);
    [
        Fight { distance: 455.0, degrees: 180.0, players: [5, 2], is_reversed: true, ..fight },
        Fight { distance: 611.0, degrees: 90.0, players: [1, 0], is_reflected: true, ..fight },
        Fight { distance: 1000.0, degrees: 217.0, centre: far_off, ..fight },
    ]
}

#[test]
fn either_side_wins_two_to_three_fifths_of_equal_fights() {
    for size in [1, 3, 5, 20] {
        let Score { wins, draws } = score(Fight { size, ..DUEL });
        let shares = wins.map(|won| 100 * won / (wins[0] + wins[1] + draws));
        assert!(shares.iter().all(|share| (40..60).contains(share)), "{size} a side: {shares:?}");
    }
}

#[test]
fn melee_is_even_however_it_is_set_up() {
    assert_even(
        [1, 3, 8].into_iter().flat_map(|size| variants(Fight { row: FENCER, size, ..DUEL })),
    );
}

#[test]
fn archery_is_even_however_it_is_set_up() {
    assert_even([3, 8].into_iter().flat_map(|size| variants(Fight { row: ARCHER, size, ..DUEL })));
}

#[test]
fn a_fight_round_a_wood_is_even() {
    assert_even(variants(Fight { row: FENCER, size: 5, has_wood: true, ..DUEL }));
}

#[test]
fn equal_ranks_with_no_dice_kill_each_other_from_any_distance() {
    let rows = [
        "HP = 30, cool1 = 1, dmgplus1 = 10",
        "HP = 30, cool1 = 1.33, dmgplus1 = 10, dmgpt1 = 0.41, turnRate = 0.2",
        "HP = 30, cool1 = 1, dmgplus1 = 10, rangeN1 = 400, Missilespeed = 900",
    ];
    for row in rows {
        for fight in [1, 3].into_iter().flat_map(|size| variants(Fight { row, size, ..DUEL })) {
            // These cover a stride of each side.
            for distance in [0.0, 7.0, 16.0, 23.0].map(|further| fight.distance + further) {
                let fight = Fight { distance, ..fight };
                let (mut sim, scenario) = warcraft(&fight.map(), &[]);
                sim.start(&scenario).unwrap();
                assert_eq!(survivors(&mut sim, fight.players), [false; 2], "{fight:?}");
            }
        }
    }
}

/// Two casters with 100 life, of whom whoever acts first kills the other. `order` is given to each.
#[track_caller]
fn assert_even_casters(
    ability: &str,
    cast_point: f32,
    distance: f32,
    order: impl Fn(&str) -> String,
) {
    let map = format!(
        "unit = [
            {{ name = 'a', type = 'mage' }},
            {{ name = 'b', type = 'mage', player = 1, at = [{distance}, 0], facing = 180 }},
        ]
        order = [{{ unit = 'a', {} }}, {{ unit = 'b', {} }}]
        ability.A000 = {{ {ability} }}
        unit_type.mage = {{ base = 'dummy', HP = 100, castpt = {cast_point}, abilList = 'A000' }}",
        order("b"),
        order("a"),
    );
    let score = Score::of(&map, [0, 1], seeded(200).cases);
    println!("{score:?} with {ability}");
    assert!(score.is_even(), "{score:?}");
}

const LIGHTNING: &str = "base = 'AOcl', DataA = 500, Rng = 500";

#[test]
fn casts_that_complete_together_favour_nobody() {
    assert_even_casters(LIGHTNING, 0.3, 400.0, |foe| format!("order = 'A000', target = '{foe}'"));
}

#[test]
fn casters_that_come_into_range_together_favour_nobody() {
    assert_even_casters(LIGHTNING, 0.0, 800.0, |foe| format!("order = 'A000', target = '{foe}'"));
}

#[test]
fn statuses_that_tick_together_favour_nobody() {
    assert_even_casters("base = 'AOww', DataA = 500", 0.0, 100.0, |_| "order = 'A000'".into());
}
