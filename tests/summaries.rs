//! `run --summary`, and the events that it adds up.

use serde_json::{Value, json};

use crate::support::scenes::BOLT;
use crate::support::{TestDir, assert_says};

fn summary(map: &str) -> Value {
    TestDir::with_map(map).run("run map.toml --summary --json").report()["summary"].take()
}

/// These of an object's fields.
fn fields(object: &Value, names: &str) -> Value {
    names.split(' ').map(|name| object[name].clone()).collect()
}

#[test]
fn totals_are_by_ability_and_unit_with_their_names() {
    let summary = summary(BOLT);
    let bolt = fields(&summary["abilities"]["AOcl"], "name casts hits damage healing kills mana");
    assert_eq!(bolt, json!(["Chain Lightning", 1, 2, 157.25, 0, 0, 120]));
    assert_eq!(
        fields(&summary["units"]["seer"], "dealt taken healed kills mana"),
        json!([157.25, 0, 0, 0, 120])
    );
    assert_eq!(fields(&summary["units"]["b"], "player taken"), json!([1, 72.25]));
    assert_eq!(summary["winners"], json!([]));

    let shown = TestDir::with_map(BOLT).run("run map.toml --summary");
    assert_says(
        &shown.exits(0).stdout,
        &["AOcl (Chain Lightning)  1      2     157.25  120", "nobody has won"],
    );
}

#[test]
fn healing_is_credited_to_the_healer_and_stops_at_full_life() {
    let summary = summary(
        "duration = 1
        unit = [{ name = 'paladin', abilities = { AHhb = 1 } }, { name = 'hurt', life = 950, at = [200, 0] }]
        order = [{ unit = 'paladin', order = 'AHhb', target = 'hurt' }]",
    );
    assert_eq!(summary["abilities"]["AHhb"]["healing"], 50);
    assert_eq!(
        [&summary["units"]["paladin"]["healed"], &summary["units"]["hurt"]["regained"]],
        [50, 50]
    );
}

#[test]
fn overlapping_stuns_count_once_for_the_unit_and_one_that_is_cut_short_counts_so_far() {
    let summary = summary(
        "duration = 7
        ability.Xone = { base = 'AOws', Dur = 3, Cool = 0, Cost = 0 }
        ability.Xtwo = { base = 'AOws', Dur = 3, BuffID = 'Xbuf' }
        buff.Xbuf = {}
        unit = [
            { name = 'one', abilities = { Xone = 1 } },
            { name = 'two', abilities = { AEer = 1 }, at = [0, 100] },
            { name = 'foe', player = 1, at = [100, 0] },
        ]
        ability.AEer = { Dur = 3, DataA = 0 }
        order = [
            { unit = 'one', order = 'Xone' },
            { time = 2, unit = 'two', order = 'AEer', target = 'foe' },
            { time = 6, unit = 'one', order = 'Xone' },
        ]",
    );
    assert_eq!(
        [&summary["abilities"]["Xone"]["disabled"], &summary["abilities"]["AEer"]["disabled"]],
        [4, 3]
    );
    assert_eq!(summary["units"]["foe"]["disabled"], 6);
}

#[test]
fn mana_that_an_ability_goes_on_taking_is_its_cost_too() {
    let summary = summary(
        "duration = 3.5
        ability.AEim = { Cost = 25, DataB = 7 }
        unit = [{ name = 'hunter', abilities = { AEim = 1 } }]
        order = [{ unit = 'hunter', order = 'AEim' }]",
    );
    assert_eq!(summary["abilities"]["AEim"]["mana"], 25 + 3 * 7);
}

