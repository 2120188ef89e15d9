//! The objects that hold times, places and other values.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{Appointment, Micros};
use crate::value::{Code, Handle, Kind, Text, Value};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Timer {
    pub(crate) timeout: Micros,
    pub(crate) is_periodic: bool,
    pub(crate) handler: Option<Code>,
    pub(crate) running: Option<Appointment>,
    /// What was left when it was paused.
    pub(crate) paused: Option<Micros>,
    /// The trigger whose timer event it is. It stops when that has gone.
    pub(crate) owner: Option<Handle>,
}

/// A `group` of units or a `force` of players.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Group(pub(crate) BTreeSet<Handle>);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Location(pub(crate) Vec2);

/// The south-west and north-east corners.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rect(pub(crate) [Vec2; 2]);

impl Rect {
    pub(crate) fn between(one: Vec2, other: Vec2) -> Self {
        Self([one.min(other), one.max(other)])
    }

    pub(crate) fn centre(self) -> Vec2 {
        self.0[0].midpoint(self.0[1])
    }

    pub(crate) fn half(self) -> Vec2 {
        (self.0[1] - self.0[0]) / 2.0
    }

    pub(crate) fn contains(self, at: Vec2) -> bool {
        at.cmpge(self.0[0]).all() && at.cmple(self.0[1]).all()
    }
}

/// Rectangles that were added (`true`) or cleared, in that order.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Region(pub(crate) Vec<(Rect, bool)>);

impl Region {
    pub(crate) fn paint(&mut self, rect: Rect, is_added: bool) {
        self.0.retain(|(earlier, _)| !earlier.0.iter().all(|corner| rect.contains(*corner)));
        if is_added || !self.0.is_empty() {
            self.0.push((rect, is_added));
        }
    }

    pub(crate) fn contains(&self, at: Vec2) -> bool {
        self.0.iter().rfind(|(rect, _)| rect.contains(at)).is_some_and(|(_, is_added)| *is_added)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Hashtable(pub(crate) BTreeMap<(i32, i32, Kind), Value>);

/// A `gamecache`. Its keys are in lower case.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Cache(pub(crate) BTreeMap<(Text, Text, Kind), Value>);
