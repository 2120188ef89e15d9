//! Holds the ABI to the baseline of every release, in `baselines/`. `docs/reference/abi.md` has the rules.

mod layout;
mod numbers;
mod outline;

use std::path::{Path, PathBuf};
use std::{env, fs};

use ability_api::host::{LAYOUT, VERSION};

use crate::outline::Outline;

fn current() -> Outline {
    layout::outline(LAYOUT).into_iter().chain(numbers::outline()).collect()
}

fn baselines() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/abi/baselines")
}

fn read(path: &Path) -> Outline {
    Outline::parse(&fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}")))
}

#[test]
fn nothing_that_was_released_has_changed() {
    let (current, mut releases) = (current(), 0);
    for entry in baselines().read_dir().unwrap() {
        let path = entry.unwrap().path();
        let breaks = current.breaks(&read(&path));
        assert!(
            breaks.is_empty(),
            "this would break packs built for {path:?}:\n{}",
            breaks.join("\n")
        );
        releases += 1;
    }
    assert!(releases > 0, "there are no baselines");
}

/// A pack that uses a new code has the same layout as one that does not, so only its version can tell an
/// older host to refuse it.
#[test]
fn an_addition_comes_with_a_new_minor_version() {
    let (minor, _patch) = VERSION.rsplit_once('.').unwrap();
    let (current, path) = (current(), baselines().join(format!("{minor}.txt")));
    if !path.exists() {
        let is_blessed = env::var_os("HOTCAST_BLESS").is_some();
        assert!(
            is_blessed,
            "{minor} has no baseline; run this test with HOTCAST_BLESS=1 to write it"
        );
        fs::write(&path, current.to_string()).unwrap();
    }
    let added = current.additions(&read(&path));
    assert!(
        added.is_empty(),
        "{minor} did not have these; raise the minor version:\n{}",
        added.join("\n")
    );
}
