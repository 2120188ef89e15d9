//! A map's land, as it bears on walking and seeing.

use glam::{UVec2, Vec2};
use serde::{Deserialize, Serialize};

/// A grid of square tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Relief {
    /// Where its south-west corner is.
    pub origin: Vec2,
    /// How many tiles it has each way.
    pub tiles: UVec2,
}
