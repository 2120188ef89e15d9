//! `hotcast pack upgrade`.

use serde_json::Value;

use crate::support::packs::files_under;
use crate::support::{TestDir, text};

const API: &str = ability_api::host::VERSION;

/// A folder with a new pack in `embers`, whose copy of the API says that it has this version.
fn with_pack(version: &str) -> TestDir {
    let dir = TestDir::new();
    dir.run("new embers").exits(0);
    dir.edit("embers/ability-api/Cargo.toml", &format!("\"{API}\""), &format!("{version:?}"));
    dir
}

fn contents(dir: &TestDir, folder: &str) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    let mut files = files_under(&dir.path(folder));
    files.sort();
    let read = |file| std::fs::read(dir.path(folder).join(file)).unwrap();
    files.into_iter().map(|file| (file.clone(), read(file))).collect()
}

#[test]
fn the_api_is_replaced_and_every_old_copy_is_kept() {
    let (dir, fresh) = (with_pack("1.0.0"), with_pack(API));
    let manifest = "# Mine\r\nname = 'embers'\r\nversion = '1.0.0'\r\napi = '1.0' # so far\r\n";
    dir.save("embers/pack.toml", manifest);
    let mut kept = Vec::new();
    for note in ["first", "second", "third"] {
        dir.save("embers/ability-api/src/lib.rs", note);
        dir.save("embers/ability-api/notes.txt", note);
        let old = contents(&dir, "embers/ability-api");
        let result = dir.run("pack upgrade embers --json").report();
        kept.push((text(&result["backup"]).to_owned(), old));
        assert_eq!(contents(&dir, "embers/ability-api"), contents(&fresh, "embers/ability-api"));
    }
    for (backup, old) in kept {
        assert_eq!(contents(&dir, &backup), old);
    }
    let range = format!("{:?}", API.rsplit_once('.').unwrap().0);
    assert_eq!(dir.read_text("embers/pack.toml"), manifest.replace("'1.0' ", &(range + " ")));
    assert_eq!(dir.run("pack upgrade embers --json").report()["backup"], Value::Null);
}

#[test]
fn a_pack_that_cannot_be_upgraded_is_left_as_it_was() {
    let (later, borrowing) = (with_pack("1.99.0"), with_pack("1.0.0"));
    borrowing.edit("embers/Cargo.toml", "path = \"ability-api\"", "path = \"../api\"");
    for (dir, says) in [(later, "1.99.0"), (borrowing, "Cargo.toml")] {
        let before = contents(&dir, "embers");
        dir.run("pack upgrade embers").refuses(&["cannot be upgraded", says]);
        assert_eq!(contents(&dir, "embers"), before);
    }
}
