//! `--record` and `hotcast replay`.

use serde_json::json;

use crate::support::packs::{ARMED, DOUBLED, PLAIN, TAME};
use crate::support::scenes::{CHAIN, Fault, PROBING, hexing, probing};
use crate::support::{Finished, TestDir, assert_says};

/// Checks that `run.tape` replays to the ending of the run that made it.
#[track_caller]
fn assert_replays(dir: &TestDir, recorded: &Finished, arguments: &str) {
    let replay = dir.run(&format!("replay run.tape --json {arguments}"));
    assert_eq!(replay.report()["replay"]["matches"], true);
    assert_eq!(replay.hash(), recorded.hash());
}

#[test]
fn a_recording_needs_no_other_file_and_gives_the_same_events() {
    let dir = TestDir::with_map(CHAIN);
    let recorded = dir.run("run map.toml --for 2 --record run.tape --json --trace trace.jsonl");
    let events = dir.trace();
    std::fs::remove_file(dir.path("map.toml")).unwrap();

    assert_replays(&dir, &recorded, "--trace trace.jsonl");
    assert_eq!(dir.trace(), events);
    let replay = dir.run("replay run.tape");
    assert_says(&replay.exits(0).stdout, &["matches", &recorded.hash()]);
    assert_eq!(replay.stderr, "");
}

#[test]
fn data_edits_are_replayed_when_they_were_made() {
    let dir = probing(&PLAIN);
    let mut run = dir.start("--pack probe.so --record run.tape");
    for damage in [3, 4] {
        run.next_hit("Xpul");
        dir.save("map.toml", format!("{PROBING}ability.Xpul.DataA = {damage}"));
        run.next("retune");
    }
    assert_eq!(run.next_hit("Xpul"), 4);
    let recorded = run.finish();
    let hits = dir.trace().hits("Xpul");

    assert_replays(&dir, &recorded, "--pack probe.so --trace trace.jsonl");
    assert_eq!(dir.trace().hits("Xpul"), hits);
}

#[test]
fn a_recording_can_start_from_a_save() {
    let dir = TestDir::with_map(CHAIN);
    dir.run("run map.toml --for 0.3 --save chain.save").exits(0);
    let recorded = dir.run("run --load chain.save --for 1 --record run.tape --json");
    std::fs::remove_file(dir.path("chain.save")).unwrap();
    assert_replays(&dir, &recorded, "");
}

#[test]
fn an_edited_pack_differs_in_the_first_tick_that_it_changes() {
    let dir = probing(&PLAIN);
    dir.run("run map.toml --pack probe.so --for 1 --record run.tape").exits(0);
    dir.save("probe.so", &*DOUBLED);

    let replay = dir.run("replay run.tape --pack probe.so --trace trace.jsonl");
    assert_says(&replay.exits(1).stdout, &["first differs in tick 2 (0.1 s)", "life and mana"]);
    assert_says(&replay.stderr, &["a different build of the pack `probe`"]);
    assert_eq!(dir.trace().hits("Xpul").last(), Some(&(0.9, 20.0)));

    let found = &dir.run("replay run.tape --pack probe.so --json").exits(1).json()["replay"];
    assert_eq!(
        [&found["matches"], &found["tick"], &found["time"]],
        [&json!(false), &json!(2), &json!(0.1)]
    );
    assert_eq!(found["parts"], json!(["units' life and mana"]));
}

#[test]
fn a_run_in_which_an_ability_was_switched_off_replays() {
    let dir = TestDir::with_map(&hexing(Fault::Segfault));
    dir.save("hex.so", &*ARMED);
    let recorded = dir.run("run map.toml --pack hex.so --for 2 --record run.tape --json");
    assert_replays(&dir, &recorded, "--pack hex.so");
}

#[test]
fn a_run_that_fell_back_replays_under_the_good_build() {
    let dir = TestDir::with_map(&hexing(Fault::Panic));
    let [tame, armed] = [&*TAME, &*ARMED];
    dir.save("hex.so", tame);
    let mut run = dir.start("--pack hex.so --record run.tape");
    run.next_hit("A000");
    dir.save("hex.so", armed);
    run.next("fault");
    let recorded = run.finish();

    dir.save("hex.so", tame);
    assert_replays(&dir, &recorded, "--pack hex.so");
    assert_eq!(dir.run("replay run.tape --pack hex.so").stderr, "");
}

#[test]
fn what_cannot_be_replayed_is_refused_with_the_cause() {
    let dir = probing(&PLAIN);
    dir.run("run map.toml --pack probe.so --for 1 --record run.tape --save run.save").exits(0);
    dir.save("cut.tape", &dir.read("run.tape")[..100]);

    dir.run("replay run.tape").refuses(&["run.tape", "needs the pack `probe`"]);
    dir.run("replay cut.tape").refuses(&["cut.tape", "truncated"]);
    dir.run("replay run.save").refuses(&["it is a save, not a recording"]);
}
