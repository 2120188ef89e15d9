//! Where art comes from.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::{Model, Texture, WeatherEmitter};

/// The game's art and sounds, by name, in any case.
///
/// The first call for a name may read and decode files; later ones give the same answer at once. `None`
/// means that there is no such thing, or that it is damaged, which also leaves a warning.
pub trait AssetSource: Send + Sync {
    /// The model at a path, with its textures, splats and spawned models. `variation` is the number that
    /// follows the name of a model that comes in several.
    fn model(&self, name: &str, variation: Option<u8>) -> Option<Arc<Model>>;

    /// The texture at a path.
    fn texture(&self, name: &str) -> Option<Arc<Texture>>;

    /// The look of a [`Bolt::kind`](hotcast_frame::Bolt::kind).
    fn lightning(&self, kind: &str) -> Option<Lightning>;

    /// The weather with an id such as `RAhr`.
    fn weather(&self, id: &str) -> Option<Arc<WeatherEmitter>>;

    /// The sheet of tiles for a kind of ground, such as `Lgrs`.
    fn tile(&self, id: &str) -> Option<Arc<Texture>>;

    /// The model for a kind of scenery.
    fn doodad(&self, id: &str, variation: u8) -> Option<Arc<Model>>;

    /// The files that a sound's label or path stands for. They are read afresh on every call.
    fn recordings(&self, label: &str) -> Option<Recordings>;

    /// Leaves a warning about a file of its own that turned out to be of no use.
    fn warn(&self, path: &Path, cause: &str);

    /// What has gone wrong since the last call, each with its file and cause. None is given twice.
    fn take_warnings(&self) -> Vec<String>;
}

/// What a ribbon of lightning is drawn with.
#[derive(Clone, Debug)]
pub struct Lightning {
    /// Its picture, whose width runs along the ribbon.
    pub texture: Arc<Texture>,
    /// How much the picture is stretched along the ribbon: the table's `TexCoordScale`.
    pub tiling: f32,
}

/// The takes of one sound, of which any one is played.
#[derive(Clone, Debug, PartialEq)]
pub struct Recordings {
    /// At least one.
    pub files: Vec<Recording>,
    /// From 0 to 1.
    pub volume: f32,
    /// How many times faster than it was recorded it plays.
    pub pitch: f32,
    /// The most that is added to or taken from that, at random.
    pub pitch_variance: f32,
}

/// A sound file.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// What messages call it.
    pub path: PathBuf,
    /// Its contents.
    pub bytes: Vec<u8>,
}
