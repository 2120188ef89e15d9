//! Edited data takes over a running map, with no build.

use crate::support::packs::{self, PLAIN, PROBE};
use crate::support::scenes::{PROBING, probing};
use crate::support::{Desk, assert_says, number, text};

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
    let desk = Desk::with_map(PROBING);
    PROBE.write(&desk, "retuned");
    let mut run = desk.start("--pack retuned");
    run.next_hit("Xpul");

    desk.edit(ROWS, "DataA = 10", "DataA = lots");
    let failure = run.next("reload_failed");
    assert_eq!(failure["pack"], "probe");
    assert_says(text(&failure["message"]), &["rows.toml:5"]);
    assert_eq!(run.next_hit("Xpul"), 10);

    desk.edit(ROWS, "lots", "25");
    assert_says(text(&run.next("retune")["file"]), &["rows.toml"]);
    assert_eq!(run.next_hit("Xpul"), 25);
    run.finish().exits(0);
    desk.trace().assert_none("reload");
    desk.trace().assert_steady("Xpul");
}

#[test]
fn a_table_in_a_data_folder() {
    let desk = probing(&PLAIN);
    desk.save("mod/Units/AbilityData.slk", ability_table(12));
    let mut run = desk.start("--pack probe.so --data mod");
    assert_eq!(run.next_hit("Xpul"), 12);

    desk.save("mod/Units/AbilityData.slk", ability_table(34));
    run.next("retune");
    assert_eq!(run.next_hit("Xpul"), 34);
    run.finish().exits(0);
    desk.trace().assert_steady("Xpul");
}

#[test]
fn the_maps_own_rows() {
    let desk = probing(&PLAIN);
    let mut run = desk.start("--pack probe.so");
    run.next_hit("Xpul");

    desk.save("map.toml", format!("ability.Xpul.DataAA = 7{PROBING}"));
    assert_says(text(&run.next("reload_failed")["message"]), &["map.toml:1", "DataAA"]);
    desk.edit("map.toml", "DataAA", "DataA");
    let retuned = number(&run.next("retune")["time"]);
    run.next_hit("Xpul");
    run.finish().exits(0);

    for (time, amount) in desk.trace().hits("Xpul") {
        assert_eq!(amount, if time < retuned { 10.0 } else { 7.0 }, "at {time}");
    }
}

#[test]
fn a_map_that_was_saved_before_the_library_that_it_needs() {
    let desk = probing(&PLAIN);
    PROBE.write(&desk, "grown");
    desk.edit("grown/data/rows.toml", "[buff.", "[ability.Xnew]\nbase = 'Xpul'\n[buff.");
    let grown = packs::build(&desk, "grown");
    let mut run = desk.start("--pack probe.so");
    run.next_hit("Xpul");

    let rows = "ability.A000.base = 'Xnew'\nability.Xpul.DataA = 7";
    desk.save("map.toml", format!("{PROBING}{rows}"));
    assert_says(text(&run.next("reload_failed")["message"]), &["Xnew"]);
    desk.save("probe.so", grown);
    run.next("retune");
    assert_eq!(run.next_hit("Xpul"), 7);
    run.finish().exits(0);
}
