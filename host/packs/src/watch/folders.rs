//! The system's watches.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use notify::event::ModifyKind;
use notify::{
    Config, Event, EventHandler, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode,
    Watcher as _,
};

use crate::Error;

/// Whether the system watches a whole tree for the price of one folder. Where it does, watches are
/// scarce or lock their folders, so only the outermost are made. Elsewhere a tree costs a watch for
/// each folder in it, so they are made one by one, which keeps them out of `target`.
const WATCHES_TREES: bool = cfg!(any(target_os = "macos", windows));

/// A set of folders whose entries' changes are sent to a handler.
pub(super) struct Folders {
    system: RecommendedWatcher,
    watched: BTreeSet<PathBuf>,
}

impl Folders {
    pub(super) fn new(handler: impl EventHandler) -> Result<Self, Error> {
        // No access events: a build opens every source.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        Ok(Self { system: RecommendedWatcher::new(handler, config)?, watched: BTreeSet::new() })
    }

    /// Starts to watch those of `wanted` that are new. Returns whether there were any.
    pub(super) fn add(&mut self, wanted: &BTreeSet<PathBuf>) -> Result<bool, Error> {
        let mode =
            if WATCHES_TREES { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        let mut any = false;
        for folder in wanted {
            if self.covers(folder) {
                continue;
            }
            match self.system.watch(folder, mode) {
                Ok(()) => _ = self.watched.insert(folder.clone()),
                // It has gone since it was listed, which the next listing will show.
                Err(_) if !folder.exists() => {}
                Err(error) if matches!(error.kind, notify::ErrorKind::PathNotFound) => {}
                // What cannot be read cannot be listed either.
                Err(_) if folder.read_dir().is_err() => continue,
                Err(error) => return Err(error.into()),
            }
            any = true;
        }
        Ok(any)
    }

    /// Stops watching the folders that `keep` rejects.
    pub(super) fn retain(&mut self, mut keep: impl FnMut(&Path) -> bool) {
        for folder in self.watched.extract_if(.., |folder| !keep(folder)) {
            // The system has already dropped the watch of a folder that was removed.
            let _ = self.system.unwatch(&folder);
        }
    }

    /// Forgets the folders that `event` removed or replaced, so that [`add`](Self::add) watches their
    /// successors: a watch belongs to a folder, not to its path.
    pub(super) fn notice(&mut self, event: &Event) {
        let replaces =
            matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)));
        if replaces {
            self.retain(|folder| !event.paths.iter().any(|path| folder.starts_with(path)));
        }
    }

    fn covers(&self, folder: &Path) -> bool {
        let reach = if WATCHES_TREES { usize::MAX } else { 1 };
        folder.ancestors().take(reach).any(|above| self.watched.contains(above))
    }
}
