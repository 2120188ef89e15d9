//! What is said of abilities that no pack implements.

use serde_json::json;

use crate::support::{TestDir, assert_says};

/// A unit with seven such abilities, and one that is only a command of the host's.
fn idle_map() -> TestDir {
    let rows =
        String::from_iter((0..7).map(|number| format!("ability.A00{number}.code = 'Xnil'\n")));
    let given = String::from_iter((0..7).map(|number| format!("A00{number} = 1, ")));
    TestDir::with_map(&format!(
        "duration = 1\nunit = [{{ abilities = {{ {given}A009 = 1 }} }}]\n{rows}ability.A009.code = 'Aatk'"
    ))
}

#[test]
fn a_run_sums_them_up_in_one_line() {
    let run = idle_map().run("run map.toml");
    assert_eq!(run.exits(0).stderr.lines().count(), 1, "{}", run.stderr);
    assert_says(&run.stderr, &["A000, A001, A002, A003, A004 and 2 more", "hotcast check"]);
}

#[test]
fn check_lists_each_of_them_but_no_marker() {
    let findings = idle_map().run("check map.toml --json").json()["findings"].clone();
    let expected = (0..7)
        .map(|number| format!("map.toml: no pack implements A00{number}, whose code is Xnil"));
    assert_eq!(findings, json!(Vec::from_iter(expected)));
}

#[test]
fn check_lists_an_ability_that_has_no_row() {
    let dir = TestDir::with_map(
        "unit = [{ type = 'h000' }]\nunit_type.h000 = { base = 'dummy', abilList = 'Anil' }",
    );
    assert_eq!(
        dir.run("check map.toml --json").exits(1).json()["findings"],
        json!(["map.toml: no row defines the ability Anil"])
    );
}

#[test]
fn a_marker_is_not_counted_as_implemented() {
    let dir = idle_map();
    let audit = dir.run("audit A009 --map map.toml --json").report();
    assert_eq!([&audit["pack"], &audit["inert"]], [&json!(null), &json!(true)]);
    assert_says(
        &dir.run("audit --map map.toml").exits(0).stdout,
        &["(needs none)", "only icons, markers or commands"],
    );
}

#[test]
fn check_follows_a_script_to_its_units_items_abilities_and_events() {
    let rows = (0..8).map(|number| format!("ability.A00{number}.code = 'Xnil'\n"));
    let dir = TestDir::with_map(&format!(
        "script = 't.j'
        unit = [{{ type = 'H001', items = ['I001'] }}]
        unit_type.H000 = {{ base = 'dummy', abilList = 'A000', heroAbilList = 'A001' }}
        unit_type.H001 = {{ base = 'dummy', heroAbilList = 'A004' }}
        unit_type.h002 = {{ base = 'dummy', abilList = 'A006' }}
        item_type.I000.abilList = 'A002'
        item_type.I001.abilList = 'A005'\n{}",
        String::from_iter(rows)
    ));
    dir.save(
        "t.j",
        "function Unreached takes nothing returns nothing
            call UnitAddAbility(CreateUnit(Player(0), 'h002', 0, 0, 0), 'A007')
        endfunction
        function main takes nothing returns nothing
            local unit hero = CreateUnit(Player(0), 'H000', 0, 0, 0)
            call UnitAddItemById(hero, 'I000')
            call UnitAddAbility(hero, 'A003')
            call UnitAddAbility(hero, 'AOcl')
            call TriggerRegisterUnitEvent(CreateTrigger(), hero, EVENT_UNIT_TRAIN_START)
        endfunction",
    );
    let abilities = (0..6)
        .map(|number| format!("map.toml: no pack implements A00{number}, whose code is Xnil"));
    let event = "t.j:9: the event `EVENT_UNIT_TRAIN_START` never comes".to_owned();
    assert_eq!(
        dir.run("check map.toml --json").exits(1).json()["findings"],
        json!(Vec::from_iter(abilities.chain([event])))
    );
}
