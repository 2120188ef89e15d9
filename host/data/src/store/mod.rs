//! Folders and archives, whose files are asked for by the game's names for them.

mod archive;
mod folder;
mod install;

use std::fmt;
use std::path::{Path, PathBuf};

pub(crate) use archive::Archive;
pub(crate) use folder::Folder;
pub(crate) use install::stores;

use crate::{Error, Source};

/// A name in lower case and with backslashes, so that two spellings of it are equal.
pub(crate) fn folded(name: &str) -> String {
    name.to_lowercase().replace('/', "\\")
}

/// The last part of a name, with either slash.
pub(crate) fn file_name(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or(name)
}

/// The path that messages show for a file in an archive.
fn inside(archive: &Path, name: &str) -> PathBuf {
    // `join` would drop the archive before a name that looks absolute.
    let mut path = archive.as_os_str().to_owned();
    path.push(format!("/{}", name.replace('\\', "/")));
    path.into()
}

/// One folder or archive.
pub(crate) enum Store {
    Folder(Folder),
    Archive(Box<Archive>),
}

impl Store {
    fn open(path: &Path) -> Result<Self, Error> {
        if path.is_dir() {
            Ok(Self::Folder(Folder::new(path)))
        } else {
            Ok(Self::Archive(Box::new(Archive::open(path)?)))
        }
    }

    /// A map, packed or not.
    pub(crate) fn of_map(path: &Path) -> Result<Self, Error> {
        if path.is_dir() {
            Folder::confined(path).map(Self::Folder)
        } else {
            Ok(Self::Archive(Box::new(Archive::open_map(path)?)))
        }
    }

    fn path(&self) -> &Path {
        match self {
            Self::Folder(folder) => folder.path(),
            Self::Archive(archive) => archive.path(),
        }
    }

    pub(crate) fn read(&self, name: &str) -> Result<Option<Source>, Error> {
        match self {
            Self::Folder(folder) => {
                let file = folder.find(name)?.filter(|path| path.is_file());
                file.map(|path| Source::read(&path)).transpose()
            }
            Self::Archive(archive) => archive.read(name),
        }
    }

    /// A mod's folder may hold a table or a script directly, and not under `Splats` or `Scripts`.
    pub(crate) fn read_or_flat(&self, name: &str) -> Result<Option<Source>, Error> {
        let may_be_flat = [".slk", ".j"].iter().any(|ending| folded(name).ends_with(ending))
            && name.matches(['/', '\\']).count() == 1;
        match self.read(name)? {
            None if may_be_flat && matches!(self, Self::Folder(_)) => self.read(file_name(name)),
            found => Ok(found),
        }
    }
}

impl fmt::Debug for Store {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path().fmt(f)
    }
}
