//! Archives and the Object Editor's files, written from their descriptions. The binary's tests use it too.

use std::io::Cursor;

use wc3::mpq::{ArchiveWriter, FileOptions, WriteOptions};

/// An MPQ archive with no list of its files, of which the small ones are encrypted.
pub(crate) fn archive(files: &[(&str, &[u8])]) -> Vec<u8> {
    let options = WriteOptions { listfile: false, ..WriteOptions::default() };
    let mut writer = ArchiveWriter::new(Cursor::new(Vec::new()), options).unwrap();
    for &(name, mut bytes) in files {
        let options = FileOptions { encrypted: bytes.len() < 1000, ..FileOptions::default() };
        writer.add_file(name, bytes.len() as u32, &mut bytes, options).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A `.w3x` file, which has the editor's header. Unless `files` has its own info, it is a custom map.
pub(crate) fn map(files: &[(&str, &[u8])]) -> Vec<u8> {
    let info = info(25, false);
    let has_info = files.iter().any(|(name, _)| *name == "war3map.w3i");
    let files = [files, &[("war3map.w3i", &*info)][has_info.into()..]].concat();
    [&b"HM3W"[..], &[0; 508], &archive(&files)].concat()
}

fn words(numbers: &[i32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// `war3map.w3i` for 32 by 32 tiles around the origin, with no players. Version 18 is Reign of Chaos's, 25
/// The Frozen Throne's, and 28 is here that of a map whose script is Lua.
pub(crate) fn info(version: i32, is_melee: bool) -> Vec<u8> {
    let corners = [-1536.0_f32, -1792.0, 1536.0, 1792.0].map(f32::to_le_bytes).concat();
    // Each of these is numbers that are 0 and texts that are empty.
    let (game, texts, screens) = match version {
        18 => (0, 4, 2 * (4 + 3)),
        25 => (0, 4, 2 * (4 + 4) + 20 + 4 + 1 + 5),
        _ => (16, 4, 2 * (4 + 4) + 20 + 4 + 1 + 5),
    };
    [
        words(&[version, 1, 6052]),
        vec![0; game + texts],
        corners.repeat(2),
        words(&[0, 0, 0, 0, 32, 32, i32::from(is_melee) << 2]),
        b"L".to_vec(),
        vec![0; screens],
        words(if version == 28 { &[1] } else { &[] }),
        words(&[0; 6]),
    ]
    .concat()
}

/// A field's new value.
#[derive(Clone, Copy)]
pub(crate) enum Set<'a> {
    Int(i32),
    Real(f32),
    Text(&'a str),
}

/// A field's id, its level and data column, and its value.
pub(crate) type Change<'a> = (&'a str, [i32; 2], Set<'a>);

/// A file of objects, each a base and an id, which are the same for a stock one.
pub(crate) fn objects(
    version: i32,
    has_levels: bool,
    all: &[(&str, &str, &[Change<'_>])],
) -> Vec<u8> {
    let mut file = words(&[version]);
    for is_new in [false, true] {
        let table = Vec::from_iter(all.iter().filter(|(base, id, _)| (base != id) == is_new));
        file.extend(words(&[table.len() as i32]));
        for &(base, id, changes) in table {
            file.extend([base, if is_new { id } else { "\0\0\0\0" }].concat().bytes());
            file.extend(words(if version >= 3 { &[1, 0] } else { &[] }));
            file.extend(words(&[changes.len() as i32]));
            for (field, place, value) in changes {
                let (value_type, bytes) = match value {
                    Set::Int(number) => (0, words(&[*number])),
                    Set::Real(number) => (2, number.to_le_bytes().into()),
                    Set::Text(text) => (3, [text, "\0"].concat().into()),
                };
                let place = words(if has_levels { place } else { &[] });
                file.extend(
                    [field.as_bytes(), &words(&[value_type]), &place, &bytes, &[0; 4]].concat(),
                );
            }
        }
    }
    file
}
