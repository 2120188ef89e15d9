//! The Warcraft pack's maps pass on each edition's own tables, and really run on their rows.

use std::collections::BTreeSet;

use crate::support::{Finish, TestDir, checkout, game_data, text};

/// What the maps use that came with The Frozen Throne.
const NOT_IN_REIGN_OF_CHAOS: &[&str] = &[
    "Aabr", "ACmo", "ACsp", "AEbl", "Aeth", "AIgo", "AIlu", "AInv", "AIpg", "AIps", "AIsa", "ANia",
    "ANic", "ANmo", "ANse", "ANsg", "ANsq", "ANss", "ANsw", "ANtr", "Apg2", "APh1", "APh2", "APh3",
    "APmg", "APmr", "APrl", "APrr", "APsa", "Arsg", "Arsq",
];

/// The abilities that ran on a bundled row because the set has none. Every map must check something,
/// and pass.
fn stand_ins(set: &str) -> BTreeSet<String> {
    let (dir, maps) = (TestDir::new(), checkout().join("abilities/warcraft/maps"));
    let report = dir.hotcast("test --json --data").arg(game_data(set)).arg(maps).finish().report();
    let maps = report["maps"].as_array().unwrap();
    assert!(!maps.is_empty());
    for map in maps {
        assert_ne!(map["checked"], 0, "{} checks nothing on {set}", map["map"]);
    }
    let ids = maps.iter().flat_map(|map| map["stand_ins"].as_array().unwrap());
    ids.map(|id| text(id).to_owned()).collect()
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn no_bundled_row_stands_in_for_the_later_editions() {
    for set in ["tft-1.27.1", "reforged-1.32"] {
        assert_eq!(stand_ins(set), BTreeSet::new(), "{set}");
    }
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn bundled_rows_stand_in_only_for_what_reign_of_chaos_lacks() {
    let expected = NOT_IN_REIGN_OF_CHAOS.iter().map(|&id| id.to_owned()).collect();
    assert_eq!(stand_ins("roc"), expected);
}
