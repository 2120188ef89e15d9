//! A damaged file gives a message or a notice, and never a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::files::{self, Random, USUAL, Unit, unit};
use super::made::{pathing, terrain};
use super::{open, open_under};
use crate::support::seeded;

fn whole() -> Vec<(&'static str, Vec<u8>)> {
    let hero = Unit { items: &[(0, "I000")], abilities: &[("Atwo", [1, 1])], ..unit("H000", 0) };
    let random = |random| Unit { random, ..unit("uDNR", 12) };
    let units = [hero, random(Random::Group([4, 1])), random(Random::Table(&[("u000", 100)]))];
    vec![
        ("war3map.w3i", files::info(25, 6052)),
        ("war3map.w3e", terrain(11, "..rR ~.rR b..^")),
        ("war3map.wpm", pathing([12, 8], |_, _| 0x40)),
        ("war3map.doo", files::doodads(USUAL, &[("B000", 100), ("D000", 255)])),
        ("war3mapUnits.doo", files::units(USUAL, &units)),
        ("war3map.w3r", files::regions(&[([0.0, 0.0, 64.0, 64.0], "RAlr")])),
    ]
}

/// The whole map, but for one file that is cut at a place and then has `tail`.
fn spoiled(name: &str, at: usize, tail: &[u8], is_cut: bool) -> Vec<(&'static str, Vec<u8>)> {
    let mut members = whole();
    let (_, bytes) = members.iter_mut().find(|member| member.0 == name).unwrap();
    let end = if is_cut { bytes.len() } else { bytes.len().min(at + tail.len()) };
    bytes.splice(at..end, tail.iter().copied());
    members
}

#[test]
fn a_file_that_the_game_needs_must_be_sound() {
    let huge = &i32::MAX.to_le_bytes()[..];
    for (name, at, tail, is_cut, says) in [
        ("war3map.w3i", 0, &[34][..], false, "0: it is of version 34, and Hotcast reads 8 to 33"),
        ("war3map.w3i", 14, b"", true, "12: the file ends in its name"),
        ("war3map.w3e", 0, b"MZ", false, "0: it does not begin with `W3E!`"),
        (
            "war3map.w3e",
            13,
            huge,
            false,
            "13: the file is too short for its 2147483647 kinds of ground",
        ),
        (
            "war3map.w3e",
            33,
            &[2, 2],
            false,
            "33: its land is 513 by 2 tiles, and each must be from 1 to 512",
        ),
        ("war3map.w3e", 60, b"", true, "49: the file ends in its corners"),
        ("war3map.doo", 12, huge, false, "12: the file is too short for its 2147483647 doodads"),
        (
            "war3map.doo",
            24,
            huge,
            false,
            "24: a doodad stands at [NaN, 200, 7], which is on no map",
        ),
    ] {
        let error = open_under("", &spoiled(name, at, tail, is_cut)).unwrap_err().to_string();
        assert!(error.starts_with(&format!("m.w3x/{name}: at byte {says}")), "{error}");
    }
}

#[test]
fn a_file_that_can_be_done_without_costs_only_itself() {
    assert_eq!(open(&whole()).notices, [""; 0]);
    for (name, instead) in [
        ("war3mapUnits.doo", "only the script places units"),
        ("war3map.w3r", "it is passed over"),
        ("war3map.wpm", "paths follow the terrain alone"),
    ] {
        let scenario = open(&spoiled(name, 20, b"", true));
        let [notice] = &scenario.notices[..] else { panic!("{:?}", scenario.notices) };
        let place = format!("m.w3x/{name}: at byte ");
        assert!(notice.starts_with(&place) && notice.ends_with(instead), "{notice}");
        assert_eq!(scenario.destructables.len(), 1);
    }
}

#[test]
fn an_optimised_info_ends_after_its_forces() {
    let info = files::info(25, 6052);
    let end = info.windows(6).rposition(|text| text == b"Force\0").unwrap() + 6;
    assert_eq!(open(&spoiled("war3map.w3i", end, &[0xff], true)).forces.len(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, ..seeded() })]

    #[test]
    fn any_damage_gives_a_sound_scenario_or_one_line(
        (member, place) in any::<(Index, Index)>(),
        word in select(&[0, 1, -1, 33, 513, 70_000, i32::MAX, i32::MIN, 0x7f80_0000, 0x7f00_0000]),
        is_cut in prop::bool::weighted(0.2),
        has_terrain in prop::bool::weighted(0.8),
    ) {
        let (name, bytes) = member.get(&whole()).clone();
        let mut members = spoiled(name, place.index(bytes.len()), &word.to_le_bytes(), is_cut);
        members.retain(|member| has_terrain || member.0 != "war3map.w3e");
        match open_under("", &members) {
            Err(error) => {
                let message = error.to_string();
                prop_assert!(message.starts_with("m.w3x") && !message.contains('\n'), "{}", message);
            }
            Ok(scenario) => {
                let [low, high] = scenario.bounds;
                prop_assert!(low.cmplt(high).all() && (high - low).max_element() <= 65_536.0);
                for placed in scenario.units.iter().chain(&scenario.destructables) {
                    prop_assert!(placed.positions[0].is_finite() && placed.facing.is_finite());
                }
                prop_assert!(scenario.weather.iter().all(|one| one.bounds[0].cmple(one.bounds[1]).all()));
            }
        }
    }
}
