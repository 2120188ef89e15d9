//! The game's own recordings, which are decoded when a label first needs them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use hotcast_assets::{AssetSource, Recording, Recordings};

use super::{Budget, MOST_MINUTES, Variants, decode};
use crate::clip::Clip;

/// The least and the most that a table may speed a recording up by.
const PITCHES: [f32; 2] = [0.25, 4.0];

pub(super) struct Game {
    pub(super) assets: Arc<dyn AssetSource>,
    decoded: Mutex<Decoded>,
}

struct Decoded {
    /// By label in lower case.
    variants: HashMap<String, Option<Variants>>,
    budget: Budget,
}

impl Game {
    pub(super) fn new(assets: Arc<dyn AssetSource>) -> Self {
        let decoded = Decoded { variants: HashMap::new(), budget: Budget::default() };
        Self { assets, decoded: Mutex::new(decoded) }
    }

    /// Those of a label's recordings that can be played, if any can. Each of the rest leaves a warning.
    pub(super) fn variants(&self, label: &str) -> Option<Variants> {
        let mut decoded = self.decoded.lock().unwrap_or_else(PoisonError::into_inner);
        let Decoded { variants, budget } = &mut *decoded;
        let read = || {
            let recordings = self.assets.recordings(label)?;
            let clips = recordings.files.iter().filter_map(|file| {
                let clip = clip(file, &recordings, budget);
                clip.map_err(|cause| self.assets.warn(&file.path, &cause)).ok().map(Arc::new)
            });
            Some(Variants::from_iter(clips)).filter(|variants| !variants.is_empty())
        };
        variants.entry(label.to_lowercase()).or_insert_with(read).clone()
    }
}

fn clip(file: &Recording, row: &Recordings, budget: &mut Budget) -> Result<Clip, String> {
    let mut clip = decode::decode(&file.bytes).map_err(|why| why.to_string())?;
    budget.0 = budget.0.checked_sub(clip.len()).ok_or_else(|| {
        format!("with this file the game's sounds come to more than {MOST_MINUTES} minutes")
    })?;
    let pitch = if row.pitch.is_nan() { 1.0 } else { row.pitch.clamp(PITCHES[0], PITCHES[1]) };
    clip.amplify(row.volume);
    clip.rate = (clip.rate as f32 * pitch) as u32;
    clip.vary = 12.0 * (1.0 + (row.pitch_variance / pitch).min(1.0)).log2();
    Ok(clip)
}
