//! Warcraft III maps as layers of data: their objects, their saving, and TOML maps over them.

#[path = "../host/data/tests/data/real/made.rs"]
mod made;

use std::fs;
use std::path::{Path, PathBuf};

use made::Set::{Int, Real, Text};
use serde_json::{Value, json};

use crate::support::{Finish, Finished, TestDir, assert_says, game_data, text};

/// `A000` is a free Chain Lightning with no cooldown, and `A001` is made from an ability that no pack has.
fn abilities(damage: f32) -> Vec<u8> {
    let bolt =
        [("Ocl1", [1, 1], Real(damage)), ("amcs", [1, 0], Int(0)), ("acdn", [1, 0], Real(0.0))];
    let name = [("anam", [0, 0], Text("Rare"))];
    made::objects(2, true, &[("AOcl", "A000", &bolt), ("Azzz", "A001", &name)])
}

fn storm(damage: f32) -> Vec<u8> {
    made::map(&[("war3map.w3a", &abilities(damage))])
}

/// A seer who casts `A000` at a victim at each of `times`.
fn duel(base: &str, times: impl Iterator<Item = f32>) -> String {
    let orders = times.map(|time| {
        format!("{{ time = {time}, unit = 'seer', order = 'A000', target = 'victim' }}")
    });
    format!(
        "base = '{base}'\norder = [{}]
        unit = [{{ name = 'seer', abilities = {{ A000 = 1 }} }}, {{ name = 'victim', player = 1, at = [300, 0], max_life = 1e7 }}]\n",
        Vec::from_iter(orders).join(",")
    )
}

#[test]
fn a_toml_map_tests_its_bases_ability_and_its_save_needs_no_base() {
    let expect = "duration = 2\nexpect = [{ unit = 'victim', life = 9999877 }]";
    let dir = TestDir::with_map(&(duel("storm.w3x", [1.0].into_iter()) + expect));
    dir.save("storm.w3x", storm(123.0));
    dir.run("test map.toml").exits(0);

    let whole = dir.run("run map.toml --json").hash();
    dir.run("run map.toml --for 0.5 --save half.save").exits(0);
    fs::remove_file(dir.path("storm.w3x")).unwrap();
    assert_eq!(dir.run("run --load half.save --json").hash(), whole);
}

#[test]
fn a_warcraft_map_runs_for_as_long_as_it_is_told_and_is_checked() {
    let dir = TestDir::new();
    dir.save("storm.w3x", storm(123.0));
    dir.run("run storm.w3x").refuses(&["storm.w3x", "--for"]);
    assert_says(&dir.run("run storm.w3x --for 1").exits(0).stderr, &["stand-ins", "A001"]);

    let bolt = dir.run("audit A000 --map storm.w3x --json").report();
    assert_eq!(
        (&bolt["from"], &bolt["levels"][0]["DataA"]),
        (&json!("storm.w3x/war3map.w3a (A000)"), &json!(123))
    );
    let findings = dir.run("check storm.w3x").exits(1).stdout.clone();
    assert!(
        findings.contains("no pack implements A001") && !findings.contains("A000"),
        "{findings}"
    );
}

/// Runs a duel on `base`, saves `file` with the `contents` for each new damage, and waits to see that dealt.
fn assert_retunes(base: &str, file: &str, contents: fn(f32) -> Vec<u8>) {
    let dir = TestDir::with_map(&duel(base, (0..1200).map(|cast| cast as f32 / 4.0)));
    dir.save(file, contents(10.0));
    dir.save("unpacked/war3map.w3i", made::info(25, false));
    let mut run = dir.start("");
    run.next_where("damage", |hit| hit["amount"] == 10.0);

    // The editor writes a draft, and renames it over the map.
    dir.save(file, contents(20.0));
    run.next_where("damage", |hit| hit["amount"] == 20.0);

    // Other tools write in place, and may be seen half way.
    let whole = contents(30.0);
    fs::write(dir.path(file), &whole[..whole.len() - 9]).unwrap();
    assert_says(text(&run.next("reload_failed")["message"]), &[file, "short"]);
    assert_eq!(run.next_hit("A000"), 20.0);
    fs::write(dir.path(file), whole).unwrap();
    run.next_where("damage", |hit| hit["amount"] == 30.0);
    run.finish().exits(0);
}

#[test]
fn saving_an_archive_retunes_the_running_game() {
    assert_retunes("storm.w3x", "storm.w3x", storm);
}

#[test]
fn saving_an_unpacked_map_retunes_the_running_game() {
    assert_retunes("unpacked", "unpacked/war3map.w3a", abilities);
}

