//! Archives that are put together here, by the documented format, and then spoiled.

use std::io::Write as _;

use hotcast_packs::{Archive, Error, Flaw};
use rawzip::path::EntryPath;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter, crc32};

use crate::support::{WINDOWS, archive, folder, pack, write};

/// The SHA-256 of `abc`, from FIPS 180-2.
const ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
const MANIFEST: &str = "name = 'a'\nversion = '1.0.0'\n";

#[derive(Clone)]
struct Entry {
    path: String,
    contents: Vec<u8>,
    mode: u32,
    /// What the zip says that it unpacks to.
    size: u64,
}

fn entry(path: &str, contents: impl Into<Vec<u8>>) -> Entry {
    let contents = contents.into();
    Entry { path: path.into(), size: contents.len() as u64, contents, mode: 0o100644 }
}

/// Format 1, with this manifest, and with `old` replaced by `new` in its index.
fn entries(manifest: &str, (old, new): (&str, &str)) -> Vec<Entry> {
    let sum = String::from_iter(
        hmac_sha256::Hash::hash(manifest.as_bytes()).map(|byte| format!("{byte:02x}")),
    );
    let index = format!(
        "format = 1\napi = '1.0.0'\ncodes = ['Xabc']\nfunctions = []\n\
         [libraries]\nriscv64gc-unknown-none-elf = 'lib/a.so'\n\
         [sha256]\n'lib/a.so' = '{ABC}'\n'pack.toml' = '{sum}'\n"
    );
    assert!(index.contains(old));
    vec![
        entry("index.toml", index.replace(old, new)),
        entry("lib/a.so", "abc"),
        entry("pack.toml", manifest),
    ]
}

fn sound() -> Vec<Entry> {
    entries(MANIFEST, ("", ""))
}

fn zip(entries: &[Entry]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for Entry { path, contents, mode, size } in entries {
        let file = zip.new_file(EntryPath::verbatim(path.as_bytes())).unix_permissions(*mode);
        let (mut file, _) = file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        file.write_all(&miniz_oxide::deflate::compress_to_vec(contents, 1)).unwrap();
        file.finish(DataDescriptorOutput::new(crc32(contents), *size)).unwrap();
    }
    zip.finish().unwrap()
}

fn read(bytes: &[u8]) -> Result<Archive, Flaw> {
    let temp = folder();
    let file = temp.path().join("a.hcpack");
    write(&file, bytes);
    Archive::read(&file).map_err(|error| match error {
        Error::Archive { path, flaw } if path == file => flaw,
        other => panic!("{other}"),
    })
}

#[track_caller]
fn assert_refused(entries: &[Entry], words: &str) {
    let message = read(&zip(entries)).unwrap_err().to_string();
    assert!(message.contains(words), "`{words}` is not in: {message}");
}

fn with(more: impl IntoIterator<Item = Entry>) -> Vec<Entry> {
    sound().into_iter().chain(more).collect()
}

#[test]
fn format_1_is_read_with_whatever_a_later_release_adds_to_it() {
    let added = format!("[more]\nnovel = true\n[sha256]\n'new/thing' = '{ABC}'");
    let mut later = entries(MANIFEST, ("[sha256]", &added));
    later.push(entry("new/thing", "abc"));
    for entries in [sound(), later] {
        let archive = read(&zip(&entries)).unwrap();
        assert_eq!(archive.manifest().name, "a");
        let message = archive.library().unwrap_err().to_string();
        assert!(
            message.ends_with(&format!(
                "{}, only for riscv64gc-unknown-none-elf",
                hotcast_packs::Target::host()
            )),
            "{message}"
        );
    }
}

