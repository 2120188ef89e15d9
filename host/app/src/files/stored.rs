//! The parts that saves and recordings share.

use std::path::MAIN_SEPARATOR;
use std::sync::Arc;

use ability_api::Millis;
use hotcast_data::Source;
use hotcast_sim::Encoding;
use serde::{Deserialize, Serialize};

use crate::engine::Layer;
use crate::worker::Snapshot;

/// This release.
pub(super) const ENGINE_VERSION: &str = env!("CARGO_PKG_VERSION");

/// A layer of data, as the text that its author wrote. Text stays readable by later releases, as tables
/// in memory would not.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredLayer {
    pub(super) name: String,
    files: Vec<StoredFile>,
}

#[derive(Serialize, Deserialize)]
struct StoredFile {
    /// With `/` between its parts, which every system reads. A table is known by its file's name.
    path: String,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl StoredLayer {
    pub(super) fn of<T>(layer: &Layer<T>) -> Self {
        let file = |source: &Source| StoredFile {
            path: source.path.to_string_lossy().replace(MAIN_SEPARATOR, "/"),
            bytes: source.bytes.clone(),
        };
        Self { name: layer.name.clone(), files: layer.sources.iter().map(file).collect() }
    }

    pub(super) fn sources(&self) -> Vec<Source> {
        self.files.iter().map(|file| Source::new(&file.path, file.bytes.clone())).collect()
    }

    pub(super) fn to_map(&self) -> miette::Result<Arc<Layer<hotcast_data::MapFile>>> {
        Layer::of_map_files(self.sources())
    }
}

/// A [`Snapshot`] in the durable encoding.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredSnapshot {
    time: Millis,
    step: Millis,
    #[serde(with = "serde_bytes")]
    state: Vec<u8>,
}

impl StoredSnapshot {
    pub(super) fn of(snapshot: &Snapshot) -> Self {
        debug_assert_eq!(snapshot.encoding, Encoding::Durable);
        Self { time: snapshot.time, step: snapshot.step, state: snapshot.bytes.clone() }
    }

    pub(super) fn to_snapshot(&self) -> Arc<Snapshot> {
        let &Self { time, step, ref state } = self;
        Arc::new(Snapshot { time, step, encoding: Encoding::Durable, bytes: state.clone() })
    }
}
