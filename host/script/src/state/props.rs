//! The objects that stand for something shown in the world.

use std::collections::{BTreeMap, BTreeSet};

use ability_api::{Millis, Player, Rawcode, Unit};
use glam::Vec3;
use hotcast_sim::script::{Prop, TextTag};
use serde::{Deserialize, Serialize};

use super::Rect;
use crate::program::Site;
use crate::value::{Handle, Text};

#[derive(Serialize, Deserialize)]
pub(crate) struct Effect {
    pub(crate) prop: Prop,
    pub(crate) made_at: Site,
    /// Its model, or its ability's id.
    pub(crate) art: Text,
    pub(crate) at: Vec3,
    /// The unit that it follows, and goes with.
    pub(crate) on: Option<Unit>,
    /// The height at which it was made, unless it is from a save of 0.1.
    #[serde(default)]
    pub(crate) first_z: Option<f32>,
    #[serde(default)]
    pub(crate) scale: Option<f32>,
    /// The names that narrow the next animation that it is told to play.
    #[serde(default)]
    pub(crate) sub_animations: BTreeSet<Handle>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Bolt {
    pub(crate) prop: Prop,
    pub(crate) made_at: Site,
    pub(crate) style: Rawcode,
    pub(crate) colour: [f32; 4],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Weather {
    /// Only while it is enabled.
    pub(crate) prop: Option<Prop>,
    pub(crate) art: Rawcode,
    pub(crate) area: Rect,
}

/// A fog modifier, over everything within `radius` of `area`.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Fog {
    /// Only while it is started.
    pub(crate) prop: Option<Prop>,
    pub(crate) player: Player,
    pub(crate) shows: bool,
    pub(crate) area: Rect,
    pub(crate) radius: f32,
    #[serde(default)]
    pub(crate) masks: bool,
    #[serde(default)]
    pub(crate) yields_to_units: bool,
    #[serde(default)]
    pub(crate) is_private: bool,
    /// The location that it moves with, if any.
    #[serde(default)]
    pub(crate) follows: Handle,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Deformation {
    pub(crate) prop: Prop,
    /// Until then `TerrainDeformStopAll` must be able to find it.
    pub(crate) ends: Millis,
}

/// Floating text. As in the game, its ids are not those of other handles, and one that ends by itself is used again at once.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct TextTags {
    pub(crate) live: BTreeMap<u8, TextTag>,
    /// The last is used next.
    pub(crate) free: Vec<u8>,
    /// How many there have been.
    pub(crate) made: u64,
    /// When those that had ended were last freed.
    pub(crate) checked_at: Millis,
}

impl TextTags {
    /// The game's limit.
    const MOST: u8 = 100;
}

impl Default for TextTags {
    fn default() -> Self {
        Self {
            live: BTreeMap::new(),
            free: (0..Self::MOST).collect(),
            made: 0,
            checked_at: Millis::ZERO,
        }
    }
}
