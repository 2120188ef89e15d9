//! The parts that saves and recordings share.

use std::path::{Component, MAIN_SEPARATOR, Path};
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
    pub(super) files: Vec<StoredFile>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredFile {
    /// With `/` between its parts, which every system reads. A table is known by its file's name.
    pub(super) path: String,
    #[serde(with = "serde_bytes")]
    pub(super) bytes: Vec<u8>,
    /// In a recording, the positions of an earlier layer and of its file whose bytes these are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) same_as: Option<(usize, usize)>,
}

impl StoredLayer {
    pub(super) fn of<T>(layer: &Layer<T>) -> Self {
        let paths =
            portable_paths(&layer.name, layer.sources.iter().map(|source| source.path.as_path()));
        let file = |(path, source): (String, &Source)| StoredFile {
            path,
            bytes: source.bytes.clone(),
            same_as: None,
        };
        Self {
            name: layer.name.clone(),
            files: paths.into_iter().zip(&layer.sources).map(file).collect(),
        }
    }

    pub(super) fn sources(&self) -> Vec<Source> {
        self.files.iter().map(|file| Source::new(&file.path, file.bytes.clone())).collect()
    }

    pub(super) fn to_map(&self) -> miette::Result<Arc<Layer<hotcast_data::MapFile>>> {
        Layer::of_map_files(self.sources())
    }
}

/// The paths to store for a layer's files. Absolute ones would tell a stranger about the user's machine, so
/// the folder that they share is replaced by the layer's name. What is left still says which archive a file
/// is in, and which of the game's balances it is for.
pub(super) fn portable_paths<'a>(
    layer: &str,
    paths: impl Iterator<Item = &'a Path> + Clone,
) -> Vec<String> {
    let mut folders = paths.clone().filter(|path| path.has_root()).filter_map(Path::parent);
    let shared = folders.next().and_then(|first| {
        first.ancestors().find(|shared| folders.clone().all(|folder| folder.starts_with(shared)))
    });
    let portable = |path: &Path| {
        if !path.has_root() {
            return path.to_owned();
        }
        let within = shared.and_then(|shared| path.strip_prefix(shared).ok()).unwrap_or(path);
        // Paths on two of Windows' drives share nothing.
        let parts = within
            .components()
            .filter(|part| !matches!(part, Component::Prefix(_) | Component::RootDir));
        Path::new(layer).components().chain(parts).collect()
    };
    paths.map(|path| portable(path).to_string_lossy().replace(MAIN_SEPARATOR, "/")).collect()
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
