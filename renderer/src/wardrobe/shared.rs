use std::path::Path;
use std::sync::Arc;

use hotcast_assets::{Fall, Gallery, Lightning, Model, Recordings, Texture};

use super::Wardrobe;

/// A gallery that goes through a wardrobe for all that it can, and so waits no more than that does.
pub(super) struct Shared {
    pub(super) wardrobe: Wardrobe,
    pub(super) gallery: Arc<dyn Gallery>,
}

impl Gallery for Shared {
    fn model(&self, name: &str, variation: Option<u8>) -> Option<Arc<Model>> {
        self.wardrobe.model(name, variation).ready()
    }

    fn texture(&self, name: &str) -> Option<Arc<Texture>> {
        self.wardrobe.texture(name).ready()
    }

    fn lightning(&self, kind: &str) -> Option<Lightning> {
        self.wardrobe.lightning(kind).ready()
    }

    fn weather(&self, id: &str) -> Option<Arc<Fall>> {
        self.wardrobe.weather(id).ready()
    }

    fn tile(&self, id: &str) -> Option<Arc<Texture>> {
        self.gallery.tile(id)
    }

    fn doodad(&self, id: &str, variation: u8) -> Option<Arc<Model>> {
        self.wardrobe.doodad(id, variation).ready()
    }

    fn recordings(&self, label: &str) -> Option<Recordings> {
        self.gallery.recordings(label)
    }

    fn warn(&self, path: &Path, cause: &str) {
        self.gallery.warn(path, cause);
    }

    fn take_warnings(&self) -> Vec<String> {
        self.gallery.take_warnings()
    }
}
