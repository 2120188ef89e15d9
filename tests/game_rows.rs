//! The Warcraft packs' maps pass on each edition's own tables, and really run on their rows.

use std::collections::BTreeSet;
use std::fs;

use crate::support::{Finish, TestDir, game_data, packs, text};

/// The abilities that ran on a bundled row because the set has none. Every map must check something,
/// and pass.
fn stand_ins(set: &str) -> BTreeSet<String> {
    let (dir, maps) =
        (TestDir::new(), packs::families().map(|pack| packs::bundled_folder(pack).join("maps")));
    let report = dir.hotcast("test --json --data").arg(game_data(set)).args(maps).finish().report();
    let maps = report["maps"].as_array().unwrap();
    assert!(!maps.is_empty());
    for map in maps {
        assert_ne!(map["checked"], 0, "{} checks nothing on {set}", map["map"]);
    }
    let ids = maps.iter().flat_map(|map| map["stand_ins"].as_array().unwrap());
    ids.map(|id| text(id).to_owned()).collect()
}

/// The ids that an edition's table of abilities has.
fn ids_in(set: &str) -> BTreeSet<String> {
    let folder = game_data(set);
    let mut tables = packs::files_under(&folder).into_iter();
    let table = tables
        .find(|file| file.to_string_lossy().eq_ignore_ascii_case("units/abilitydata.slk"))
        .unwrap();
    let table = String::from_utf8_lossy(&fs::read(folder.join(table)).unwrap()).into_owned();
    let first_cells = table.lines().filter(|line| line.split(';').any(|field| field == "X1"));
    first_cells.filter_map(|line| Some(line.split('"').nth(1)?.to_owned())).collect()
}

fn assert_runs_on_its_own_rows(set: &str) {
    let (stand_ins, ids) = (stand_ins(set), ids_in(set));
    assert!(ids.contains("AOcl"), "the table of {set} was not understood");
    assert_eq!(&stand_ins & &ids, BTreeSet::new(), "bundled rows stood in for rows that {set} has");
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn the_maps_pass_on_reign_of_chaos() {
    assert_runs_on_its_own_rows("roc");
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn the_maps_pass_on_the_frozen_throne() {
    assert_runs_on_its_own_rows("tft-1.27.1");
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn the_maps_pass_on_reforged() {
    assert_runs_on_its_own_rows("reforged-1.32");
}
