//! Hit functions that reach into the rest of the game.

use crate::observed::Observed;
use crate::trial::Trial;

fn linking(code: u8, cells: &str) -> Trial {
    Trial::bolt(&format!("pSrvHitFunc={code} @ten CollideKill=0 {cells}"), "")
}

/// The signals of a bolt that passes through `a` and ends in frame 7.
#[track_caller]
fn signals_at_end(code: u8, cells: &str) -> Vec<String> {
    let mut range = linking(code, &format!("Range=8 CollideKill=1 {cells}")).touch();
    assert_eq!((range.verdict(), range.run(4).verdict()), ("-", "K"));
    range.signals()
}

#[test]
fn hit_6_spawns_a_monster_in_a_mode() {
    for (cell, mode) in [(8, 8), (16, 1), (-1, 1)] {
        let range = linking(6, &format!("sHitPar1=41 sHitPar2={cell}")).touch();
        assert_eq!(range.verdict(), "K");
        assert_eq!(range.signals(), [format!("3 spawn_monster 41 in mode {mode}")]);
        assert_eq!(range.logs(), [format!("Numbered {{ id: 41, mode: {mode} }} at 3")]);
    }
}

#[test]
fn hit_23_runs_a_skill_function_on_its_unit() {
    let range = linking(23, "sHitPar1=7").touch();
    assert_eq!((range.verdict(), range.logs()), ("K", vec!["skill on Some(3)".into()]));
    let unfilled = linking(23, "sHitPar1=8").touch();
    assert_eq!((unfilled.signals(), unfilled.logs()), (vec!["3 skill_function 8".into()], vec![]));
}

#[test]
fn hit_32_opens_the_portal_at_its_end_unless_it_is_open() {
    assert_eq!(signals_at_end(32, "Param4=38"), ["7 open_portal 38"]);
    assert_eq!(signals_at_end(32, "Param4=38 pSrvDoFunc=17 Param5=3"), ["5 open_portal 38"]);
}

#[test]
fn hit_33_releases_the_room_at_its_end() {
    assert_eq!(signals_at_end(33, ""), ["7 release_room"]);
}

#[test]
fn hit_35_starts_its_object_at_its_end() {
    assert_eq!(signals_at_end(35, ""), ["7 start_object"]);
}

#[test]
fn hit_39_spawns_a_monster_of_the_area() {
    let range = linking(39, "").touch();
    assert_eq!((range.verdict(), range.logs()), ("K", vec!["OfArea at 3".into()]));
}

#[test]
fn hit_54_spawns_its_makers_monster_at_its_end() {
    let touched = linking(54, "").shoot("count = 9", 4);
    assert_eq!((touched.verdict(), touched.signals()), ("K", vec![]));
    assert_eq!(
        linking(54, "Range=2").shoot("count = 9", 4).signals(),
        ["1 spawn_monster 9 in mode 1"]
    );
}

#[test]
fn hit_57_brings_tyrael_at_its_end_unless_he_has_come() {
    assert_eq!(signals_at_end(57, ""), ["7 spawn_monster tyrael3"]);
    assert_eq!(signals_at_end(57, "pSrvDoFunc=36"), ["0 spawn_monster tyrael3"]);
}
