//! The record of what happened. Nothing here affects what happens next.

use ability_api::{Cause, Item, Place, Player, Rawcode, Unit};
use hotcast_model::{Event, EventKind, HitChange, TraceValue};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::GameEvent;
use super::standing::Standing;
use crate::Sim;
use crate::world::diablo::Tag;
use crate::world::{ItemId, UnitIx, World};

/// How many events can wait to be taken. It keeps a pack that logs in an endless loop from using up the
/// memory before it is stopped.
const EVENT_LIMIT: usize = 4_000_000;

/// Which events are wanted. One that is not wanted costs nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Detail {
    /// None, as when ticks are run for a second time.
    Silent,
    /// Refusals, warnings and packs' log lines.
    #[default]
    Notices,
    /// All of them.
    Everything,
}

/// Proof of work, for benchmarks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// Life lost to damage.
    pub damage: f64,
    /// Deaths.
    pub deaths: u64,
    /// Abilities that took effect.
    pub casts: u64,
    /// Calls into packs.
    pub calls: u64,
    /// Diablo II's missiles that were live as each frame began, added up.
    pub flights: u64,
}

#[derive(Default)]
pub(crate) struct Trace {
    pub(crate) detail: Detail,
    pub(crate) events: Vec<Event>,
    pub(crate) tally: Tally,
    /// The changes to each hit that is in progress, the innermost last.
    pub(super) hits: Vec<Vec<HitChange>>,
    pub(super) standing: Option<Standing>,
    /// The ids that have been warned about.
    warned: FxHashSet<Rawcode>,
    warned_names: FxHashSet<String>,
    pub(crate) unimplemented: super::unimplemented::Unimplemented,
}

impl Trace {
    #[inline]
    pub(super) fn wants_events(&self) -> bool {
        self.detail == Detail::Everything
    }

    /// Forgets how the fight stood, since the world is another.
    pub(crate) fn begin_again(&mut self) {
        self.standing = None;
    }
}

impl Sim {
    pub(super) fn trace_event(&mut self, event: &GameEvent) {
        if self.trace.wants_events()
            && let Some(line) =
                line(&self.world, event, self.trace.hits.last().map_or(&[], |it| it))
        {
            self.record(|_| line);
        }
    }

    /// Tells of mana that an ability has taken from its caster while under way.
    pub(crate) fn trace_upkeep(&mut self, ix: UnitIx, amount: f32, by: Cause) {
        self.record(|world| EventKind::ManaSpent {
            unit: world.name(ix),
            amount,
            by: cause_name(world, by),
        });
    }

    /// Adds a line that is no event of the game's.
    pub(crate) fn record(&mut self, event: impl FnOnce(&World) -> EventKind) {
        self.record_at(Detail::Everything, event);
    }

    pub(crate) fn notice(&mut self, event: impl FnOnce(&World) -> EventKind) {
        self.record_at(Detail::Notices, event);
    }

    /// Warns, unless there has been a warning about `id` already.
    pub(crate) fn warn_once(&mut self, id: Rawcode, message: impl FnOnce() -> String) {
        if self.trace.warned.insert(id) {
            self.notice(|_| EventKind::Warning { message: message() });
        }
    }

    /// The same for a name. A pack that makes names up without end is soon no longer warned about.
    pub(crate) fn warn_of_name(&mut self, name: &str, message: impl FnOnce() -> String) {
        let names = &mut self.trace.warned_names;
        if names.len() < 100 && !names.contains(name) && names.insert(name.into()) {
            self.notice(|_| EventKind::Warning { message: message() });
        }
    }

    fn record_at(&mut self, detail: Detail, event: impl FnOnce(&World) -> EventKind) {
        if self.trace.detail >= detail && self.trace.events.len() < EVENT_LIMIT {
            self.trace.events.push(Event { time: self.world.now, kind: event(&self.world) });
        }
    }
}

