//! MPQ archives.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use wc3::mpq;

use crate::{Error, Source, limits};

const MAGIC: &[u8; 4] = b"MPQ\x1a";
/// What the World Editor puts before a map's archive.
const MAP_MAGIC: &[u8; 4] = b"HM3W";
/// An archive begins at a multiple of this.
const ALIGNMENT: u64 = 512;
const NEUTRAL: u16 = 0;
const ENGLISH: u16 = 0x409;

/// An open archive. Its files are found by their names' hashes, so it needs no list of them.
pub(crate) struct Archive {
    path: PathBuf,
    /// The languages of its files, in the order in which they are tried.
    locales: Vec<u16>,
    inner: Mutex<mpq::Archive<BufReader<File>>>,
}

impl Archive {
    /// Whether a file that begins with `start` is an archive.
    pub(crate) fn begins(start: &[u8]) -> bool {
        start.starts_with(MAGIC) || start.starts_with(MAP_MAGIC)
    }

    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        let failed = |error: io::Error| Error::io(path, &error);
        let mut file = BufReader::new(File::open(path).map_err(failed)?);
        check_whole(path, &mut file)?;
        file.rewind().map_err(failed)?;
        let options = mpq::ReadOptions {
            // The game opens archives that map protectors have bent, so many released maps are bent.
            mode: mpq::ReadMode::Permissive,
            max_table_entries: limits::ARCHIVE_FILES,
            // No more than a file's own size is ever allocated for a sector.
            max_sector_size: u32::MAX,
            max_file_size: limits::FILE_BYTES as u32,
            max_header_search_bytes: limits::ARCHIVE_START,
            ..mpq::ReadOptions::default()
        };
        let inner = contained(path, || mpq::Archive::with_options(file, options))?;
        let files = inner.index().hashes.iter().filter(|entry| entry.is_file());
        let mut locales = Vec::from_iter(BTreeSet::from_iter(files.map(|entry| entry.locale)));
        locales.retain(|locale| ![NEUTRAL, ENGLISH].contains(locale));
        locales.splice(..0, [NEUTRAL, ENGLISH]);
        locales.truncate(limits::ARCHIVE_LOCALES);
        Ok(Self { path: path.to_owned(), locales, inner: Mutex::new(inner) })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// A name is only ever hashed, so none can lead out of the archive.
    pub(crate) fn read(&self, name: &str) -> Result<Option<Source>, Error> {
        let mut inner = self.inner.lock().unwrap_or_else(PoisonError::into_inner);
        let has = |locale: &&u16| inner.index().find(name, **locale, 0).is_some();
        let Some(&locale) = self.locales.iter().find(has) else { return Ok(None) };
        let path = super::inside(&self.path, name);
        let bytes = contained(&path, || {
            let mut bytes = Vec::new();
            inner.open_file_with_locale(name, locale, 0)?.read_to_end(&mut bytes)?;
            Ok(bytes)
        })?;
        Ok(Some(Source::new(path, bytes)))
    }
}

/// Refuses a file that holds no archive, or only the first part of one, as while it is being saved.
/// The lenient reader would take the second for an archive with fewer files.
fn check_whole(path: &Path, file: &mut (impl Read + Seek)) -> Result<(), Error> {
    let failed = |error: io::Error| Error::io(path, &error);
    let length = file.seek(SeekFrom::End(0)).map_err(failed)?;
    let mut header = [0; 32];
    let last = length.checked_sub(header.len() as u64).map(|last| last.min(limits::ARCHIVE_START));
    for start in last.into_iter().flat_map(|last| (0..=last).step_by(ALIGNMENT as usize)) {
        file.seek(SeekFrom::Start(start))
            .and_then(|_| file.read_exact(&mut header))
            .map_err(failed)?;
        if !header.starts_with(MAGIC) {
            continue;
        }
        let word = |index: usize| u64::from(u32::from_le_bytes(header.as_chunks().0[index]));
        let (size, tables) = (word(2), [(word(4), word(6)), (word(5), word(7))]);
        // Protectors write any size, but then the tables do not end there.
        let is_honest = tables.iter().any(|(offset, entries)| offset + entries * 16 == size);
        if is_honest && start + size > length {
            let cause = format!("the archive is cut short, at {length} of {} bytes", start + size);
            return Err(Error::in_file(path, cause).help("save or copy it again"));
        }
        return Ok(());
    }
    Err(Error::in_file(path, "there is no MPQ archive in this file")
        .help("check that it is the right file, and that it was saved whole"))
}

/// Runs the MPQ reader, whose errors and whose codecs' panics become errors about `path`.
fn contained<T>(path: &Path, work: impl FnOnce() -> Result<T, mpq::Error>) -> Result<T, Error> {
    let damaged = |cause: &str| {
        Error::in_file(path, format!("the archive is damaged: {cause}"))
            .help("save or copy it again")
    };
    let result = catch_unwind(AssertUnwindSafe(work));
    result.map_err(|_| damaged("it cannot be unpacked"))?.map_err(|error| match error {
        mpq::Error::LimitExceeded("file size" | "single-unit buffer") => {
            Error::too_large(path, limits::FILE_BYTES)
        }
        mpq::Error::LimitExceeded("table entries" | "table allocation") => {
            let cause = format!("the archive is over the limit of {} files", limits::ARCHIVE_FILES);
            Error::in_file(path, cause).help("check that it is not damaged")
        }
        // The reader passes over each header whose tables make no sense, and then finds no more.
        mpq::Error::InvalidArchive(cause) if cause.contains("header not found") => {
            damaged("its tables of files cannot be read")
        }
        mpq::Error::InvalidArchive(cause) => damaged(cause),
        error => damaged(&error.to_string()),
    })
}
