//! `hotcast sweep`.

use serde_json::{Value, json};

use crate::support::packs::ARMED;
use crate::support::scenes::{DUEL, Fault, hexing};
use crate::support::{Finish, TestDir, assert_says, number, text};

#[test]
fn its_figures_are_those_of_the_same_seeds_run_one_at_a_time() {
    let dir = TestDir::with_map(include_str!("../host/app/showcases/skirmish.toml"));
    let swept =
        dir.run("sweep map.toml --seeds 10..16 --vary ability.AOcl.damage=50,400 --json").report();
    for point in swept["points"].as_array().unwrap() {
        let damage = &point["set"]["ability.AOcl.damage"];
        let alone = |seed| {
            let options = format!(
                "--seed {seed} --set ability.AOcl.damage={damage} --until-decided --summary"
            );
            dir.run(&format!("run map.toml --json {options}")).report()
        };
        let runs = Vec::from_iter((10..16).map(alone));
        let mean = |pointer: &str| {
            runs.iter().map(|run| run.pointer(pointer).map_or(0.0, number)).sum::<f64>() / 6.0
        };
        for player in [0, 1] {
            let wins =
                runs.iter().filter(|run| run["summary"]["winners"] == json!([player])).count();
            assert_eq!(point["wins"][player.to_string()], wins);
        }
        assert!((number(&point["length"]["mean"]) - mean("/time")).abs() < 1e-3);
        for kind in ["abilities", "units"] {
            for (id, line) in point["summary"][kind].as_object().unwrap() {
                for (figure, value) in
                    line.as_object().unwrap().iter().filter(|(_, it)| it.is_number())
                {
                    let alone = mean(&format!("/summary/{kind}/{id}/{figure}"));
                    assert!(
                        (number(value) - alone).abs() < 1e-3,
                        "{id} {figure}: {value} against {alone}"
                    );
                }
            }
        }
    }
}

#[test]
fn results_depend_neither_on_the_workers_nor_on_how_the_seeds_are_split() {
    let dir = TestDir::with_map(DUEL);
    let sweep =
        |options: &str| dir.run(&format!("sweep map.toml --json --jitter 30 {options}")).report();
    let whole = sweep("--seeds 60 --jobs 1");
    assert_eq!(whole, sweep("--seeds 0..60 --jobs 5"));
    assert_eq!(whole, sweep("--seeds 60 --in-process"));
    let wins = |result: &Value| number(&result["points"][0]["wins"]["0"]);
    assert_eq!(wins(&whole), wins(&sweep("--seeds 25")) + wins(&sweep("--seed 25 --seeds 35")));
    assert!((10.0..50.0).contains(&wins(&whole)), "{whole}");
}

#[test]
fn every_combination_is_run_and_a_fight_that_nobody_wins_is_a_draw() {
    let dir = TestDir::with_map(DUEL);
    let grid = "--vary unit.west.attack.damage=0,1000 --vary unit.east.attack.damage=0,1000";
    let swept = dir.run(&format!("sweep map.toml --seeds 4 --for 5 --json {grid}")).report();
    let outcome = |point: &Value| {
        json!([point["wins"]["0"], point["wins"]["1"], point["draws"], point["timeouts"]])
    };
    let outcomes = swept["points"].as_array().unwrap().iter().map(outcome);
    assert_eq!(
        outcomes.collect::<Value>(),
        json!([[0, 0, 4, 4], [0, 4, 0, 0], [4, 0, 0, 0], [0, 0, 4, 0]])
    );
    assert_eq!(
        swept["points"][1]["set"],
        json!({"unit.west.attack.damage": 0, "unit.east.attack.damage": 1000})
    );
}

#[test]
fn a_search_finds_where_the_fight_is_even_or_says_that_it_is_nowhere() {
    let dir = TestDir::with_map(DUEL);
    // With no critical strikes, they kill each other with the same blow if it has from 91 to 100 life.
    let search = |range: &str| {
        dir.run(&format!("sweep map.toml --seeds 2 --set ability.Xcri.DataA=0 --even unit.west.max_life={range} --json"))
    };
    let found = search("10..1000").report();
    assert!((91.0..=100.0).contains(&number(&found["even"]["value"])), "{}", found["even"]);
    assert_eq!(search("200..300").exits(1).json()["even"]["value"], Value::Null);
}

