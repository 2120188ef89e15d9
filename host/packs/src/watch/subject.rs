//! One watched file or folder, and the debouncing of its events.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use notify::event::{EventKind, ModifyKind};

use super::folders::Folders;
use super::listing::{Listing, Scope};
use crate::Error;

/// How long after an event a save counts as finished. An editor's steps come well within it.
const DEBOUNCE: Duration = Duration::from_millis(15);
/// How long a stream of events can put off a rescan.
const MAX_DELAY: Duration = Duration::from_millis(500);

/// A file, or some of the files in a folder.
pub(super) struct Subject {
    root: PathBuf,
    scope: Scope,
    listing: Listing,
    burst: Option<Burst>,
}

/// The events since the last rescan.
struct Burst {
    began: Instant,
    latest: Instant,
    touched: BTreeSet<PathBuf>,
}

impl Subject {
    /// Starts to watch a `root` that exists.
    pub(super) fn new(root: &Path, scope: Scope, folders: &mut Folders) -> Result<Self, Error> {
        root.metadata().map_err(Error::io("watch", root))?;
        Self::awaiting(root, scope, folders)
    }

    /// Starts to watch a `root` that may come later.
    pub(super) fn awaiting(
        root: &Path,
        scope: Scope,
        folders: &mut Folders,
    ) -> Result<Self, Error> {
        let root = std::path::absolute(root).map_err(Error::io("watch", root))?;
        let (listing, watching) = list(&root, scope, folders);
        watching.map(|()| Self { root, scope, listing, burst: None })
    }

    /// Notes an event at a real path. Returns whether it concerns this subject.
    pub(super) fn notice(&mut self, kind: EventKind, path: &Path) -> bool {
        let is_affected = self.listing.is_affected_by(path);
        if is_affected {
            let burst = self.extend_burst();
            // A new timestamp shows in the listing, and other metadata does not matter.
            if !matches!(kind, EventKind::Modify(ModifyKind::Metadata(_))) {
                burst.touched.insert(path.to_owned());
            }
        }
        is_affected
    }

    /// Calls for a rescan although no event names a file.
    pub(super) fn request_rescan(&mut self) {
        self.extend_burst();
    }

    fn extend_burst(&mut self) -> &mut Burst {
        let now = Instant::now();
        let burst = self.burst.get_or_insert_with(|| Burst {
            began: now,
            latest: now,
            touched: BTreeSet::new(),
        });
        burst.latest = now;
        burst
    }

    /// When to [`rescan`](Self::rescan), if anything has happened.
    pub(super) fn due(&self) -> Option<Instant> {
        self.burst.as_ref().map(|burst| (burst.latest + DEBOUNCE).min(burst.began + MAX_DELAY))
    }

    /// The files that have changed, by path from the root, and whether all are still being watched.
    pub(super) fn rescan(&mut self, folders: &mut Folders) -> (Vec<PathBuf>, Result<(), Error>) {
        let Some(burst) = self.burst.take() else { return (Vec::new(), Ok(())) };
        let (listing, watching) = list(&self.root, self.scope, folders);
        let changed = listing.changes_since(&self.listing, &burst.touched);
        self.listing = listing;
        (changed, watching)
    }
}

/// Lists until every folder found was being watched beforehand, so that no change falls between the two.
fn list(root: &Path, scope: Scope, folders: &mut Folders) -> (Listing, Result<(), Error>) {
    loop {
        let listing = Listing::of(root, scope);
        match folders.add(listing.folders()) {
            Ok(true) => {}
            outcome => return (listing, outcome.map(drop)),
        }
    }
}
