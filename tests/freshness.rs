//! The code that runs, and that ships, is the source on disk.

use std::fs::{self, File};
use std::io::Write as _;
use std::time::{Duration, SystemTime};

#[cfg(unix)]
use crate::support::Finish;
use crate::support::packs::{PLAIN, PROBE};
use crate::support::scenes::{PROBING, probing};
use crate::support::{Running, TestDir, assert_says, text};

const POWER: &str = "POWER: f32 = 1.0";
const NATIVE_IS_LEFT_OUT: &str = "warning: `-Ctarget-cpu=native` in your rustflags was left out";

fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

/// Edits a file and gives it an old date, as restoring a backup with `cp -p` does.
fn restore(dir: &TestDir, file: &str, old: &str, new: &str) {
    dir.edit(file, old, new);
    File::options().write(true).open(dir.path(file)).unwrap().set_modified(long_ago()).unwrap();
}

/// The damage of the probe's pulse, which is 10 times its `POWER`.
fn pulse(dir: &TestDir, pack: &str) -> f64 {
    dir.run(&format!("run map.toml --for 0.15 --trace trace.jsonl --pack {pack}")).exits(0);
    dir.trace().hits("Xpul")[0].1
}

#[test]
fn a_restored_backup_is_what_runs_and_is_tested_and_ships() {
    const SOURCE: &str = "restored/src/lib.rs";
    let dir = TestDir::with_map(PROBING);
    PROBE.write(&dir, "restored");
    assert_eq!(pulse(&dir, "restored"), 10.0);

    restore(&dir, SOURCE, POWER, "POWER: f32 = 2.0");
    assert_eq!(pulse(&dir, "restored"), 20.0);

    restore(&dir, SOURCE, "POWER: f32 = 2.0", "POWER: f32 = 3.0");
    let one_beat = "duration = 0.15\nexpect = [{ unit = 'victim', life = 999970 }]";
    dir.save("one-beat.toml", format!("{PROBING}{one_beat}"));
    dir.run("test one-beat.toml --pack restored").exits(0);

    restore(&dir, SOURCE, "POWER: f32 = 3.0", "POWER: f32 = 4.0");
    dir.save("restored/.cargo/config.toml", "build.rustflags = '-C target-cpu=native'");
    let built = dir.run("pack build restored --quick --out shipped.hcpack");
    assert_says(&built.exits(0).stderr, &[NATIVE_IS_LEFT_OUT]);
    assert_eq!(pulse(&dir, "shipped.hcpack"), 40.0);
    assert_eq!(fs::metadata(dir.path(SOURCE)).unwrap().modified().unwrap(), long_ago());
}

/// The crate only reports its flags: an optimised build of a real pack would take a minute.
#[test]
fn rustflags_given_as_a_string_reach_an_optimised_build() {
    let dir = TestDir::new();
    let manifest = "package = { name = 'flags', edition = '2024' }\nlib.crate-type = ['cdylib']";
    dir.save("flags/Cargo.toml", manifest);
    dir.save("flags/pack.toml", "name = 'flags'\nversion = '1.0.0'");
    dir.save("flags/src/lib.rs", "#[cfg(authors_own)] const SEEN: u8 = 0;");
    dir.save(
        "flags/.cargo/config.toml",
        "build.rustflags = '--cfg authors_own -C target-cpu=native'",
    );
    dir.run("pack build flags").refuses(&["constant `SEEN` is never used", NATIVE_IS_LEFT_OUT]);
}

#[test]
fn two_checkouts_that_share_a_target_folder_run_their_own_code() {
    let checkouts = [(); 2].map(|()| TestDir::with_map(PROBING));
    checkouts.iter().for_each(|dir| PROBE.write(dir, "twin-probe"));
    checkouts[1].edit("twin-probe/src/lib.rs", POWER, "POWER: f32 = 2.0");
    let pulses = [0, 1, 0].map(|checkout| pulse(&checkouts[checkout], "twin-probe"));
    assert_eq!(pulses, [10.0, 20.0, 10.0]);
}

#[test]
fn an_included_data_file_is_rebuilt_with_its_warnings_and_an_embedded_one_is_only_retuned() {
    let dir = TestDir::with_map(PROBING);
    PROBE.write(&dir, "including");
    dir.save("including/data/power.txt", "1.0");
    let included = "POWER: f32 = include!(\"../data/power.txt\");\nconst IDLE: u8 = 0";
    dir.edit("including/src/lib.rs", POWER, included);
    let mut run = dir.start("--pack including");
    run.hear("warning: constant `IDLE` is never used");
    assert_eq!(run.next_hit("Xpul"), 10);

    dir.edit("including/data/rows.toml", "DataA = 10", "DataA = 11");
    run.next("retune");
    // An overtaken build is not reported, so one that the rows had started must have time to end.
    (0..20).for_each(|_| assert_eq!(run.next_hit("Xpul"), 11));
    dir.save("including/data/power.txt", "3.0");
    assert_says(text(&run.next("warning")["message"]), &["`IDLE` is never used", "src/lib.rs:"]);
    run.next("reload");
    assert_eq!(run.next_hit("Xpul"), 33);

    run.finish().exits(0);
    let trace = dir.trace();
    trace.only("reload");
    assert!(trace.all("retune").iter().all(|event| !text(&event["file"]).contains("power.txt")));
}

