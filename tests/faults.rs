//! A pack that goes wrong does not end the run.

use serde_json::Value;

use crate::support::packs::{self, ARMED, FAULTY, Library, TAME};
use crate::support::scenes::{Fault, hexing};
use crate::support::{Running, TestDir, assert_says, number, text};

const WENT_BACK: &str = "went back to the pack's previous build";
const MAP_WENT_BACK: &str = "went back to the previous version of map.toml";
const SWITCHED_OFF: &str = "Xhex is switched off";

/// The armed build, hitting for 4 rather than 3.
static HOTTER: Library = Library::new(|| FAULTY.library("hotter", &[("{ 3.0 }", "{ 4.0 }")]));

/// A folder with the hexing map, `armed.so`, `tame.so`, and a copy of the latter as `hex.so`.
fn dir(fault: Fault) -> TestDir {
    let dir = TestDir::with_map(&hexing(fault));
    dir.save("armed.so", &*ARMED);
    ["tame.so", "hex.so"].into_iter().for_each(|file| dir.save(file, &*TAME));
    dir
}

/// Starts on the tame build, and swaps the armed one in.
fn arm(dir: &TestDir) -> Running<'_> {
    let mut run = dir.start("--pack hex.so");
    run.next_hit("A000");
    dir.save("hex.so", &*ARMED);
    run
}

#[track_caller]
fn assert_fault(event: &Value, words: &[&str]) {
    assert_eq!(event["pack"], "faulty");
    assert_says(text(&event["message"]), words);
}

/// Checks that the run ends as one on the tame build alone does.
#[track_caller]
fn assert_unharmed(dir: &TestDir, run: Running<'_>) {
    let report = run.finish().report();
    let clean = dir.run(&format!("run map.toml --pack tame.so --json --for {}", report["time"]));
    assert_eq!(text(&report["hash"]), clean.hash());
    dir.trace().assert_steady("Xoth");
}

/// With no build to go back to, and then with one.
#[track_caller]
fn assert_survived(fault: Fault, cause: &[&str]) {
    let dir = dir(fault);
    let cause = [&["ability A000 (code Xhex)"], cause].concat();

    let alone = dir.run("run map.toml --pack armed.so --for 2 --json --trace trace.jsonl");
    let (report, trace) = (alone.report(), dir.trace());
    assert_fault(trace.only("fault"), &[&cause[..], &[SWITCHED_OFF]].concat());
    assert_eq!(trace.only("fault")["time"], 0.4);
    assert_says(&alone.stderr, &cause);
    // Three hits from the faulty ability, and all nineteen from the other in its pack.
    assert_eq!(report["units"]["victim"]["life"], 1_000_000 - 3 * 3);
    assert_eq!(report["units"]["other"]["life"], 1_000_000 - 3 * 19);
    assert_eq!((trace.hits("A000").len(), trace.all("spawn").len()), (3, 3));
    assert_eq!(report["stats"]["ticks"], 40);
    trace.assert_steady("Xoth");

    let mut run = arm(&dir);
    assert_fault(&run.next("fault"), &[&cause[..], &[WENT_BACK]].concat());
    assert_eq!(run.next_hit("A000"), 1);
    assert_unharmed(&dir, run);
    dir.assert_no_litter();
}

#[test]
fn a_panic() {
    let line = format!("src/lib.rs:{}:", FAULTY.line_of("the hex backfired"));
    assert_survived(Fault::Panic, &["hook `tick` of `hexed`", "the hex backfired", &line]);
}

#[test]
fn a_segfault() {
    assert_survived(Fault::Segfault, &["hook `tick`", "segmentation fault"]);
}

#[test]
fn a_stack_overflow() {
    assert_survived(Fault::StackOverflow, &["hook `tick`", "overflowed its stack"]);
}

#[test]
fn an_abort() {
    assert_survived(Fault::Abort, &["hook `tick`", "aborted"]);
}

#[test]
fn an_exit() {
    assert_survived(Fault::Exit, &["hook `tick`", "exited the process with status 0"]);
}

#[test]
fn an_endless_loop() {
    assert_survived(Fault::Hang, &["hook `tick`", "did not return within 3 s"]);
}

#[test]
fn effects_that_trigger_each_other_without_end() {
    let cause = ["hook `damaged` of `spite`", "without end", "may be 1000 long"];
    assert_survived(Fault::EndlessTriggers, &cause);
}

#[test]
fn a_panic_in_the_fronts_own_process() {
    let dir = dir(Fault::Panic);
    let run = |how| dir.run(&format!("run map.toml --pack armed.so --for 2 --json {how}"));
    assert_eq!(run("--in-process --trace trace.jsonl").hash(), run("").hash());
    assert_fault(dir.trace().only("fault"), &["the hex backfired", SWITCHED_OFF]);
}

