//! Remembers which clips each label turned out to mean.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::sync::Arc;

use crate::Library;
use crate::library::Variants;

/// A library, and what has been asked of it.
pub(crate) struct Labels {
    pub(super) library: Library,
    /// For one-shots, and for loops.
    clips: [HashMap<String, Variants>; 2],
    ever_unknown: HashSet<String>,
    newly_unknown: Vec<String>,
}

impl Labels {
    pub(super) fn new(library: Library) -> Self {
        let (clips, ever_unknown, newly_unknown) = Default::default();
        Self { library, clips, ever_unknown, newly_unknown }
    }

    pub(crate) fn set_library(&mut self, library: Library) {
        self.library = library;
        self.clips.iter_mut().for_each(HashMap::clear);
    }

    pub(crate) fn take_unknown(&mut self) -> Vec<String> {
        mem::take(&mut self.newly_unknown)
    }

    /// What `label` sounds like, which may be the stand-in.
    pub(super) fn variants(&mut self, label: &str, looped: bool) -> Variants {
        let clips = &mut self.clips[usize::from(looped)];
        if let Some(variants) = clips.get(label) {
            return Arc::clone(variants);
        }
        let variants = self.library.variants(label, looped);
        if variants.is_none() && self.ever_unknown.insert(label.to_owned()) {
            self.newly_unknown.push(label.to_owned());
        }
        let variants = variants.unwrap_or_else(|| self.library.stand_in(looped));
        clips.insert(label.to_owned(), Arc::clone(&variants));
        variants
    }
}