#[test]
fn a_fight_is_decided_when_only_allies_are_left_whatever_else_stands() {
    let map = "duration = 9
        allies = [[0, 2]]
        unit = [
            { name = 'knight', attack.damage = 10 },
            { name = 'friend', player = 2, at = [0, 900] },
            { name = 'sheep', player = 'neutral_passive', at = [0, -900] },
            { name = 'foe', player = 1, life = 25, at = [50, 0] },
        ]
        destructable = [{ player = 1, at = [900, 0] }]
        order = [{ unit = 'knight', order = 'attack', target = 'foe' }]";
    let dir = TestDir::with_map(map);
    let report =
        dir.run("run map.toml --summary --json --until-decided --trace trace.jsonl").report();
    let summary = &report["summary"];
    assert_eq!(fields(summary, "winners decided_at"), json!([[0, 2], 2.0]));
    assert_eq!(report["time"], 2.05);
    assert_eq!(fields(&summary["abilities"]["attack"], "damage kills"), json!([25, 1]));
    assert_eq!(summary["units"].as_object().unwrap().len(), 4);
    assert_eq!(
        fields(dir.trace().only("death"), "killer by is_kill"),
        json!(["knight", "attack", true])
    );
}

#[test]
fn a_friend_that_is_sacrificed_is_no_kill() {
    let summary = summary(
        "duration = 1
        unit = [{ name = 'knight', life = 1, abilities = { AUdp = 1 } }, { name = 'ghoul', traits = ['undead'], at = [99, 0] }]
        order = [{ unit = 'knight', order = 'AUdp', target = 'ghoul' }]",
    );
    assert_eq!(
        [&summary["units"]["ghoul"]["deaths"], &summary["units"]["knight"]["kills"]],
        [1, 0]
    );
}

#[test]
fn a_hit_says_who_changed_it_at_each_stage() {
    let dir = TestDir::with_map(
        "duration = 0.5
        settings = { DefenseArmor = 0.125, DamageBonusNormal = [1, 1, 1, 1, 1.5, 1, 1, 1] }
        ability.AOcr = { DataA = 100, DataB = 2 }
        ability.ANms = { DataA = 1, DataB = 0.25, Cost = 0 }
        unit = [
            { name = 'blade', attack.damage = 40, abilities = { AOcr = 1 } },
            { name = 'witch', player = 1, armor = 8, at = [50, 0], abilities = { ANms = 1 } },
        ]
        order = [{ unit = 'witch', order = 'ANms' }, { unit = 'blade', order = 'attack', target = 'witch' }]",
    );
    let report = dir.run("run map.toml --trace trace.jsonl --summary --json").report();
    let trace = dir.trace();
    let changes = trace.only("damage")["changes"].as_array().unwrap().iter();
    assert_eq!(
        changes.map(|change| fields(change, "stage unit by from to")).collect::<Value>(),
        json!([
            ["source", "blade", "AOcr", 40, 80],
            ["armor", "witch", "type", 80, 120],
            ["armor", "witch", "armor", 120, 60],
            ["absorb", "witch", "ANms", 60, 45],
        ])
    );
    assert_eq!(report["summary"]["abilities"]["attack"]["absorbed"], 15);
}

#[test]
fn a_miss_and_a_harmless_hit_say_what_stopped_them() {
    let dir = TestDir::with_map(
        "duration = 0.9
        ability = { AEev.DataA = 1, ANfd.reqLevel = 6 }
        unit = [
            { name = 'a', attack.damage = 9 },
            { name = 'nimble', player = 1, at = [50, 0], abilities = { AEev = 1 } },
            { name = 'b', at = [0, 900], abilities = { ANfd = 1 } },
            { name = 'immune', player = 1, at = [50, 900], abilities = { Amim = 1 } },
        ]
        order = [{ unit = 'a', order = 'attack', target = 'nimble' }, { unit = 'b', order = 'ANfd', target = 'immune' }]",
    );
    let report = dir.run("run map.toml --trace trace.jsonl --summary --json").report();
    assert_eq!(
        fields(dir.trace().only("miss"), "source by stopped_by"),
        json!(["a", "attack", "AEev"])
    );
    assert_eq!(report["summary"]["abilities"]["attack"]["misses"], 1);
    let trace = dir.trace();
    assert_eq!(
        fields(&trace.only("harmless")["changes"][0], "unit by to"),
        json!(["immune", "immunity", 0])
    );
}