#[cfg(unix)]
#[test]
fn a_dependency_outside_the_folder_is_watched_and_a_later_save_cancels_its_build() {
    use std::os::unix::fs::PermissionsExt as _;

    let dir = TestDir::with_map(PROBING);
    PROBE.write(&dir, "depending");
    dir.edit("depending/Cargo.toml", "[dependencies]", "[dependencies]\npower.path = '../power'");
    dir.edit("depending/src/lib.rs", POWER, "POWER: f32 = power::POWER");
    dir.save("power/Cargo.toml", "package = { name = 'power', edition = '2024' }");
    let save = |power| dir.save("power/src/lib.rs", format!("pub const POWER: f32 = {power}.0;"));
    save(1);
    // This cargo outlasts the test's patience once, when it finds the file `../hang`.
    let script = format!("#!/bin/sh\nrm ../hang && sleep 600\nexec '{}' \"$@\"", env!("CARGO"));
    let cargo = dir.path("cargo");
    fs::write(&cargo, script).unwrap();
    fs::set_permissions(&cargo, fs::Permissions::from_mode(0o755)).unwrap();
    let variables = [("CARGO", cargo.to_str().unwrap())];
    let mut run = Running::start_with(&dir, "--realtime --pack depending", &variables);
    assert_eq!(run.next_hit("Xpul"), 10);

    dir.save("hang", "");
    save(2);
    crate::support::poll(|| (!dir.path("hang").exists()).then_some(())).expect("no build began");
    save(3);
    run.next("reload");
    assert_eq!(run.next_hit("Xpul"), 30);
    run.finish().exits(0);
}

#[cfg(target_os = "linux")]
#[test]
fn edits_apply_when_the_systems_watcher_cannot_start() {
    let dir = probing(&PLAIN);
    dir.save("full.rs", "#[unsafe(no_mangle)] extern \"C\" fn inotify_init1(_: i32) -> i32 { -1 }");
    dir.command("rustc").args(["--crate-type=cdylib", "full.rs"]).finish().exits(0);
    let preload = dir.path("libfull.so");
    assert_a_write_retunes(&dir, "map.toml", ("LD_PRELOAD", preload.to_str().unwrap()));
}

/// A write through a hard link in another folder gives no event, as one from another machine gives none.
#[test]
fn polling_finds_an_edit_that_gives_no_event() {
    let dir = probing(&PLAIN);
    fs::create_dir(dir.path("elsewhere")).unwrap();
    fs::hard_link(dir.path("map.toml"), dir.path("elsewhere/link")).unwrap();
    assert_a_write_retunes(&dir, "elsewhere/link", ("HOTCAST_POLL", "1"));
}

/// Runs the map with an environment variable, and edits a row by writing to `file` in place.
fn assert_a_write_retunes(dir: &TestDir, file: &str, variable: (&str, &str)) {
    let mut run = Running::start_with(dir, "--realtime --pack probe.so", &[variable]);
    assert_eq!(run.next_hit("Xpul"), 10);
    let mut map = File::options().append(true).open(dir.path(file)).unwrap();
    map.write_all(b"ability.Xpul.DataA = 12").unwrap();
    run.next_where("damage", |hit| hit["amount"] == 12);
    run.finish().exits(0);
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_crate_is_not_shipped() {
    use std::os::unix::fs::symlink;

    let dir = TestDir::new();
    dir.save("private/notes.toml", "");
    PROBE.write(&dir, "linked");
    fs::create_dir(dir.path("linked/maps")).unwrap();
    let build = || dir.hotcast("pack build linked --quick --out out.hcpack --json").finish();
    for (link, destination) in [
        ("maps/notes.toml", "private/notes.toml"),
        ("maps/more", "private"),
        ("data/notes.toml", "private/notes.toml"),
        ("sounds", "private"),
        ("README.md", "private/notes.toml"),
    ] {
        let link = format!("linked/{link}");
        symlink(dir.path(destination), dir.path(&link)).unwrap();
        build().refuses(&[&link, destination, "outside the pack's folder"]);
        assert!(!dir.path("out.hcpack").exists());
        fs::remove_file(dir.path(link)).unwrap();
    }

    dir.save("linked/maps/a.toml", "");
    symlink("a.toml", dir.path("linked/maps/b.toml")).unwrap();
    assert_eq!(build().report()["maps"], serde_json::json!(["maps/a.toml", "maps/b.toml"]));
}
