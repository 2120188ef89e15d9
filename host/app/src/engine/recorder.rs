//! What a recording needs of a run, gathered as it goes.

use std::collections::BTreeMap;
use std::sync::Arc;

use ability_api::Millis;
use hotcast_model::{ColumnNames, Command};
use serde::{Deserialize, Serialize};

use super::file_store::{FileStore, LayerText};
use super::footprint::Footprint;
use super::{Build, Setup};
use crate::worker::{Hashes, Snapshot};

/// It follows the run through rewinds and recoveries, and so always tells the one story that leads to the
/// present.
#[derive(Clone)]
pub(crate) struct Recorder {
    pub(crate) start: Option<Arc<Snapshot>>,
    /// What the run began on.
    pub(crate) first: RecordedSetup,
    pub(crate) edits: BTreeMap<Millis, RecordedSetup>,
    pub(crate) commands: Vec<(Millis, Command)>,
    pub(crate) hashes: Hashes,
    files: FileStore,
}

/// A [`Setup`], without keeping its libraries and tables alive.
#[derive(Clone)]
pub(crate) struct RecordedSetup {
    pub(crate) packs: Vec<LayerText>,
    pub(crate) game: Vec<LayerText>,
    pub(crate) map: LayerText,
    pub(crate) column_names: Arc<ColumnNames>,
    pub(crate) footprints: Vec<Footprint>,
    pub(crate) builds: Vec<BuildStamp>,
}

/// Tells one build of a pack from another. Recordings hold it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct BuildStamp {
    pub(crate) pack: String,
    version: String,
    /// Its library's; none for a built-in pack, which the engine's own covers.
    checksum: Option<u64>,
}

impl BuildStamp {
    pub(crate) fn of(build: &Build) -> Self {
        Self {
            pack: build.name().into(),
            version: build.manifest.version.to_string(),
            checksum: build.library.checksum(),
        }
    }
}

impl RecordedSetup {
    fn of(setup: &Setup, files: &mut FileStore) -> Self {
        Self {
            packs: setup.layers.packs.iter().map(|layer| files.keep(layer)).collect(),
            game: setup.layers.game.iter().map(|layer| files.keep(layer)).collect(),
            map: files.keep(setup.map()),
            column_names: setup.layers.known_names.clone(),
            footprints: Footprint::of_packs(setup, files),
            builds: setup.builds.iter().map(|build| BuildStamp::of(build)).collect(),
        }
    }
}

impl Recorder {
    pub(super) fn new(setup: &Setup) -> Self {
        Self::with_files(None, setup, FileStore::default())
    }

    /// One for a run that begins again. It shares the files that are already kept.
    pub(super) fn restarted(&self, start: Option<Arc<Snapshot>>, setup: &Setup) -> Self {
        Self::with_files(start, setup, self.files.clone())
    }

    fn with_files(start: Option<Arc<Snapshot>>, setup: &Setup, mut files: FileStore) -> Self {
        Self {
            start,
            first: RecordedSetup::of(setup, &mut files),
            files,
            edits: BTreeMap::new(),
            commands: Vec::new(),
            hashes: Hashes::default(),
        }
    }

    pub(super) fn note_command(&mut self, time: Millis, command: &Command) {
        self.commands.push((time, command.clone()));
    }

    pub(super) fn note_edit(&mut self, time: Millis, setup: &Setup) {
        self.edits.insert(time, RecordedSetup::of(setup, &mut self.files));
    }

    pub(super) fn note_hashes(&mut self, hashes: Hashes) {
        self.hashes.digests.extend(hashes.digests);
        self.hashes.stable_checksums.extend(hashes.stable_checksums);
    }

    pub(super) fn forget_commands_from(&mut self, time: Millis) {
        self.commands.retain(|&(given, _)| given < time);
    }

    pub(super) fn forget_edits_after(&mut self, time: Millis) {
        self.edits.retain(|&made, _| made <= time);
        self.hashes.digests.retain(|&taken, _| taken <= time);
        self.hashes.stable_checksums.retain(|&taken, _| taken <= time);
    }
}
