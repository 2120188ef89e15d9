//! Rows of `States.txt` and `Overlay.txt`, as far as missiles use them.

use serde::{Deserialize, Serialize};

use super::OverlayId;

/// A condition that a unit can be in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    /// `state`.
    pub name: String,
    /// `group`: states that share one above 0 replace each other.
    pub group: i32,
    /// `curse`.
    pub is_curse: bool,
    /// `srvactivefunc`: the do function that its skill runs while it lasts.
    pub function: i32,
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
}

impl Overlay {
    /// The name of its art: its file's, or else its own.
    pub fn art(&self) -> &str {
        self.file.as_deref().unwrap_or(&self.name)
    }
}
