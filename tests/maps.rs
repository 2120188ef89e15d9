//! The gameplay maps, in `tests/maps` and the bundled packs' `maps`, and the showcases. A new one joins these tests by existing.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use hotcast_packs::BUNDLED;
use serde_json::json;

use crate::support::packs::{self, ARMED};
use crate::support::scenes::{Fault, hexing};
use crate::support::{Finish, TestDir, assert_says, checkout, target_folder, text};

const HOTCAST: &str = env!("CARGO_BIN_EXE_hotcast");

fn maps() -> Vec<PathBuf> {
    let of_packs = BUNDLED.into_iter().map(|pack| packs::bundled_folder(pack).join("maps"));
    let mut maps = Vec::new();
    for folder in
        of_packs.chain(["tests/maps", "host/app/showcases"].map(|folder| checkout().join(folder)))
    {
        let files = packs::files_under(&folder).into_iter();
        maps.extend(
            files
                .filter(|file| file.extension() == Some("toml".as_ref()))
                .map(|file| folder.join(file)),
        );
    }
    maps
}

/// The hash that each map ends with, under `program` with these arguments.
fn hashes(
    dir: &TestDir,
    program: impl AsRef<OsStr>,
    arguments: &[String],
) -> Vec<(String, String)> {
    let mut command = dir.command(&program);
    let report = command.args(["test", "--json"]).args(maps()).args(arguments).finish().report();
    let maps = report["maps"].as_array().unwrap().iter();
    maps.map(|map| (text(&map["map"]).into(), text(&map["hash"]).into())).collect()
}

/// Checks that every map ends under `program` with these arguments as it does on the built-in packs.
fn assert_same_hashes(dir: &TestDir, program: impl AsRef<OsStr>, arguments: &[String]) {
    static USUAL: LazyLock<Vec<(String, String)>> =
        LazyLock::new(|| hashes(&TestDir::new(), HOTCAST, &[]));
    for (found, usual) in hashes(dir, program, arguments).iter().zip(&*USUAL) {
        assert_eq!(found, usual);
    }
}

/// `HOTCAST_CONTINUITY=all` interrupts each map at every tick, instead of at two.
#[test]
fn every_map_passes_and_cannot_tell_that_it_was_saved_or_reloaded() {
    let ticks = std::env::var("HOTCAST_CONTINUITY").unwrap_or("2".into());
    let (dir, maps) = (TestDir::new(), maps());
    let tested = dir.hotcast(&format!("test --continuity {ticks}")).args(&maps).finish();
    assert_says(&tested.exits(0).stdout, &[&format!("\n{} passed, 0 failed", maps.len())]);
}

#[test]
fn each_bundled_behaviour_has_a_map_that_fails_when_it_is_emptied() {
    let folders = BUNDLED.map(|pack| packs::bundled_folder(pack).join("maps"));
    let report = TestDir::new().hotcast("test --emptying --json").args(folders).finish().json();
    assert_eq!([&report["failed"], &report["unnoticed"]], [&json!(0), &json!([])]);
}

#[test]
fn a_map_that_would_pass_without_its_ability_is_found_out() {
    let is_noticed = |expected: &str| {
        let dir = TestDir::with_map(&format!(
            "unit = [{{ name = 'a', abilities = {{ AOcl = 1 }} }}, {{ name = 'b', player = 1, at = [200, 0] }}]
            order = [{{ unit = 'a', order = 'AOcl', target = 'b' }}]
            expect = [{{ time = 1, {expected} }}]"
        ));
        let report = dir.run("test map.toml --emptying --json").json();
        assert_eq!(report["passed"], 1);
        !report["unnoticed"].as_array().unwrap().contains(&json!("AOcl"))
    };
    assert!(is_noticed("unit = 'b', life = 915"));
    assert!(!is_noticed("unit = 'a', mana = 880"));
}

#[test]
fn the_continuity_check_catches_a_pack_that_keeps_a_static() {
    let dir = TestDir::with_map(&(hexing(Fault::KeepsAStatic) + "duration = 3.0"));
    dir.save("hex.so", &*ARMED);
    dir.run("test map.toml --pack hex.so").exits(0);
    let tested = dir.run("test map.toml --pack hex.so --continuity all");
    let failures = ["saving at 0.45 s and loading changed", "reloading the same code at 0.45 s"];
    assert_says(&tested.exits(1).stdout, &failures);
}

#[test]
fn loaded_packs_give_the_hashes_of_built_in_ones() {
    let dir = TestDir::new();
    let arguments = BUNDLED.into_iter().map(|pack| {
        let name = format!("loaded-{pack}");
        packs::copy_bundled(&dir, pack, &name);
        dir.save(format!("{pack}.so"), packs::build(&dir, &name));
        format!("--pack={pack}.so")
    });
    assert_same_hashes(&dir, HOTCAST, &arguments.collect::<Vec<_>>());
}

/// Only the code of a tick is compiled again. The rest is shared with this test's own build, whose features
/// it has because it asks for the same packages and for something with dev-dependencies.
#[test]
#[ignore = "builds the simulation as a release would, which takes minutes"]
fn an_optimised_simulation_gives_the_hashes_of_a_debug_one() {
    let folder = target_folder().join("optimised-sim");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(checkout()).env("CARGO_BUILD_BUILD_DIR", target_folder());
    cargo.args("build --workspace --locked --bin hotcast --example load_time".split(' '));
    cargo.args(cfg!(feature = "playback").then_some("--features=hotcast/playback"));
    for package in ["hotcast-sim", "missiles"] {
        for setting in ["opt-level=3", "debug-assertions=false", "overflow-checks=false"] {
            cargo.arg(format!("--config=profile.dev.package.{package}.{setting}"));
        }
    }
    cargo.arg("--config=profile.dev.package.hotcast-script.opt-level=0");
    cargo.arg("--target-dir").arg(&folder).finish().exits(0);
    let optimised = folder.join(format!("debug/hotcast{EXE_SUFFIX}"));
    assert_same_hashes(&TestDir::new(), optimised, &[]);
}

#[test]
fn the_heroes_showcases_use_every_skill_of_every_hero() {
    let read =
        |file: PathBuf| std::fs::read_to_string(file).unwrap().parse::<toml::Table>().unwrap();
    let heroes = read(packs::bundled_folder("warcraft-base").join("data/heroes.toml"));
    let rows = heroes["unit_type"].as_table().unwrap().values();
    let lists = rows.filter_map(|row| row.get("heroAbilList")?.as_str());
    let mut unseen = BTreeSet::from_iter(lists.flat_map(|list| list.split(',')));
    assert_eq!(unseen.len(), 24 * 4);

    let is_of_heroes = |map: &PathBuf| {
        map.parent().unwrap().ends_with("showcases")
            && map.file_name().unwrap().to_string_lossy().starts_with("heroes-")
    };
    for map in maps().into_iter().filter(is_of_heroes) {
        let dir = TestDir::new();
        dir.hotcast("run --trace trace.jsonl").arg(&map).finish().exits(0);
        let (trace, map) = (dir.trace(), read(map));
        trace.assert_none("refused");
        let orders = map["order"].as_array().unwrap().iter();
        let casts = orders.filter(|order| order["order"].as_str() != Some("attack"));
        assert!(trace.all("cast").len() >= casts.count());
        let units = map["unit"].as_array().unwrap().iter();
        for skills in units.filter_map(|unit| unit.get("abilities")?.as_table()) {
            unseen.retain(|skill| !skills.contains_key(*skill));
        }
    }
    assert_eq!(unseen, BTreeSet::new());
}
