use std::path::Path;
use std::sync::Arc;

use hotcast_assets::{AssetSource, Lightning, Model, Recordings, Texture, WeatherEmitter};

use super::ModelCache;

/// An [`AssetSource`] that answers from a [`ModelCache`] where it can, so it blocks only if the cache does.
pub(super) struct CachedSource {
    pub(super) model_cache: ModelCache,
    pub(super) assets: Arc<dyn AssetSource>,
}

impl AssetSource for CachedSource {
    fn model(&self, name: &str, variation: Option<u8>) -> Option<Arc<Model>> {
        self.model_cache.model(name, variation).ready()
    }

    fn texture(&self, name: &str) -> Option<Arc<Texture>> {
        self.model_cache.texture(name).ready()
    }

    fn lightning(&self, kind: &str) -> Option<Lightning> {
        self.model_cache.lightning(kind).ready()
    }

    fn weather(&self, id: &str) -> Option<Arc<WeatherEmitter>> {
        self.model_cache.weather(id).ready()
    }

    fn tile(&self, id: &str) -> Option<Arc<Texture>> {
        self.assets.tile(id)
    }

    fn doodad(&self, id: &str, variation: u8) -> Option<Arc<Model>> {
        self.model_cache.doodad(id, variation).ready()
    }

    fn recordings(&self, label: &str) -> Option<Recordings> {
        self.assets.recordings(label)
    }

    fn warn(&self, path: &Path, cause: &str) {
        self.assets.warn(path, cause);
    }

    fn take_warnings(&self) -> Vec<String> {
        self.assets.take_warnings()
    }
}
