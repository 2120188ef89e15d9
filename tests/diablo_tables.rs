//! Diablo II's tables through `audit`, `check` and saves.

use std::path::Path;

use serde_json::{Value, json};

use crate::support::packs::MODDING;
use crate::support::{Finish, Finished, TestDir, assert_says, text};

const MISSILES: &str = "Missile|pSrvDoFunc|pCltHitFunc|Range|LevRange|HitShift|MinDamage|MaxDamage|MaxLevDam1|Skill|SubMissile1
dart|1|11|20|2|7|3|4|1
marsh gas|1|9|60||||||Miasma";

const SKILLS: &str = "skill|HitShift|EType|EMin|EMax|ELen|ELevLen1\nMiasma|4|pois|2|4|100|60";

/// A folder with the tables in `mod`.
fn dir() -> TestDir {
    let dir = TestDir::with_map("duration = 1");
    dir.save("mod/missiles.txt", MISSILES.replace('|', "\t"));
    dir.save("mod/Skills.txt", SKILLS.replace('|', "\t"));
    dir
}

#[test]
fn audit_lists_each_missile_with_the_functions_that_it_lacks() {
    let dir = dir();
    dir.edit("mod/missiles.txt", "gas\t1\t9", "gas\t1\t99");
    let audit = dir.run("audit --data mod --json").report();
    // The game's rows come before the bundled ones.
    let listed = [
        json!({"id": "dart", "missing": []}),
        json!({"id": "marsh gas", "missing": ["CltHit 99"]}),
        json!({"id": "iceorb", "missing": []}),
    ];
    assert_eq!(audit["missiles"].as_array().unwrap()[..3], listed);
}

#[test]
fn audit_shows_a_missile_at_a_level() {
    let dir = dir();
    let dart = dir.run("audit dart --level 3 --data mod --json").report();
    assert_eq!((&dart["physical"], &dart["life"]), (&json!([1.5, 3]), &json!(26)));
    assert_eq!((&dart["element"], &dart["elemental"]), (&json!(null), &json!([0, 0])));
    assert_says(&dir.run("audit dart --data mod").exits(0).stdout, &["1.5 to 2", "22 frames"]);

    let gas = dir.hotcast("audit --level 2 --data mod --json").arg("Marsh Gas").finish().report();
    assert_eq!((&gas["element"], &gas["length"]), (&json!("pois"), &json!(160)));
    assert_eq!(gas["elemental"], json!([20, 40]));
}

#[test]
fn audit_refuses_what_it_cannot_show() {
    let dir = dir();
    dir.run("audit ghost --data mod").refuses(&["no ability, skill or missile `ghost`"]);
    dir.run("audit AOcl --level 2").refuses(&["--level is for missiles"]);
    dir.run("audit dart --level 0 --data mod").refuses(&["--level"]);
}

#[test]
fn check_reports_bad_cells_and_endless_rows() {
    let dir = dir();
    assert_says(&dir.run("check --data mod").exits(0).stdout, &["nothing is wrong"]);
    dir.edit("mod/missiles.txt", "gas\t1", "gas\t2");
    dir.edit("mod/missiles.txt", "Miasma", "Miasm\tmarsh gas");
    let findings = ["missiles.txt:3: missile `marsh gas`", "`Miasm`", "never ends", "[endless]"];
    assert_says(&dir.run("check --data mod").exits(1).stdout, &findings);
}

#[test]
fn a_save_notices_a_changed_missile() {
    let dir = dir();
    dir.run("run map.toml --data mod --for 0.5 --save half.save").exits(0);
    dir.edit("mod/missiles.txt", "\t20\t", "\t21\t");
    let resumed = dir.run("run map.toml --data mod --load half.save");
    assert_says(&resumed.exits(0).stderr, &["changed", "missile dart"]);
}

