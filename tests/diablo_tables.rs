//! Diablo II's tables through `audit`, `check` and saves.

use std::path::Path;

use serde_json::json;

use crate::support::{Finish, TestDir, assert_says};

const MISSILES: &str = "Missile|pSrvDoFunc|pCltHitFunc|Range|LevRange|HitShift|MinDamage|MaxDamage|MaxLevDam1|Skill|SubMissile1
dart|1|11|20|2|7|3|4|1
marsh gas|4|9|60||||||Miasma";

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
    dir.edit("mod/missiles.txt", "gas\t4\t9", "gas\t4\t99");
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
    dir.run("audit ghost --data mod").refuses(&["no ability or missile `ghost`"]);
    dir.run("audit AOcl --level 2").refuses(&["--level is for missiles"]);
    dir.run("audit dart --level 0 --data mod").refuses(&["--level"]);
}

#[test]
fn check_reports_bad_cells_and_endless_rows() {
    let dir = dir();
    assert_says(&dir.run("check --data mod").exits(0).stdout, &["nothing is wrong"]);
    dir.edit("mod/missiles.txt", "gas\t4", "gas\t2");
    dir.edit("mod/missiles.txt", "Miasma", "Miasm\tmarsh gas");
    let findings = ["missiles.txt:3: missile `marsh gas`", "`Miasm`", "never ends"];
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

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn a_frozen_orbs_bolt_has_its_published_numbers() {
    let root = std::env::var_os("HOTCAST_GAME_DATA").expect("HOTCAST_GAME_DATA is not set");
    let dir = TestDir::new();
    let mut audit = dir.hotcast("audit frozenorbbolt --level 10 --json --data");
    let bolt = audit.arg(Path::new(&root).join("diablo/lod-1.13")).finish().report();
    assert_eq!((&bolt["element"], &bolt["length"]), (&json!("cold"), &json!(425)));
    assert_eq!(bolt["elemental"], json!([134, 143.5]));
}
