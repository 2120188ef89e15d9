//! A worker never outlives its front, a front outlives its worker, and no way of ending costs a result.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use crate::support::packs::{ARMED, FAULTY, PLAIN, TAME, files_under};
use crate::support::scenes::{Fault, hexing, probing};
use crate::support::{Finish, Running, TestDir, assert_says, poll, text};

/// It runs no pack's code, so a kill cannot be taken for a fault of one.
const DUEL: &str = "unit = [
    { attack = { damage = 1, cooldown = 1 } },
    { max_life = 10000000, player = 1, at = [50, 0] },
    { count = 400, at = [3000, 3000] },
]";

/// A process that has ended is listed until something reaps it.
fn has_ended(process: u32) -> bool {
    let status = fs::read_to_string(format!("/proc/{process}/status"));
    status.map_or(true, |status| status.contains("State:\tZ"))
}

#[track_caller]
fn assert_worker_follows_front(dir: &TestDir, run: Running<'_>) {
    let worker = poll(|| run.children().pop()).expect("the front has no worker");
    // This kills the front, with no warning.
    drop(run);
    if poll(|| has_ended(worker).then_some(())).is_none() {
        dir.signal(worker, "KILL");
        panic!("the worker outlived its front");
    }
    // A confined worker can only empty its folder. The next run removes that.
    assert!(files_under(&dir.path("tmp")).iter().all(|file| file.ends_with("lock")));
    dir.run("audit AOcl").exits(0);
    dir.assert_no_litter();
}

#[test]
fn killing_the_front_leaves_nothing() {
    let dir = probing(&PLAIN);
    let mut run = dir.start("--pack probe.so");
    run.next_hit("Xpul");
    assert_worker_follows_front(&dir, run);
}

#[test]
fn killing_the_front_while_a_hook_hangs_leaves_nothing() {
    let dir = TestDir::with_map(&hexing(Fault::Hang));
    dir.save("hex.so", &*ARMED);
    let mut run = dir.start("--pack hex.so");
    run.hear("hanging");
    assert_worker_follows_front(&dir, run);
}

#[test]
fn killing_the_front_while_a_constructor_hangs_leaves_nothing() {
    let stuck = FAULTY.library("stuck", &[("construct() {}", "construct() { hang() }")]);
    let dir = TestDir::with_map(&hexing(Fault::None));
    dir.save("hex.so", &*TAME);
    let mut run = dir.start("--pack hex.so");
    run.next_hit("A000");
    dir.save("hex.so", stuck);
    run.hear("hanging");
    assert_worker_follows_front(&dir, run);
}

#[test]
fn a_worker_that_is_killed_is_started_again() {
    let dir = TestDir::with_map(DUEL);
    let mut run = dir.start("");
    run.next("damage");

    run.signal_worker("KILL");
    assert_says(text(&run.next("fault")["message"]), &["outside any hook", "started it again"]);
    run.next("damage");
    let report = run.finish().report();
    let hits = dir.trace().hits("attack");

    let clean = format!("run map.toml --json --trace trace.jsonl --for {}", report["time"]);
    assert_eq!(text(&report["hash"]), dir.run(&clean).hash());
    assert_eq!(hits, dir.trace().hits("attack"));
    dir.assert_no_litter();
}

#[test]
fn a_worker_that_is_killed_part_of_the_way_through_many_ticks_repeats_no_event() {
    let dir = TestDir::with_map(DUEL);
    let mut run = Running::start(&dir, "--for 1000000");
    run.next("damage");

    run.signal_worker("KILL");
    run.next("fault");
    run.next("damage");
    let hits = dir.trace().hits("attack");
    assert!(hits.is_sorted_by(|one, next| one.0 + 1.0 == next.0), "{hits:?}");
}

