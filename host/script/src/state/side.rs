//! A script's own record of a player.

use std::collections::BTreeMap;

use ability_api::Player;
use serde::{Deserialize, Serialize};

use crate::value::{Handle, Text};

/// What a script has said of a player that the world does not keep.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Side {
    pub(crate) name: Option<Text>,
    /// Who plays it, if anybody does.
    pub(crate) controller: Option<Handle>,
    pub(crate) colour: Option<Handle>,
    pub(crate) team: Option<i32>,
    pub(crate) start_location: Option<i32>,
    pub(crate) race_preference: Handle,
    pub(crate) states: BTreeMap<Handle, i32>,
    /// What its units made of each state of food when that was set. Their changes since then still count.
    pub(crate) food_when_set: BTreeMap<Handle, i32>,
    pub(crate) alliances: BTreeMap<(Player, Handle), bool>,
    pub(crate) research: BTreeMap<i32, i32>,
}
