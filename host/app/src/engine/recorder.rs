//! What a recording needs of a run, gathered as it goes.

use std::collections::BTreeMap;
use std::sync::Arc;

use ability_api::Millis;
use hotcast_model::Command;
use serde::{Deserialize, Serialize};

use super::{Build, Layers, Setup};
use crate::worker::{Hashes, Snapshot};

/// It follows the run through rewinds and recoveries, and so always tells the one story that leads to the
/// present.
pub(crate) struct Recorder {
    pub(crate) start: Option<Arc<Snapshot>>,
    /// What the run began on.
    pub(crate) first: RecordedSetup,
    pub(crate) edits: BTreeMap<Millis, RecordedSetup>,
    pub(crate) commands: Vec<(Millis, Command)>,
    pub(crate) hashes: Hashes,
}

/// A [`Setup`], without keeping its libraries and tables alive.
pub(crate) struct RecordedSetup {
    pub(crate) layers: Layers,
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
    fn of(setup: &Setup) -> Self {
        Self {
            layers: setup.layers.clone(),
            builds: setup.builds.iter().map(|build| BuildStamp::of(build)).collect(),
        }
    }
}

impl Recorder {
    pub(super) fn new(start: Option<Arc<Snapshot>>, setup: &Setup) -> Self {
        Self {
            start,
            first: RecordedSetup::of(setup),
            edits: BTreeMap::new(),
            commands: Vec::new(),
            hashes: Hashes::default(),
        }
    }

    pub(super) fn note_command(&mut self, time: Millis, command: &Command) {
        self.commands.push((time, command.clone()));
    }

    pub(super) fn note_edit(&mut self, time: Millis, setup: &Setup) {
        self.edits.insert(time, RecordedSetup::of(setup));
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
