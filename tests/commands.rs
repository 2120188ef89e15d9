//! `play`, `test`, `audit` and `check`.

use serde_json::json;

use crate::support::packs::PLAIN;
use crate::support::scenes::{CHAIN, probing};
use crate::support::{TestDir, assert_says};

/// Two units have, and are told to cast, an ability that no pack implements.
const UNIMPLEMENTED: &str = r#"
duration = 1.0
unit = [{ name = "mage", count = 2, abilities = { A000 = 1 } }]
order = [{ unit = "mage", order = "A000" }, { time = 0.5, unit = "mage", order = "A000" }]
ability.A000.code = "Xnil"
"#;

#[test]
fn with_no_display_play_says_so_and_runs_headless() {
    let dir = TestDir::with_map(&format!("duration = 2.0{CHAIN}"));
    let played = dir.run("play map.toml --json");
    assert_says(&played.stderr, &["headless"]);
    assert_eq!(played.hash(), dir.run("run map.toml --json").hash());
}

#[test]
fn a_bare_hotcast_plays_the_demo() {
    let dir = TestDir::new();
    assert_eq!(dir.run("--for 5 --json --trace trace.jsonl").report()["time"], 5.0);
    assert!(!dir.trace().all("cast").is_empty());
    ["fault", "warning"].into_iter().for_each(|kind| dir.trace().assert_none(kind));
}

#[test]
fn a_run_in_real_time_ends_as_a_fast_one_does() {
    let dir = TestDir::with_map(CHAIN);
    let hash = |how| dir.run(&format!("run map.toml --for 0.6 --json {how}")).hash();
    assert_eq!(hash("--realtime"), hash(""));
}

#[test]
fn an_ability_that_nothing_implements_is_reported_once_and_the_map_runs() {
    let dir = TestDir::with_map(UNIMPLEMENTED);
    let run = dir.run("run map.toml --json --trace trace.jsonl");
    assert_eq!(run.report()["time"], 1.0);
    assert_says(&dir.trace().only("warning").to_string(), &["A000", "Xnil"]);
    assert_eq!(run.stderr.matches("warning").count(), 1, "{}", run.stderr);
}

#[test]
fn test_names_the_line_of_each_expectation_that_fails() {
    let dir = TestDir::new();
    let map = |life| format!("duration = 1.0\nexpect = [{{ unit = 'a', life = {life} }}]{CHAIN}");
    dir.save("maps/right.toml", map(915));
    dir.save("maps/wrong.toml", map(900));

    dir.run("test maps/right.toml").exits(0);
    let failure = "wrong.toml:2: at 1 s, life of a: expected 900, found 915";
    assert_says(&dir.run("test maps").exits(1).stdout, &[failure, "1 passed, 1 failed"]);
    let results = dir.run("test maps --json").exits(1).json();
    assert_eq!([&results["passed"], &results["failed"]], [1, 1]);
}

#[test]
fn an_expectation_covers_a_block_but_not_a_unit_that_is_only_named_like_a_member() {
    let dir = TestDir::with_map(
        "duration = 0.1
        unit = [
            { name = 'rank', count = 2, life = 7 },
            { name = 'lone', at = [0, 300] },
            { name = 'lone.1', at = [0, 600], life = 5 },
        ]
        expect = [{ unit = 'rank', life = 1000 }, { unit = 'lone', life = 1000 }]",
    );
    let failures = ["rank.0", "rank.1"]
        .map(|name| format!("map.toml:7: at 0.1 s, life of {name}: expected 1000, found 7"));
    let results = dir.run("test map.toml --json").exits(1).json();
    assert_eq!(results["maps"][0]["failures"], json!(failures));
}

#[test]
fn audit_lists_every_ability_with_its_pack() {
    let dir = TestDir::with_map(UNIMPLEMENTED);
    dir.save("probe.so", &*PLAIN);
    let audit = dir.run("audit --json --map map.toml --pack probe.so").report();
    assert!(audit["missiles"].is_array());
    let entries = audit["abilities"].as_array().unwrap().iter();
    let entries: Vec<_> = entries.map(|it| json!([it["id"], it["code"], it["pack"]])).collect();
    for expected in [
        json!(["Apg2", "Aprg", "warcraft-dispels"]),
        json!(["Xpul", "Xpul", "probe"]),
        json!(["A000", "Xnil", null]),
    ] {
        assert!(entries.contains(&expected), "{expected}");
    }
}

#[test]
fn audit_shows_one_ability_level_by_level() {
    let dir = TestDir::new();
    let audit = dir.run("audit AOcl --json").report();
    assert_eq!([&audit["id"], &audit["code"], &audit["pack"]], ["AOcl", "AOcl", "warcraft-chains"]);
    assert_eq!(audit["art"]["LightningEffect"], "CLPB,CLSB");
    assert_eq!(audit["levels"].as_array().unwrap().len(), 3);
    let columns = ["Cast", "Dur", "HeroDur", "Cool", "Cost", "Area", "Rng", "DataA", "DataC"];
    let second = columns.map(|column| &audit["levels"][1][column]);
    assert_eq!(json!(second), json!([0, 0, 0, 9, 120, 500, 700, 125, 0.15]));

    assert_says(&dir.run("audit AOcl").exits(0).stdout, &["Chain Lightning", "180"]);
    dir.run("audit aocl").refuses(&["no ability, skill or missile `aocl`", "did you mean AOcl?"]);
}

#[test]
fn check_finds_what_would_not_run() {
    let dir = probing(&PLAIN);
    dir.run("check map.toml --pack probe.so").exits(0);
    dir.save("map.toml", UNIMPLEMENTED);
    assert_says(&dir.run("check map.toml").exits(1).stdout, &["no pack implements A000"]);
}
