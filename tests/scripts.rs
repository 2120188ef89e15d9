//! Maps' scripts, through the binary. The maps in `maps/scripts` cover their natives in play.

use std::collections::BTreeMap;
use std::fs;

use hotcast_data::{MapFile, compile};
use serde_json::{Value, json};

use crate::support::packs::{DOUBLED, PLAIN};
use crate::support::scenes::{PROBING, probing};
use crate::support::{Finish, TestDir, assert_says, checkout, game_data, text};

const MAP: &str = "script = 't.j'\nunit = [{ name = 'a' }]\n";

fn main_of(body: &str) -> String {
    format!("function main takes nothing returns nothing\n{body}\nendfunction\n")
}

fn scripted(body: &str) -> TestDir {
    let dir = TestDir::with_map(MAP);
    dir.save("t.j", main_of(body));
    dir
}

#[test]
fn a_bolt_in_a_hashtable_is_found_again_after_a_load() {
    let (dir, name) = (TestDir::new(), "a-bolt-is-kept-in-a-hashtable");
    dir.copy(&checkout().join("tests/maps/scripts"), "maps");
    let whole = dir.run(&format!("run maps/{name}.toml --json")).hash();
    let early = dir.run(&format!("run maps/{name}.toml --for 0.5 --save s.save --json")).report();
    assert_eq!(early["lightning"], json!([{ "id": "CLPB", "from": [0, 0], "to": [300, 0] }]));

    // The save goes on with the script that it began with.
    dir.save(format!("maps/{name}.j"), main_of(""));
    let later = dir.run("run --load s.save --for 1 --json").report();
    assert_eq!(later["lightning"], json!([{ "id": "CLPB", "from": [0, 0], "to": [0, 400] }]));
    assert_eq!(dir.run("run --load s.save --json").hash(), whole);
}

#[test]
fn a_maps_text_is_no_command_to_the_terminal() {
    let dir = scripted("call BJDebugMsg(\"a\u{1b}[2Jb\u{1b}[1;31mc\")");
    dir.edit("map.toml", "'a'", r#""c\u001b[2Jd""#);
    let run = dir.run("run map.toml --for 0.1");
    assert_says(&run.exits(0).stderr, &["a\u{fffd}[2Jb\u{fffd}[1;31mc"]);
    assert_says(&run.stdout, &["c\u{fffd}[2Jd"]);
    let report = dir.run("run map.toml --for 0.1 --json").report();
    assert_eq!(report["units"]["c\u{1b}[2Jd"]["player"], 0);

    dir.save("map.toml", "# e\u{1b}[2Jf");
    dir.run("run map.toml").refuses(&["map.toml:1", "e [2Jf"]);
}

#[test]
fn a_scripts_variables_are_in_the_hash() {
    let hash = |value| {
        scripted(&format!("set bj_forLoopAIndex = {value}"))
            .run("run map.toml --for 0.1 --json")
            .hash()
    };
    assert_eq!(hash(1), hash(1));
    assert_ne!(hash(1), hash(2));
}

#[test]
fn a_sleeping_script_outlasts_a_reload_and_an_edit_to_its_file() {
    let counting = "local integer n = 0\nloop\nset n = n + 1\ncall BJDebugMsg(\"step \" + I2S(n))\ncall TriggerSleepAction(0.1)\nendloop";
    let dir = probing(&PLAIN);
    dir.save("map.toml", format!("script = 't.j'\n{PROBING}"));
    dir.save("t.j", main_of(counting));
    let mut run = dir.start("--pack probe.so");
    let is_step = |log: &Value| text(&log["message"]).starts_with("step");
    run.next_where("log", is_step);

    dir.save("probe.so", &*DOUBLED);
    run.next("reload");
    dir.save("t.j", main_of("call Sin(true)"));
    assert_says(text(&run.next("reload_failed")["message"]), &["t.j:2:10", "expected `real`"]);
    dir.save("t.j", main_of("call BJDebugMsg(\"edited\")"));
    run.next("retune");
    run.next_where("log", is_step);
    run.finish().exits(0);

    let trace = dir.trace();
    for (count, log) in (1..).zip(trace.all("log").into_iter().filter(|log| is_step(log))) {
        assert_eq!(log["message"], format!("step {count}"));
    }
}

#[test]
fn a_mistake_refuses_the_map_and_shows_its_line() {
    let dir = scripted("local integer i = 1.5");
    dir.run("run map.toml --for 1").refuses(&["t.j:2:19", "local integer i = 1.5"]);
}

#[test]
fn a_save_does_not_need_its_script_to_compile() {
    let dir = scripted("set bj_forLoopAIndex = 7");
    let whole = dir.run("run map.toml --for 1 --json").hash();
    dir.run("run map.toml --for 0.5 --save half.save").exits(0);
    dir.save("t.j", main_of("local integer i = 1.5"));
    assert_eq!(dir.run("run map.toml --load half.save --for 0.5 --json").hash(), whole);
}

#[test]
fn what_is_missing_is_warned_of_once_and_listed_by_check() {
    let dir = scripted(
        "call Absent()\ncall Absent()\nif false then\ncall WaygateActivate(null, true)\nendif",
    );
    dir.run("run map.toml --for 0.1 --trace trace.jsonl").exits(0);
    assert_says(
        text(&dir.trace().only("warning")["message"]),
        &["t.j:2: the function `Absent` is missing"],
    );
    let listed = ["t.j:2: the function `Absent`", "t.j:5: the native `WaygateActivate`"];
    assert_says(&dir.run("check map.toml").exits(1).stdout, &listed);
}

/// A melee start adds this many of each worker for each hall.
const WORKERS: [(&str, &str, usize); 4] =
    [("hpea", "htow", 5), ("opeo", "ogre", 5), ("uaco", "unpl", 3), ("ewsp", "etol", 5)];

#[test]
#[ignore = "needs the game's tables and sample maps"]
fn every_samples_script_runs_for_a_minute_and_its_units_are_made_once() {
    let (mut scripts, mut units) = (0, 0);
    for entry in fs::read_dir(game_data("maps/archives")).unwrap() {
        let (path, dir) = (entry.unwrap().path(), TestDir::new());
        let map = MapFile::parse_all(&MapFile::gather(&path).unwrap()).unwrap();
        if map.script(&[]).is_none() {
            continue;
        }
        let mut run = dir.hotcast("run --for 60 --trace trace.jsonl --data");
        run.arg(game_data("tft-1.27.1")).arg(&path).finish().exits(0);
        let trace = dir.trace();
        for warning in trace.all("warning") {
            assert!(!text(&warning["message"]).contains("the thread ends"), "{warning}");
        }

        let mut placed = BTreeMap::new();
        for unit in map.scenario(&compile(&[], &[], Some(&map)).unwrap().tables).unwrap().units {
            *placed.entry(unit.unit_type.to_string()).or_insert(0) += unit.positions.len();
        }
        let made = |id: &str| {
            trace.all("spawn").iter().filter(|it| it["type"] == id && it["time"] == 0.0).count()
        };
        for (id, count) in &placed {
            let starting = WORKERS.iter().find(|(worker, ..)| worker == id);
            let starting = starting
                .map_or(0, |(_, hall, each)| each * (made(hall) - placed.get(*hall).unwrap_or(&0)));
            assert_eq!(made(id), count + starting, "{id} in {}", path.display());
        }
        (scripts, units) = (scripts + 1, units + placed.values().sum::<usize>());
    }
    assert!(scripts == 7 && units > 200, "{scripts} scripts made {units} units");
}
