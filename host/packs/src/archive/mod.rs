//! A pack as one file to ship: a zip of its libraries and files, with an index of checksums.
//!
//! Nothing here runs a pack's code. An archive is read into memory and checked whole before any of it is used.

mod flaw;
mod index;
mod making;
mod paths;
mod zip;

use std::fmt;
use std::fs::File;
use std::io::{self, Read as _};
use std::path::{Path, PathBuf};

use semver::Version;
use xxhash_rust::xxh3::xxh3_64;

pub use self::flaw::Flaw;
use self::index::Index;
pub use self::making::Binaries;
pub(crate) use self::paths::is_device;
pub(crate) use self::zip::Files;
use crate::layout::{self, MANIFEST};
use crate::{Candidate, CrateFiles, Error, Manifest, Target, api_version, check, replace_file};

/// An archive that is whole, and whose pack is for this host's API.
pub struct Archive {
    path: PathBuf,
    bytes: Vec<u8>,
    manifest: Manifest,
    index: Index,
    /// All but the index.
    files: Files,
}

impl Archive {
    /// What an archive's name usually ends in.
    pub const EXTENSION: &str = "hcpack";

    /// Reads one, whatever platforms it is for.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let metadata = path.metadata().map_err(Error::io("read", path))?;
        // Reading a pipe or a device might never end.
        if !metadata.is_file() {
            return Err(Flaw::NotAnArchive.of(path));
        }
        zip::check_size(metadata.len()).map_err(|flaw| flaw.of(path))?;
        Self::parse(std::fs::read(path).map_err(Error::io("read", path))?, path)
    }

    /// Whether a file is meant as an archive, by its name or by how it starts.
    pub(crate) fn is_at(path: &Path) -> bool {
        let mut start = [0; zip::MAGIC.len()];
        path.extension().is_some_and(|extension| extension == Self::EXTENSION)
            || File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
                && start == *zip::MAGIC
    }

    fn parse(bytes: Vec<u8>, path: &Path) -> Result<Self, Error> {
        let refuse = |flaw: Flaw| flaw.of(path);
        let mut files = zip::read(&bytes).map_err(refuse)?;
        let index = Index::take(&mut files).map_err(refuse)?;
        // The rule that loading a library applies.
        let ours = api_version();
        if index.api.major != ours.major || index.api.minor > ours.minor {
            return Err(refuse(Flaw::BuiltForOtherApi(index.api)));
        }
        let text = files.get(MANIFEST).and_then(|text| str::from_utf8(text).ok());
        let text = text.ok_or_else(|| refuse(Flaw::damaged("pack.toml is missing or not text")))?;
        let manifest = Manifest::parse(text, &inside(path, MANIFEST))?;
        if !manifest.fits_this_host() {
            return Err(refuse(Flaw::NeedsOtherApi(manifest.api)));
        }
        Ok(Self { path: path.to_owned(), bytes, manifest, index, files })
    }

    /// Writes it. Whatever happens meanwhile, `path` holds either what it did or the whole archive.
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        let written = if path.metadata().is_ok_and(|found| !found.is_file()) {
            Err(io::Error::other("something other than a file is there"))
        } else {
            replace_file(path, &self.bytes[..])
        };
        written.map_err(Error::io("write", path))
    }

    /// The file that it was read from, or is meant for.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Its `pack.toml`.
    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// The `ability-api` that it was built against.
    pub fn api(&self) -> &Version {
        &self.index.api
    }

    /// The platforms that it has libraries for.
    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.index.libraries.keys()
    }

    /// Its pack, for [`arrange`](crate::arrange), by the codes that were noted when it was built.
    pub fn candidate(&self) -> Candidate<'_> {
        Candidate { manifest: &self.manifest, codes: self.index.claims() }
    }

    /// Its files of rows, each with the path that messages show.
    pub fn rows(&self) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
        let files = live_files(&self.files).into_iter();
        let rows = files.filter(|(path, _)| CrateFiles::holds_rows(path.as_ref()));
        rows.map(|(path, contents)| (inside(&self.path, &path), contents))
    }

    /// The paths of its maps.
    pub fn maps(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str).filter(|path| layout::is_map(path.as_ref()))
    }

    /// The SHA-256 of the archive itself, in hexadecimal.
    pub fn sha256(&self) -> String {
        index::sha256(&self.bytes)
    }

    /// What [`Staged::checksum`](crate::Staged::checksum) gives for it.
    pub fn checksum(&self) -> u64 {
        xxh3_64(&self.bytes)
    }

    /// Its library for this machine, which has been checked to be whole.
    pub fn library(&self) -> Result<&[u8], Error> {
        let (host, libraries) = (Target::host(), &self.index.libraries);
        let found = libraries
            .get_key_value(&host)
            .or_else(|| libraries.iter().find(|(target, _)| target.runs_on(&host)));
        let Some((target, path)) = found else {
            return Err(Flaw::WrongPlatform(self.targets().cloned().collect()).of(&self.path));
        };
        match check::pack_symbol(&self.files[path]) {
            Ok(_) => Ok(&self.files[path]),
            Err(defect) => Err(Flaw::Library { target: target.clone(), defect }.of(&self.path)),
        }
    }

    /// All but its libraries.
    pub(crate) fn loose_files(&self) -> impl Iterator<Item = (&String, &Vec<u8>)> {
        let is_library = |path| self.index.libraries.values().any(|library| library == path);
        self.files.iter().filter(move |(path, _)| !is_library(*path))
    }
}

impl fmt::Debug for Archive {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Archive").field("path", &self.path).finish_non_exhaustive()
    }
}

/// The data, art and sounds among an archive's files, in the order that a crate's folder gives them.
pub(crate) fn live_files(files: &Files) -> Vec<(String, Vec<u8>)> {
    let live = files.iter().filter(|(path, _)| layout::is_data(path.as_ref()));
    let mut live = Vec::from_iter(live.map(|(path, contents)| (path.clone(), contents.clone())));
    live.sort_by(|(one, _), (other, _)| Path::new(one).cmp(Path::new(other)));
    live
}

/// What messages call a file in an archive.
fn inside(archive: &Path, file: &str) -> PathBuf {
    format!("{}:{file}", archive.display()).into()
}
