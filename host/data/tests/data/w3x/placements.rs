//! Players, and what the editor has placed.

use std::collections::BTreeSet;

use ability_api::Player;
use glam::{Vec2, Vec3};
use hotcast_model::{Force, Placement, Scenario, UnitType};

use super::files::{self, LAYOUTS, Random, USUAL, Unit, unit};
use super::made::terrain;
use super::{TYPES, open, open_under};
use crate::support::id;

const FIELD: &str = "......... ......... .........";
const OLD_EDITOR: i32 = 6059;
const NEW_EDITOR: i32 = 6060;

fn with_info(editor: i32, name: &str, bytes: Vec<u8>) -> [(&str, Vec<u8>); 3] {
    [("war3map.w3i", files::info(25, editor)), ("war3map.w3e", terrain(11, FIELD)), (name, bytes)]
}

fn placed(id: &str, player: u8, x: f32) -> Placement {
    Placement {
        unit_type: id.parse().unwrap(),
        player: Player::new(player).unwrap(),
        positions: vec![Vec2::new(x, 200.0)],
        facing: 1.5,
        is_editors: true,
        ..Placement::default()
    }
}

fn types(scenario: &Scenario) -> Vec<String> {
    scenario.units.iter().map(|unit| unit.unit_type.to_string()).collect()
}

#[test]
fn every_version_of_the_info_gives_its_alliances_start_and_weather() {
    for version in [8, 10, 11, 15, 18, 23, 24, 25, 26, 27, 28, 31, 32, 33] {
        let info = files::info(version, OLD_EDITOR);
        let scenario = open(&[("war3map.w3i", info), ("war3map.w3e", terrain(11, FIELD))]);
        let force = |numbers: [u8; 2], is_allied, shares_vision| Force {
            players: numbers.map(|n| Player::new(n).unwrap()).into(),
            is_allied,
            shares_vision,
        };
        assert_eq!(
            scenario.forces,
            [force([0, 2], true, false), force([1, 3], false, true)],
            "{version}"
        );
        assert_eq!(scenario.land.unwrap().start, Some(Vec2::new(100.0, 50.0)), "{version}");
        let weather = Vec::from_iter(scenario.weather.iter().map(|one| (&*one.art, one.bounds)));
        assert_eq!(weather, Vec::from_iter((version >= 25).then_some(("RAhr", scenario.bounds))));
    }
}

#[test]
fn units_and_items_are_read_in_every_layout() {
    let hero = Unit {
        life_and_mana: [40, 75],
        level: 4,
        items: &[(3, "I000"), (1, "I001")],
        abilities: &[("Aone", [0, 0]), ("Atwo", [0, 2])],
        ..unit("H000", 1)
    };
    let caster = Unit { abilities: &[("Aone", [1, 0])], ..unit("u000", 2) };
    let units =
        [unit("sloc", 0), hero, caster, unit("ngol", 15), Unit { level: 0, ..unit("I001", 15) }];
    for layout in LAYOUTS {
        let scenario =
            open(&with_info(OLD_EDITOR, "war3mapUnits.doo", files::units(layout, &units)));
        let hero = Placement {
            life_share: Some(0.4),
            mana: Some(75.0),
            level: Some(4),
            items: vec![id("I001"), id("I000")],
            abilities: vec![(id("Atwo"), 2)],
            ..placed("H000", 1, 200.0)
        };
        let caster = Placement { autocast: vec![id("Aone")], ..placed("u000", 2, 300.0) };
        let mine = Placement { stock: Some(4000), ..placed("ngol", 27, 400.0) };
        assert_eq!(scenario.units, [hero, caster, mine], "{layout:?}");
        let items = scenario.items.iter().map(|item| (item.item_type, item.at.x, item.is_editors));
        assert_eq!(Vec::from_iter(items), [(id("I001"), 500.0, true)]);
        assert_eq!(scenario.notices, [""; 0]);
    }
}

