//! What an earlier release wrote, and what was written for it. `frozen/README.md` describes the files.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use xxhash_rust::xxh3::Xxh3;

use crate::support::packs::{self, Library};
use crate::support::{Finish, TestDir, assert_says, checkout};

const CHECKSUM: u64 = 1_058_374_866_856_698_816;

fn frozen() -> PathBuf {
    checkout().join("tests/frozen/0.1")
}

/// The pack, built against the API as it was released.
static RELEASED: Library = Library::new(|| {
    let dir = TestDir::new();
    write_released_crate(&dir);
    packs::build(&dir, "keepsake")
});

fn write_released_crate(dir: &TestDir) {
    packs::copy_crate(dir, &frozen().join("keepsake"), "keepsake");
    let api = dir.path(packs::fork_api(dir, "keepsake"));
    fs::remove_dir_all(&api).unwrap();
    fs::create_dir(&api).unwrap();
    let mut unpack = dir.command("tar");
    unpack.arg("-xzf").arg(frozen().join("ability-api.tar.gz")).current_dir(api).finish().exits(0);
}

/// A folder with all the frozen files, and a build of the pack as `keepsake.so`.
fn dir_with(library: &[u8]) -> TestDir {
    let dir = TestDir::new();
    dir.copy(&frozen(), "");
    dir.save("keepsake.so", library);
    dir
}

/// Checks that `now` has all that `then` has. Objects may have gained fields.
#[track_caller]
fn assert_keeps(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(fields)) => {
            for (key, then) in fields {
                let place = format!("{place}/{key}");
                assert_keeps(
                    now.get(key).unwrap_or_else(|| panic!("{place} is gone")),
                    then,
                    &place,
                );
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_keeps(now, then, &format!("{place}/{index}"));
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[track_caller]
fn assert_reports(dir: &TestDir, arguments: &str, file: &str) {
    let report = dir.run(&format!("{arguments} --json --trace trace.jsonl")).report();
    assert_keeps(&report, &serde_json::from_slice(&dir.read(file)).unwrap(), file);
    dir.trace().assert_none("fault");
}

fn assert_passes_its_map(dir: &TestDir, arguments: &str) {
    let tested = dir.run(&format!("test {arguments}"));
    assert_says(&tested.exits(0).stdout, &["1 passed, 0 failed"]);
}

#[test]
fn the_frozen_files_are_as_they_were_released() {
    let mut hash = Xxh3::new();
    for file in packs::files_under(&frozen()) {
        hash.update(&fs::read(frozen().join(file)).unwrap());
    }
    assert_eq!(
        hash.digest(),
        CHECKSUM,
        "change the product, not the files that hold it to a release"
    );
}

#[test]
fn the_source_of_a_released_pack_builds_against_todays_api() {
    let dir = TestDir::new();
    packs::copy_crate(&dir, &frozen().join("keepsake"), "keepsake-rebuilt");
    let dir = dir_with(&packs::build(&dir, "keepsake-rebuilt"));
    assert_passes_its_map(&dir, "keepsake/maps --pack keepsake.so");
    assert_reports(&dir, "run --load fight.save --pack keepsake.so", "fight-end.json");
}

#[test]
fn a_library_of_the_released_api_runs() {
    assert_passes_its_map(&dir_with(&RELEASED), "keepsake/maps --pack keepsake.so");
}

#[test]
fn a_released_save_opens_whole_and_goes_on() {
    let dir = dir_with(&RELEASED);
    assert_reports(&dir, "run --load fight.save --pack keepsake.so --for 0", "fight.json");
    assert_reports(&dir, "run --load fight.save --pack keepsake.so", "fight-end.json");
}

#[test]
fn a_library_of_the_released_api_takes_over_todays_state_and_its_lost_fields_are_named() {
    let dir = TestDir::new();
    packs::copy_crate(&dir, &frozen().join("keepsake"), "keepsake-grown");
    dir.edit("keepsake-grown/src/lib.rs", "seconds: i32,", "seconds: i32, spare: Millis,");
    let dir = dir_with(&packs::build(&dir, "keepsake-grown"));
    let grown = dir.run("run --load fight.save --pack keepsake.so --for 1 --save grown.save");
    assert_says(&grown.exits(0).stderr, &["`warded`: defaulted `spare`"]);

    dir.save("keepsake.so", &*RELEASED);
    assert_reports(&dir, "run --load grown.save --pack keepsake.so", "fight-end.json");
    assert_says(&dir.read_text("trace.jsonl"), &["`warded`: dropped `spare`"]);
}

#[test]
fn the_bundled_packs_take_over_their_released_state() {
    let dir = TestDir::new();
    dir.copy(&frozen().join("showcases"), "");
    for name in ["creeps", "forms", "items", "missiles", "spells"] {
        assert_reports(&dir, &format!("run --load {name}.save --for 0"), &format!("{name}.json"));
        dir.run(&format!("run --load {name}.save --for 3 --trace trace.jsonl")).exits(0);
        dir.trace().assert_none("fault");
    }
}

#[test]
fn a_released_script_wakes_with_all_that_it_made() {
    let dir = TestDir::new();
    dir.copy(&frozen().join("script"), "");
    // A gold for each claim in `everything.j` that holds.
    assert_eq!(dir.run("run --load everything.save --json").report()["players"]["0"]["gold"], 8);
}

#[test]
fn a_released_recording_replays() {
    assert_reports(&dir_with(&RELEASED), "replay played.tape --pack keepsake.so", "played.json");
}

/// The archive holds no machine code, so a library is merged into it first.
#[test]
fn a_released_archive_installs() {
    let dir = dir_with(&RELEASED);
    write_released_crate(&dir);
    dir.run("pack build keepsake --quick --out here.hcpack").exits(0);
    dir.run("pack merge keepsake.hcpack here.hcpack --out both.hcpack").exits(0);
    dir.run("pack install both.hcpack").exits(0);
    assert_passes_its_map(&dir, "keepsake:maps/fight.toml");
}