#[test]
fn a_fault_during_the_swap_takes_the_edit_back() {
    for (fault, cause) in
        [(Fault::PanicInModify, "no modifiers today"), (Fault::SegfaultInModify, "segmentation")]
    {
        let dir = dir(fault);
        let mut run = arm(&dir);
        assert_fault(&run.next("fault"), &["ability A000", "hook `modify`", cause, "taken back"]);
        assert_eq!(run.next_hit("A000"), 1);
        assert_unharmed(&dir, run);
        dir.trace().assert_none("reload");
    }
}

#[test]
fn a_fault_as_a_save_is_loaded() {
    let dir = dir(Fault::SegfaultInModify);
    dir.run("run map.toml --pack tame.so --for 1 --save tame.save").exits(0);
    let loaded = dir.run("run --load tame.save --pack armed.so --for 1 --json --trace trace.jsonl");
    assert_eq!(loaded.report()["units"]["other"]["life"], 1_000_000 - 9 - 3 * 10);
    assert_fault(dir.trace().only("fault"), &["hook `modify`", SWITCHED_OFF]);
}

#[test]
fn a_crash_in_a_librarys_constructor() {
    let library = FAULTY.library("doomed", &[("construct() {}", "construct() { segfault() }")]);
    let cause = ["hex.so", "while it was being loaded", "segmentation fault"];
    let dir = dir(Fault::None);
    let mut run = dir.start("--pack hex.so");
    run.next_hit("A000");

    dir.save("hex.so", library);
    assert_fault(&run.next("fault"), &cause);
    assert_eq!(run.next_hit("A000"), 1);
    assert_unharmed(&dir, run);
    // Before a run has begun, it is a bad pack like any other.
    dir.run("run map.toml --pack hex.so").refuses(&cause);
}

#[test]
fn falling_back_keeps_a_data_edit_that_came_after_the_swap() {
    let dir = dir(Fault::PanicOnCue);
    dir.save("before.toml", hexing(Fault::PanicOnCue));
    let mut run = arm(&dir);
    run.next("reload");
    assert_eq!(run.next_hit("A000"), 3);

    dir.edit("map.toml", "DataB = 1", "DataB = 5");
    let edited = number(&run.next("retune")["time"]);
    dir.save("cue", "");
    assert_fault(&run.next("fault"), &[WENT_BACK]);
    assert_eq!(run.next_hit("A000"), 5);
    let report = run.finish().report();

    let rest = number(&report["time"]) - edited;
    dir.run(&format!("run before.toml --pack tame.so --for {edited} --save edit.save")).exits(0);
    let clean = format!("run map.toml --pack tame.so --load edit.save --for {rest} --json");
    assert_eq!(text(&report["hash"]), dir.run(&clean).hash());
}

#[test]
fn falling_back_drops_a_data_edit_that_only_fitted_the_bad_build() {
    let brief = "if cx.alias() == rawcode!(\"A000\") { cx.stop() } self.armed_beats +=";
    let brief = FAULTY.library("brief", &[("self.armed_beats +=", brief)]);
    let dir = dir(Fault::None);
    let map = hexing(Fault::None) + &format!("ability.Xoth.DataA = {}", Fault::PanicOnCue as u32);
    dir.save("map.toml", &map);
    let mut run = dir.start("--pack hex.so");
    run.next_hit("A000");
    dir.save("hex.so", brief);
    run.next("status_end");

    // The row can go only because the bad build has ended its status.
    dir.edit("map.toml", "A000", "A001");
    run.next("retune");
    dir.save("cue", "");
    assert_fault(&run.next("fault"), &[WENT_BACK]);
    assert_says(text(&run.next("reload_failed")["message"]), &["A000 is still at work"]);
    assert_eq!(run.next_hit("A000"), 1);
    dir.save("map.toml", map);
    assert_unharmed(&dir, run);
}

#[test]
fn falling_back_restores_the_rows_of_the_previous_library() {
    let dir = dir(Fault::Panic);
    FAULTY.write(&dir, "rerowed");
    dir.edit("rerowed/data/rows.toml", "DataB = 1", "DataB = 2");
    let rerowed = packs::build(&dir, "rerowed");
    let mut run = dir.start("--pack hex.so");
    run.next_hit("Xoth");

    dir.save("hex.so", rerowed);
    run.next("reload");
    assert_eq!(run.next_hit("Xoth"), 6);
    assert_fault(&run.next("fault"), &[WENT_BACK]);
    assert_unharmed(&dir, run);
}

