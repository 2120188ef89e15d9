//! Folders, read as the game reads an archive: in any case, and with either slash.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::{fs, io};

use crate::Error;

/// What is directly in a folder, each with its name in lower case, in the order of those.
type Listing = Arc<[(String, PathBuf)]>;

pub(crate) struct Folder {
    root: PathBuf,
    /// Where its root really is, if links may not lead out of it.
    confined_to: Option<PathBuf>,
    listings: Mutex<HashMap<PathBuf, Listing>>,
}

impl Folder {
    /// One of the user's own, whose links are followed anywhere.
    pub(crate) fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), confined_to: None, listings: Mutex::default() }
    }

    /// One that may have come from a stranger.
    pub(crate) fn confined(root: &Path) -> Result<Self, Error> {
        let real = dunce::canonicalize(root).map_err(|error| Error::io(root, &error))?;
        Ok(Self { confined_to: Some(real), ..Self::new(root) })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.root
    }

    /// The file or folder of that name. Each part of it is matched against what a folder lists, and
    /// none is handed to the system, so `..` and a drive's letter find nothing.
    pub(crate) fn find(&self, name: &str) -> Result<Option<PathBuf>, Error> {
        if name.starts_with(['/', '\\']) {
            return Ok(None);
        }
        let mut path = self.root.clone();
        for part in name.to_lowercase().split(['/', '\\']).filter(|part| !part.is_empty()) {
            let listing = self.list(&path)?;
            match listing.get(listing.partition_point(|(name, _)| name.as_str() < part)) {
                Some((name, found)) if name == part => path.clone_from(found),
                _ => return Ok(None),
            }
        }
        if let Some(root) = &self.confined_to
            && dunce::canonicalize(&path).is_ok_and(|real| !real.starts_with(root))
        {
            return Err(Error::in_file(&path, "this is a link that leads out of the map")
                .help("put the file itself there"));
        }
        Ok(Some(path))
    }

    /// What is directly in the folder of that name, if there is one.
    pub(crate) fn children(&self, name: &str) -> Result<Vec<PathBuf>, Error> {
        let Some(folder) = self.find(name)? else { return Ok(Vec::new()) };
        Ok(self.list(&folder)?.iter().map(|(_, path)| path.clone()).collect())
    }

    fn list(&self, folder: &Path) -> Result<Listing, Error> {
        let mut listings = self.listings.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(listing) = listings.get(folder) {
            return Ok(listing.clone());
        }
        let mut entries = Vec::new();
        if folder.is_dir() {
            let named = |entry: io::Result<fs::DirEntry>| {
                entry
                    .map(|entry| (entry.file_name().to_string_lossy().to_lowercase(), entry.path()))
            };
            let listed = fs::read_dir(folder).and_then(|entries| entries.map(named).collect());
            entries = listed.map_err(|error| Error::io(folder, &error))?;
            entries.sort();
        }
        Ok(listings.entry(folder.to_owned()).or_insert(entries.into()).clone())
    }
}
