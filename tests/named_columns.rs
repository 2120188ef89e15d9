//! Columns that packs name, descriptions, and what `check` finds in rows.

use serde_json::json;

use crate::support::packs::{self, PROBE};
use crate::support::scenes::PROBING;
use crate::support::{Finish, TestDir, assert_says, game_data, text};

const DUEL: &str = "
    duration = 2
    unit = [{ name = 'seer', abilities = { AOcl = 2 } }, { name = 'foe', player = 1, life = 1000, at = [300, 0] }]
    order = [{ unit = 'seer', order = 'AOcl', target = 'foe' }]
    [ability.AOcl]
    Cost = 0
";

#[test]
fn a_name_and_a_letter_are_the_same_column() {
    let [named, lettered] = ["Damage", "DataA"].map(|key| {
        TestDir::with_map(&format!("{DUEL}{key} = [10, 70]")).run("run map.toml --json").report()
    });
    assert_eq!(named["units"]["foe"]["life"], 930);
    assert_eq!(named["hash"], lettered["hash"]);
}

#[test]
fn mistakes_are_told_by_name() {
    for (cells, says) in [
        ("damge = 1", "did you mean `damage`?"),
        ("banana = 1", "damage, targets, falloff"),
        ("damage2 = 1", "write `damage`, with a list"),
        ("damage = 'lots'", "`damage` (`DataA`) of `AOcl` must be a number"),
        ("damage = 1\nDataA = 2", "`damage` is `DataA`, which is given twice"),
    ] {
        TestDir::with_map(&format!("{DUEL}{cells}"))
            .run("check map.toml")
            .refuses(&["map.toml:7", says]);
    }
}

#[test]
fn audit_gives_names_and_a_description_of_each_level() {
    let dir = TestDir::with_map(
        "[ability.A000]
         base = 'AOcl'
         damage = [1, 2, 3, 4.5]
         Description = '{DAMAGE} to {DataB}, less {falloff:%}, for {Cost} {mana} {'",
    );
    let audit = dir.run("audit A000 --map map.toml --json").report();
    assert_eq!(audit["names"], json!({"DataA": "damage", "DataB": "targets", "DataC": "falloff"}));
    assert_eq!(audit["descriptions"][0], "1 to 4, less 15%, for 120 {mana} {");
    assert_eq!(audit["descriptions"][3], "4.5 to 8, less 15%, for 120 {mana} {");
    assert_says(
        &dir.run("audit AOcl").exits(0).stdout,
        &["damage (DataA)", "level 2: Strikes up to 6"],
    );
}

#[test]
#[ignore = "needs the game's own tables"]
fn with_game_data_audit_gives_the_editors_labels() {
    for set in ["tft-1.27.1", "reforged-1.32"] {
        let dir = TestDir::new();
        let audit = dir.hotcast("audit ACcl --json --data").arg(game_data(set)).finish().report();
        assert_eq!(audit["labels"]["DataA"], "Damage per Target");
        // The game's row has no description, so the pack's is filled in from it.
        assert_says(
            text(&audit["descriptions"][0]),
            &[&format!("first for {}", audit["levels"][0]["DataA"])],
        );
    }
}

#[test]
fn check_finds_what_a_row_lacks() {
    let dir = TestDir::with_map(
        "[ability.A000]
         code = 'AOcl'
         damage = 5
         falloff = 0
         BuffID = 'BPSE,Bnil'
         Description = '{damge}'",
    );
    let findings = &dir.run("check map.toml --json").exits(1).json()["findings"];
    let [column, buff, description] = &findings.as_array().unwrap()[..] else {
        panic!("{findings}")
    };
    assert_says(text(column), &["map.toml:1", "A000 has no `targets` (`DataB`)"]);
    assert_says(text(buff), &["map.toml:5", "[buff.Bnil]"]);
    assert_says(text(description), &["map.toml:6", "{damge}"]);
    assert_eq!(dir.run("check").exits(0).stdout.trim(), "nothing is wrong");
}

#[test]
fn check_finds_what_is_left_out_of_a_pack() {
    let dir = TestDir::new();
    PROBE.write(&dir, "forgetful");
    dir.save("forgetful/data/more.toml", "[ability.Xnew]");
    dir.save("forgetful/data/notes.txt", "not rows");
    let findings = &dir.run("check --pack forgetful --json").exits(1).json()["findings"];
    let [ability, file] = &findings.as_array().unwrap()[..] else { panic!("{findings}") };
    assert_says(text(ability), &["more.toml:1", "Xnew", "export_pack!"]);
    assert_says(text(file), &["more.toml", "`data` in `export_pack!`"]);
}

/// A build of the probe that has this name for `DataA`, and uses it in its rows.
fn naming(name: &str) -> Vec<u8> {
    let (dir, folder) = (TestDir::new(), format!("naming-{name}"));
    PROBE.write(&dir, &folder);
    let code = "rawcode!(\"Xpul\");";
    let columns =
        format!("const COLUMNS: &[NamedColumn] = &[Field::<f32>::data('A').named({name:?})];");
    dir.edit(&format!("{folder}/src/lib.rs"), code, &format!("{code} {columns}"));
    dir.edit(&format!("{folder}/data/rows.toml"), "DataA = 10", &format!("{name} = 10"));
    packs::build(&dir, &folder)
}

#[test]
fn a_save_and_a_recording_open_when_their_names_are_no_longer_declared() {
    let dir = TestDir::with_map(&format!("{PROBING}ability.Xpul.sting = 7"));
    dir.save("before.so", naming("sting"));
    dir.save("after.so", naming("bite"));
    dir.run("run map.toml --pack before.so --for 2 --save kept --record played").exits(0);
    let unbroken = dir.run("run map.toml --pack before.so --for 4 --json").hash();

    assert_eq!(dir.run("run --load kept --pack after.so --for 2 --json").hash(), unbroken);
    dir.run("run --load kept --allow-missing-packs --for 1").exits(0);
    dir.run("replay played --pack after.so").exits(0);
    dir.run("run map.toml --pack after.so").refuses(&["unknown ability key `sting`"]);
}

#[test]
fn a_name_that_is_another_columns_key_is_refused() {
    let dir = TestDir::new();
    dir.save("clash.so", naming("area"));
    dir.run("check --pack clash.so").refuses(&["the pack `probe`", "`area`", "`DataA` of Xpul"]);
}

#[test]
fn a_pack_that_replaces_another_does_not_change_what_its_rows_mean() {
    let dir = TestDir::new();
    PROBE.write(&dir, "swapping");
    dir.save(
        "swapping/pack.toml",
        "name = 'swapping'\nversion = '1.0.0'\ndependencies.warcraft = '1'",
    );
    let swapped = "rawcode!(\"AOcl\"); const COLUMNS: &[NamedColumn] = &[Field::<f32>::data('B').named(\"damage\")];";
    dir.edit("swapping/src/lib.rs", "rawcode!(\"Xpul\");", swapped);
    dir.save("map.toml", "ability.AOcl.damage = 9");
    let audit = dir.run("audit AOcl --pack swapping --map map.toml --json").report();
    assert_eq!(json!([audit["levels"][0]["DataA"], audit["levels"][0]["DataB"]]), json!([85, 9]));
    assert_eq!(audit["names"], json!({"DataB": "damage"}));
}
