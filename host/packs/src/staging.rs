use std::env::consts::DLL_EXTENSION;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use ability_api::host::Description;
use xxhash_rust::xxh3::xxh3_64;

use crate::archive::{Files, live_files};
use crate::cargo::Inputs;
use crate::layout::{self, MANIFEST};
use crate::{Archive, Built, Error, Installed, Target, check};

const FOLDER_PREFIX: &str = "hotcast-staging-";
/// The file that a staging folder's owner keeps locked. The system unlocks it when the owner dies.
const LOCK: &str = "lock";

/// A private temporary folder for copies of libraries, removed on drop.
///
/// Packs are loaded from copies because overwriting a loaded file crashes the process, and because the
/// system's loader answers a path that it has seen before with the old code.
#[derive(Debug)]
pub struct Staging {
    lock: Option<File>,
    folder: PathBuf,
    copies: AtomicU64,
}

impl Staging {
    /// Makes the folder, and removes any that killed processes left behind.
    pub fn new() -> Result<Self, Error> {
        let parent = std::env::temp_dir();
        Self::inside(&parent).map_err(Error::io("make a temporary folder in", &parent))
    }

    /// The one that this whole process uses, so that a confined worker can read any of its copies.
    pub fn shared() -> Result<Arc<Self>, Error> {
        static SHARED: Mutex<Weak<Staging>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        let staging = shared.upgrade().map_or_else(|| Self::new().map(Arc::new), Ok)?;
        *shared = Arc::downgrade(&staging);
        Ok(staging)
    }

    fn inside(parent: &Path) -> io::Result<Self> {
        sweep(parent);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(FOLDER_PREFIX).tempdir_in(parent)?;

        // The lock gets its name only once it is held, so no other process's sweep can find it free.
        let unnamed = folder.path().join("lock.new");
        let lock = File::create(&unnamed)?;
        lock.lock()?;
        fs::rename(unnamed, folder.path().join(LOCK))?;
        Ok(Self { lock: Some(lock), folder: folder.keep(), copies: AtomicU64::new(0) })
    }

    /// Empties a staging folder on behalf of an owner that has died. Any other folder is left alone. A confined worker
    /// cannot remove the folder itself, so that is left to the next run.
    pub fn empty_abandoned(folder: &Path) {
        if folder.file_name().unwrap_or_default().to_string_lossy().starts_with(FOLDER_PREFIX) {
            empty(folder);
        }
    }

    /// The folder.
    pub fn path(&self) -> &Path {
        &self.folder
    }

    /// Checks a library, or an archive and the library in it, and copies that. The file is read only once,
    /// so the copy is exactly what was checked.
    pub fn stage(&self, library: &Path) -> Result<Staged, Error> {
        let defective = |defect| Error::Library { path: library.to_owned(), defect };
        // Reading a pipe or a device might never end.
        if !library.metadata().map_err(Error::io("read", library))?.is_file() {
            return Err(defective(check::Defect::NotALibrary));
        }
        if Archive::is_at(library) {
            return self.stage_archive(&Archive::read(library)?);
        }
        let bytes = fs::read(library).map_err(Error::io("read", library))?;
        check::pack_symbol(&bytes).map_err(defective)?;
        self.copy(&bytes, library, xxh3_64(&bytes))
    }

    /// Checks the library that a build gave, and copies it.
    pub fn stage_build(&self, built: &Built) -> Result<Staged, Error> {
        let Built { library, contents, target, inputs, .. } = built;
        let checked = match *target == Target::host() {
            true => check::pack_symbol(contents).map(drop),
            false => check::for_target(target, contents),
        };
        checked.map_err(|defect| Error::Library { path: library.clone(), defect })?;
        let mut staged = self.copy(contents, library, xxh3_64(contents))?;
        staged.inputs = Some(Box::new(inputs.clone()));
        Ok(staged)
    }

    /// Copies an archive's library for this machine.
    pub fn stage_archive(&self, archive: &Archive) -> Result<Staged, Error> {
        let mut staged = self.copy(archive.library()?, archive.path(), archive.checksum())?;
        let files = archive.loose_files().map(|(path, contents)| (path.clone(), contents.clone()));
        staged.files = Some(files.collect());
        Ok(staged)
    }

    /// The same for an installed pack.
    pub fn stage_installed(&self, pack: Installed) -> Result<Staged, Error> {
        let mut staged = self.stage_archive(&pack.archive?)?;
        staged.untrusted = (!pack.is_trusted).then_some(pack.name);
        Ok(staged)
    }

