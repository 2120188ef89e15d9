//! Reads a file of recipes, and refuses those that make no sense.

use std::collections::BTreeMap;
use std::path::Path;

use hotcast_assets::TomlFile;
use hotcast_diagnostic::FileError;
use toml::Spanned;

use super::{Layer, Recipe, Wave};
use crate::{SAMPLE_RATE, samples_in};

const MOST_KIB: usize = 256;
const MOST_LAYERS: usize = 16;
/// The most seconds that one sound may take to make, counting every layer, strike and partial.
const MOST_WORK: usize = 120;

/// The recipes in a file, by name in lower case.
pub(crate) fn parse(path: &Path, bytes: &[u8]) -> Result<BTreeMap<String, Recipe>, FileError> {
    let file = TomlFile::decode(path, bytes, MOST_KIB)?;
    let written: BTreeMap<Spanned<String>, Recipe> = file.parse()?;

    let mut recipes = BTreeMap::new();
    for (name, recipe) in written {
        let in_sound =
            |offset, cause: &str| file.error_at(offset, &format!("in `{name}`, {cause}"));
        check_sound(&recipe).map_err(|cause| in_sound(name.span().start, &cause))?;
        for layer in &recipe.layers {
            check_layer(layer.get_ref(), &recipe)
                .map_err(|cause| in_sound(layer.span().start, cause))?;
        }
        if recipes.insert(name.get_ref().to_lowercase(), recipe).is_some() {
            let cause = "the name differs from another only in case; rename one of them";
            return Err(in_sound(name.span().start, cause));
        }
    }
    Ok(recipes)
}

fn check_sound(recipe: &Recipe) -> Result<(), String> {
    let layers = recipe.layers.len();
    if !(1..=MOST_LAYERS).contains(&layers) {
        return Err(format!("there are {layers} layers; give 1 to {MOST_LAYERS}"));
    }
    let seconds = recipe.work().div_ceil(SAMPLE_RATE as usize);
    if seconds > MOST_WORK {
        return Err(format!(
            "the layers, strikes and partials add up to {seconds} seconds, and the most is \
             {MOST_WORK}; use fewer or shorter ones"
        ));
    }
    Ok(())
}

fn check_layer(layer: &Layer, recipe: &Recipe) -> Result<(), &'static str> {
    let is_tuned = layer.pitch.is_some() || layer.partials.is_some() || layer.vibrato.is_some();
    let is_struck = layer.start.is_some()
        || layer.attack.is_some()
        || layer.fade.is_some()
        || layer.repeat.is_some();
    let attack = samples_in(layer.attack.unwrap_or_default().0);
    if layer.wave == Wave::Noise && is_tuned {
        Err("noise has no `pitch`, `partials` or `vibrato`; colour it with `bandpass` instead")
    } else if layer.wave != Wave::Noise && layer.pitch.is_none() {
        Err("this layer is a tone, so it needs a `pitch`")
    } else if layer.is_drone(recipe) && is_struck {
        Err("a loop's layer with `start`, `attack`, `fade` or `repeat` needs a `length` of its own")
    } else if layer.first_sample() >= recipe.len() {
        Err("this layer starts after the sound has ended; lower its `start`")
    } else if attack > layer.strike_len(recipe) {
        Err("this layer's `attack` is longer than the layer; shorten it")
    } else {
        Ok(())
    }
}
