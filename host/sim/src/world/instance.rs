//! A pack's live state, and the host's bookkeeping around it.

use std::collections::BTreeSet;

use ability_api::host::{Hook, RawModifier};
use ability_api::{Conditions, Effect, Millis, Player, Rawcode, Unit};
use serde::{Deserialize, Serialize};

use super::{Declared, RowLength};

pub(crate) type InstanceId = super::arena::Key;

/// A position in `World::kinds`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct KindId(pub(crate) u32);

/// The name of a type of state, which is the same in every build.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Kind {
    pub(crate) pack: String,
    pub(crate) name: String,
    /// Since when its pack has been missing. Its instances are kept, frozen and without effect.
    pub(crate) dormant_since: Option<Millis>,
}

/// The cast that something belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub(crate) caster: Unit,
    pub(crate) player: Player,
    pub(crate) alias: Rawcode,
    pub(crate) code: Rawcode,
    pub(crate) level: u32,
}

/// State as the pack encoded it. No outcome depends on what the host sees in it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct StateBytes(#[serde(with = "serde_bytes")] pub(crate) Vec<u8>);

impl StateBytes {
    pub(crate) fn set(&mut self, bytes: &[u8]) {
        self.0.clear();
        self.0.extend_from_slice(bytes);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Role {
    #[default]
    Status,
    Task,
}

impl Role {
    /// The hook that runs as one begins.
    pub(crate) fn first_hook(self) -> Hook {
        match self {
            Self::Status => Hook::Apply,
            Self::Task => Hook::Start,
        }
    }
}

/// What an instance ends with, besides its time and its holder.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Tie {
    #[default]
    None,
    /// The holder's having the ability.
    Passive,
    /// The caster's switch.
    Switch,
    /// The caster's cast.
    Channel,
    /// The holder's being in the aura of the status's caster.
    Aura,
    /// The status or task that applied it.
    Caller(InstanceId),
}

impl Tie {
    pub(crate) fn caller(self) -> Option<InstanceId> {
        match self {
            Self::Caller(caller) => Some(caller),
            _ => None,
        }
    }
}

/// What one application of a status gives it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Application {
    pub(crate) origin: Origin,
    pub(crate) state: StateBytes,
    pub(crate) began: Millis,
    pub(crate) expires: Millis,
    pub(crate) lifetime: Option<RowLength>,
    pub(crate) dispellable: bool,
    /// Its level, or the strength that it declares if it stacks by that.
    pub(crate) strength: f32,
}

/// One status, passive or task.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Instance {
    pub(crate) kind: KindId,
    pub(crate) role: Role,
    pub(crate) tie: Tie,
    /// Orders instances whose timers are due at the same time.
    pub(crate) serial: u64,
    pub(crate) origin: Origin,
    /// The unit that a status is on; a task's caster.
    pub(crate) holder: Unit,
    pub(crate) state: StateBytes,

    pub(crate) first_began: Millis,
    /// When it was last applied.
    pub(crate) began: Millis,
    pub(crate) expires: Millis,
    /// The time from `began` to `expires`, if it came from the row.
    pub(crate) lifetime: Option<RowLength>,
    pub(crate) tick_at: Option<Millis>,
    /// The wait that ends at `tick_at`, if it came from the row.
    pub(crate) delay: Option<RowLength>,
    /// The period that a hook asked for: `FOREVER` after it asked for one tick, and zero if it has asked for none.
    pub(crate) period: Millis,
    /// The period that its `modify` declares, which takes precedence.
    pub(crate) declared_period: Option<Millis>,
    /// Whether its code had no `apply` or `start` hook when it began. It runs the one that a later build brings.
    pub(crate) lacks_first_hook: bool,
    /// Since when its time has stood still, because its unit is paused.
    pub(crate) paused_at: Option<Millis>,

    pub(crate) buff: Option<Rawcode>,
    pub(crate) dispellable: bool,
    pub(crate) stacks: u32,
    pub(crate) modifiers: Vec<RawModifier>,
    pub(crate) conditions: Conditions,
    /// The status that it radiates, and how strongly.
    pub(crate) aura: Option<(KindId, f32)>,
    pub(crate) declared: Option<Box<Declared>>,
    /// The lasting effects that end with it.
    pub(crate) effects: Vec<Effect>,
    /// Whether any of the world's reveals is its own.
    pub(crate) has_revealed: bool,
    /// The statuses that it has tied to itself.
    pub(crate) dependents: BTreeSet<InstanceId>,
    /// The latest application at each lower level, waiting for this one to run out.
    pub(crate) weaker: Vec<Application>,

    // These three are all false between ticks.
    /// Its state is checked out to a call.
    #[serde(skip)]
    pub(crate) in_call: bool,
    /// It was applied afresh during that call, whose own copy of the state is therefore dropped.
    #[serde(skip)]
    pub(crate) superseded: bool,
    /// It has ended, and only waits for its `end` hook.
    #[serde(skip)]
    pub(crate) ended: bool,
}

impl Instance {
    #[inline]
    pub(crate) fn declared(&self) -> &Declared {
        self.declared.as_deref().unwrap_or(Declared::NONE)
    }
    /// The time that its deadlines are to be compared with.
    pub(crate) fn clock(&self, now: Millis) -> Millis {
        self.paused_at.unwrap_or(now)
    }

    /// The time until it expires, which may be [`Millis::FOREVER`].
    pub(crate) fn remaining(&self, now: Millis) -> Millis {
        if self.expires == Millis::FOREVER {
            Millis::FOREVER
        } else {
            self.expires - self.clock(now)
        }
    }

    /// Has it go on as if that much time had not passed.
    pub(crate) fn postpone(&mut self, by: Millis) {
        let times = [&mut self.began, &mut self.expires].into_iter();
        times.chain(&mut self.tick_at).chain(&mut self.paused_at).for_each(|time| *time += by);
        for weaker in &mut self.weaker {
            (weaker.began, weaker.expires) = (weaker.began + by, weaker.expires + by);
        }
    }

    /// The time from one of a status's ticks to the next.
    pub(crate) fn period(&self) -> Millis {
        self.declared_period.unwrap_or(self.period)
    }

    /// When it next needs attention.
    pub(crate) fn wake_at(&self) -> Millis {
        self.tick_at.map_or(self.expires, |tick_at| tick_at.min(self.expires))
    }
}
