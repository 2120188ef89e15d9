//! Sounds described in TOML. `docs/reference/sound.md` explains every key.

mod read;
mod values;

use serde::Deserialize;
use toml::Spanned;

pub(crate) use read::parse;
use values::{Count, Detune, Length, Rate, Ratio, Resonance, Seconds, Semitones, Share, Strength};
pub(crate) use values::{Hertz, List};

use crate::samples_in;

/// One sound: a sum of layers.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a sound: a table such as `[my-sound]`")]
pub(crate) struct Recipe {
    pub(crate) length: Length,
    #[serde(default, rename = "loop")]
    pub(crate) seamless: bool,
    #[serde(default = "half")]
    pub(crate) gain: Share,
    #[serde(default)]
    pub(crate) reverb: Share,
    #[serde(default)]
    pub(crate) vary: Detune,
    #[serde(rename = "layer")]
    pub(crate) layers: Vec<Spanned<Layer>>,
}

/// A tone or a noise, struck once or many times. In a loop, one with no length drones throughout.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a layer: a table such as `{ wave = \"noise\" }`")]
pub(crate) struct Layer {
    pub(crate) wave: Wave,
    pub(crate) pitch: Option<List<Hertz>>,
    pub(crate) partials: Option<List<Ratio>>,
    pub(crate) vibrato: Option<Vibrato>,
    #[serde(default = "whole")]
    pub(crate) gain: Share,
    pub(crate) start: Option<Seconds>,
    pub(crate) length: Option<Length>,
    pub(crate) attack: Option<Seconds>,
    pub(crate) fade: Option<Strength>,
    pub(crate) lowpass: Option<List<Hertz>>,
    pub(crate) bandpass: Option<List<Hertz>>,
    pub(crate) highpass: Option<List<Hertz>>,
    pub(crate) resonance: Option<Resonance>,
    pub(crate) tremolo: Option<Waver>,
    pub(crate) flutter: Option<Waver>,
    #[serde(default)]
    pub(crate) drive: Strength,
    pub(crate) repeat: Option<Repeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
}

/// A regular wavering of pitch.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as `{ rate = 6, depth = 0.5 }`")]
pub(crate) struct Vibrato {
    pub(crate) rate: Rate,
    pub(crate) depth: Detune,
}

/// A wavering of loudness.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as `{ rate = 6, depth = 0.5 }`")]
pub(crate) struct Waver {
    pub(crate) rate: Rate,
    pub(crate) depth: Share,
}

/// A series of strikes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table such as `{ count = 4, over = 0.5 }`")]
pub(crate) struct Repeat {
    pub(crate) count: Count,
    pub(crate) over: Option<Seconds>,
    pub(crate) notes: Option<List<Semitones>>,
    #[serde(default)]
    pub(crate) scatter: Share,
    #[serde(default)]
    pub(crate) spread: Detune,
    #[serde(default)]
    pub(crate) dwindle: Share,
}

fn half() -> Share {
    Share(0.5)
}

fn whole() -> Share {
    Share(1.0)
}

impl Recipe {
    /// Its length in samples.
    pub(crate) fn len(&self) -> usize {
        samples_in(self.length.0)
    }

    /// How many samples it takes to make, counting every layer, strike and partial.
    pub(crate) fn work(&self) -> usize {
        let work = |layer: &Layer| {
            let strikes = layer.repeat.as_ref().map_or(1, |repeat| repeat.count.0);
            let partials = layer.partials.as_ref().map_or(1, |partials| partials.0.len());
            (layer.strike_len(self) * strikes).saturating_mul(partials).max(self.len())
        };
        self.layers.iter().map(|layer| work(layer.get_ref())).fold(0, usize::saturating_add)
    }
}

impl Layer {
    /// Whether it sounds all the way round a loop.
    pub(crate) fn is_drone(&self, recipe: &Recipe) -> bool {
        recipe.seamless && self.length.is_none()
    }

    /// The sample at which it starts.
    pub(crate) fn first_sample(&self) -> usize {
        samples_in(self.start.unwrap_or_default().0)
    }

    /// The length of one strike in samples.
    pub(crate) fn strike_len(&self, recipe: &Recipe) -> usize {
        let rest = recipe.len().saturating_sub(self.first_sample());
        self.length.map_or(rest, |length| samples_in(length.0))
    }
}
