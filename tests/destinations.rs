//! An output replaces only an empty file, or one of its own kind that the command does not read.

use crate::support::TestDir;
use crate::support::packs::{PLAIN, PROBE, archive};
use crate::support::scenes::CHAIN;

const OPTIONS: [&str; 5] = ["--save", "--record", "--trace", "--wav", "--screenshot"];
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n and a picture";
const WAV: &[u8] = b"RIFF\0\0\0\0WAVE and a sound";

/// Checks that the command is refused in these words, and leaves `file` as it was.
#[track_caller]
fn assert_spares(dir: &TestDir, arguments: &str, file: &str, words: &str) {
    let before = dir.read(file);
    dir.run(arguments).refuses(&[words]);
    assert!(dir.read(file) == before, "`{arguments}` changed {file}");
}

#[test]
fn no_output_replaces_the_map_or_a_file_of_another_kind() {
    let dir = TestDir::with_map(CHAIN);
    dir.save("My.w3x", "HM3W and a map");
    dir.save("result.json", r#"{"time": 1, "units": {}}"#);
    for option in OPTIONS {
        let run = |file| format!("run map.toml --for 0.1 {option} {file}");
        assert_spares(&dir, &run("./map.toml"), "map.toml", "map.toml: it is an input");
        assert_spares(&dir, &run("result.json"), "result.json", "result.json: it is not a");
    }
    assert_spares(&dir, "play --record My.w3x", "My.w3x", "My.w3x: it is not a recording");
}

#[test]
fn a_refusal_comes_before_any_other_output_is_opened() {
    let dir = TestDir::with_map(CHAIN);
    dir.run("run map.toml --for 0.5 --trace old.jsonl").exits(0);
    assert_spares(
        &dir,
        "run map.toml --for 1 --trace old.jsonl --wav map.toml",
        "old.jsonl",
        "--wav",
    );
}

#[test]
fn an_output_replaces_an_empty_file_and_its_own_kind() {
    let dir = TestDir::with_map(CHAIN);
    ["save", "record", "trace", "wav"].into_iter().for_each(|file| dir.save(file, ""));
    let outputs = "--for 0.2 --save save --record record --trace trace --wav wav --json";
    dir.run(&format!("run map.toml {outputs}")).exits(0);
    dir.run(&format!("run --load save {outputs}")).exits(0);
    assert_eq!(dir.run("run --load save --for 0 --json").report()["time"], 0.4);

    assert_spares(&dir, "run --load save --for 1 --record save", "save", "it is not a recording");
    assert_spares(&dir, "run map.toml --for 1 --save record", "record", "it is not a save");
    assert_spares(&dir, "replay record --trace record", "record", "it is not a trace");
    dir.run("replay record --trace trace").exits(0);
}

#[test]
fn a_picture_or_a_sound_that_the_run_may_read_is_spared() {
    let dir = TestDir::with_map(CHAIN);
    for (option, file, bytes) in
        [("--screenshot", "game/a.png", PNG), ("--wav", "game/Sound/a.wav", WAV)]
    {
        dir.save("game/Sound/other.wav", WAV);
        dir.save(file, bytes);
        let arguments = format!("run map.toml --data game --for 0.1 {option} {file}");
        assert_spares(&dir, &arguments, file, "it is an input");
    }
}

#[test]
fn two_outputs_may_not_share_a_path() {
    let dir = TestDir::with_map(CHAIN);
    let run = dir.run("run map.toml --for 1 --save out --trace tmp/../out");
    run.refuses(&["both --save and --trace"]);
    assert!(!dir.path("out").exists());
}

#[test]
#[cfg(unix)]
fn links_hide_nothing_and_devices_still_work() {
    use std::os::unix::fs::symlink;

    let dir = TestDir::with_map(CHAIN);
    symlink("map.toml", dir.path("soft")).unwrap();
    std::fs::hard_link(dir.path("map.toml"), dir.path("hard")).unwrap();
    for link in ["soft", "hard"] {
        assert_spares(
            &dir,
            &format!("run map.toml --for 1 --trace {link}"),
            "map.toml",
            "an input",
        );
    }
    symlink("out", dir.path("dangling")).unwrap();
    dir.run("run map.toml --for 1 --save out --trace dangling").refuses(&["both --save and"]);

    let piped =
        dir.run("run map.toml --for 1 --trace /dev/stdout --save /dev/null --record /dev/null");
    assert!(piped.exits(0).stdout.starts_with(r#"{"time":0"#), "{}", piped.stdout);
}

#[test]
fn an_archive_replaces_only_an_archive_that_is_no_input() {
    let dir = TestDir::new();
    PROBE.write(&dir, "unbuilt");
    dir.save("notes.zip", b"PK\x03\x04 and a document");
    for file in ["unbuilt/src/lib.rs", "notes.zip"] {
        assert_spares(
            &dir,
            &format!("pack build unbuilt --out {file}"),
            file,
            "not a pack's archive",
        );
    }
    archive(&dir, "probe", "version = '1.0.0'", &PLAIN);
    let merge = |out| format!("pack merge probe.hcpack probe.hcpack --out {out}");
    assert_spares(&dir, &merge("probe.hcpack"), "probe.hcpack", "it is an input");
    for _ in 0..2 {
        dir.run(&merge("both.hcpack")).exits(0);
    }
}
