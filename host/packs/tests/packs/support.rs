use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

use ability_api::rawcode;
use hotcast_packs::{Archive, Binaries, Cargo, Error, Target, api_version};
use tempfile::TempDir;

/// A temporary folder with a canonical path, so that paths under it can be compared.
pub(crate) fn folder() -> TempDir {
    tempfile::tempdir_in(std::env::temp_dir().canonicalize().unwrap()).unwrap()
}

/// Writes a file, and any folders above it.
pub(crate) fn write(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

/// Writes a file with an old date, as restoring a backup with `cp -p` does.
pub(crate) fn write_old(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
    write(&path, contents);
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    fs::File::options().write(true).open(path).unwrap().set_modified(long_ago).unwrap();
}

pub(crate) fn modified(path: impl AsRef<Path>) -> SystemTime {
    fs::metadata(path).unwrap().modified().unwrap()
}

/// The source of a library that passes every check short of loading. Each `mark` gives other bytes.
pub(crate) fn lookalike(mark: u8) -> String {
    format!("#[unsafe(no_mangle)] pub static hotcast_pack_a: [u8; 64] = [{mark}; 64];\n")
}

/// The bytes of the cdylib that `source` compiles to.
pub(crate) fn library(source: &str) -> Vec<u8> {
    let temp = folder();
    write(temp.path().join("a.rs"), source);
    let output = Command::new("rustc")
        .current_dir(temp.path())
        .args(["a.rs", "--edition=2024", "--crate-type=cdylib", "-Cstrip=symbols", "-oa.out"])
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    fs::read(temp.path().join("a.out")).unwrap()
}

/// Cargo, building in the folder that all tests share so that dependencies compile once.
pub(crate) fn cargo() -> Cargo {
    let target_dir = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).with_file_name("test-packs");
    Cargo { target_dir: Some(target_dir), ..Cargo::from_env() }
}

/// A crate with no dependencies, whose library is `lookalike(1)`.
pub(crate) fn small_crate(name: &str) -> TempDir {
    let temp = folder();
    write(temp.path().join("Cargo.toml"), manifest(name, "['cdylib']") + "[workspace]\n");
    write(temp.path().join("pack.toml"), format!("name = '{name}'\nversion = '1.0.0'\n"));
    write(temp.path().join("src/lib.rs"), lookalike(1));
    temp
}

pub(crate) fn manifest(name: &str, crate_types: &str) -> String {
    format!("[package]\nname = '{name}'\nedition = '2024'\n[lib]\ncrate-type = {crate_types}\n")
}

/// The library of `lookalike(1)`, built once.
pub(crate) static WHOLE: LazyLock<Vec<u8>> = LazyLock::new(|| library(&lookalike(1)));

/// Libraries of other systems, each with its target.
pub(crate) const WINDOWS: (&str, &[u8]) =
    ("x86_64-pc-windows-msvc", include_bytes!("../libraries/windows.dll"));
pub(crate) const MACOS: (&str, &[u8]) =
    ("aarch64-apple-darwin", include_bytes!("../libraries/macos.dylib"));

/// A folder with the `pack.toml` of this pack.
pub(crate) fn pack(name: &str, version: &str) -> TempDir {
    let temp = folder();
    write(temp.path().join("pack.toml"), format!("name = '{name}'\nversion = '{version}'\n"));
    temp
}

/// The archive of the pack in `dir`, with one library that implements `Xabc`.
pub(crate) fn archive(dir: &Path, (target, library): (&str, &[u8])) -> Result<Archive, Error> {
    write(dir.join("library"), library);
    let libraries = [(target.parse().unwrap(), dir.join("library"))].into();
    let binaries = Binaries { api: api_version(), codes: vec![rawcode!("Xabc")], libraries };
    Archive::of_crate(dir, binaries, Path::new("a.hcpack"))
}

/// The same with a library for this machine.
pub(crate) fn archive_for_host(dir: &Path) -> Archive {
    archive(dir, (&Target::host().to_string(), &WHOLE)).unwrap()
}
