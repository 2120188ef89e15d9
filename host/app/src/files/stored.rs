//! The parts that saves and recordings share.

use std::sync::Arc;

use ability_api::Millis;
use hotcast_data::Source;
use hotcast_sim::Encoding;
use serde::{Deserialize, Serialize};

use crate::engine::{Layer, Moment};
use crate::worker::Snapshot;

/// This release.
pub(super) const ENGINE_VERSION: &str = env!("CARGO_PKG_VERSION");

/// A layer of data, as the text that its author wrote. Text stays readable by later releases, as tables
/// in memory would not.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredLayer {
    pub(super) name: String,
    files: Vec<StoredFile>,
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredFile {
    path: String,
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
}

impl StoredLayer {
    pub(super) fn of<T>(layer: &Layer<T>) -> Self {
        let file = |source: &Source| StoredFile {
            path: source.path.display().to_string(),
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

/// A [`Moment`], in the durable encoding.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredMoment {
    time: Millis,
    step: Millis,
    #[serde(with = "serde_bytes")]
    state: Vec<u8>,
}

impl StoredMoment {
    pub(super) fn of(moment: &Moment) -> Self {
        debug_assert_eq!(moment.snapshot.encoding, Encoding::Durable);
        Self { time: moment.time, step: moment.step, state: moment.snapshot.bytes.clone() }
    }

    pub(super) fn to_moment(&self) -> Moment {
        let snapshot =
            Arc::new(Snapshot { encoding: Encoding::Durable, bytes: self.state.clone() });
        Moment { time: self.time, step: self.step.max(Millis(1)), snapshot }
    }
}