/// A fan of darts, each of which leaves marsh gas.
fn dir_with_fan() -> TestDir {
    let dir = dir();
    let skills = "skill|charclass|srvdofunc|srvmissilea|mana|lvlmana|manashift|delay|calc1|HitShift|EType|EMin|EMax|EMaxLev1|EDmgSymPerCalc|ELen|aurastat1|aurastatcalc1|srvstfunc
Miasma|||||||||4|pois|2|4|||128
Dart|ama|999|dart|9|1|7|25|lvl+1|8|fire|10|20|2|skill('Miasma'.blvl)*5||tohit|lvl*3
Odd||||||||1 +";
    dir.save("mod/Skills.txt", skills.replace('|', "\t"));
    dir.edit("mod/missiles.txt", "dart\t1", "dart\t2");
    dir.edit("mod/missiles.txt", "\t4\t1\n", "\t4\t1\t\tmarsh gas\n");
    dir
}

#[test]
fn audit_shows_a_skill_and_its_missiles_by_level() {
    let dir = dir_with_fan();
    let dart = dir.run("audit Dart --data mod --json").report();
    assert_eq!(dart["levels"].as_array().unwrap().len(), 20);
    let third = json!({
        "level": 3, "mana": 5.5, "elemental": [10, 24], "delay": 25, "calc1": 4, "stats": {"tohit": 9},
        "missiles": {
            "dart": {"life": 26, "physical": [1.5, 3]},
            "marsh gas": {"life": 60, "elemental": [16, 32], "length": 128},
        },
        "with_synergies": {"elemental": [20, 48]},
    });
    assert_eq!(dart["levels"][2], third);
    assert_eq!(
        dir.run("audit Dart --level 3 --data mod --json").report()["levels"],
        json!([third])
    );
    assert_eq!(
        (&dart["functions"], &dart["missing"]),
        (&json!({"SkillDo 999": null}), &json!(["SkillDo 999"]))
    );

    let words = dir.run("audit Dart --data mod");
    let words = Vec::from_iter(words.exits(0).stdout.split_whitespace()).join(" ");
    let table = "level mana elemental elemental+ calc1 tohit dart life dart physical 1 4.5 10-20 20-40 2 3 22 1.5-2";
    assert_says(&words, &["marsh gas, with the damage of Miasma", "delay 25", table]);
}

#[test]
fn a_name_of_both_means_the_skill_only_in_its_own_spelling() {
    let dir = dir_with_fan();
    let found = ["Dart", "dart", "DART"]
        .map(|name| dir.run(&format!("audit {name} --data mod --json")).report()["id"].clone());
    assert_eq!(found, ["Dart", "dart", "dart"]);
}

#[test]
fn audit_of_a_row_warns_only_of_it_and_its_children() {
    let dir = dir_with_fan();
    dir.edit("mod/missiles.txt", "\t60\t", "\t60\tlong");
    let warned = |name: &str| {
        let audit = dir.run(&format!("audit {name} --data mod"));
        ["`LevRange`", "`Odd`"].map(|says| audit.exits(0).stderr.contains(says))
    };
    let expected = [[true, false], [true, false], [false, true], [false, false], [true, true]];
    assert_eq!(["Dart", "dart", "Odd", "AOcl", ""].map(warned), expected);
}

#[test]
fn audit_lists_skills_apart_from_abilities() {
    let audit = dir_with_fan().run("audit --data mod --json").report();
    assert_eq!(
        audit["skills"][1],
        json!({"id": "Dart", "class": "ama", "missing": ["SkillDo 999"]})
    );
    let names =
        Vec::from_iter(audit["abilities"].as_array().unwrap().iter().map(|row| &row["name"]));
    assert!(names.contains(&&json!("Chain Lightning")) && !names.contains(&&json!("Dart")));
}

#[test]
fn check_names_a_cast_skill_whose_function_no_pack_has() {
    let dir = dir_with_fan();
    let map = "unit = [{ name = 'a', skills = { Dart = 1 } }]\norder = [{ unit = 'a', order = 'Dart', point = [99, 0] }]";
    dir.save("map.toml", map);
    let says = "map.toml: no pack implements SkillDo 999, which the skill `Dart` needs";
    assert_says(&dir.run("check map.toml --data mod").exits(1).stdout, &[says]);
}

