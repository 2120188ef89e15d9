//! Reads a file of recipes, and refuses those that make no sense.

use std::collections::BTreeMap;
use std::path::Path;

use toml::Spanned;

use super::{Layer, Recipe, Wave};
use crate::{FileError, SAMPLE_RATE, samples_in};

const MOST_KIB: usize = 256;
const MOST_LAYERS: usize = 16;
/// The most seconds that one sound may take to make, counting every layer, strike and partial.
const MOST_WORK: usize = 120;

/// The recipes in a file, by name in lower case.
pub(crate) fn parse(path: &Path, bytes: &[u8]) -> Result<BTreeMap<String, Recipe>, FileError> {
    if bytes.len() > MOST_KIB << 10 {
        let cause = format!("the file is larger than {MOST_KIB} KiB; split it");
        return Err(FileError::new(path, cause));
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let error_at = |offset: usize, cause: &str| FileError::at(path, &text, offset, cause);
    if is_malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        return Err(error_at(offset, "this is not UTF-8 text; save the file as UTF-8"));
    }
    let written: BTreeMap<Spanned<String>, Recipe> = toml::from_str(&text).map_err(|error| {
        let offset = error.span().unwrap_or_default().start;
        error_at(offset, &explain(&error, text.get(offset..).unwrap_or_default()))
    })?;

    let mut recipes = BTreeMap::new();
    for (name, recipe) in written {
        let in_sound = |offset, cause: &str| error_at(offset, &format!("in `{name}`, {cause}"));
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

/// The reader's message in TOML's words. `rest` is the text from the error on.
fn explain(error: &toml::de::Error, rest: &str) -> String {
    if rest.starts_with(|c: char| c.is_whitespace() && !c.is_ascii()) {
        return "this is not an ordinary space; retype it".into();
    }
    let words = [
        ("unknown field", "unknown key"),
        ("missing field", "missing key"),
        ("unknown variant", "unknown wave"),
    ];
    words.iter().fold(error.message().into(), |message, (from, to)| message.replace(from, to))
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
