//! Everything that a running script has: plain data with a fixed order, all of it saved and hashed.
//!
//! It may come from a damaged save, so nothing here is trusted to be in range or to refer to anything.

mod agenda;
mod containers;
mod events;
mod heap;
mod objects;
mod props;
mod side;
mod thread;

use std::collections::{BTreeMap, BTreeSet};

use ability_api::{Millis, Player};
use glam::Vec2;
use serde::{Deserialize, Serialize};

pub(crate) use agenda::{Blast, Due, Micros, TimerKey, TimerQueue};
pub(crate) use containers::*;
pub(crate) use events::{
    Context, Gauge, HitTypes, Listener, Picked, VariableWatch, Watch, Watched,
};
pub(crate) use heap::Heap;
pub(crate) use objects::*;
pub(crate) use props::*;
pub(crate) use side::Side;
pub(crate) use thread::{Frame, Thread};

use crate::array::Array;
use crate::program::{Program, Site};
use crate::value::{Handle, Text, Value};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct State {
    pub(crate) globals: Vec<Value>,
    pub(crate) arrays: Vec<Array>,
    pub(crate) heap: Heap,
    pub(crate) agenda: TimerQueue,
    /// By the event's number, and the player, widget or timer that it is about.
    pub(crate) listeners: BTreeMap<(i32, Handle), Vec<Listener>>,
    /// By when they were registered.
    pub(crate) watches: BTreeMap<u64, Watch>,
    pub(crate) registrations: u64,
    /// By the slot of the global that they are about.
    pub(crate) variables: BTreeMap<u32, Vec<VariableWatch>>,
    /// How many events those three wait for, counting those that have ended since the last collection.
    pub(crate) registered: usize,
    /// The most bytes that can have been added since the state was last measured.
    pub(crate) unmeasured: usize,
    /// Whether it has passed the limit on memory, and runs no more.
    pub(crate) is_stopped: bool,

    pub(crate) sides: BTreeMap<Player, Side>,
    pub(crate) start_locations: BTreeMap<i32, Vec2>,
    /// Where the script lets the camera go, if it has said.
    pub(crate) camera_bounds: Option<Rect>,
    /// Those of `CreateBlightedGoldmine` that still stand.
    pub(crate) haunted_mines: BTreeSet<ability_api::Unit>,
    pub(crate) day: Day,
    pub(crate) is_fog_lifted: bool,
    pub(crate) is_mask_lifted: bool,
    /// Each location that a started fog modifier moves with, and that modifier.
    pub(crate) fog_followers: BTreeSet<(Handle, Handle)>,
    pub(crate) text_tags: TextTags,
    /// The script's own random numbers, once it has set a seed.
    pub(crate) seed: Option<u64>,
    /// Orders that the game has no id for, in the order in which they were given one.
    pub(crate) orders: Vec<String>,
    /// Strings that have been read as integers, with those integers.
    pub(crate) string_ids: BTreeMap<Text, i32>,

    /// What is missing and has been reported, by name.
    pub(crate) missed: BTreeSet<String>,
    /// Where a fault or a lost effect has been reported.
    pub(crate) reported: BTreeSet<Site>,
    /// Whether any thread has run since the last collection.
    pub(crate) has_run: bool,
    pub(crate) next_collection: Millis,
}

impl State {
    pub(crate) fn new(program: &Program) -> Self {
        let mut globals = vec![Value::Unset; program.globals.len()];
        program.undeclared.iter().for_each(|&slot| globals[slot as usize] = Value::Null);
        let arrays = program.arrays.iter().copied().map(Array::of).collect();
        Self { globals, arrays, ..Self::default() }
    }
}

/// How the time of day goes.
#[derive(Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Day {
    pub(crate) scale: f32,
    pub(crate) is_suspended: bool,
}

impl Default for Day {
    fn default() -> Self {
        Self { scale: 1.0, is_suspended: false }
    }
}
