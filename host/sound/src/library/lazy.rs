//! A clip that is made when it is first needed. A run that nobody hears then synthesises nothing.

use std::sync::{Arc, LazyLock};

use crate::clip::Clip;
use crate::recipe::Recipe;
use crate::synth;

type Make = Box<dyn FnOnce() -> Arc<Clip> + Send>;

pub(super) struct LazyClip(LazyLock<Arc<Clip>, Make>);

impl LazyClip {
    pub(super) fn get(&self) -> &Arc<Clip> {
        &self.0
    }
}

impl From<Recipe> for LazyClip {
    fn from(recipe: Recipe) -> Self {
        Self(LazyLock::new(Box::new(move || synth::render(&recipe).into())))
    }
}

impl From<Clip> for LazyClip {
    fn from(clip: Clip) -> Self {
        Self(LazyLock::new(Box::new(|| clip.into())))
    }
}