    fn copy(&self, bytes: &[u8], original: &Path, checksum: u64) -> Result<Staged, Error> {
        let number = self.copies.fetch_add(1, Ordering::Relaxed);
        let staged = Staged {
            path: self.path().join(format!("pack-{number}.{DLL_EXTENSION}")),
            original: original.to_owned(),
            checksum,
            files: None,
            inputs: None,
            untrusted: None,
        };
        fs::write(&staged.path, bytes).map_err(Error::io("write", &staged.path))?;
        Ok(staged)
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        // Windows lets go of a library a moment after the process that loaded it has ended.
        let is_empty = (0..5).any(|_| {
            empty(&self.folder) || {
                std::thread::sleep(Duration::from_millis(10));
                false
            }
        });
        // It also needs the lock closed first.
        self.lock = None;
        if is_empty {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

/// Removes all but the lock, and says whether it could. While anything is left, a sweep needs the lock to find it.
fn empty(folder: &Path) -> bool {
    let entries = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter(|entry| entry.file_name() != LOCK);
    let left = entries.filter(|entry| {
        fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path())).is_err()
    });
    left.count() == 0
}

/// Removes the staging folders in `parent` whose owners are gone, as far as it is allowed to.
fn sweep(parent: &Path) {
    let is_abandoned =
        |folder: &Path| File::open(folder.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok());
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(FOLDER_PREFIX.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_dir())
            && is_abandoned(&entry.path())
            && empty(&entry.path())
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

/// A checked, private copy of a library, deleted on drop.
#[derive(Debug)]
pub struct Staged {
    path: PathBuf,
    original: PathBuf,
    checksum: u64,
    /// What else was in its archive, if it came in one.
    files: Option<Files>,
    /// What it was built from, if it came from a crate.
    inputs: Option<Box<Inputs>>,
    untrusted: Option<String>,
}

impl Staged {
    /// The copy, to give to [`load`](crate::load).
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file that was copied, to show to the user.
    pub fn original(&self) -> &Path {
        &self.original
    }

    /// The XXH3 hash of that file.
    pub fn checksum(&self) -> u64 {
        self.checksum
    }

    /// Its name, if it is an installed pack that may run only where it is confined.
    pub fn untrusted(&self) -> Option<&str> {
        self.untrusted.as_deref()
    }

    pub(crate) fn inputs(&self) -> Option<&Inputs> {
        self.inputs.as_deref()
    }

    /// Puts an archive's manifest, data, art and sounds in place of those that its library embeds.
    pub fn overlay(&self, description: &mut Description) {
        if let Some(files) = &self.files {
            description.manifest = String::from_utf8_lossy(&files[MANIFEST]).into_owned();
            description.files = live_files(files);
        }
    }

    /// The paths of the maps that came with it.
    pub fn maps(&self) -> impl Iterator<Item = &str> {
        let paths = self.files.iter().flatten().map(|(path, _)| path.as_str());
        paths.filter(|path| layout::is_map(path.as_ref()))
    }

    /// Writes those maps, and the scripts beside them, into the staging folder. Returns what their paths
    /// are relative to.
    pub fn unpack_maps(&self) -> Result<PathBuf, Error> {
        let root = self.path.with_extension("");
        let files = self.files.iter().flatten();
        for (path, contents) in files.filter(|(path, _)| layout::is_of_maps(path.as_ref())) {
            let path = root.join(path);
            let written = fs::create_dir_all(path.parent().unwrap_or(&root));
            written.and_then(|()| fs::write(&path, contents)).map_err(Error::io("write", &path))?;
        }
        Ok(root)
    }
}

impl Drop for Staged {
    fn drop(&mut self) {
        // Windows refuses while the copy is loaded. It then goes with its folder.
        let _ = fs::remove_file(&self.path);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_abandoned_folders_are_swept() {
        let temp = tempfile::tempdir().unwrap();
        let live = Staging::inside(temp.path()).unwrap();
        let [abandoned, foreign] = ["hotcast-staging-dead", "other"].map(|name| {
            let folder = temp.path().join(name);
            fs::create_dir(&folder).unwrap();
            fs::write(folder.join(LOCK), "").unwrap();
            folder
        });

        let own = Staging::inside(temp.path()).unwrap().path().to_owned();
        assert!(live.path().exists() && foreign.exists());
        assert!(!abandoned.exists() && !own.exists());
    }
}
