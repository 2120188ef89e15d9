//! The sounds that are built in, each synthesised when it is first needed.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use super::LazyClip;
use crate::clip::Clip;
use crate::recipe;

const FILES: [(&str, &str); 4] = [
    ("magic.toml", include_str!("../../sounds/magic.toml")),
    ("elements.toml", include_str!("../../sounds/elements.toml")),
    ("things.toml", include_str!("../../sounds/things.toml")),
    ("loops.toml", include_str!("../../sounds/loops.toml")),
];

static SOUNDS: LazyLock<BTreeMap<String, LazyClip>> = LazyLock::new(|| {
    let recipes = FILES.iter().flat_map(|(path, text)| {
        recipe::parse(Path::new(path), text.as_bytes()).expect("the bundled recipes are valid")
    });
    recipes.map(|(name, recipe)| (name, recipe.into())).collect()
});

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    SOUNDS.keys().map(String::as_str)
}

/// `name` must be one of [`names`].
pub(super) fn clip(name: &str) -> &'static Arc<Clip> {
    SOUNDS[name].get()
}
