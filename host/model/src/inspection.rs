use ability_api::host::TargetKind;
use ability_api::{Millis, Rawcode, Switch};
use hotcast_frame::Id;
use serde::{Deserialize, Serialize};

use crate::UnitReport;

/// What the window shows about a selected unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    /// Its figure in the frame.
    pub id: Id,
    /// The name that commands call it by.
    pub name: String,
    /// Its type's name for players.
    pub title: String,
    /// Its numbers.
    pub report: UnitReport,
    /// Its abilities that some pack implements.
    pub abilities: Vec<AbilityButton>,
    /// Its buffs.
    pub statuses: Vec<StatusLine>,
}

/// One button of a command card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AbilityButton {
    /// The alias.
    pub alias: Rawcode,
    /// Its name for players.
    pub name: String,
    /// Its row's hotkey.
    pub hotkey: Option<char>,
    /// The unit's level in it.
    pub level: u32,
    /// What it is aimed at; `None` for a passive, which cannot be ordered.
    pub target: Option<TargetKind>,
    /// What its switch means.
    pub switch: Switch,
    /// Whether that switch is on.
    pub on: bool,
    /// Its mana cost.
    pub cost: f32,
    /// Its range.
    pub range: f32,
    /// Its area's radius.
    pub area: f32,
    /// Its whole cooldown.
    pub cooldown: Millis,
    /// How much of that is left.
    pub ready_in: Millis,
}

/// One buff on a unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatusLine {
    /// Its name for players, or else its id.
    pub name: String,
    /// How long it has left, if it is timed.
    pub remaining: Option<Millis>,
}
