//! Files to the bytes of a zip, and back, in memory.

use std::collections::BTreeMap;
use std::io::Write as _;

use miniz_oxide::{deflate, inflate};
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchive, ZipArchiveWriter, crc32};

use super::Flaw;
use super::paths::Paths;

/// Each file's contents, by its path with `/` between the parts.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// What every zip that has a file starts with.
pub(super) const MAGIC: &[u8; 4] = b"PK\x03\x04";

const MAX_FILES: usize = 10_000;
/// Of the archive, and of all its files together once they are unpacked.
const MAX_BYTES: u64 = 512 << 20;
/// 1980-01-01, the first day that a zip can give.
const EARLIEST_TIME: i64 = 315_532_800;
const COMPRESSION_LEVEL: u8 = 6;

pub(super) fn check_size(bytes: u64) -> Result<(), Flaw> {
    let too_large = || Flaw::TooLarge(format!("{} MiB, packed or unpacked", MAX_BYTES >> 20));
    if bytes > MAX_BYTES { Err(too_large()) } else { Ok(()) }
}

/// The same files always give the same bytes: none of their times, owners or order on disk goes in.
pub(super) fn write(files: &Files) -> Result<Vec<u8>, Flaw> {
    // The writer would quietly mend a bad path.
    let mut paths = Paths::default();
    files.keys().try_for_each(|path| paths.admit(path))?;
    check_size(files.values().map(|contents| contents.len() as u64).sum())?;

    let time = UtcDateTime::from_unix(EARLIEST_TIME);
    let write = || -> Result<Vec<u8>, rawzip::Error> {
        let mut zip = ZipArchiveWriter::new(Vec::new());
        for (path, contents) in files {
            let entry = zip.new_file(path.as_str()).compression_method(CompressionMethod::DEFLATE);
            let (mut entry, _) = entry.unix_permissions(0o644).last_modified(time).start()?;
            entry.write_all(&deflate::compress_to_vec(contents, COMPRESSION_LEVEL))?;
            entry.finish(DataDescriptorOutput::new(crc32(contents), contents.len() as u64))?;
        }
        zip.finish()
    };
    Ok(write().expect("short paths can be written to memory"))
}

/// Checks every path and the size of the whole before it unpacks anything.
pub(super) fn read(bytes: &[u8]) -> Result<Files, Flaw> {
    if !bytes.starts_with(MAGIC) {
        return Err(Flaw::NotAnArchive);
    }
    let zip = ZipArchive::from_slice(bytes).map_err(|_| Flaw::damaged("its end is missing"))?;
    let (mut paths, mut entries, mut size) = (Paths::default(), Vec::new(), 0_u64);
    for entry in zip.entries() {
        let entry = entry.map_err(|_| Flaw::damaged("its list of files cannot be read"))?;
        let path = str::from_utf8(entry.file_path().as_bytes())
            .map_err(|_| Flaw::damaged("a file's name is not UTF-8"))?;
        paths.admit(path)?;
        if entry.mode().is_symlink() {
            return Err(Flaw::UnsafePath { path: path.to_owned(), why: "it is a link" });
        }
        // Entries can share their packed bytes, so those are counted too.
        size =
            size.saturating_add(entry.uncompressed_size_hint().max(entry.compressed_size_hint()));
        check_size(size)?;
        entries.push((path, entry));
        if entries.len() > MAX_FILES {
            return Err(Flaw::TooLarge(format!("{MAX_FILES} files")));
        }
    }

    let mut files = Files::new();
    for (path, entry) in entries.into_iter().filter(|(path, _)| !path.ends_with('/')) {
        let size = entry.uncompressed_size_hint() as usize;
        let packed = zip.get_entry(entry.wayfinder()).ok().map(|found| found.data());
        let contents = packed.and_then(|packed| match entry.compression_method() {
            CompressionMethod::STORE => Some(packed.to_vec()),
            CompressionMethod::DEFLATE => inflate::decompress_to_vec_with_limit(packed, size).ok(),
            _ => None,
        });
        let contents = contents
            .filter(|contents| contents.len() == size && crc32(contents) == entry.crc32())
            .ok_or_else(|| Flaw::damaged(format!("{path} does not unpack to its checksum")))?;
        files.insert(path.to_owned(), contents);
    }
    Ok(files)
}
