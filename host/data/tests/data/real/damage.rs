//! Damaged and oversized archives and objects give a one-line message, and never a panic.

use hotcast_data::{Error, Lookup, MapFile, Source, compile};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::made::Set::{Int, Real, Text};
use super::made::{archive, info, map, objects};
use super::{Disk, assert_says};
use crate::support::{ability, id, seeded};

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

#[track_caller]
fn assert_opens(bytes: Vec<u8>) {
    let map = Disk::new().write("m.w3x", bytes).open("m.w3x").unwrap();
    assert_eq!(map.custom_abilities(), [id("A000")]);
}

#[test]
fn a_protected_map_opens_whatever_its_header_claims() {
    let with = |edits: &[(usize, &[u8])]| {
        let mut bytes = whole();
        for (at, claim) in edits {
            bytes[START + at..][..claim.len()].copy_from_slice(claim);
        }
        bytes
    };
    // The sizes of its header and of its archive.
    assert_opens(with(&[(4, b"SPAZZLER")]));
    for version in [1_u16, 2, 3, 4, u16::MAX] {
        for size in [0_u32, 32, 44, 68, 208, u32::MAX] {
            assert_opens(with(&[(4, &size.to_le_bytes()), (12, &version.to_le_bytes())]));
        }
    }
    // The high bits of its sectors' size, and of the lengths of its two tables.
    assert_opens(with(&[(15, &[0xff]), (27, &[0x80]), (31, &[0x80])]));
}

#[test]
fn a_protected_map_opens_behind_false_headers() {
    let real = whole().split_off(START);
    let other = archive(&[("other", b"")]);
    let mut too_large = real[..32].to_vec();
    too_large[24..28].copy_from_slice(&(1_u32 << 27).to_le_bytes());
    let user_data = b"MPQ\x1b\0\0\0\0\0\x02\0\0\0\0\0\0".to_vec();
    let nonsense = [&b"MPQ\x1a"[..], &[0x55; 28]].concat();
    for decoys in [vec![nonsense], vec![too_large], vec![other.clone()], vec![user_data, other]] {
        let padded = decoys.into_iter().flat_map(|mut decoy| {
            decoy.resize(decoy.len().next_multiple_of(START), 0);
            decoy
        });
        assert_opens(padded.chain(real.iter().copied()).collect());
    }
}

#[test]
fn damage_in_a_maps_own_table_is_a_warning_and_spares_the_other_cells() {
    let header =
        "C;Y1;X1;K\"alias\"\nC;X2;K\"Cost1\"\nC;X3;K\"Cool1\"\nC;X4;K\"levels\"\nC;X5;K\"code\"";
    for (record, cooldown, levels, says) in [
        ("C;X3;K1.5.2", 1.5, 1, "not `1.5.2`; read as 1.5"),
        ("C;X3;K\"12s\"", 12.0, 1, "not `12s`; read as 12"),
        ("C;X3;K2,5", 2.0, 1, "not `2,5`; read as 2"),
        ("C;X3;K\"soon\"", 0.0, 1, "not `soon`; read as 0"),
        ("C;X3;KNaN", 0.0, 1, "not `NaN`; read as 0"),
        ("C;X3;K1e39", 1e9, 1, "not `1e39`; read as 1000000000"),
        ("C;X3;E5*11", 0.0, 1, "no stored value; read as empty"),
        ("C;X3;85;K4", 4.0, 1, "`85` is not a field of a cell; skipped"),
        (
            "C;Xb;K9\nC;K9\nC;X3;K4",
            4.0,
            1,
            "`Xb` is not a column or row number; the cells there are skipped",
        ),
        ("stray\nC;X3;K4", 4.0, 1, "`stray` is not an SLK record; skipped"),
        ("C;X4;K2.5", 0.0, 2, "not `2.5`; read as 2"),
        ("C;X4;K-3", 0.0, 1, "not `-3`; read as 1"),
        ("C;X5;K\"x\"", 0.0, 1, "not `x`; read as the row's id"),
        ("C;Y1;X6;K\"cool1\"\nC;Y2;K4", 4.0, 1, "two columns are headed `cool1`; the later wins"),
    ] {
        let table = format!("ID;P\n{header}\nC;Y2;X1;K\"A000\"\nC;X2;K7\n{record}\nE");
        let disk = Disk::new();
        disk.write("m.w3x", map(&[("Units\\AbilityData.slk", table.as_bytes())]));
        let compiled = disk.compile("m.w3x").unwrap();
        let row = ability(&compiled.tables, "A000");
        assert_eq!(
            (row.code, row.level(1).cost, row.level(1).cooldown, row.levels.len()),
            (id("A000"), 7.0, cooldown, levels),
            "{record}"
        );
        let [warning] = &compiled.warnings[..] else { panic!("{:?}", compiled.warnings) };
        let warning = warning.to_string();
        assert!(warning.contains("AbilityData.slk:9: ") && warning.ends_with(says), "{warning}");
    }
}

#[test]
fn so_is_damage_in_its_profiles_and_constants() {
    let files: [(_, &[u8]); 3] = [
        ("Units\\AbilityData.slk", b"ID\nC;Y1;X1;K\"alias\"\nC;X2;K\"code\"\nC;Y2;X1;K\"A000\"\nE"),
        ("Units\\ItemAbilityFunc.txt", b"Order=lost\n[A000\nOrder=kept\nMissilespeed=900f"),
        ("war3mapMisc.txt", b"[Misc]\nDawn=7h\nDusk=19"),
    ];
    let compiled = Disk::new().write("m.w3x", map(&files)).compile("m.w3x").unwrap();
    let row = ability(&compiled.tables, "A000");
    assert_eq!((&*row.orders.cast, row.missile.speed), (&["kept".to_owned()][..], 900.0));
    assert_eq!(["dawn", "dusk"].map(|name| compiled.tables.settings.list(name)[0]), [7.0, 19.0]);
    assert_eq!(compiled.warnings.len(), 4, "{:?}", compiled.warnings);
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