#[test]
fn check_lists_what_a_maps_script_lacks() {
    let script = b"native Rare takes nothing returns nothing
        function main takes nothing returns nothing\ncall Rare()\nendfunction";
    let dir = TestDir::new();
    dir.save("m.w3x", made::map(&[("war3map.j", script)]));
    assert_says(
        &dir.run("check m.w3x").exits(1).stdout,
        &["m.w3x/war3map.j:", "`Rare` is missing"],
    );
}

#[test]
fn check_lists_the_rows_of_an_optimised_maps_table_that_nothing_implements() {
    let table = b"ID;P\nC;Y1;X1;K\"alias\"\nC;X2;K\"code\"\nC;Y2;X1;K\"A000\"\nC;X2;K\"AOcl\"
        C;Y3;X1;K\"A001\"\nC;X2;K\"Xnil\"\nE";
    let dir = TestDir::new();
    dir.save("m.w3x", made::map(&[("Units\\AbilityData.slk", table)]));
    let found = dir.run("check m.w3x --json").exits(1).json()["findings"].clone();
    let found = found.as_array().unwrap().iter().map(text);
    assert_eq!(
        Vec::from_iter(found.filter(|finding| finding.contains("implements"))),
        ["m.w3x: no pack implements A001, whose code is Xnil"]
    );
}

#[test]
fn a_script_over_a_base_has_a_main_of_its_own_that_runs_second() {
    let main = |text| {
        format!(
            "function main takes nothing returns nothing\ncall BJDebugMsg(\"{text}\")\nendfunction"
        )
    };
    let dir = TestDir::with_map("base = 'm.w3x'\nscript = 'own.j'");
    dir.save("m.w3x", made::map(&[("war3map.j", main("base").as_bytes())]));
    dir.save("own.j", main("own"));
    dir.run("run map.toml --for 0.1 --trace trace.jsonl").exits(0);
    let trace = dir.trace();
    assert_eq!(
        Vec::from_iter(trace.all("log").iter().map(|log| text(&log["message"]))),
        ["base", "own"]
    );
}

#[test]
fn a_map_in_uncompiled_vjass_opens_without_its_script() {
    let dir = TestDir::new();
    dir.save("m.w3x", made::map(&[("war3map.j", b"library Sync\r\nendlibrary//==\r\n")]));
    assert_says(&dir.run("run m.w3x --for 0.1").exits(0).stderr, &["vJass, which is not run"]);
}

fn samples() -> PathBuf {
    game_data("maps/archives")
}

/// `hotcast`, with a sample map after its `arguments`, on the tables of 1.27.1.
fn on_sample(arguments: &str, map: &Path) -> Finished {
    TestDir::new().hotcast(arguments).arg(map).arg("--data").arg(game_data("tft-1.27.1")).finish()
}

#[test]
#[ignore = "needs the game's tables and sample maps"]
fn every_sample_runs_for_a_minute_and_opens_with_no_tables() {
    let maps = Vec::from_iter(fs::read_dir(samples()).unwrap().map(|entry| entry.unwrap().path()));
    assert_eq!(maps.len(), 10);
    for map in maps.iter().chain([&game_data("maps/loose/translator")]) {
        assert_eq!(
            on_sample("run --for 60 --json", map).report()["time"],
            60.0,
            "{}",
            map.display()
        );
        TestDir::new().hotcast("run --for 0.1").arg(map).finish().exits(0);
    }
}

#[test]
#[ignore = "needs the game's tables and sample maps"]
fn forest_defenses_abilities_are_audited_and_checked() {
    let map = samples().join("Forest_Defense_0.18w.w3x");
    let all = on_sample("audit --json --map", &map).report();
    let stock = TestDir::new()
        .hotcast("audit --json --data")
        .arg(game_data("tft-1.27.1"))
        .finish()
        .report();
    let list = |audit: &Value| audit["abilities"].as_array().unwrap().clone();
    let mut custom = list(&all);
    let stock = list(&stock);
    custom.retain(|ability| stock.iter().all(|other| other["id"] != ability["id"]));
    assert_eq!(custom.len(), 100);

    // These numbers come from a separate reading of the map's bytes.
    let bolt = on_sample("audit A012 --json --map", &map).report();
    let cells = ["DataA", "DataC", "Cost", "Cool", "Rng"].map(|column| &bolt["levels"][0][column]);
    assert_eq!(
        json!([bolt["name"], bolt["code"], cells]),
        json!(["Lightning Level 1", "AOcl", [50, 0, 0, 0.85, 1000]])
    );

    let findings = on_sample("check", &map).exits(1).stdout.clone();
    assert!(findings.contains("no pack implements Apit,"), "shops have no behaviour: {findings}");
    for ability in &custom {
        let is_listed = findings.contains(&format!("no pack implements {},", text(&ability["id"])));
        assert!(ability["pack"].is_string() && !is_listed, "{ability}");
    }
}
