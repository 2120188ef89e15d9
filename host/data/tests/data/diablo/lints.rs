//! Rows that spawn without end, and children that may never be seen.

use super::folder;

/// The lines of `Missiles.txt` that get a lint, each of which must say this.
#[track_caller]
fn lines_that(says: &str, missiles: &str) -> Vec<usize> {
    let lints = folder(missiles, "skill").compile().unwrap().missile_lints();
    let line = |lint: String| {
        assert!(lint.contains(says), "{lint}");
        lint.split(':').nth(1).unwrap().parse().unwrap()
    };
    lints.iter().map(ToString::to_string).map(line).collect()
}

#[test]
fn a_circle_of_children_is_endless_and_so_is_what_leads_to_it() {
    let grid = "Missile|pSrvDoFunc|SubMissile1|pSrvHitFunc|HitSubMissile1
fuse|2|hen
hen|15|egg
egg|1||36|hen
twice|2|unused|4|unused
unused|1|unused|1|unused";
    assert_eq!(lines_that("the spawning never ends", grid), [2, 3, 4]);
}

#[test]
fn a_server_child_with_art_needs_a_twin_or_to_be_sent() {
    let grid = "Missile|pSrvDoFunc|SubMissile1|CltSubMissile1|CelFile|ClientSend
lonely|2|spark
paired|2|spark|spark
alike|2|spark|glint
sender|2|sent
hider|2|unseen
spark||||Spark
glint||||spark
sent||||Spark|1
unseen||||null";
    assert_eq!(lines_that("SrvDo 2 makes `spark`, which has no client twin", grid), [2]);
}
