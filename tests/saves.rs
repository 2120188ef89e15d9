//! `--save` and `--load`.

use serde_json::json;

use crate::support::packs::{PLAIN, RESHAPED, RETYPED};
use crate::support::scenes::{CHAIN, PROBING, probing};
use crate::support::{TestDir, assert_says};

/// A folder with `probe.save`, made after nine beats of the pulse and with the dart in the air.
fn saved_probe() -> TestDir {
    let dir = probing(&PLAIN);
    dir.run("run map.toml --pack probe.so --for 1 --save probe.save").exits(0);
    dir
}

/// A folder with `chain.save`, made between two jumps.
fn saved_chain() -> TestDir {
    let dir = TestDir::with_map(CHAIN);
    dir.run("run map.toml --for 0.3 --save chain.save").exits(0);
    dir
}

#[test]
fn a_save_goes_on_as_the_unbroken_run_does() {
    let dir = saved_chain();
    let unbroken = dir.run("run map.toml --for 0.8 --json").report();
    for map in ["map.toml", ""] {
        let loaded = dir.run(&format!("run {map} --load chain.save --for 0.5 --json"));
        assert_eq!(loaded.stderr, "");
        for part in ["time", "hash", "units", "effects", "lightning"] {
            assert_eq!(loaded.report()[part], unbroken[part], "{part}");
        }
    }
}

#[test]
fn a_save_opens_under_a_build_whose_state_has_changed() {
    let dir = saved_probe();
    dir.save("probe.so", &*RESHAPED);
    dir.run("run --load probe.save --pack probe.so --for 0.2 --trace trace.jsonl").exits(0);
    assert_eq!(dir.trace().hits("Xpul"), [(1.0, 15.0), (1.1, 15.0)]);
    assert_eq!(dir.trace().unbroken_beats(), 10..12);
}

#[test]
fn state_that_a_build_cannot_read_is_named() {
    let dir = saved_probe();
    dir.save("probe.so", &*RETYPED);
    dir.run("run --load probe.save --pack probe.so").refuses(&["probe.save", "`pulsing`"]);
}

#[test]
fn a_missing_pack_is_named() {
    let refusal = ["probe.save", "the pack `probe`", "--allow-missing-packs"];
    saved_probe().run("run --load probe.save --for 1").refuses(&refusal);
}

#[test]
fn a_missing_packs_state_is_kept_until_it_is_back() {
    let dir = saved_probe();
    let without =
        dir.run("run --load probe.save --allow-missing-packs --for 2 --save kept.save --json");
    assert_says(&without.stderr, &["the pack `probe` is missing"]);
    assert_eq!(without.report()["units"]["victim"]["life"], 1_000_000 - 90);
    dir.run("run --load kept.save --for 1").refuses(&["the pack `probe`"]);

    let back = dir.run("run --load kept.save --pack probe.so --for 0.2 --json --trace trace.jsonl");
    assert_eq!(back.report()["missiles"], 1);
    assert_eq!(back.report()["units"]["victim"]["statuses"], json!(["Bpul"]));
    assert_eq!(dir.trace().hits("Xpul"), [(3.0, 10.0), (3.1, 10.0)]);
    assert_eq!(dir.trace().unbroken_beats(), 10..12);
}

#[test]
fn changed_data_is_reported_and_used() {
    let dir = saved_probe();
    dir.save("map.toml", format!("{PROBING}ability.Xpul.DataA = 4"));
    let loaded =
        dir.run("run map.toml --load probe.save --pack probe.so --for 0.1 --trace trace.jsonl");
    assert_says(&loaded.exits(0).stderr, &["data has changed", "ability Xpul"]);
    assert_eq!(dir.trace().hits("Xpul"), [(1.0, 4.0)]);
}

#[test]
fn a_file_that_is_not_a_whole_save_is_refused_with_the_cause() {
    let dir = saved_chain();
    dir.run("run map.toml --for 0.1 --record chain.tape").exits(0);
    let save = dir.read("chain.save");
    let flipped = |position: usize| {
        let mut bytes = save.clone();
        bytes[position] ^= 2;
        bytes
    };
    for (bytes, cause) in [
        (Vec::new(), "truncated"),
        (save[..save.len() / 2].to_vec(), "truncated"),
        (flipped(save.len() / 2), "checksum does not match"),
        (flipped(12), "newer format 3"),
        (dir.read("chain.tape"), "it is a recording, not a save"),
        (CHAIN.into(), "not a Hotcast save"),
    ] {
        dir.save("bad.save", bytes);
        dir.run("run --load bad.save --for 1").refuses(&["bad.save", cause]);
    }
    dir.run("run --load absent.save").refuses(&["absent.save", "cannot be read"]);
}

#[test]
fn a_save_with_nowhere_to_go_is_refused_before_the_run() {
    let dir = TestDir::with_map(CHAIN);
    dir.run("run map.toml --realtime --save no/such.save").refuses(&["there is no folder no"]);
}

/// Saves over `chain.save` with files limited to one block, which stops the write part of the way through.
#[cfg(unix)]
fn save_with_no_room(dir: &TestDir, preamble: &str) -> crate::support::Finished {
    use crate::support::Finish;

    let old = dir.read("chain.save");
    let script = format!("{preamble} ulimit -c 0; ulimit -f 1; exec \"$0\" \"$@\"");
    let mut shell = dir.command("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_hotcast")]);
    let ended = shell.args(["run", "map.toml", "--for", "1", "--save", "chain.save"]).finish();
    assert!(dir.read("chain.save") == old, "the old save was touched");
    ended
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_save_whole() {
    let dir = saved_chain();
    save_with_no_room(&dir, "trap '' XFSZ;").refuses(&["chain.save", "cannot be written"]);
    let files = crate::support::packs::files_under(&dir.path(""));
    assert_eq!(files, ["chain.save", "map.toml"].map(std::path::PathBuf::from));
}

#[test]
#[cfg(unix)]
fn being_killed_in_the_middle_of_a_write_leaves_the_old_save_whole() {
    const SIGXFSZ: i32 = 25;
    let dir = saved_chain();
    let killed = save_with_no_room(&dir, "");
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&killed.status), Some(SIGXFSZ));
    assert_eq!(dir.run("run --load chain.save --for 0 --json").report()["time"], 0.3);
}