#[test]
fn a_signal_ends_a_run_as_if_its_time_were_up() {
    for (signal, status) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
        for pace in ["--for 1000000", "--realtime"] {
            let dir = TestDir::with_map(DUEL);
            let mut run =
                Running::start(&dir, &format!("{pace} --save run.save --record run.tape"));
            run.next("damage");
            // As at a shutdown, every process gets it.
            run.signal_worker(signal);
            run.signal(signal);
            let report = run.ended().exits(status).json();

            assert_eq!(text(&report["hash"]), dir.run("run --load run.save --for 0 --json").hash());
            dir.run("replay run.tape").exits(0);
            dir.trace().assert_none("fault");
            dir.assert_no_litter();
        }
    }
}

#[test]
fn a_run_under_nohup_outlives_its_terminal() {
    let dir = TestDir::with_map(DUEL);
    let mut nohup = dir.command("nohup");
    nohup.arg(env!("CARGO_BIN_EXE_hotcast"));
    nohup.args("run map.toml --realtime --for 2 --json --trace trace.jsonl".split(' '));
    let run = nohup.stdout(Stdio::piped()).spawn().unwrap();
    poll(|| dir.trace().0.pop());
    dir.signal(run.id(), "HUP");
    let output = run.wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(br#"{"time":2"#), "{output:?}");
}

#[test]
fn a_trace_that_fills_the_disk_costs_no_other_file() {
    let dir = TestDir::with_map(DUEL);
    let run = dir.run("run map.toml --for 1 --trace /dev/full --save run.save --record run.tape");
    run.refuses(&["the trace cannot be written"]);
    let hash = dir.run("run map.toml --for 1 --json").hash();
    assert_eq!(dir.run("run --load run.save --for 0 --json").hash(), hash);
    assert_eq!(dir.run("replay run.tape --json").hash(), hash);
}

#[test]
fn a_packs_thread_that_keeps_crashing_costs_no_file() {
    let dir = TestDir::with_map(&hexing(Fault::CrashingThread));
    dir.save("hex.so", &*ARMED);
    let run = dir.start("--pack hex.so --save run.save --record run.tape").ended();
    run.refuses(&["segmentation fault", "the run cannot go on"]);

    dir.save("hex.so", &*TAME);
    let saved = dir.run("run --load run.save --pack hex.so --for 0 --json").report();
    let replayed = dir.run("replay run.tape --pack hex.so --json").json();
    assert_eq!(saved["time"], replayed["time"]);
    assert_eq!(saved["units"]["victim"]["player"], 1);
}

#[test]
fn a_run_that_cannot_start_leaves_an_earlier_save() {
    let dir = TestDir::with_map(DUEL);
    dir.run("run map.toml --for 1 --save run.save").exits(0);
    dir.run("run map.toml --save run.save").refuses(&["no duration"]);
    assert_eq!(dir.run("run --load run.save --for 0 --json").report()["time"], 1.0);
}

#[test]
fn a_second_ctrl_c_ends_it_at_once() {
    const SIGINT: i32 = 2;
    let dir = TestDir::with_map(DUEL);
    // Nothing reads this pipe, so the save is never finished.
    dir.command("mkfifo").arg("stuck").finish().exits(0);
    let mut run = dir.start("--save stuck");
    run.next("damage");
    run.signal("INT");
    run.hear("interrupted");
    run.signal("INT");
    assert_eq!(run.ended().status.signal(), Some(SIGINT));
}

#[test]
fn a_full_disk_is_an_error_and_a_closed_pipe_is_not() {
    let dir = TestDir::with_map(DUEL);
    for option in ["--trace", "--save", "--record"] {
        let run = dir.run(&format!("run map.toml --for 1 {option} /dev/full"));
        run.refuses(&["/dev/full", "No space"]);
    }
    for arguments in ["run map.toml --for 0", "--help", "--version"] {
        let run = || dir.hotcast(arguments);
        run().stdout(fs::File::create("/dev/full").unwrap()).finish().refuses(&["No space"]);
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(run().stdout(writer).finish().exits(0).stderr, "");
    }
}