#[test]
fn the_command_line_sets_a_skills_cell_and_a_save_names_the_skill() {
    let dir = dir();
    dir.run("run map.toml --data mod --for 0.5 --save half.save").exits(0);
    let resumed = dir.run("run map.toml --data mod --load half.save --set skill_row.Miasma.EMax=9");
    assert_says(&resumed.exits(0).stderr, &["since it was saved: skill Miasma\n"]);
}

/// A map whose unit has a skill that only `modder.so` can cast, and then `rest`.
fn dir_with_fumble(rest: &str) -> TestDir {
    let unit = "unit = [{ name = 'a', skills = { 'Wild Fumble' = 1 } }]";
    let dir = TestDir::with_map(&format!("duration = 1\n{unit}\n{rest}"));
    dir.save("mod/Skills.txt", "skill\tsrvdofunc\nWild Fumble\t998");
    dir.save("modder.so", &*MODDING);
    dir
}

#[test]
fn a_fault_in_a_skills_function_names_the_skill() {
    let dir = dir_with_fumble("order = [{ unit = 'a', order = 'Wild Fumble', point = [99, 0] }]");
    dir.run("run map.toml --data mod --pack modder.so --json --trace trace.jsonl").report();
    let words = ["skill `Wild Fumble`, function SkillDo 998", "the spell fizzled"];
    assert_says(text(&dir.trace().only("fault")["message"]), &words);
}

#[test]
fn a_save_of_a_unit_with_a_skill_needs_the_packs_that_have_functions() {
    let dir = dir_with_fumble("");
    dir.run("run map.toml --data mod --pack modder.so --for 0.5 --save half.save").exits(0);
    dir.run("run map.toml --data mod --load half.save").refuses(&["needs the pack `modder`"]);
}

fn on_classic(command: &str, names: &[&str]) -> Finished {
    let root = std::env::var_os("HOTCAST_GAME_DATA").expect("HOTCAST_GAME_DATA is not set");
    let (dir, data) = (TestDir::new(), Path::new(&root).join("diablo/lod-1.13"));
    dir.hotcast(command).args(names).arg("--data").arg(data).finish()
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn a_frozen_orbs_bolt_has_its_published_numbers() {
    let bolt = on_classic("audit frozenorbbolt --level 10 --json", &[]).report();
    assert_eq!((&bolt["element"], &bolt["length"]), (&json!("cold"), &json!(425)));
    assert_eq!(bolt["elemental"], json!([134, 143.5]));
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn the_classic_tables_pass_check() {
    assert_says(&on_classic("check", &[]).exits(0).stdout, &["nothing is wrong"]);
}

/// The values are the published formulas' at level 10.
#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn skills_have_their_published_numbers() {
    let known = [
        ("Frozen Orb", json!({"mana": 29.5, "elemental": [134, 143.5], "length": 425})),
        ("Fire Wall", json!({"mana": 31, "delay": 35})),
        ("Blizzard", json!({"mana": 32, "delay": 45})),
        ("Chain Lightning", json!({"mana": 18, "calc1": 7})),
        ("Teeth", json!({"calc1": 11})),
        ("Might", json!({"radius": 34, "perdelay": 50, "stats": {"damagepercent": 130}})),
        ("Amplify Damage", json!({"radius": 12, "duration": 875, "stats": {"damageresist": -100}})),
        ("Frozen Armor", json!({"duration": 5700, "stats": {"skill_armor_percent": 75}})),
    ];
    for (name, values) in known {
        let level: Value = on_classic("audit --json", &[name]).report()["levels"][9].clone();
        for (key, value) in values.as_object().unwrap() {
            assert_eq!(level[key], *value, "{key} of {name}");
        }
    }
}
