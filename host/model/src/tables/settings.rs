use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Gameplay constants and packs' options: lists of numbers, by a name whose case does not matter.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings(BTreeMap<String, Vec<f32>>);

impl Settings {
    /// Sets or replaces one.
    pub fn set(&mut self, name: &str, values: Vec<f32>) {
        self.0.insert(name.to_ascii_lowercase(), values);
    }

    /// All the numbers of one; none if it is not set.
    pub fn list(&self, name: &str) -> &[f32] {
        self.0.get(&name.to_ascii_lowercase()).map_or(&[], Vec::as_slice)
    }

    /// The first number of one.
    pub fn number(&self, name: &str) -> Option<f32> {
        self.list(name).first().copied()
    }
}