#[test]
fn a_path_that_is_not_one_plain_file_everywhere_is_refused() {
    let (long, deep) = ("a".repeat(241), "a/".repeat(16) + "a");
    for (path, words) in [
        ("../a", "escapes"),
        ("data/../../a", "escapes"),
        ("/etc/a", "escapes"),
        ("..\\a", "escapes"),
        ("\\\\host\\share\\a", "escapes"),
        ("C:/a", "escapes"),
        ("C:a", "escapes"),
        ("data/a.toml:stream", "escapes"),
        ("data//a", "no name"),
        ("./a", "no name"),
        ("data/.. /a", "a dot or a space"),
        ("pack.toml.", "a dot or a space"),
        ("data/NUL.toml", "device"),
        ("com¹", "device"),
        ("a\0b", "forbids"),
        ("Pack.toml", "only in case"),
        ("LIB/b.so", "only in case"),
        ("pack.toml", "same name"),
        ("pack.toml/a", "same name"),
        ("lib", "same name"),
        (&long, "longer"),
        (&deep, "longer"),
    ] {
        assert_refused(&with([entry(path, "")]), &format!("{path:?}: "));
        assert_refused(&with([entry(path, "")]), words);
    }
    assert_refused(&with([Entry { mode: 0o120777, ..entry("maps", "..") }]), "it is a link");
}

#[test]
fn a_bomb_is_refused_whether_or_not_it_owns_up_to_its_size() {
    let claiming = |path, size| Entry { size, ..entry(path, vec![0; 4096]) };
    assert_refused(&with([claiming("a", 300 << 20), claiming("b", 300 << 20)]), "at most 512 MiB");
    assert_refused(&with([claiming("a", u64::MAX)]), "at most 512 MiB");
    assert_refused(&with([claiming("a", 10)]), "a does not unpack");
    assert_refused(&with((0..10_000).map(|number| entry(&format!("{number}"), ""))), "10000 files");
}

#[test]
fn files_must_be_those_of_the_index() {
    let mut swapped = sound();
    swapped[1] = entry("lib/a.so", "abd");
    assert_refused(&swapped, "lib/a.so does not match its checksum");
    assert_refused(&with([entry("data/a.toml", "")]), "index.toml lacks data/a.toml");
    assert_refused(&sound()[..2], "pack.toml is missing");
    assert_refused(&sound()[1..], "not a pack's archive");
    assert_refused(&entries(MANIFEST, ("= 'lib/a.so'", "= '../b.so'")), "../b.so is missing");
    assert_refused(&entries(MANIFEST, ("'Xabc'", "'Xab'")), "\"Xab\", which is not a code");
    assert_refused(&entries(MANIFEST, ("codes", "code")), "missing field `codes`");
}

#[test]
fn what_is_too_new_is_refused_as_such() {
    assert_refused(&entries(MANIFEST, ("format = 1\napi", "format = 2\nabi")), "in format 2");
    for version in ["1.99.0", "2.0.0"] {
        assert_refused(
            &entries("novel = 1", ("1.0.0", version)),
            &format!("built against ability-api {version}"),
        );
    }
    assert_refused(
        &entries(&format!("{MANIFEST}api = '1.99'"), ("", "")),
        "needs ability-api ^1.99",
    );
}

#[test]
fn no_cut_is_accepted_and_no_changed_byte_changes_what_is_read() {
    let temp = pack("a", "1.0.0");
    write(temp.path().join("data/a.toml"), "[ability.Xabc]");
    let (whole, file) = (archive(temp.path(), WINDOWS).unwrap(), temp.path().join("a.hcpack"));
    whole.write(&file).unwrap();
    let bytes = std::fs::read(&file).unwrap();
    let mut refused = 0;
    for place in 0..bytes.len() {
        assert!(read(&bytes[..place]).is_err(), "cut at {place}");
        let mut changed = bytes.clone();
        changed[place] ^= 1 << (place % 8);
        // A zip has fields that mean nothing here, such as times. Sealing it anew leaves those out.
        match read(&changed) {
            Ok(found) => {
                assert_eq!(found.merge(&[], &file).unwrap().sha256(), whole.sha256(), "{place}")
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > bytes.len() / 2);
}