#[test]
fn after_a_minute_it_falls_back_from_the_latest_snapshot() {
    let dir = dir(Fault::PanicOnCue);
    let mut run = arm(&dir);
    let swapped = number(&run.next("reload")["time"]);
    run.next_where("damage", |hit| number(&hit["time"]) > swapped + 60.0);

    dir.save("cue", "");
    let fault = run.next("fault");
    assert_fault(&fault, &[WENT_BACK]);
    assert_eq!(run.next_hit("A000"), 1);
    let report = run.finish().report();

    // Each armed beat did 2 more than a tame one. Those before the snapshot stand, and it is at most 5 s old.
    let beats = dir.trace().hits("Xoth").len() as f64;
    let armed_beats = (1e6 - number(&report["units"]["other"]["life"]) - beats) / 2.0;
    let undone = number(&fault["time"]) - swapped - armed_beats / 10.0;
    assert!((-0.1..=5.1).contains(&undone), "{undone} s of the new build were undone");
}

#[test]
fn a_bad_number_is_taken_back_and_good_code_stays() {
    for fault in [Fault::Panic, Fault::Segfault] {
        let dir = dir(Fault::None);
        dir.save("hex.so", &*ARMED);
        let mut run = dir.start("--pack hex.so");
        run.next_hit("A000");
        dir.save("hex.so", &*HOTTER);
        run.next("reload");

        dir.save("map.toml", hexing(fault).replace("DataB = 1", "DataB = 5"));
        assert_fault(&run.next("fault"), &[MAP_WENT_BACK]);
        assert_eq!(run.next_hit("A000"), 4);
        dir.save("map.toml", hexing(Fault::None).replace("DataB = 1", "DataB = 2"));
        run.next("retune");
        assert_eq!(run.next_hit("A000"), 2 * 4);
        run.finish().exits(0);
        dir.trace().only("fault");
        dir.trace().assert_steady("A000");
    }
}

#[test]
fn a_number_that_was_taken_back_is_tried_again_on_a_new_build() {
    let dir = dir(Fault::None);
    dir.save("hex.so", &*ARMED);
    let mut run = dir.start("--pack hex.so");
    run.next_hit("A000");
    dir.save("map.toml", hexing(Fault::Panic).replace("DataB = 1", "DataB = 5"));
    assert_fault(&run.next("fault"), &[MAP_WENT_BACK]);

    dir.save("hex.so", &*TAME);
    run.next("reload");
    assert_eq!(run.next_hit("A000"), 5);
    run.finish().exits(0);
}

#[test]
fn a_build_that_was_taken_back_is_tried_again_on_new_numbers() {
    for fault in [Fault::Panic, Fault::PanicInModify] {
        let dir = dir(fault);
        let mut run = arm(&dir);
        run.next("fault");
        dir.save("map.toml", hexing(Fault::None));
        run.next("reload");
        assert_eq!(run.next_hit("A000"), 3);
        run.finish().exits(0);
    }
}

#[test]
fn with_no_edit_to_blame_the_ability_is_switched_off_until_the_next_one() {
    let (dir, hotter) = (dir(Fault::None), &*HOTTER);
    let cast =
        |time| format!("{{ time = {time}, unit = 'witch', order = 'A000', target = 'victim' }},");
    let casts: String = (1..600).map(cast).collect();
    let map = |fault| hexing(fault).replace("order = [", &format!("order = [{casts}"));
    dir.save("map.toml", map(Fault::Panic));
    dir.save("hex.so", &*ARMED);
    let mut run = dir.start("--pack hex.so");
    assert_fault(&run.next("fault"), &[SWITCHED_OFF]);
    assert_eq!(run.next("refused")["reason"], "it was switched off after a fault");

    // The previous build would fault too, so the new one stays.
    dir.save("hex.so", hotter);
    assert_fault(&run.next("fault"), &[SWITCHED_OFF]);
    assert_eq!(run.next_hit("Xoth"), 4);

    dir.save("map.toml", map(Fault::None));
    run.next("retune");
    assert_eq!(run.next_hit("A000"), 4);
    run.finish().exits(0);
    assert_eq!(dir.trace().all("fault").len(), 2);
}

#[test]
fn a_fault_fails_a_test_whose_expectations_hold() {
    let expect = "duration = 1.0\nexpect = [{ unit = 'witch', alive = true }]";
    let dir = dir(Fault::Panic);
    dir.save("map.toml", hexing(Fault::Panic) + expect);
    dir.run("test map.toml --pack tame.so").exits(0);
    let failed = dir.run("test map.toml --pack armed.so");
    assert_says(&failed.exits(1).stdout, &["FAIL", "the hex backfired"]);
}
