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
    /// The attacker, killer, source, summoner or summoned, target, region, timer, state, previous owner or line of chat.
    pub(crate) other: Handle,
    /// The item, or the phrase that a line of chat matched.
    pub(crate) item: Handle,
    /// The ability's id or the order's.
    pub(crate) id: i32,
    /// The level to which a skill was learned.
    pub(crate) level: i32,
    pub(crate) point: Option<Vec2>,
    pub(crate) damage: f32,
    pub(crate) is_attack: bool,
    pub(crate) hit_types: HitTypes,
    /// What an enumeration has reached, and what a filter is asked about.
    pub(crate) enumerated: Picked,
    pub(crate) filtered: Picked,
}

/// A hit's `attacktype`, `damagetype` and `weapontype`.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct HitTypes {
    pub(crate) attack: Handle,
    pub(crate) damage: Handle,
    pub(crate) weapon: Handle,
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

/// A trigger that waits for a global real to come to meet a limit.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct VariableWatch {
    pub(crate) trigger: Handle,
    pub(crate) comparison: Handle,
    pub(crate) limit: f32,
}

/// A trigger that waits for something that has to be looked for: in each tick, and after whatever may bring it about.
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
