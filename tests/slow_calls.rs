//! A call that is kept waiting is not taken for one that hangs.

use crate::support::packs::{ARMED, FAULTY};
use crate::support::scenes::{Fault, hexing};
use crate::support::{Finished, TestDir, assert_says, text};

const RUN: &str = "run map.toml --pack hex.so --for 1 --json --trace trace.jsonl";

fn dir(map: &str) -> TestDir {
    let dir = TestDir::with_map(map);
    dir.save("hex.so", &*ARMED);
    dir
}

/// Checks that the ability dealt all nine hits of its first second.
#[track_caller]
fn assert_unblamed(dir: &TestDir, run: &Finished) {
    assert_eq!(run.report()["units"]["victim"]["life"], 1_000_000 - 9 * 3);
    dir.trace().assert_none("fault");
}

#[test]
#[cfg(target_os = "linux")]
fn a_worker_that_is_stopped_inside_a_hook() {
    let dir = dir(&hexing(Fault::SpinsUntilCue));
    let mut run = crate::support::Running::start(&dir, "--pack hex.so --for 1");
    run.hear("spinning");
    run.signal_worker("STOP");
    std::thread::sleep(std::time::Duration::from_secs(4));
    dir.save("cue", "");
    run.signal_worker("CONT");
    assert_unblamed(&dir, &run.ended());
}

#[test]
#[cfg(target_os = "linux")]
fn a_worker_that_is_killed_inside_a_hook() {
    let dir = dir(&hexing(Fault::SpinsUntilCue));
    let mut run = crate::support::Running::start(&dir, "--pack hex.so --for 1");
    run.hear("spinning");
    run.signal_worker("STOP");
    dir.save("cue", "");
    run.signal_worker("KILL");
    assert_eq!(run.ended().report()["units"]["victim"]["life"], 1_000_000 - 9 * 3);
    assert_says(text(&dir.trace().only("fault")["message"]), &["started it again"]);
}

#[test]
fn a_hook_whose_services_take_long() {
    let crowd = "unit = [\n{ count = 5000, at = [3000, 3000] },";
    let dir = dir(&hexing(Fault::LongSearches).replacen("unit = [", crowd, 1));
    assert_unblamed(&dir, &dir.run(RUN));
}

#[test]
fn a_library_that_is_slow_to_load() {
    let wait = "construct() { std::thread::sleep(Duration::from_secs(4)) }";
    let dir = TestDir::with_map(&hexing(Fault::None));
    dir.save("hex.so", FAULTY.library("sluggish", &[("construct() {}", wait)]));
    assert_unblamed(&dir, &dir.run(RUN));
}

#[test]
fn an_endless_loop_of_services_is_still_a_hang() {
    let dir = dir(&hexing(Fault::EndlessServices));
    dir.run(RUN).exits(0);
    assert_says(text(&dir.trace().only("fault")["message"]), &["did not return within 3 s"]);
}
