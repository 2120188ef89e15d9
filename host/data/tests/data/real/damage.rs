//! Damaged and oversized archives and objects give a one-line message, and never a panic.

use hotcast_data::{Error, Lookup, MapFile, Source, compile};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::made::Set::{Int, Real, Text};
use super::made::{archive, info, map, objects};
use super::{Disk, assert_says};
use crate::support::seeded;

/// Where the archive of a map with a header begins.
const START: usize = 512;

fn abilities() -> Vec<u8> {
    let changes = [
        ("alev", [0, 0], Int(3)),
        ("Ocl1", [2, 1], Real(5.0)),
        ("anam", [0, 0], Text("TRIGSTR_1")),
    ];
    objects(3, true, &[("AOcl", "AOcl", &changes), ("AOcl", "A000", &changes)])
}

fn units() -> Vec<u8> {
    let changes =
        [("ua2m", [0, 0], Text("a,b")), ("ucol", [0, 0], Real(8.0)), ("uaen", [0, 0], Int(3))];
    objects(2, false, &[("hfoo", "h000", &changes)])
}

fn whole() -> Vec<u8> {
    map(&[("war3map.w3a", &abilities()), ("war3map.wts", b"STRING 1\n{\nOne\n}")])
}

fn with_member(name: &str, bytes: Vec<u8>) -> Result<String, Error> {
    let member = |name, bytes| Source::new(format!("m.w3x/{name}"), bytes);
    let sources =
        [Source::new("m.w3x", []), member("war3map.w3i", info(25, false)), member(name, bytes)];
    let tables = compile(&[], &[], Some(&MapFile::parse_all(&sources)?))?.tables;
    Ok(format!("{:?} {:?}", tables.abilities, tables.units))
}

#[test]
fn a_map_that_is_cut_short_anywhere_is_refused() {
    let (disk, whole) = (Disk::new(), whole());
    assert_eq!(disk.write("m.w3x", &whole).open("m.w3x").unwrap().custom_abilities().len(), 1);
    for length in (0..whole.len()).rev().step_by(7) {
        let cause = if length < START + 32 { "no MPQ archive" } else { "cut short" };
        assert_says(disk.write("m.w3x", &whole[..length]).open("m.w3x"), &["m.w3x", cause]);
    }
}

#[test]
fn a_protected_map_opens() {
    let (disk, mut bytes) = (Disk::new(), whole());
    // The sizes of its header and of its archive, which the game does not look at.
    bytes[START + 4..START + 12].copy_from_slice(b"SPAZZLER");
    assert_eq!(disk.write("m.w3x", bytes).open("m.w3x").unwrap().custom_abilities().len(), 1);
}

#[test]
fn what_is_oversized_is_refused() {
    let (disk, mut bytes) = (Disk::new(), whole());
    bytes[START + 24..START + 28].copy_from_slice(&(1_u32 << 27).to_le_bytes());
    assert_says(disk.write("m.w3x", bytes).open("m.w3x"), &["m.w3x", "limit of 1048576 files"]);

    let huge = archive(&[("a.blp", &vec![0; (32 << 20) + 1])]);
    let lookup = Lookup::open(&[disk.write("a.mpq", huge).path("a.mpq")], None).unwrap();
    assert_says(lookup.read("a.blp"), &["a.mpq/a.blp: the file is over the limit of 32 MiB"]);

    let levels = [("alev", [0, 0], Int(1000)), ("amcs", [1, 0], Int(1))];
    let ids = Vec::from_iter((0..501).map(|number| format!("A{number:03}")));
    let all = Vec::from_iter(ids.iter().map(|id| ("AOcl", &**id, &levels[..])));
    assert_says(
        with_member("war3map.w3a", objects(2, true, &all)),
        &["war3map.w3a (A500)", "levels in all"],
    );
}

#[test]
fn damaged_objects_are_refused_at_their_byte() {
    let with = |at: usize, word: u32| {
        let mut bytes = units();
        bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
        with_member("war3map.w3u", bytes)
    };
    assert_says(with(0, 4), &["m.w3x/war3map.w3u: at byte 0", "version 4"]);
    assert_says(with(8, u32::MAX), &["at byte 8", "too short for its 4294967295 new objects"]);
    assert_says(with(28, 9), &["at byte 28", "`h000` has a value of the unknown type 9"]);
}

/// `bytes` with a few of their words replaced.
fn damaged(bytes: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let word =
        prop_oneof![any::<u32>(), 0..5_u32, select(&[u32::MAX, 0x7fc0_0000, 0x7f80_0000][..])];
    prop::collection::vec((any::<Index>(), word), 1..4).prop_map(move |edits| {
        let mut bytes = bytes.clone();
        for (at, word) in edits {
            let at = at.index(bytes.len() - 3);
            bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
        }
        bytes
    })
}

fn check(result: Result<String, Error>) {
    match result {
        Ok(dump) => {
            assert!(!dump.contains(": NaN") && !dump.contains("(NaN") && !dump.contains(": inf"))
        }
        Err(error) => assert_eq!(error.to_string().lines().count(), 1, "{error}"),
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn object_files(abilities in damaged(abilities()), units in damaged(units())) {
        check(with_member("war3map.w3a", abilities));
        check(with_member("war3map.w3u", units));
    }

    #[test]
    fn archives(bytes in damaged(whole().split_off(START))) {
        let opened = Disk::new().write("m.w3x", bytes).compile("m.w3x");
        check(opened.map(|compiled| format!("{:?}", compiled.tables.abilities)));
    }
}