/// The line that an event has in a trace, if any. `changes` are those to the hit in progress.
fn line(world: &World, event: &GameEvent, changes: &[HitChange]) -> Option<EventKind> {
    let name = |unit| world.units.find(unit).map(|ix| world.name(ix));
    let type_of = |unit| Some(world.units.states[world.units.find(unit)?].unit_type.to_string());
    let owner = |unit| world.units.find(unit).map(|ix| world.units.bodies[ix].owner);
    Some(match *event {
        GameEvent::Cast { caster, alias, cost, .. } => EventKind::Cast {
            unit: name(caster)?,
            ability: world.volley.ability_key(alias),
            mana: cost,
        },
        GameEvent::Damaged { hit, stages, .. } => EventKind::Damage {
            source: name(hit.source),
            target: name(hit.target)?,
            amount: hit.damage.amount,
            by: cause_name(world, hit.by),
            stages,
            changes: changes.to_vec(),
        },
        GameEvent::Harmless { hit, stages } => EventKind::Harmless {
            source: name(hit.source),
            target: name(hit.target)?,
            by: cause_name(world, hit.by),
            stages,
            changes: changes.to_vec(),
        },
        GameEvent::Healed { source, target, amount, by } => EventKind::Heal {
            source: name(source),
            target: name(target)?,
            amount,
            by: cause_name(world, by),
        },
        GameEvent::BuffGained { unit, buff } => {
            EventKind::Status { unit: name(unit)?, status: buff.to_string() }
        }
        GameEvent::BuffLost { unit, buff } => {
            EventKind::StatusEnd { unit: name(unit)?, status: buff.to_string() }
        }
        GameEvent::StateGained { unit, ref state } => {
            EventKind::Status { unit: name(unit)?, status: state.clone() }
        }
        GameEvent::StateLost { unit, ref state } => {
            EventKind::StatusEnd { unit: name(unit)?, status: state.clone() }
        }
        GameEvent::Spawned { unit } => EventKind::Spawn {
            unit: name(unit)?,
            r#type: type_of(unit)?,
            player: owner(unit)?.number(),
        },
        GameEvent::Died { unit, killer, by } => {
            let victim = owner(unit)?;
            let is_by_friend =
                owner(killer).is_some_and(|it| world.players.relation(it, victim).is_friend());
            let is_scenery = world.units.stats[world.units.find(unit)?].is_destructable;
            EventKind::Death {
                unit: name(unit)?,
                r#type: type_of(unit)?,
                killer: name(killer),
                by: (by != Cause::Other).then(|| cause_name(world, by)),
                is_kill: by != Cause::Other && !is_by_friend && !is_scenery,
            }
        }
        GameEvent::ItemPickedUp { unit, item_type, .. } => {
            EventKind::ItemPickup { unit: name(unit)?, item: item_type.to_string() }
        }
        GameEvent::ItemDropped { unit, item_type, .. } => {
            EventKind::ItemDrop { unit: name(unit)?, item: item_type.to_string() }
        }
        GameEvent::ItemUsed { unit, item_type, .. } => {
            EventKind::ItemUse { unit: name(unit)?, item: item_type.to_string() }
        }
        GameEvent::MissileLaunched { by } => EventKind::Missile { missile: cause_name(world, by) },
        _ => {
            let (event, fields) = event.table_line(world)?;
            EventKind::Fields { event: event.into(), fields }
        }
    })
}

fn cause_name(world: &World, cause: Cause) -> String {
    match cause {
        Cause::Attack => "attack".into(),
        Cause::Ability(alias) => world.volley.ability_key(alias),
        Cause::DiabloMissile(kind) => world.volley.name(Tag::from(kind)).into(),
        _ => "script".into(),
    }
}

/// A type that the fields of the table's events can have.
pub(super) trait Traceable {
    fn traced(&self, world: &World) -> TraceValue;
}

macro_rules! traceable {
    ($($type:ty: |$value:pat_param, $world:pat_param| $traced:expr;)*) => {$(
        impl Traceable for $type {
            fn traced(&self, $world: &World) -> TraceValue {
                let $value = self;
                $traced
            }
        }
    )*};
}

traceable! {
    f32: |&number, _| TraceValue::Number(number);
    u32: |&number, _| TraceValue::Number(number as f32);
    Player: |player, _| TraceValue::Number(player.number().into());
    String: |text, _| TraceValue::Text(text.clone());
    Rawcode: |id, _| TraceValue::Text(id.to_string());
    Cause: |&cause, world| TraceValue::Text(cause_name(world, cause));
    Unit: |&unit, world| world.units.find(unit).map_or(TraceValue::Nothing, |ix| TraceValue::Text(world.name(ix)));
    Item: |&item, world| world.items.get(ItemId::of(item)).map(|item| item.item_type).traced(world);
    Place: |place, world| match *place {
        Place::Unit(unit) => unit.traced(world),
        Place::Point(at) => TraceValue::Point([at.x, at.y]),
    };
}

impl<T: Traceable> Traceable for Option<T> {
    fn traced(&self, world: &World) -> TraceValue {
        self.as_ref().map_or(TraceValue::Nothing, |value| value.traced(world))
    }
}
