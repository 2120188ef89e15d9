//! A snapshot of the watched files, and the folders to watch for changes to them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Metadata};
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::WalkDir;

use crate::layout;

/// Which files at or under a root are of interest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scope {
    /// The root itself.
    File,
    /// All but hidden files and editors' scratch files.
    Folder,
    /// A crate's sources and manifests.
    Sources,
    /// A crate's data, art and sounds.
    PackData,
}

impl Scope {
    fn includes(self, relative: &Path) -> bool {
        match self {
            Self::File => relative.as_os_str().is_empty(),
            Self::Folder => !layout::is_ignored(relative),
            Self::Sources => layout::is_source(relative),
            Self::PackData => layout::is_data(relative),
        }
    }

    fn enters(self, folder: &Path, relative: &Path) -> bool {
        match self {
            Self::File => false,
            Self::Folder => !layout::is_ignored(relative),
            Self::Sources => {
                !layout::is_ignored(relative) && !layout::is_build_output(folder, relative)
            }
            Self::PackData => {
                !layout::is_ignored(relative)
                    && layout::LIVE_FOLDERS.iter().any(|live| relative.starts_with(live))
            }
        }
    }
}

/// Enough of a file to tell that it has changed.
#[derive(Debug, PartialEq, Eq)]
struct FileStamp {
    /// Where it really is, which is how events name it.
    real: PathBuf,
    length: u64,
    modified: Option<SystemTime>,
}

/// The files in a [`Scope`]. Whatever cannot be read is left out.
#[derive(Debug)]
pub(super) struct Listing {
    scope: Scope,
    /// By path from the root.
    files: BTreeMap<PathBuf, FileStamp>,
    /// The folders that were searched: the real path of each, and its path from the root.
    searched: BTreeMap<PathBuf, PathBuf>,
    /// The real paths that it depends on: its root, files and folders, and the links to them.
    dependencies: BTreeSet<PathBuf>,
    /// The folders to listen to.
    folders: BTreeSet<PathBuf>,
}

impl Listing {
    /// Looks at an absolute `root`, which need not exist.
    pub(super) fn of(root: &Path, scope: Scope) -> Self {
        let mut listing = Self {
            scope,
            files: BTreeMap::new(),
            searched: BTreeMap::new(),
            dependencies: BTreeSet::new(),
            folders: BTreeSet::new(),
        };
        let real_root = listing.follow(root);
        let relative = |path: &Path| path.strip_prefix(&real_root).unwrap_or(path).to_owned();
        let entries = WalkDir::new(&real_root).follow_links(true).into_iter().filter_entry(
            |entry| match entry.file_type().is_dir() {
                true if entry.depth() == 0 => scope != Scope::File,
                true => scope.enters(entry.path(), &relative(entry.path())),
                false => scope.includes(&relative(entry.path())),
            },
        );
        // The real path of each folder from the root down to the entry.
        let mut parents: Vec<PathBuf> = Vec::new();
        for entry in entries.flatten() {
            parents.truncate(entry.depth());
            let real = match parents.last() {
                Some(_) if entry.path_is_symlink() => listing.follow(entry.path()),
                Some(parent) => parent.join(entry.file_name()),
                None => real_root.clone(),
            };
            listing.dependencies.insert(real.clone());
            if entry.file_type().is_dir() {
                listing.folders.insert(real.clone());
                listing.searched.insert(real.clone(), relative(entry.path()));
                parents.push(real);
            } else if let Ok(metadata) = entry.metadata() {
                listing.files.insert(relative(entry.path()), FileStamp::new(real, &metadata));
            }
        }
        listing
    }

    /// Returns where `path` leads, having noted each link on the way there. If it leads nowhere, this
    /// notes the first part that is missing, so as to hear of its arrival.
    fn follow(&mut self, path: &Path) -> PathBuf {
        /// As many as Linux follows.
        const MAX_LINKS: usize = 40;

        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            let nearest = path.ancestors().find_map(|part| {
                let folder =
                    dunce::canonicalize(part.parent()?).ok().filter(|found| found.is_dir())?;
                Some((folder, part.file_name()?, part == path))
            });
            let Some((folder, name, is_whole)) = nearest else { break };
            let entry = folder.join(name);
            self.dependencies.insert(entry.clone());
            // A folder reports its own removal; anything else is reported by its parent.
            if !entry.symlink_metadata().is_ok_and(|found| found.is_dir()) {
                self.folders.insert(folder.clone());
            }
            match fs::read_link(&entry) {
                Ok(target) if is_whole => path = folder.join(target),
                _ => break,
            }
        }
        dunce::canonicalize(&path).unwrap_or(path)
    }

    pub(super) fn folders(&self) -> &BTreeSet<PathBuf> {
        &self.folders
    }

    /// Whether an event at this real path could change the listing or a file in it.
    pub(super) fn is_affected_by(&self, path: &Path) -> bool {
        let mut from_here =
            self.dependencies.range::<Path, _>((Bound::Included(path), Bound::Unbounded));
        if from_here.next().is_some_and(|dependency| dependency.starts_with(path)) {
            return true;
        }
        let parent = path.parent().and_then(|parent| self.searched.get(parent));
        parent.zip(path.file_name()).is_some_and(|(parent, name)| {
            let relative = parent.join(name);
            self.scope.includes(&relative) || path.is_dir() && self.scope.enters(path, &relative)
        })
    }

    /// The files, by path from the root, that differ from an `earlier` listing's.
    ///
    /// Those whose real paths are `touched` count too: timestamps are too coarse to show every write.
    pub(super) fn changes_since(
        &self,
        earlier: &Self,
        touched: &BTreeSet<PathBuf>,
    ) -> Vec<PathBuf> {
        let written = self.files.iter().filter(|&(path, stamp)| {
            earlier.files.get(path) != Some(stamp) || touched.contains(&stamp.real)
        });
        let removed = earlier.files.iter().filter(|&(path, _)| !self.files.contains_key(path));
        written.chain(removed).map(|(path, _)| path.clone()).collect()
    }
}

impl FileStamp {
    fn new(real: PathBuf, metadata: &Metadata) -> Self {
        Self { real, length: metadata.len(), modified: metadata.modified().ok() }
    }
}
