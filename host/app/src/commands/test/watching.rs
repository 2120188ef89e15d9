//! `--watch`: running the maps again after each save.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use hotcast_data::{GameData, MapFile};
use hotcast_packs::{Change, Location, PackId, Staging, Watcher};
use miette::{IntoDiagnostic, Result};

use super::Options;
use super::discovery::{self, TestSet};
use crate::commands::Outcome;
use crate::output::console;
use crate::signals;

/// How long it must be quiet before a run, so that saving several files gives one.
const QUIET: Duration = Duration::from_millis(60);

struct Watched {
    watcher: Watcher,
    changes: Receiver<Change>,
    staging: Arc<Staging>,
    packs: Vec<Location>,
    paths: BTreeSet<PathBuf>,
    /// The packs that are not ready to be tested: each is building, or its latest build has failed.
    unready: BTreeSet<PackId>,
}

/// It ends only with a signal, or if it cannot begin.
pub(super) fn watch(options: &Options) -> Result<Outcome> {
    let (sender, changes) = mpsc::channel();
    let mut watched = Watched {
        watcher: Watcher::new(move |change| drop(sender.send(change))).into_diagnostic()?,
        changes,
        staging: Arc::new(Staging::new().into_diagnostic()?),
        packs: Vec::new(),
        paths: BTreeSet::new(),
        unready: BTreeSet::new(),
    };
    watched.add(options, &discovery::find(&options.paths, &options.filter)?)?;
    signals::catch()?;
    let mut is_stale = true;
    while watched.wait(is_stale) {
        let ran = discovery::find(&options.paths, &options.filter).and_then(|found| {
            watched.add(options, &found)?;
            super::run(options, &found)
        });
        if let Err(error) = ran {
            console::complain(&error);
        }
        console::say("waiting for a save; Ctrl-C ends\n");
        is_stale = false;
    }
    Ok(Outcome::of_run())
}

impl Watched {
    /// Watches whatever of these tests is not watched yet.
    fn add(&mut self, options: &Options, found: &TestSet) -> Result<()> {
        for path in options.inputs.packs.iter().chain(&found.crates) {
            let location = Location::of(path).into_diagnostic()?;
            if !self.packs.contains(&location) {
                let id = PackId(self.packs.len());
                self.watcher
                    .watch_pack(id, &location, self.staging.clone(), None)
                    .into_diagnostic()?;
                self.packs.push(location);
                self.unready.insert(id);
            }
        }
        let named = found
            .maps
            .iter()
            .filter_map(|map| MapFile::parse_all(&MapFile::gather(map).ok()?).ok());
        let named = Vec::from_iter(named.flat_map(|map| map.watched()));
        for path in
            found.folders.iter().chain(&found.maps).chain(&named).chain(&options.inputs.data)
        {
            if path.exists() && !path.ancestors().any(|part| self.paths.contains(part)) {
                let watch = if path.is_dir() { Watcher::watch_folder } else { Watcher::watch_file };
                watch(&mut self.watcher, path).into_diagnostic()?;
                self.paths.insert(path.clone());
            }
        }
        Ok(())
    }

    /// Waits until something has changed and every pack is ready. Says `false` if a signal comes first.
    fn wait(&mut self, mut is_stale: bool) -> bool {
        while signals::received().is_none() {
            match self.changes.recv_timeout(QUIET) {
                Ok(Change::Building(pack)) => {
                    console::say(format_args!("building {}", self.packs[pack.0].path().display()));
                    self.unready.insert(pack);
                }
                Ok(Change::Built { pack, .. } | Change::Unchanged(pack)) => {
                    self.unready.remove(&pack);
                    is_stale = true;
                }
                Ok(Change::Failed { pack, message }) => {
                    console::say(format_args!("{message}\nwaiting for a save; Ctrl-C ends\n"));
                    self.unready.insert(pack);
                }
                Ok(Change::PackData { .. }) => is_stale = true,
                Ok(Change::File(path)) => is_stale |= may_be_input(&path),
                // The run itself tells of these.
                Ok(Change::Warned { .. }) => {}
                Err(_) if is_stale && self.unready.is_empty() => return true,
                Err(_) => {}
            }
        }
        false
    }
}

/// A report or a log that is written beside the maps must not set off another run.
fn may_be_input(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    matches!(extension.as_str(), "toml" | "j" | "mpq")
        || extension.starts_with("w3")
        || GameData::concerns(path)
}
