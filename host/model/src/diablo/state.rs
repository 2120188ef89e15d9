//! Rows of `States.txt` and `Overlay.txt`, as far as missiles use them.

use serde::{Deserialize, Serialize};

use super::{Light, OverlayId};

/// A condition that a unit can be in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// `state`.
    pub name: String,
    /// `group`: states that share one above 0 replace each other.
    pub group: i32,
    /// `curse`.
    pub is_curse: bool,
    /// `overlay1` to `overlay4`, shown while it lasts.
    pub overlays: [Option<OverlayId>; 4],
    /// `castoverlay`, shown as it begins.
    pub start_overlay: Option<OverlayId>,
    /// `removerlay`, shown as it ends.
    pub end_overlay: Option<OverlayId>,
    /// `onsound`.
    pub start_sound: Option<String>,
    /// `offsound`.
    pub end_sound: Option<String>,
}

/// Art that is shown on a unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Overlay {
    /// `overlay`.
    pub name: String,
    /// `Filename`: the name of its art.
    pub file: Option<String>,
    /// `PreDraw`: it is drawn behind the unit.
    pub is_behind: bool,
    /// `Xoffset` and `Yoffset`, in pixels.
    pub offset: [i32; 2],
    /// `Height1` to `Height4`: a further offset for each height of unit.
    pub heights: [i32; 4],
    /// `AnimRate`.
    pub rate: i32,
    /// `Trans`: the game's number for a way of blending.
    pub blend: i32,
    /// `InitRadius`, from which its light grows.
    pub start_radius: i32,
    /// `Radius`, `Red`, `Green` and `Blue`.
    pub light: Light,
}

impl Overlay {
    /// The name of its art: its file's, or else its own.
    pub fn art(&self) -> &str {
        self.file.as_deref().unwrap_or(&self.name)
    }
}
