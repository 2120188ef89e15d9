//! MPQ archives.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::mem;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use wc3::mpq;

use crate::w3x::{INFO, TERRAIN};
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
    inner: Mutex<mpq::Archive<Reader>>,
}

impl Archive {
    /// Whether a file that begins with `start` is an archive.
    pub(crate) fn begins(start: &[u8]) -> bool {
        start.starts_with(MAGIC) || start.starts_with(MAP_MAGIC)
    }

    /// An archive of any version.
    pub(crate) fn open(path: &Path) -> Result<Self, Error> {
        let mut file = Reader::open(path)?;
        let first = headers(path, &mut file, 1)?.pop().ok_or_else(|| no_archive(path))?;
        first.check_whole(path)?;
        file.rewind().map_err(|error| Error::io(path, &error))?;
        contained(path, || mpq::Archive::with_options(file, options()))
            .map(|it| Self::new(path, it))
    }

    /// A map's archive. The game takes each for one of the first version, whatever its header claims, and
    /// protectors put false headers before the true one.
    pub(crate) fn open_map(path: &Path) -> Result<Self, Error> {
        let open = |header: Header| {
            header.check_whole(path)?;
            let file = Reader::of_map(path)?;
            let inner = contained(path, || mpq::Archive::at(file, header.start, options()))?;
            Ok(Self::new(path, inner))
        };
        let holds_map = |it: &Self| [INFO, TERRAIN].iter().any(|name| it.locale_of(name).is_some());
        let mut first = None;
        for header in headers(path, &mut Reader::open(path)?, limits::ARCHIVE_HEADERS)? {
            let opened = open(header);
            if opened.as_ref().is_ok_and(holds_map) {
                return opened;
            }
            first.get_or_insert(opened);
        }
        first.unwrap_or_else(|| Err(no_archive(path)))
    }

    fn new(path: &Path, inner: mpq::Archive<Reader>) -> Self {
        let files = inner.index().hashes.iter().filter(|entry| entry.is_file());
        let mut locales = Vec::from_iter(BTreeSet::from_iter(files.map(|entry| entry.locale)));
        locales.retain(|locale| ![NEUTRAL, ENGLISH].contains(locale));
        locales.splice(..0, [NEUTRAL, ENGLISH]);
        locales.truncate(limits::ARCHIVE_LOCALES);
        Self { path: path.to_owned(), locales, inner: Mutex::new(inner) }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// A name is only ever hashed, so none can lead out of the archive.
    pub(crate) fn read(&self, name: &str) -> Result<Option<Source>, Error> {
        let Some(locale) = self.locale_of(name) else { return Ok(None) };
        let mut inner = self.inner.lock().unwrap_or_else(PoisonError::into_inner);
        let path = super::inside(&self.path, name);
        let bytes = contained(&path, || {
            let mut bytes = Vec::new();
            inner.open_file_with_locale(name, locale, 0)?.read_to_end(&mut bytes)?;
            Ok(bytes)
        })?;
        Ok(Some(Source::new(path, bytes)))
    }

    /// The first language in which it has a file.
    fn locale_of(&self, name: &str) -> Option<u16> {
        let inner = self.inner.lock().unwrap_or_else(PoisonError::into_inner);
        self.locales.iter().copied().find(|&locale| inner.index().find(name, locale, 0).is_some())
    }
}

fn options() -> mpq::ReadOptions {
    mpq::ReadOptions {
        // The game opens archives that map protectors have bent, so many released maps are bent.
        mode: mpq::ReadMode::Permissive,
        max_table_entries: limits::ARCHIVE_FILES,
        // No more than a file's own size is ever allocated for a sector.
        max_sector_size: u32::MAX,
        max_file_size: limits::FILE_BYTES as u32,
        max_header_search_bytes: limits::ARCHIVE_START,
        ..mpq::ReadOptions::default()
    }
}

trait Seekable: Read + Seek + Send {}

impl<T: Read + Seek + Send> Seekable for T {}

/// An archive's file.
struct Reader {
    file: Box<dyn Seekable>,
    /// Whether the next read is of a header, whose own size and version are to be read as 0. The MPQ reader
    /// takes that for the first version. Later reads get the true bytes, since a table may overlap the header.
    hides_version: bool,
}

impl Reader {
    fn open(path: &Path) -> Result<Self, Error> {
        let file = File::open(path).map_err(|error| Error::io(path, &error))?;
        Ok(Self { file: Box::new(BufReader::new(file)), hides_version: false })
    }

    /// On Windows the map is read whole, since the World Editor cannot save over a file that is open.
    fn of_map(path: &Path) -> Result<Self, Error> {
        let file = match cfg!(windows) {
            true => Box::new(io::Cursor::new(
                std::fs::read(path).map_err(|error| Error::io(path, &error))?,
            )),
            false => Self::open(path)?.file,
        };
        Ok(Self { file, hides_version: true })
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(buffer)?;
        if mem::take(&mut self.hides_version) && count >= Header::BYTES {
            buffer[Header::OWN_SIZE].fill(0);
            buffer[Header::VERSION].fill(0);
        }
        Ok(count)
    }
}

impl Seek for Reader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

/// What may be the start of an archive.
struct Header {
    start: u64,
    bytes: [u8; Self::BYTES],
    file_length: u64,
}

impl Header {
    const BYTES: usize = 32;
    const OWN_SIZE: Range<usize> = 4..8;
    const VERSION: Range<usize> = 12..14;

    /// Refuses the first part of an archive, as while it is being saved. The lenient reader would take it for
    /// an archive with fewer files.
    fn check_whole(&self, path: &Path) -> Result<(), Error> {
        let word = |index: usize| u64::from(u32::from_le_bytes(self.bytes.as_chunks().0[index]));
        let (size, tables) = (word(2), [(word(4), word(6)), (word(5), word(7))]);
        // Protectors write any size, but then the tables do not end there.
        let is_honest = tables.iter().any(|(offset, entries)| offset + entries * 16 == size);
        let (length, end) = (self.file_length, self.start + size);
        if is_honest && end > length {
            let cause = format!("the archive is cut short, at {length} of {end} bytes");
            return Err(Error::in_file(path, cause).help("save or copy it again"));
        }
        Ok(())
    }
}

/// The first of a file's headers, up to `most` of them.
fn headers(path: &Path, file: &mut Reader, most: usize) -> Result<Vec<Header>, Error> {
    let failed = |error: io::Error| Error::io(path, &error);
    let file_length = file.seek(SeekFrom::End(0)).map_err(failed)?;
    file.rewind().map_err(failed)?;
    let last = file_length.checked_sub(Header::BYTES as u64);
    let starts = last.into_iter().flat_map(|last| 0..=last.min(limits::ARCHIVE_START) / ALIGNMENT);
    let (mut found, mut bytes) = (Vec::new(), [0; Header::BYTES]);
    for start in starts.map(|number| number * ALIGNMENT) {
        file.read_exact(&mut bytes).map_err(failed)?;
        if bytes.starts_with(MAGIC) {
            found.push(Header { start, bytes, file_length });
        }
        if found.len() == most {
            break;
        }
        file.file.seek_relative(ALIGNMENT as i64 - Header::BYTES as i64).map_err(failed)?;
    }
    Ok(found)
}

fn no_archive(path: &Path) -> Error {
    Error::in_file(path, "there is no MPQ archive in this file")
        .help("check that it is the right file, and that it was saved whole")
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
