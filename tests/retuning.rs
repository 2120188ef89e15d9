//! Edited data takes over a running map, with no build.

use crate::support::packs::{self, PLAIN, PROBE};
use crate::support::scenes::{PROBING, probing};
use crate::support::{TestDir, assert_says, number, text};

/// A game table that gives the pulse this damage.
fn ability_table(damage: u32) -> String {
    let header = ["alias", "code", "levels", "targs1", "Rng1", "Dur1", "DataA1"];
    let row = ["Xpul", "Xpul", "1", "ground,enemy", "5000", "9000", &damage.to_string()];
    let cells = (1..).zip([header, row]).flat_map(|(y, row)| {
        (1..).zip(row).map(move |(x, cell)| format!("C;X{x};Y{y};K\"{cell}\"\n"))
    });
    format!("ID;PWXL;N;E\n{}E\n", cells.collect::<String>())
}

#[test]
fn a_packs_data_file() {
    const ROWS: &str = "retuned/data/rows.toml";
    let dir = TestDir::with_map(PROBING);
    PROBE.write(&dir, "retuned");
    let mut run = dir.start("--pack retuned");
    run.next_hit("Xpul");

    dir.edit(ROWS, "DataA = 10", "DataA = lots");
    let failure = run.next("reload_failed");
    assert_eq!(failure["pack"], "probe");
    assert_says(text(&failure["message"]), &["rows.toml:5"]);
    assert_eq!(run.next_hit("Xpul"), 10);

    dir.edit(ROWS, "lots", "25");
    assert_says(text(&run.next("retune")["file"]), &["rows.toml"]);
    assert_eq!(run.next_hit("Xpul"), 25);
    run.finish().exits(0);
    dir.trace().assert_none("reload");
    dir.trace().assert_steady("Xpul");
}

#[test]
fn a_table_in_a_data_folder() {
    let dir = probing(&PLAIN);
    dir.save("mod/Units/AbilityData.slk", ability_table(12));
    let mut run = dir.start("--pack probe.so --data mod");
    assert_eq!(run.next_hit("Xpul"), 12);

    dir.save("mod/Units/AbilityData.slk", ability_table(34));
    run.next("retune");
    assert_eq!(run.next_hit("Xpul"), 34);
    run.finish().exits(0);
    dir.trace().assert_steady("Xpul");
}

#[test]
fn the_maps_own_rows() {
    let dir = probing(&PLAIN);
    let mut run = dir.start("--pack probe.so");
    run.next_hit("Xpul");

    dir.save("map.toml", format!("ability.Xpul.DataAA = 7{PROBING}"));
    assert_says(text(&run.next("reload_failed")["message"]), &["map.toml:1", "DataAA"]);
    dir.edit("map.toml", "DataAA", "DataA");
    let retuned = number(&run.next("retune")["time"]);
    run.next_hit("Xpul");
    run.finish().exits(0);

    for (time, amount) in dir.trace().hits("Xpul") {
        assert_eq!(amount, if time < retuned { 10.0 } else { 7.0 }, "at {time}");
    }
}

#[test]
fn a_map_that_was_saved_before_the_library_that_it_needs() {
    let dir = probing(&PLAIN);
    PROBE.write(&dir, "grown");
    dir.edit("grown/data/rows.toml", "[buff.", "[ability.Xnew]\nbase = 'Xpul'\n[buff.");
    let grown = packs::build(&dir, "grown");
    let mut run = dir.start("--pack probe.so");
    run.next_hit("Xpul");

    let rows = "ability.A000.base = 'Xnew'\nability.Xpul.DataA = 7";
    dir.save("map.toml", format!("{PROBING}{rows}"));
    assert_says(text(&run.next("reload_failed")["message"]), &["Xnew"]);
    dir.save("probe.so", grown);
    run.next("retune");
    assert_eq!(run.next_hit("Xpul"), 7);
    run.finish().exits(0);
}
