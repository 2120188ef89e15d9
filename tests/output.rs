//! The shapes of `--json` and `--trace`, which users script against.

use serde_json::{Value, json};

use crate::support::packs::PLAIN;
use crate::support::scenes::{CHAIN, PROBING, probing};
use crate::support::{TestDir, assert_says, text};

/// Something of every kind that the game's rules can do.
const EVENTFUL: &str = r#"
duration = 3.0
unit = [
    { name = "king", abilities = { AHtb = 1, AHhb = 1 } },
    { name = "friend", at = [0, 100], life = 950 },
    { name = "foe", player = 1, at = [300, 0] },
    { player = 1, at = [0, -300], life = 30 },
]
order = [
    { time = 0.0, unit = "king", order = "AHhb", target = "friend" },
    { time = 0.5, unit = "king", order = "AHtb", target = "foe" },
    { time = 2.0, unit = "king", order = "AHtb", target = "dummy#1" },
    { time = 2.5, unit = "king", order = "AHtb", target = "friend" },
]
ability.AHtb = { Cool = 0, Dur = 1, Missilespeed = 100000 }
"#;

fn keys(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

/// Checks the fields that `expected` has. Others may be added.
#[track_caller]
fn assert_has(actual: &Value, expected: &Value) {
    for key in keys(expected) {
        assert_eq!(actual[key], expected[key], "{key} of {actual}");
    }
}

#[test]
fn the_result_of_a_run() {
    let report = TestDir::with_map(CHAIN).run("run map.toml --for 0.3 --json").report();
    let parts = "time hash units players items effects lightning loops missiles missile_rows stats";
    assert_eq!(keys(&report).join(" "), parts);
    assert_has(&report, &json!({"time": 0.3, "loops": [], "missiles": 0, "missile_rows": {}}));
    let hash = text(&report["hash"]);
    assert!(hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok(), "{hash}");

    assert_eq!(keys(&report["units"]), ["seer", "a", "b", "c", "d", "e"]);
    let struck = json!({
        "type": "dummy", "player": 1, "alive": true, "at": [300, 0], "height": 0, "life": 915,
        "mana": 1000, "speed": 300, "armor": 0, "statuses": [], "items": [], "animation": "stand",
    });
    assert_has(&report["units"]["a"], &struck);
    assert_has(&report["players"]["0"], &json!({"gold": 0, "lumber": 0}));
    assert_has(
        &report["effects"][0],
        &json!({"art": "spark", "on": "a", "height": 0, "facing": 0}),
    );
    assert_eq!([&report["lightning"][0]["id"], &report["lightning"][1]["id"]], ["CLPB", "CLSB"]);
    assert_eq!(keys(&report["stats"]), ["ticks", "tick_mean_ms", "tick_p99_ms"]);
    assert_eq!(report["stats"]["ticks"], 6);
}

#[test]
fn the_events_of_a_trace() {
    let dir = TestDir::with_map(EVENTFUL);
    dir.run("run map.toml --trace trace.jsonl").exits(0);
    let trace = dir.trace();
    for expected in [
        json!({"time": 0.0, "event": "spawn", "unit": "dummy#1", "type": "dummy", "player": 1}),
        json!({"time": 0.0, "event": "cast", "unit": "king", "ability": "AHhb", "mana": 65}),
        json!({"time": 0.0, "event": "heal", "source": "king", "target": "friend", "amount": 50, "by": "AHhb"}),
        json!({"time": 0.5, "event": "missile", "missile": "AHtb"}),
        json!({"time": 0.5, "event": "status", "unit": "foe", "status": "BPSE"}),
        json!({"time": 1.5, "event": "status_end", "unit": "foe", "status": "BPSE"}),
        json!({"time": 2.0, "event": "damage", "source": "king", "target": "dummy#1", "amount": 30, "by": "AHtb",
            "stages": {"base": 100, "source": 100, "target": 100, "armor": 100, "absorb": 100, "dying": 100}, "changes": []}),
        json!({"time": 2.0, "event": "death", "unit": "dummy#1", "type": "dummy", "killer": "king", "by": "AHtb", "is_kill": true}),
    ] {
        assert!(trace.0.contains(&expected), "{expected} is not in {trace:#?}");
    }
    let refusal = trace.only("refused");
    assert_eq!(keys(refusal), ["time", "event", "unit", "ability", "reason", "is_scripted"]);
    assert_has(refusal, &json!({"time": 2.5, "unit": "king", "ability": "AHtb"}));
    assert!(trace.0.iter().map(|event| event["time"].as_f64()).is_sorted());
}

#[test]
fn a_trace_does_not_change_the_run() {
    let dir = TestDir::with_map(EVENTFUL);
    let hash = |how| dir.run(&format!("run map.toml --json {how}")).hash();
    assert_eq!(hash("--trace trace.jsonl --record run.tape"), hash(""));
}

#[test]
fn what_a_pack_prints_goes_to_standard_error() {
    let dir = probing(&PLAIN);
    dir.save("map.toml", format!("{PROBING}ability.Xpul.DataB = 1"));
    for placement in ["", "--in-process"] {
        let run = dir.run(&format!("run map.toml --pack probe.so --for 1 --json {placement}"));
        assert_eq!(run.report()["time"], 1.0);
        assert_eq!(run.stderr.matches("chatter").count(), 9, "{}", run.stderr);
    }
}

#[test]
fn without_json_a_run_ends_with_a_summary() {
    let dir = TestDir::with_map(EVENTFUL);
    let hash = dir.run("run map.toml --json").hash();
    assert_says(&dir.run("run map.toml").exits(0).stdout, &["king", "3 of 4 alive", &hash]);
}

#[test]
fn clips_never_change_the_hash() {
    let hash = |clips: &str| {
        let unit = "unit = [{ name = 'a', type = 'h000', life = 0 }]";
        let row = format!(
            "[unit_type.h000]\nbase = 'dummy'\ndeathType = 0\ndeath = 1\nclips = '{clips}'"
        );
        TestDir::with_map(&format!("duration = 3\n{unit}\n{row}")).run("run map.toml --json").hash()
    };
    assert_eq!(hash("Stand,Death Fall"), hash("Stand,Death Burst,Decay"));
}
