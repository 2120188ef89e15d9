//! Watches on folders: the system's where they work, and polling elsewhere.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use notify::event::ModifyKind;
use notify::{
    Config, Event, EventKind, EventKindMask, PollWatcher, RecommendedWatcher, RecursiveMode,
    Watcher as _,
};

use super::filesystem;
use crate::Error;

const POLL_INTERVAL: Duration = Duration::from_millis(250);

/// Whether the system watches a whole tree for the price of one folder. Where it does, watches are
/// scarce or lock their folders, so only the outermost are made. Elsewhere a tree costs a watch for
/// each folder in it, so they are made one by one, which keeps them out of `target`.
pub(super) const WATCHES_TREES: bool = cfg!(any(target_os = "macos", windows));

type Handler = Arc<dyn Fn(notify::Result<Event>) + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Backend {
    System,
    Polling,
}

/// A set of folders whose entries' changes are sent to a handler.
pub(super) struct Folders {
    handler: Handler,
    /// `None` if it could not start, or is not wanted.
    system: Option<RecommendedWatcher>,
    /// Started when a folder first needs it.
    poller: Option<PollWatcher>,
    watched: BTreeMap<PathBuf, Backend>,
}

impl Folders {
    pub(super) fn new(handler: impl Fn(notify::Result<Event>) + Send + Sync + 'static) -> Self {
        let handler: Handler = Arc::new(handler);
        let always_polls =
            std::env::var_os("HOTCAST_POLL").is_some_and(|value| !value.is_empty() && value != "0");
        let start = || {
            // No access events: a build opens every source.
            let config = Config::default().with_event_kinds(EventKindMask::CORE);
            let handler = handler.clone();
            RecommendedWatcher::new(move |event| handler(event), config).ok()
        };
        let system = if always_polls { None } else { start() };
        Self { handler, system, poller: None, watched: BTreeMap::new() }
    }

    /// Starts to watch those of `wanted` that are new. Returns whether there were any.
    pub(super) fn add(&mut self, wanted: &BTreeSet<PathBuf>) -> Result<bool, Error> {
        let mut any = false;
        for folder in wanted {
            if self.covers(folder) {
                continue;
            }
            match self.watch(folder) {
                Ok(backend) => _ = self.watched.insert(folder.clone(), backend),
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

    /// Polls the folder if the system gives no events for it, or has run out of watches.
    fn watch(&mut self, folder: &Path) -> notify::Result<Backend> {
        let mode =
            if WATCHES_TREES { RecursiveMode::Recursive } else { RecursiveMode::NonRecursive };
        if let Some(system) = self.system.as_mut().filter(|_| !filesystem::is_remote(folder)) {
            match system.watch(folder, mode) {
                Ok(()) => return Ok(Backend::System),
                Err(error) if matches!(error.kind, notify::ErrorKind::PathNotFound) => {
                    return Err(error);
                }
                Err(_) => {}
            }
        }
        let poller = match &mut self.poller {
            Some(poller) => poller,
            none => none.insert(start_poller(self.handler.clone())?),
        };
        poller.watch(folder, RecursiveMode::NonRecursive).map(|()| Backend::Polling)
    }

    /// Stops watching the folders that `keep` rejects.
    pub(super) fn retain(&mut self, mut keep: impl FnMut(&Path) -> bool) {
        for (folder, backend) in self.watched.extract_if(.., |folder, _| !keep(folder)) {
            // The system has already dropped the watch of a folder that was removed.
            let _ = match backend {
                Backend::System => self.system.as_mut().map(|system| system.unwatch(&folder)),
                Backend::Polling => self.poller.as_mut().map(|poller| poller.unwatch(&folder)),
            };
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
        let is_tree = |above: &Path| self.watched.get(above) == Some(&Backend::System);
        self.watched.contains_key(folder) || WATCHES_TREES && folder.ancestors().any(is_tree)
    }
}

fn start_poller(handler: Handler) -> notify::Result<PollWatcher> {
    let config = Config::default().with_poll_interval(POLL_INTERVAL).with_follow_symlinks(false);
    // Its errors are about files that it cannot read, and would come again at every poll.
    let forward = move |event: notify::Result<Event>| {
        if event.is_ok() {
            handler(event);
        }
    };
    PollWatcher::new(forward, config)
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_folder_is_polled_when_the_systems_watcher_did_not_start() {
        let temp = tempfile::tempdir().unwrap();
        let (folder, (sender, events)) = (temp.path().canonicalize().unwrap(), mpsc::channel());
        let mut folders = Folders::new(move |event| _ = sender.send(event.unwrap()));
        folders.system = None;
        assert!(folders.add(&[folder.clone()].into()).unwrap());

        fs::write(folder.join("a"), "").unwrap();
        let mut events = std::iter::from_fn(|| events.recv_timeout(Duration::from_secs(300)).ok());
        assert!(events.any(|event| event.paths == [folder.join("a")]));
    }
}
