//! One watched thing, and when it is time to look at it again.

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use notify::event::{EventKind, ModifyKind};

use super::folders::Folders;
use super::listing::{Listing, Scope};
use crate::Error;

/// How long after an event a save counts as finished. An editor's steps come well within it.
const QUIET: Duration = Duration::from_millis(15);
/// How long a stream of events can put off a look.
const PATIENCE: Duration = Duration::from_millis(500);
/// How much older than its event a freshly written file can seem.
const TIMESTAMP_SLACK: Duration = Duration::from_millis(20);

/// A file, or some of the files in a folder.
pub(super) struct Subject {
    root: PathBuf,
    scope: Scope,
    listing: Listing,
    burst: Option<Burst>,
}

/// The events since the last look.
struct Burst {
    began: Instant,
    began_by_clock: SystemTime,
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

    pub(super) fn listing(&self) -> &Listing {
        &self.listing
    }

    /// Notes an event at a real path. Returns whether it concerns this subject.
    pub(super) fn notice(&mut self, kind: EventKind, path: &Path) -> bool {
        let is_affected = self.listing.is_affected_by(path);
        if is_affected {
            let burst = self.stir();
            // A new timestamp shows in the listing, and other metadata does not matter.
            if !matches!(kind, EventKind::Modify(ModifyKind::Metadata(_))) {
                burst.touched.insert(path.to_owned());
            }
        }
        is_affected
    }

    /// Calls for a look although no event names a file.
    pub(super) fn suspect(&mut self) {
        self.stir();
    }

    fn stir(&mut self) -> &mut Burst {
        let now = Instant::now();
        let burst = self.burst.get_or_insert_with(|| Burst {
            began: now,
            began_by_clock: SystemTime::now(),
            latest: now,
            touched: BTreeSet::new(),
        });
        burst.latest = now;
        burst
    }

    /// When to [`look`](Self::look), if anything has happened.
    pub(super) fn due(&self) -> Option<Instant> {
        self.burst.as_ref().map(|burst| (burst.latest + QUIET).min(burst.began + PATIENCE))
    }

    /// The files that have changed, by path from the root, and whether all are still being watched.
    pub(super) fn look(&mut self, folders: &mut Folders) -> (Vec<PathBuf>, Result<(), Error>) {
        let Some(burst) = self.burst.take() else { return (Vec::new(), Ok(())) };
        let (listing, watching) = list(&self.root, self.scope, folders);
        let changed = listing.changes_since(&self.listing, &burst.touched);
        if self.scope == Scope::Sources && self.redate(&changed, &listing, &burst) {
            // That was a write like any other. Look again once its events have come.
            self.burst = Some(burst);
            self.stir().began = Instant::now();
            return (Vec::new(), watching);
        }
        self.listing = listing;
        (changed, watching)
    }

    /// Gives the present time to changed files that arrived with an old one, as a restored backup does.
    /// Cargo would take them to be compiled already. Returns whether there were any.
    fn redate(&self, changed: &[PathBuf], listing: &Listing, burst: &Burst) -> bool {
        let is_old = |time| time + TIMESTAMP_SLACK < burst.began_by_clock;
        let touch = |file: &Path| {
            let file =
                File::options().write(cfg!(windows)).read(true).open(self.root.join(file))?;
            file.set_modified(SystemTime::now())?;
            file.metadata()?.modified()
        };
        let old = changed.iter().filter(|file| listing.modified(file).is_some_and(is_old));
        old.filter(|file| touch(file).is_ok_and(|time| !is_old(time))).count() > 0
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
