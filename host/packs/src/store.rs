//! The packs that are installed.
//!
//! An installed pack is its archive, under the pack's name. Installing is therefore one rename and removing
//! one deletion, and there is no list to fall out of step with the files.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::archive::Flaw;
use crate::draft::DRAFT_PREFIX;
use crate::{Archive, Error, layout};

/// Held alone to change the folder, and shared to read it. The system unlocks it when its holder dies.
const LOCK: &str = ".lock";
/// The ending of the file beside a pack that has the SHA-256 of the archive which the user has trusted.
const TRUSTED: &str = "trusted";

/// A folder of installed packs, which need not exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Store {
    folder: PathBuf,
}

/// One installed pack.
#[derive(Debug)]
pub struct Installed {
    /// Its name, which its file gives even if that is damaged.
    pub name: String,
    /// Its file.
    pub path: PathBuf,
    /// What is in it, or why this Hotcast cannot use that.
    pub archive: Result<Archive, Error>,
    /// Whether the user has agreed that this very archive may run unconfined.
    pub is_trusted: bool,
}

impl Store {
    /// The store in `folder`.
    pub fn at(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// Its folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Whether a pack is, or could be, installed at this path.
    pub fn holds(&self, path: &Path) -> bool {
        path.parent() == Some(&self.folder)
            && path.extension().is_some_and(|extension| extension == Archive::EXTENSION)
            && path.file_name().is_some_and(|name| !layout::is_ignored(name.as_ref()))
    }

    /// Reads and checks every pack, as they all are at one moment, in order of name. It writes nothing.
    pub fn list(&self) -> Result<Vec<Installed>, Error> {
        // Where there is no lock to be had, each file is still whole.
        let _shared = File::open(self.folder.join(LOCK)).inspect(|lock| _ = lock.lock_shared());
        self.read()
    }

    /// Waits until no other process is using the store, so that it can be changed.
    pub fn lock(&self) -> Result<LockedStore<'_>, Error> {
        fs::create_dir_all(&self.folder).map_err(Error::io("create", &self.folder))?;
        let path = self.folder.join(LOCK);
        let lock = File::options().write(true).create(true).truncate(false).open(&path);
        let lock = lock.and_then(|lock| lock.lock().map(|()| lock));
        let _lock = lock.map_err(Error::io("lock", &path))?;
        // What an install that was killed has left.
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            if entry.file_name().as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes()) {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(LockedStore { store: self, _lock })
    }

    fn read(&self) -> Result<Vec<Installed>, Error> {
        let entries = match fs::read_dir(&self.folder) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(Error::io("list", &self.folder))?,
        };
        let mut installed = Vec::new();
        for entry in entries {
            let path = entry.map_err(Error::io("list", &self.folder))?.path();
            installed.extend(self.holds(&path).then(|| Installed::read(path)));
        }
        installed.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(installed)
    }
}

impl Installed {
    fn read(path: PathBuf) -> Self {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let archive = Archive::read(&path).and_then(|archive| {
            if archive.manifest().name != name {
                return Err(Flaw::Misnamed(archive.manifest().name.clone()).of(&path));
            }
            archive.library()?;
            Ok(archive)
        });
        let trusted = fs::read_to_string(path.with_extension(TRUSTED)).ok();
        let is_trusted = trusted
            .zip(archive.as_ref().ok())
            .is_some_and(|(trusted, archive)| trusted == archive.sha256());
        Self { name, path, archive, is_trusted }
    }
}

/// A store that no other process can read or change until this is dropped.
#[derive(Debug)]
pub struct LockedStore<'a> {
    store: &'a Store,
    _lock: File,
}

impl LockedStore<'_> {
    /// As [`Store::list`].
    pub fn list(&self) -> Result<Vec<Installed>, Error> {
        self.store.read()
    }

    /// Installs a pack that has a library for this machine, in place of any of the same name.
    pub fn install(&self, archive: &Archive) -> Result<(), Error> {
        archive.library()?;
        let file = format!("{}.{}", archive.manifest().name, Archive::EXTENSION);
        archive.write(&self.store.folder.join(file))
    }

    /// Lets an installed archive run unconfined. Another version of the pack is not trusted with it.
    pub fn trust(&self, installed: &Archive) -> Result<(), Error> {
        let file = installed.path().with_extension(TRUSTED);
        fs::write(&file, installed.sha256()).map_err(Error::io("write", &file))
    }

    /// Removes one of the packs that [`list`](Self::list) gave.
    pub fn remove(&self, pack: &Installed) -> Result<(), Error> {
        let _ = fs::remove_file(pack.path.with_extension(TRUSTED));
        fs::remove_file(&pack.path).map_err(Error::io("remove", &pack.path))
    }
}
