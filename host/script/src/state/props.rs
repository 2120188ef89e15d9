//! The objects that stand for something shown in the world.

use ability_api::{Millis, Player, Rawcode, Unit};
use glam::Vec3;
use hotcast_sim::script::Prop;
use serde::{Deserialize, Serialize};

use super::Rect;
use crate::program::Site;
use crate::value::Text;

#[derive(Serialize, Deserialize)]
pub(crate) struct Effect {
    pub(crate) prop: Prop,
    pub(crate) made_at: Site,
    /// Its model, or its ability's id.
    pub(crate) art: Text,
    pub(crate) at: Vec3,
    /// The unit that it follows, and goes with.
    pub(crate) on: Option<Unit>,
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
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Deformation {
    pub(crate) prop: Prop,
    /// Until then `TerrainDeformStopAll` must be able to find it.
    pub(crate) ends: Millis,
}