#[test]
fn a_fault_is_reported_with_the_command_that_repeats_it_and_the_rest_go_on() {
    let dir = TestDir::new();
    dir.save("it's.toml", hexing(Fault::Abort) + "duration = 3.0");
    dir.save("hex.so", &*ARMED);
    let swept = dir.run("sweep it's.toml --pack hex.so --seeds 2 --vary duration=3,0.05 --json");
    let result = swept.exits(1).json();
    let counts = |point: &Value| json!([point["runs"], point["faults"]]);
    assert_eq!(
        [counts(&result["points"][0]), counts(&result["points"][1])],
        [json!([0, 2]), json!([2, 0])]
    );

    let fault = &result["faults"][1];
    assert_says(text(&fault["message"]), &["SIGABRT"]);
    let words = shlex::split(text(&fault["command"])).unwrap();
    assert!(words.windows(2).any(|pair| pair == ["--seed", "1"]), "{words:?}");
    assert_says(
        &dir.hotcast("").args(&words[1..]).finish().exits(0).stderr,
        &["fault in the pack", "SIGABRT"],
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_keeps_what_is_done() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    // The refusal is told once the first fight is done.
    let dir = TestDir::with_map(&format!(
        "order = [{{ unit = 'west', order = 'AOcl', target = 'east' }}]\n{DUEL}"
    ));
    let mut command = dir.hotcast("sweep map.toml --seeds 9000000 --json --csv table.csv");
    let mut sweep = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut notes = BufReader::new(sweep.stderr.take().unwrap()).lines();
    assert_says(&notes.next().unwrap().unwrap(), &["orders were refused"]);
    dir.signal(sweep.id(), "INT");
    let output = sweep.wait_with_output().unwrap();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &result["interrupted"]), (Some(130), &json!(true)));
    let runs = result["points"][0]["runs"].as_u64().filter(|&runs| runs > 0).unwrap();
    assert_says(&dir.read_text("table.csv"), &[&format!("\n{runs},")]);
    dir.assert_no_litter();
}

#[test]
fn names_stay_text_in_the_table_and_on_the_page() {
    let name = "</text></svg><script>alert(1)</script>;=2+2";
    let dir = TestDir::with_map(&DUEL.replace("west", name));
    let mut command =
        dir.hotcast("sweep map.toml --seeds 3 --csv table.csv --html page.html --vary");
    command.arg(format!("ability.Xcri.Name='=1+1','@é','{name}'")).finish().exits(0);

    let table = dir.read_text("table.csv");
    let mut rows = csv::Reader::from_reader(table.as_bytes());
    assert!(table.starts_with('\u{feff}') && !table.contains(";="), "{table}");
    assert_eq!(
        Vec::from_iter(rows.records().take(2).map(|row| row.unwrap()[0].to_owned())),
        ["'=1+1", "'@é"]
    );

    let page = dir.read_text("page.html");
    assert_eq!([page.matches("<svg").count(), page.matches("</svg>").count()], [3, 3]);
    assert!(
        !page.contains("<script") && !page.contains("src=") && !page.contains("href="),
        "{page}"
    );
    assert_says(&page, &["&lt;script&gt;alert(1)"]);
}

#[test]
fn its_files_replace_only_their_own_kind() {
    let dir = TestDir::with_map(DUEL);
    for _ in 0..2 {
        dir.run("sweep map.toml --seeds 2 --csv table.csv --html page.html").exits(0);
    }
    dir.save("mine.csv", "a,b\n");
    dir.run("sweep map.toml --csv mine.csv").refuses(&["not a sweep's table"]);
    dir.run("sweep map.toml --html table.csv").refuses(&["not a sweep's page"]);
    dir.run("sweep map.toml --html map.toml").refuses(&["an input"]);
}

#[test]
fn what_cannot_be_swept_is_refused_at_once() {
    let dir = TestDir::with_map(DUEL);
    for (options, words) in [
        ("--vary hour=1..20 --vary jitter=0..999", "a grid of 20 by 1000 is too large"),
        ("--vary jitter=0..1e12", "at most 10000"),
        ("--vary hour=1,2 --seeds 9000000", "18000000 fights"),
        ("--vary hour=1 --vary hour=2", "varied twice"),
        ("--vary hour=1,99 --seeds 1000000", "from 0 to 24"),
        ("--vary seed=1,2", "--seeds"),
        ("--vary hour=", "KEY=A,B,C"),
        ("--seeds 0", "a count from 1"),
        ("--seeds 5..9 --seed 1", "--seed cannot"),
    ] {
        dir.run(&format!("sweep map.toml {options}")).refuses(&[words]);
    }
    TestDir::with_map("").run("sweep map.toml").refuses(&["no duration"]);
}
