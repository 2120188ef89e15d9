//! What triggers wait for, and what they are told when it comes.

use std::collections::BTreeSet;

use ability_api::Unit;
use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::value::Handle;

/// What the response natives answer in a thread. It lasts across sleeps.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Context {
    /// The event's number.
    pub(crate) event: i32,
    pub(crate) trigger: Handle,
    pub(crate) player: Handle,
    /// The widget that the event is about.
    pub(crate) widget: Handle,
    /// The attacker, killer, source, summoner, target, region, timer, state or previous owner.
    pub(crate) other: Handle,
    pub(crate) item: Handle,
    /// The ability's id or the order's.
    pub(crate) id: i32,
    pub(crate) point: Option<Vec2>,
    pub(crate) damage: f32,
    pub(crate) is_attack: bool,
    /// What an enumeration has reached, and what a filter is asked about.
    pub(crate) enumerated: Picked,
    pub(crate) filtered: Picked,
}

/// One of each kind, since enumerations of different kinds nest.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Picked {
    pub(crate) unit: Handle,
    pub(crate) destructable: Handle,
    pub(crate) item: Handle,
    pub(crate) player: Handle,
}

impl Context {
    pub(crate) fn references(&self) -> impl Iterator<Item = Handle> + use<> {
        let picked = [self.enumerated, self.filtered].map(|it| [it.unit, it.destructable, it.item]);
        [self.trigger, self.widget, self.other, self.item]
            .into_iter()
            .chain(picked.into_iter().flatten())
    }
}

/// A trigger that waits for something that the world announces.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Listener {
    pub(crate) trigger: Handle,
    pub(crate) filter: Handle,
}

/// A trigger that waits for something that has to be looked for in each tick.
#[derive(Serialize, Deserialize)]
pub(crate) struct Watch {
    pub(crate) listener: Listener,
    pub(crate) watched: Watched,
    /// The units that were in the region or in range when it last looked.
    #[serde(default)]
    pub(crate) inside: BTreeSet<Unit>,
    /// Whether the limit was met then.
    #[serde(default)]
    pub(crate) was_met: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Watched {
    Entering(Handle),
    Leaving(Handle),
    Range { unit: Handle, range: f32 },
    Limit { gauge: Gauge, comparison: Handle, limit: f32 },
}

/// A number that a limit can be set on.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum Gauge {
    Hour,
    Unit { unit: Handle, state: Handle },
    Player { player: Handle, state: Handle },
}

impl Watched {
    /// The object without which it can never fire.
    pub(crate) fn subject(self) -> Option<Handle> {
        match self {
            Self::Entering(subject)
            | Self::Leaving(subject)
            | Self::Range { unit: subject, .. }
            | Self::Limit { gauge: Gauge::Unit { unit: subject, .. }, .. } => Some(subject),
            Self::Limit { .. } => None,
        }
    }
}