#[test]
fn the_neutral_players_follow_twelve_others_or_twenty_four() {
    let units = [11, 12, 15, 24, 99].map(|owner| unit("u000", owner));
    for (editor, expected) in
        [(OLD_EDITOR, [11, 24, 27, 24, 27]), (NEW_EDITOR, [11, 12, 15, 24, 27])]
    {
        let scenario = open(&with_info(editor, "war3mapUnits.doo", files::units(USUAL, &units)));
        assert_eq!(
            Vec::from_iter(scenario.units.iter().map(|unit| unit.player.number())),
            expected
        );
    }
}

#[test]
fn what_is_no_destructable_is_a_doodad_in_every_layout() {
    for layout in LAYOUTS {
        let doodads = files::doodads(layout, &[("B000", 100), ("D000", 255), ("B000", 25)]);
        let scenario = open(&with_info(OLD_EDITOR, "war3map.doo", doodads));
        let whole = |x| Placement { scale: Some(1.25), variation: 3, ..placed("B000", 27, x) };
        let hurt = Placement { life_share: Some(0.25), ..whole(300.0) };
        assert_eq!(scenario.destructables, [whole(100.0), hurt], "{layout:?}");
        let [doodad] = &scenario.land.as_ref().unwrap().doodads[..] else { panic!("{layout:?}") };
        assert_eq!((&*doodad.kind, doodad.variation), ("D000", 3));
        assert_eq!(
            [doodad.at, doodad.scale],
            [Vec3::new(200.0, 200.0, 7.0), Vec3::new(1.25, 1.25, 2.0)]
        );
        assert!((doodad.facing.to_angle() - 1.5).abs() < 1e-5);
    }
}

#[test]
fn random_units_are_drawn_by_the_seed_and_a_group_is_drawn_once() {
    let random = |random| Unit { random, ..unit("uDNR", 12) };
    let units = [
        random(Random::Group([4, 0])),
        random(Random::Group([4, 1])),
        random(Random::Table(&[("H000", 30), ("ngol", 0)])),
        random(Random::Table(&[("YYU3", 100)])),
        random(Random::OfLevel(2)),
    ];
    let members = with_info(OLD_EDITOR, "war3mapUnits.doo", files::units(USUAL, &units));
    let under = |seed| open_under(&format!("seed = {seed}\n{TYPES}"), &members).unwrap();
    let outcomes = BTreeSet::from_iter((0..24).map(|seed| types(&under(seed)).join(" ")));
    let all = ["u000 u001", "u000 u001 H000", "u001 u000", "u001 u000 H000"];
    assert_eq!(Vec::from_iter(outcomes), all);
    assert_eq!(under(5), under(5));
    assert!(matches!(&under(0).notices[..], [notice] if notice.contains("it has 2")));
}

#[test]
fn a_type_that_nothing_has_is_a_dummy_with_a_notice() {
    let units = [Unit { random: Random::Group([4, 0]), ..unit("uDNR", 0) }];
    let members = with_info(OLD_EDITOR, "war3mapUnits.doo", files::units(USUAL, &units));
    let scenario = open_under("", &members).unwrap();
    assert_eq!(scenario.units[0].unit_type, UnitType::DUMMY);
    assert!(scenario.notices.concat().contains("the data lacks u00"), "{:?}", scenario.notices);
}

#[test]
fn a_regions_weather_is_kept_on_the_map() {
    let regions = [([0.0, 0.0, 64.0, 64.0], "\0\0\0\0"), ([900.0, 100.0, 500.0, -70.0], "SNbs")];
    let members = [("war3map.w3e", terrain(11, FIELD)), ("war3map.w3r", files::regions(&regions))];
    let [snow] = &open(&members).weather[..] else { panic!() };
    assert_eq!(
        (&*snow.art, snow.bounds),
        ("SNbs", [Vec2::new(500.0, 0.0), Vec2::new(900.0, 100.0)])
    );
}
