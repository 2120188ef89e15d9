//! Making archives, and using what is in them.

use std::fs::{self, File};
use std::path::Path;
use std::time::SystemTime;

use ability_api::host::Description;
use ability_api::rawcode;
use hotcast_packs::{Archive, Error, Flaw, Staging, Target};
use rawzip::ZipArchive;
use tempfile::TempDir;

use crate::support::{MACOS, WHOLE, WINDOWS, archive, archive_for_host, folder, pack, write};

const SHIPPED: [&str; 9] = [
    "LICENSE-MIT",
    "README.md",
    "art/fire.png",
    "data/a.toml",
    "data/a/b.toml",
    "data/ü.toml",
    "maps/demo.j",
    "maps/demo.toml",
    "sounds/hiss.ogg",
];
const LEFT_OUT: [&str; 6] =
    ["Cargo.toml", "README.md~", "art/fire.xcf", "maps/.demo.swp", "src/lib.rs", ".env"];

/// A pack whose files each hold their own name.
fn furnished<'a>(files: impl Iterator<Item = &'a &'a str>) -> TempDir {
    let temp = pack("fire-mage", "1.0.0");
    files.for_each(|file| write(temp.path().join(file), file));
    temp
}

fn bytes_of(archive: &Archive) -> Vec<u8> {
    let temp = folder();
    archive.write(&temp.path().join("a")).unwrap();
    assert_eq!(temp.path().read_dir().unwrap().count(), 1);
    fs::read(temp.path().join("a")).unwrap()
}

#[test]
fn an_archive_has_what_a_player_needs_and_nothing_else() {
    let temp = furnished(SHIPPED.iter().chain(&LEFT_OUT));
    let archive = archive(temp.path(), WINDOWS).unwrap();
    let zip = ZipArchive::from_slice(bytes_of(&archive)).unwrap();
    let paths =
        zip.entries().map(|entry| str::from_utf8(entry.unwrap().file_path().as_bytes()).unwrap());
    let mut expected = Vec::from(SHIPPED);
    expected.extend(["index.toml", "lib/x86_64-pc-windows-msvc/fire_mage.dll", "pack.toml"]);
    expected.sort();
    assert_eq!(Vec::from_iter(paths), expected);
    assert_eq!(archive.candidate().codes, [rawcode!("Xabc")]);
}

#[test]
fn neither_the_folder_nor_the_times_nor_the_order_of_writing_changes_a_byte() {
    let (one, other) = (furnished(SHIPPED.iter()), furnished(SHIPPED.iter().rev()));
    let file = File::options().write(true).open(other.path().join("README.md")).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let bytes = |temp: &TempDir| bytes_of(&archive(temp.path(), MACOS).unwrap());
    assert!(bytes(&one) == bytes(&other));
}

#[test]
fn a_staged_archive_gives_its_library_and_its_own_files_by_any_name() {
    let temp = furnished(SHIPPED.iter());
    let (archive, path) = (archive_for_host(temp.path()), temp.path().join("any name"));
    archive.write(&path).unwrap();
    let staging = Staging::new().unwrap();
    let staged = staging.stage(&path).unwrap();
    assert!(fs::read(staged.path()).unwrap() == *WHOLE);
    assert_eq!((staged.original(), staged.checksum()), (path.as_path(), archive.checksum()));

    let files = vec![("data/embedded.toml".into(), Vec::new())];
    let mut description = Description { manifest: String::new(), files, exports: Vec::new() };
    staged.overlay(&mut description);
    assert!(description.manifest.contains("fire-mage"));
    // Rows are layered in the order that they are in the crate, where a folder's go before its namesake's.
    let live = ["art/fire.png", "data/a/b.toml", "data/a.toml", "data/ü.toml", "sounds/hiss.ogg"];
    assert_eq!(description.files, live.map(|file| (file.to_owned(), file.into())));

    assert_eq!(Vec::from_iter(staged.maps()), ["maps/demo.toml"]);
    let script = staged.unpack_maps().unwrap().join("maps/demo.j");
    assert_eq!(fs::read_to_string(script).unwrap(), "maps/demo.j");
}

#[test]
fn archives_of_the_same_sources_merge_in_any_order() {
    let temp = furnished(SHIPPED.iter());
    let of = |library| archive(temp.path(), library).unwrap();
    let merge = |first: Archive, others: &[Archive]| first.merge(others, Path::new("all.hcpack"));
    let all = merge(of(WINDOWS), &[of(MACOS), of(WINDOWS)]).unwrap();
    assert_eq!(Vec::from_iter(all.targets().map(Target::to_string)), [MACOS.0, WINDOWS.0]);
    assert!(bytes_of(&all) == bytes_of(&merge(of(MACOS), &[of(WINDOWS)]).unwrap()));

    let differs_in = |other| match all.merge(&[other], Path::new("b.hcpack")) {
        Err(Error::Archive { flaw: Flaw::OtherSources { what, .. }, .. }) => what,
        other => panic!("{other:?}"),
    };
    let longer = [WINDOWS.1, &[1]].concat();
    assert_eq!(differs_in(of((WINDOWS.0, &longer))), format!("the library for {}", WINDOWS.0));
    write(temp.path().join("data/new.toml"), "");
    assert_eq!(differs_in(of(MACOS)), "data/new.toml");
}

#[cfg(target_os = "linux")]
#[test]
fn an_archive_that_windows_could_not_unpack_is_not_made() {
    for (files, words) in
        [(["data/A.toml", "data/a.toml"], "only in case"), (["maps/a\\b.toml"; 2], "escapes")]
    {
        let message = archive(furnished(files.iter()).path(), MACOS).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
