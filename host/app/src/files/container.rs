//! The envelope of a save or recording.
//!
//! | Bytes | Holds |
//! |---|---|
//! | 8 | `HOTCAST` and a zero |
//! | 4 | `SAVE` or `TAPE` |
//! | 4 | The format's version |
//! | 8 | The length of the body |
//! | 8 | The XXH3 hash of the body |
//! | the rest | The body: MessagePack with named fields, compressed with zlib |
//!
//! Numbers are little-endian.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use miette::{Result, miette};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use super::writing::write_atomically;

const MAGIC: &[u8; 8] = b"HOTCAST\0";
const HEADER: usize = 32;
/// The most that a body may be, packed or unpacked.
const SIZE_LIMIT: usize = 2 << 30;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileKind {
    Save,
    Recording,
}

impl FileKind {
    fn tag(self) -> &'static [u8; 4] {
        match self {
            Self::Save => b"SAVE",
            Self::Recording => b"TAPE",
        }
    }

    /// The format that this release writes. Fields can be added without changing it, unless an earlier
    /// release would misread the file without them.
    fn version(self) -> u32 {
        match self {
            Self::Save => 1,
            // Format 2 stores a repeated file as a reference to its first copy.
            Self::Recording => 2,
        }
    }

    /// Whether a file that starts with these bytes is of this kind.
    pub(super) fn begins(self, bytes: &[u8]) -> bool {
        bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(self.tag()))
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Save => "save",
            Self::Recording => "recording",
        }
    }
}

pub(super) fn write(path: &Path, kind: FileKind, body: &impl Serialize) -> Result<()> {
    let written = rmp_serde::to_vec_named(body).map_err(io::Error::other);
    let written = written.and_then(|body| write_atomically(path, &encode(kind, &body)));
    written.map_err(|error| {
        miette!("{}: the {} cannot be written: {error}", path.display(), kind.noun())
    })
}

pub(super) fn read<T: DeserializeOwned>(path: &Path, kind: FileKind) -> Result<T> {
    let mut bytes = Vec::new();
    let read = File::open(path)
        .and_then(|file| file.take((HEADER + SIZE_LIMIT) as u64).read_to_end(&mut bytes));
    let body = read
        .map_err(|error| format!("it cannot be read: {error}"))
        .and_then(|_| decode(kind, &bytes));
    let parsed = body.and_then(|body| {
        rmp_serde::from_slice(&body).map_err(|error| format!("it is damaged: {error}"))
    });
    parsed.map_err(|cause| miette!("{}: {cause}", path.display()))
}

pub(super) fn encode(kind: FileKind, body: &[u8]) -> Vec<u8> {
    let body = miniz_oxide::deflate::compress_to_vec_zlib(body, 2);
    let (length, hash) = (body.len() as u64, xxh3_64(&body));
    [
        MAGIC,
        &kind.tag()[..],
        &kind.version().to_le_bytes(),
        &length.to_le_bytes(),
        &hash.to_le_bytes(),
        &body,
    ]
    .concat()
}

pub(super) fn decode(kind: FileKind, bytes: &[u8]) -> Result<Vec<u8>, String> {
    let noun = kind.noun();
    if !bytes.iter().zip(MAGIC).all(|(byte, expected)| byte == expected) {
        return Err(format!("it is not a Hotcast {noun}"));
    }
    let Some((header, body)) = bytes.split_at_checked(HEADER) else {
        return Err(format!("the {noun} is truncated: it has only {} bytes", bytes.len()));
    };
    let number = |range: std::ops::Range<usize>| {
        header[range].iter().rev().fold(0, |sum, &byte| sum << 8 | u64::from(byte))
    };
    let (version, length, hash) = (number(12..16), number(16..24), number(24..32));
    match [FileKind::Save, FileKind::Recording]
        .into_iter()
        .find(|other| header[8..12] == *other.tag())
    {
        Some(found) if found == kind => {}
        Some(found) => return Err(format!("it is a {}, not a {noun}", found.noun())),
        None => return Err(format!("it is not a Hotcast {noun}")),
    }
    let newest = kind.version();
    if version > u64::from(newest) {
        Err(format!(
            "the {noun} has the newer format {version}, and this Hotcast reads up to {newest}; upgrade Hotcast"
        ))
    } else if (body.len() as u64) < length {
        Err(format!(
            "the {noun} is truncated or damaged: it has {} of the {length} bytes that it claims",
            body.len()
        ))
    } else if version == 0 || body.len() as u64 > length || xxh3_64(body) != hash {
        Err(format!("the {noun} is damaged: its checksum does not match"))
    } else {
        miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(body, SIZE_LIMIT)
            .map_err(|error| format!("the {noun} is damaged: {error}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BODY: &[u8] =
        b"a body that is long enough to be worth compressing, compressing, compressing";

    #[test]
    fn a_sealed_body_comes_back() {
        assert_eq!(decode(FileKind::Save, &encode(FileKind::Save, BODY)).as_deref(), Ok(BODY));
    }

    #[test]
    fn every_cut_is_called_truncated() {
        let encoded = encode(FileKind::Save, BODY);
        for length in 0..encoded.len() {
            let cause = decode(FileKind::Save, &encoded[..length]).unwrap_err();
            assert!(cause.contains("truncated"), "{length}: {cause}");
        }
    }

    #[test]
    fn every_flipped_bit_is_noticed() {
        let encoded = encode(FileKind::Save, BODY);
        for bit in 0..encoded.len() * 8 {
            let mut damaged = encoded.clone();
            damaged[bit / 8] ^= 1 << (bit % 8);
            assert!(decode(FileKind::Save, &damaged).is_err(), "bit {bit}");
        }
    }

    #[test]
    fn a_newer_format_and_the_other_kind_are_named() {
        let mut encoded = encode(FileKind::Save, BODY);
        assert_eq!(
            decode(FileKind::Recording, &encoded),
            Err("it is a save, not a recording".into())
        );
        encoded[12] += 1;
        assert!(decode(FileKind::Save, &encoded).unwrap_err().contains("newer format 2"));
    }
}
