//! The text of layers, with each version of a file kept once.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_128;

use super::Layer;

/// A [`Layer`] without what it was parsed into.
#[derive(Clone)]
pub(crate) struct LayerText {
    pub(crate) name: String,
    pub(crate) files: Vec<(PathBuf, Arc<[u8]>)>,
}

/// The contents of files, by their hashes.
#[derive(Clone, Default)]
pub(super) struct FileStore(HashMap<u128, Arc<[u8]>>);

impl FileStore {
    /// Files with the same contents come back at the same address.
    pub(super) fn keep<T>(&mut self, layer: &Layer<T>) -> LayerText {
        let files = layer.sources.iter().map(|source| {
            let kept = self.0.entry(xxh3_128(&source.bytes));
            (source.path.clone(), kept.or_insert_with(|| source.bytes[..].into()).clone())
        });
        LayerText { name: layer.name.clone(), files: files.collect() }
    }
}
