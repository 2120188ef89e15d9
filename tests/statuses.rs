//! Many statuses on one unit, and abilities whose rows lack a cell.

use crate::support::packs::SWARM;
use crate::support::{TestDir, assert_says, text};

/// Sting n of 60 adds n to the armour and lasts 2.1 + (n - 1) / 20 s. Tenths are not exact, so the second victim's
/// armour would show in the hash if its sum depended on history.
const SWARMING: &str = r#"
duration = 5.2
unit = [
    { name = "keeper", abilities = { A000 = 1, A001 = 1 } },
    { name = "victim", player = 1, at = [300, 0] },
    { name = "second", player = 1, at = [0, 300], max_life = 100000 },
    { name = "brawler", at = [0, 380], attack = { damage = 900, cooldown = 0.1 } },
    { name = "weakling", player = 1, at = [-300, 0], life = 30 },
]
order = [
    { unit = "keeper", order = "A000", target = "victim" },
    { unit = "keeper", order = "A000", target = "weakling" },
    { unit = "keeper", order = "A001", target = "second" },
    { unit = "brawler", order = "attack", target = "second" },
]
expect = [
    { time = 0.9, unit = "victim", armor = 1830, speed = 300, statuses = ["Bstg"] },
    { time = 1.1, unit = "victim", life = 940, speed = 150, statuses = ["Bstg", "Bswl"] },
    { time = 1.1, unit = "weakling", alive = false, armor = 0, statuses = [] },
    { time = 1.9, unit = "victim", speed = 300, statuses = ["Bstg"] },
    # Stings 11 to 60 are left, then 41 to 60, then 51 to 60.
    { time = 2.6, unit = "victim", armor = 1775 },
    { time = 4.1, unit = "victim", armor = 1010 },
    { time = 4.6, unit = "victim", armor = 555 },
    # 60, 60, 42, 22 and 2 of them tick.
    { unit = "victim", life = 814, armor = 0, statuses = ["Bswl"] },
]
ability.A000 = { base = "Xswa", Dur = 2.1, DataA = 60, DataB = 1, DataC = 0.05 }
ability.A001 = { base = "A000", DataB = 0.1 }
"#;

#[test]
fn many_statuses_on_one_unit_add_up_tick_and_end_as_a_few_do() {
    let dir = TestDir::with_map(SWARMING);
    dir.save("swarm.so", SWARM.library("swarm", &[]));
    let tested = dir.run("test map.toml --pack swarm.so --continuity 12");
    assert_says(&tested.exits(0).stdout, &["1 passed, 0 failed"]);
}

/// The warnings of a map in which a unit has an ability with this row and, if it can, casts it.
fn warnings(row: &str, aim: Option<&str>) -> Vec<String> {
    let order = aim.map(|aim| format!("{{ unit = 'caster', order = 'A000', {aim} }}"));
    let dir = TestDir::with_map(&format!(
        "duration = 1.5
         unit = [
             {{ name = 'caster', abilities = {{ A000 = 1 }} }},
             {{ name = 'friend', at = [0, 100], life = 500 }},
             {{ name = 'foe', player = 1, at = [100, 0] }},
         ]
         order = [{}]
         ability.A000 = {{ Rng = 600, {row} }}",
        order.unwrap_or_default()
    ));
    dir.run("run map.toml --trace trace.jsonl").exits(0);
    dir.trace().assert_none("refused");
    dir.trace().all("warning").iter().map(|warning| text(&warning["message"]).to_owned()).collect()
}

#[test]
fn an_ability_that_does_nothing_for_want_of_a_cell_says_which() {
    let (foe, friend, nobody) =
        (Some("target = 'foe'"), Some("target = 'friend'"), Some("time = 0"));
    let cases = [
        ("code = 'AHtb', DataA = 10", foe, "Dur"),
        ("code = 'AHtb', Dur = 1", foe, "damage"),
        ("code = 'AHhb'", friend, "healing"),
        ("code = 'Ablo', Dur = 9, DataB = 0, DataC = 0", friend, "attack_speed"),
        ("code = 'AIha', DataA = 10", nobody, "Area"),
        ("code = 'AOsf', DataB = 1", nobody, "UnitID"),
        ("code = 'AOsf', UnitID = 'osw1'", nobody, "count"),
        ("code = 'ANmo', Area = 200, DataA = 10, DataB = 1", Some("point = [100, 0]"), "Dur"),
        ("code = 'AHad', DataA = 2", None, "Area"),
    ];
    for (row, aim, column) in cases {
        let [warning] = &warnings(row, aim)[..] else { panic!("{row}: {:?}", warnings(row, aim)) };
        assert_says(warning, &["A000", &format!("no `{column}`")]);
    }
}

#[test]
fn a_cell_that_is_given_as_zero_or_is_not_needed_is_not_warned_of() {
    assert_eq!(warnings("code = 'AHtb', Dur = 1, DataA = 0", Some("target = 'foe'")), [""; 0]);
    assert_eq!(warnings("code = 'Ablo', Dur = 9, DataB = 0.2", Some("target = 'friend'")), [""; 0]);
}
