//! `hotcast bench`, on a small crowd. Its times are not looked at.

use serde_json::Value;

use crate::support::{Finish, TestDir, game_data, number, text};

/// The proof beside a workload's first figure.
fn proof<'a>(result: &'a Value, workload: &str) -> &'a Value {
    let mut figures = result["figures"].as_array().unwrap().iter();
    &figures.find(|figure| figure["workload"] == workload).expect(workload)["proof"]
}

#[test]
fn each_crowd_proves_its_work() {
    let result = TestDir::new()
        .run("bench clash spells march idle heroes sweep --units 200 --json")
        .report();
    assert_eq!(result["libraries"], false);
    let proven = |workload, name: &str| number(&proof(&result, workload)[name]);

    assert_eq!(proven("clash", "bare_deaths"), 76.0);
    assert!(proven("clash", "damage") >= 420.0 * proven("clash", "deaths"));
    // Twenty casters can each cast fifteen times.
    assert!((150.0..=300.0).contains(&proven("spells", "casts")));
    assert_eq!(proven("march", "arrivals"), 200.0);
    assert!(proven("march", "median_walked") > 9_000.0);
    assert_eq!(proven("idle", "idle"), 200.0);
    assert_eq!(proven("heroes", "shielded"), 40.0);
    // The losers are five.
    assert!(proven("sweep", "fights") == 20.0 && proven("sweep", "mean_kills") >= 5.0);
}

#[test]
fn a_workload_that_is_asked_for_says_what_it_lacks() {
    let dir = TestDir::new();
    let mut bench = dir.hotcast("bench library start --json");
    let result = bench.env_remove("HOTCAST_GAME_DATA").finish().exits(2).json();
    let why = |place: usize| text(&result["not_measured"][place]["why"]);
    assert!(why(0).contains("checkout") && why(1).contains("--data"), "{result}");
    assert_eq!(result["figures"].as_array().unwrap().len(), 0);

    dir.run("bench --units 7").refuses(&["from 200"]);
}

#[test]
fn its_maps_run_by_themselves() {
    let dir = TestDir::new();
    dir.run("bench horde library --units 200 --maps maps").exits(0);
    let units =
        |map| dir.run(&format!("run maps/{map}.toml --for 0.1 --json")).report()["units"].take();
    assert_eq!(units("horde").as_object().unwrap().len(), 2_000);
    assert_eq!(units("library")["b.19"]["statuses"][0], "Bprg");
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn a_start_is_on_the_games_tables() {
    let dir = TestDir::new();
    let result = dir.hotcast("bench start --json --data").arg(game_data("roc")).finish().report();
    assert_eq!(number(&proof(&result, "start")["damage"]), 100.0);
}
