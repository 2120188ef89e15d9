//! Models that are put together by hand, and an asset source of them.

use std::path::Path;
use std::sync::{Arc, Mutex};

use glam::{Vec3, vec3};
use hotcast_assets::parts::{Attachment, Geoset, Image, ImageSource, Layer, Material, Node, Parts};
use hotcast_assets::{
    AssetSource, Blend, Lightning, Model, Recordings, Texture, Vertex, WeatherEmitter,
};

use crate::ModelCache;

pub(crate) const MAGENTA: [u8; 4] = [255, 0, 255, 255];
/// Where a [`board`]'s left hand is.
pub(crate) const HAND: Vec3 = vec3(-200.0, 0.0, 60.0);

/// One model, which is the file `a` and every doodad; and one texture, which is every other picture.
#[derive(Default)]
pub(crate) struct TestAssets {
    pub(crate) model: Option<Arc<Model>>,
    pub(crate) texture: Option<Arc<Texture>>,
    pub(crate) weather: Option<Arc<WeatherEmitter>>,
    /// The model cannot be had while this is held.
    pub(crate) gate: Arc<Mutex<()>>,
}

impl TestAssets {
    pub(crate) fn of(parts: Parts) -> Self {
        Self { model: Some(Arc::new(Model::new(parts).unwrap())), ..Self::default() }
    }

    pub(crate) fn model_cache(self) -> ModelCache {
        ModelCache::new(Arc::new(self))
    }
}

impl AssetSource for TestAssets {
    fn model(&self, name: &str, _: Option<u8>) -> Option<Arc<Model>> {
        drop(self.gate.lock());
        self.model.clone().filter(|_| name == "a")
    }

    fn texture(&self, _: &str) -> Option<Arc<Texture>> {
        self.texture.clone()
    }

    fn lightning(&self, _: &str) -> Option<Lightning> {
        Some(Lightning { texture: self.texture.clone()?, tiling: 0.5 })
    }

    fn weather(&self, _: &str) -> Option<Arc<WeatherEmitter>> {
        self.weather.clone()
    }

    fn tile(&self, _: &str) -> Option<Arc<Texture>> {
        self.texture.clone()
    }

    fn doodad(&self, _: &str, _: u8) -> Option<Arc<Model>> {
        self.model.clone()
    }

    fn recordings(&self, _: &str) -> Option<Recordings> {
        None
    }

    fn warn(&self, _: &Path, _: &str) {}

    fn take_warnings(&self) -> Vec<String> {
        Vec::new()
    }
}

pub(crate) fn plain(color: [u8; 4]) -> Arc<Texture> {
    Arc::new(Texture::new([1, 1], vec![color]).unwrap())
}

pub(crate) fn file(color: [u8; 4]) -> ImageSource {
    ImageSource::File(Some(plain(color)))
}

/// An unlit board 120 wide and 200 tall, whose front is to its right. That is the camera's side while it
/// faces east.
pub(crate) fn board(layers: impl IntoIterator<Item = (ImageSource, Blend)>) -> Parts {
    let (sources, blends): (Vec<_>, Vec<_>) = layers.into_iter().unzip();
    let layers = (0..).zip(blends).map(|(image, blend): (u32, _)| Layer {
        image: image.into(),
        scroll: None,
        alpha: 1.0.into(),
        blend,
        lit: false,
        two_sided: false,
        depth_test: true,
        depth_write: blend.is_solid(),
    });
    let corners = [(-60.0, 0.0), (60.0, 0.0), (60.0, 200.0), (-60.0, 200.0)].map(|(x, z)| Vertex {
        position: [x, 0.0, z],
        normal: [0.0, -1.0, 0.0],
        weights: [255, 0, 0, 0],
        ..Vertex::default()
    });
    Parts {
        nodes: vec![Node::default(), Node { pivot: HAND, ..Node::default() }],
        joints: vec![vec![0]],
        vertices: corners.into(),
        indices: vec![0, 1, 2, 0, 2, 3],
        geosets: vec![Geoset {
            indices: 0..6,
            material: 0,
            color: Vec3::ONE.into(),
            alpha: 1.0.into(),
        }],
        materials: vec![Material { layers: layers.collect(), priority: 0 }],
        images: sources.into_iter().map(|source| Image { source, wrap: [false; 2] }).collect(),
        attachments: vec![Attachment { name: "Hand Left Ref".into(), node: 1 }],
        ..Parts::default()
    }
}

pub(crate) fn magenta_board() -> Parts {
    board([(file(MAGENTA), Blend::Opaque)])
}
