use ability_api::{Rawcode, Slot};
use serde::{Deserialize, Serialize};

/// Every slot, in the order of their codes.
pub const SLOTS: [Slot; 6] =
    [Slot::Effect, Slot::Target, Slot::Caster, Slot::Special, Slot::Area, Slot::Missile];

/// The presentation fields of a row. Nothing here can change an outcome.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ArtSet {
    /// The list of models for each of [`SLOTS`]. An entry that was `-` or `_` is empty.
    pub models: [Vec<String>; SLOTS.len()],
    /// The attachment point for each of [`SLOTS`], such as `chest,mount`; empty for none.
    pub attachments: [String; SLOTS.len()],
    /// The points after the first that target art hangs from, as many as `Targetattachcount` asks for.
    pub further_attachments: Vec<String>,
    /// `LightningEffect`.
    pub lightning: Vec<Rawcode>,
    /// `Effectsound`.
    pub sound: Option<String>,
    /// `Effectsoundlooped`.
    pub looped_sound: Option<String>,
}

/// How a missile flies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ballistics {
    /// World units a second. With none it arrives at once.
    pub speed: f32,
    /// The height of its arc, as a share of the distance.
    pub arc: f32,
    /// Whether it follows its target.
    pub homing: bool,
}

/// A buff or an effect object.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BuffRow {
    /// The base code, whose art fills in for this row's.
    pub code: Rawcode,
    /// Its name for players.
    pub name: String,
    /// Its art.
    pub art: ArtSet,
}
