//! The game's own tables, which cannot be shipped. `HOTCAST_GAME_DATA` names a folder that holds
//! `diablo/lod-1.13`, `diablo/d2r-1.6` and `diablo/mod-d2r-reimagined`. The expected numbers are those
//! that players' references publish.

use hotcast_data::{GameData, compile};
use hotcast_model::diablo::{Damage, Diablo, Evaluator, Novice, Slot};

use super::missile;
use crate::support::game_data;

const CLASSIC: &str = "lod-1.13";

fn load(set: &str) -> (Diablo, Vec<String>) {
    let data = GameData::read(&game_data("diablo").join(set));
    let data = data.unwrap_or_else(|error| panic!("{error}"));
    let compiled = compile(&[], &[&data], None).unwrap();
    let findings = compiled.warnings.iter().cloned().chain(compiled.diablo_lints());
    let findings = findings.map(|finding| finding.to_string()).collect();
    (compiled.tables.diablo, findings)
}

fn damage(tables: &Diablo, name: &str, levels: [i32; 3]) -> [Damage; 3] {
    let id = tables.missile_named(name).unwrap();
    levels.map(|level| Evaluator::new(tables, &mut Novice).damage(id, None, level))
}

fn points(damage: Damage) -> (f64, f64) {
    (damage.elemental.min.points(), damage.elemental.max.points())
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn each_set_loads_with_only_its_own_slips() {
    let (classic, warnings) = load(CLASSIC);
    assert_eq!((classic.missiles.len(), warnings), (684, vec![]));

    let (resurrected, warnings) = load("d2r-1.6");
    assert_eq!((resurrected.missiles.len(), warnings.len()), (686, 2), "{warnings:?}");
    for (warning, says) in warnings.iter().zip(["CltParam5", "RecklessAttacksAOE"]) {
        assert!(warning.contains(says), "{warning}");
    }

    let (modded, warnings) = load("mod-d2r-reimagined");
    assert_eq!(modded.missiles.len(), 912);
    assert!(warnings.iter().all(|warning| !warning.contains("bad calc")), "{warnings:?}");

    for tables in [classic, resurrected, modded] {
        let fire = tables.missile_named("firesmall").unwrap();
        assert_eq!(Evaluator::new(&tables, &mut Novice).life(fire, 2), 90 + 2 * 25);
    }
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn damage_and_length_are_as_published() {
    let (tables, _) = load(CLASSIC);
    let bolt = damage(&tables, "firebolt", [2, 23, 29]);
    assert_eq!(bolt.map(points), [(4.5, 7.5), (62.5, 80.5), (134.5, 158.5)]);

    let orb = damage(&tables, "frozenorbbolt", [1, 10, 20]);
    assert_eq!(orb.map(points), [(40.0, 45.0), (134.0, 143.5), (262.0, 276.5)]);
    assert_eq!(orb.map(|damage| damage.length), [200, 425, 675]);

    let poison = damage(&tables, "poisonjav", [1, 10, 17]);
    let total = |d: Damage| (d.elemental.min.over(d.length), d.elemental.max.over(d.length));
    assert_eq!(poison.map(total), [(25, 37), (528, 589), (1750, 1953)]);
    assert_eq!((poison[0].length, poison[1].length), (8 * 25, 26 * 25));

    let fire = damage(&tables, "meteorfire", [1, 10, 20]);
    let rates = fire.map(|damage| (damage.elemental.min.0, damage.elemental.max.0));
    assert_eq!(rates, [(120, 200), (424, 504), (856, 936)]);
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn calcs_are_as_published() {
    let (tables, _) = load(CLASSIC);
    let converted = &missile(&tables, "firearrow").behaviour(Slot::SrvDmg).calc;
    let percents =
        [1, 10, 20].map(|level| Evaluator::new(&tables, &mut Novice).calc(converted, level));
    assert_eq!(percents, [3, 21, 41]);

    let strike = &tables[tables.skill_named("Critical Strike").unwrap()].passives[0].amount;
    let chances = (1..=12).map(|level| Evaluator::new(&tables, &mut Novice).calc(strike, level));
    assert_eq!(Vec::from_iter(chances), [16, 25, 32, 38, 42, 46, 49, 51, 54, 56, 58, 59]);
}
