//! What each release wrote, and what was written for it. `frozen/README.md` describes the files.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;
use xxhash_rust::xxh3::Xxh3;

use crate::support::packs::{self, Library};
use crate::support::{Finish, TestDir, assert_says, checkout};

struct Release {
    version: &'static str,
    pack: &'static str,
    /// That of all its files.
    checksum: u64,
    /// How many claims its `script/everything.j` makes.
    claims: u32,
    /// Its pack, built against the API as it was released.
    library: Library,
}

static FIRST: Release = Release {
    version: "0.1",
    pack: "keepsake",
    checksum: 1_058_374_866_856_698_816,
    claims: 8,
    library: Library::new(|| FIRST.build()),
};
static SECOND: Release = Release {
    version: "0.2",
    pack: "heirloom",
    checksum: 2_139_798_839_226_983_793,
    claims: 6,
    library: Library::new(|| SECOND.build()),
};
static RELEASES: [&Release; 2] = [&FIRST, &SECOND];

impl Release {
    fn folder(&self) -> PathBuf {
        checkout().join("tests/frozen").join(self.version)
    }

    fn write_crate(&self, dir: &TestDir) {
        packs::copy_crate(dir, &self.folder().join(self.pack), self.pack);
        let api = dir.path(packs::fork_api(dir, self.pack));
        fs::remove_dir_all(&api).unwrap();
        fs::create_dir(&api).unwrap();
        let source = self.folder().join("ability-api.tar.gz");
        dir.command("tar").arg("-xzf").arg(source).current_dir(api).finish().exits(0);
    }

    fn build(&self) -> Vec<u8> {
        let dir = TestDir::new();
        self.write_crate(&dir);
        packs::build(&dir, self.pack)
    }

    /// A folder with all its files, and a build of its pack as `pack.so`.
    fn dir_with(&self, library: &[u8]) -> TestDir {
        let dir = TestDir::new();
        dir.copy(&self.folder(), "");
        dir.save("pack.so", library);
        dir
    }

    fn dir(&self) -> TestDir {
        self.dir_with(&self.library)
    }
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
    for release in RELEASES {
        let mut hash = Xxh3::new();
        for file in packs::files_under(&release.folder()) {
            hash.update(&fs::read(release.folder().join(file)).unwrap());
        }
        assert_eq!(
            hash.digest(),
            release.checksum,
            "change the product, not the files that hold it to a release"
        );
    }
}

#[test]
fn the_source_of_a_released_pack_builds_against_todays_api() {
    for release in RELEASES {
        let (dir, name) = (TestDir::new(), format!("{}-rebuilt", release.pack));
        packs::copy_crate(&dir, &release.folder().join(release.pack), &name);
        let dir = release.dir_with(&packs::build(&dir, &name));
        assert_passes_its_map(
            &dir,
            &format!("{}/maps --pack pack.so --continuity 3", release.pack),
        );
        assert_reports(&dir, "run --load fight.save --pack pack.so", "fight-end.json");
    }
}

#[test]
fn a_library_of_a_released_api_runs() {
    for release in RELEASES {
        assert_passes_its_map(&release.dir(), &format!("{}/maps --pack pack.so", release.pack));
    }
}

#[test]
fn a_released_save_opens_whole_and_goes_on() {
    for dir in RELEASES.map(Release::dir) {
        assert_reports(&dir, "run --load fight.save --pack pack.so --for 0", "fight.json");
        assert_reports(&dir, "run --load fight.save --pack pack.so", "fight-end.json");
    }
}

#[test]
fn a_library_of_the_first_api_takes_over_todays_state_and_its_lost_fields_are_named() {
    let dir = TestDir::new();
    packs::copy_crate(&dir, &FIRST.folder().join("keepsake"), "keepsake-grown");
    dir.edit("keepsake-grown/src/lib.rs", "seconds: i32,", "seconds: i32, spare: Millis,");
    let dir = FIRST.dir_with(&packs::build(&dir, "keepsake-grown"));
    let grown = dir.run("run --load fight.save --pack pack.so --for 1 --save grown.save");
    assert_says(&grown.exits(0).stderr, &["`warded`: defaulted `spare`"]);

    dir.save("pack.so", &*FIRST.library);
    assert_reports(&dir, "run --load grown.save --pack pack.so", "fight-end.json");
    assert_says(&dir.read_text("trace.jsonl"), &["`warded`: dropped `spare`"]);
}

#[test]
fn the_bundled_packs_take_over_their_released_state() {
    for folder in RELEASES.map(|release| release.folder().join("showcases")) {
        let (dir, files) = (TestDir::new(), packs::files_under(&folder));
        dir.copy(&folder, "");
        let names =
            Vec::from_iter(files.iter().filter_map(|file| file.to_str()?.strip_suffix(".save")));
        assert!(names.len() >= 5, "{names:?}");
        for name in names {
            assert_reports(
                &dir,
                &format!("run --load {name}.save --for 0"),
                &format!("{name}.json"),
            );
            dir.run(&format!("run --load {name}.save --for 3 --trace trace.jsonl")).exits(0);
            dir.trace().assert_none("fault");
        }
    }
}

#[test]
fn a_released_script_wakes_with_all_that_it_made() {
    for release in RELEASES {
        let dir = TestDir::new();
        dir.copy(&release.folder().join("script"), "");
        // Each claim that holds is worth one gold.
        let report = dir.run("run --load everything.save --json").report();
        assert_eq!(report["players"]["0"]["gold"], release.claims);
    }
}

#[test]
fn a_released_recording_replays() {
    for dir in RELEASES.map(Release::dir) {
        assert_reports(&dir, "replay played.tape --pack pack.so", "played.json");
    }
}

/// The archive holds no machine code, so a library is merged into it first.
#[test]
fn a_released_archive_installs() {
    let dir = FIRST.dir();
    FIRST.write_crate(&dir);
    dir.run("pack build keepsake --quick --out here.hcpack").exits(0);
    dir.run("pack merge keepsake.hcpack here.hcpack --out both.hcpack").exits(0);
    dir.run("pack install both.hcpack").exits(0);
    assert_passes_its_map(&dir, "keepsake:maps/fight.toml");
}
