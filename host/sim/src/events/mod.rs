//! What happens in the world, and who hears of it.
//!
//! A mechanism raises a [`GameEvent`], whoever set it going. The trace, the statuses of the units that it is about
//! and the map's script are its listeners.

mod hit_changes;
mod listeners;
pub(crate) mod script;
mod standing;
pub(crate) mod trace;
mod unimplemented;

use ability_api::diablo::HitFlags;
use ability_api::host::{EventField, Hook, RawValue};
use ability_api::{
    Activity, Cause, Conditions, Hit, Item, Millis, Place, Player, PushEnd, Rawcode, Tag, Unit,
};
use hotcast_model::{HitStages, TraceValue};

use crate::world::World;
use trace::Traceable;

macro_rules! is_near {
    (near) => {
        true
    };
    (for) => {
        false
    };
}

macro_rules! table_line {
    ($world:ident, $fields:tt) => { None };
    ($world:ident, [$($field:ident)*] $name:literal) => {
        Some(($name, vec![$((stringify!($field).into(), $field.traced($world))),*]))
    };
}

macro_rules! declare_game_event {
    ($(
        $(#[$doc:meta])*
        $event:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* }
        $(alters { $($altered:ident),* })?
        $(traced $line:literal)?
        hooks { $($(#[$hook_doc:meta])* $hook:ident = $code:literal => fn $method:ident $parameter:tt $how:ident $party:ident;)* }
    )*) => {
        /// Something that has happened, or is about to. A source or a killer is the default handle if there is none.
        ///
        /// Most cases come from the table in `ability-api/src/events/table.rs`, which is where a new one goes. Those
        /// that are written out here have hooks of their own shapes, or none.
        #[derive(Clone, Debug, PartialEq)]
        #[expect(missing_docs, reason = "the fields' names say it")]
        pub enum GameEvent {
            /// A hit has come to one of its stages.
            Hitting { stage: HitStage, hit: Hit, labels: HitLabels, is_stopped: bool },
            /// A unit or destructable has lost the hit's amount of life.
            Damaged { hit: Hit, stages: HitStages, is_fatal: bool },
            /// A hit has reached a living unit, and taken no life.
            Harmless { hit: Hit, stages: HitStages },
            /// A unit sets off, begins a swing or is about to cast.
            Acting { unit: Unit, activity: Activity },
            /// An enemy's spell is about to take effect on a unit.
            SpellLanding { target: Unit, is_stopped: bool },
            /// A cast has reached a phase before or after its effect, which is [`Cast`](Self::Cast).
            CastProgress { phase: CastPhase, caster: Unit, alias: Rawcode, target: Option<Place> },
            /// A unit has used an item. If that was its last charge, its handle lasts until the tick ends.
            ItemUsed { unit: Unit, item: Item, item_type: Rawcode },
            /// A unit or destructable has entered the world, or come back to life.
            Spawned { unit: Unit },
            /// A unit that was removed, or has decayed, is leaving the world. It has just lost these abilities.
            Leaving { unit: Unit, abilities: Vec<Rawcode> },
            /// A player has typed a line of chat.
            Chatted { player: Player, text: String },
            /// A player has pressed Esc.
            Escaped { player: Player },
            /// A forced movement has ended. Only the status or task that owned it hears.
            PushEnded { unit: Unit, why: PushEnd },
            /// A missile has been launched.
            MissileLaunched { by: Cause },
            /// A unit has entered one of Diablo II's states.
            StateGained { unit: Unit, state: String },
            /// A unit has left one.
            StateLost { unit: Unit, state: String },
            $(
                #[doc = concat!("See [`ability_api::events::", stringify!($event), "`].")]
                $event { $($field: $type,)* },
            )*
        }

        #[allow(unused_variables)]
        impl GameEvent {
            #[inline(always)]
            fn each_table_hook(&self, mut visit: impl FnMut(Unit, Hook)) {
                match self {
                    $(Self::$event { $($field,)* } => { $((!is_near!($how)).then(|| visit($party.unit(), Hook::$hook));)* })*
                    _ => {}
                }
            }

            /// The hook that hears it from nearby, if any, and the unit that it happens at.
            #[inline(always)]
            fn nearby_hook(&self) -> Option<(Unit, Hook)> {
                match self {
                    $(Self::$event { $($field,)* } => None$(.or(is_near!($how).then(|| ($party.unit(), Hook::$hook))))*,)*
                    _ => None,
                }
            }

            fn table_field(&self, name: &str) -> Option<RawValue> {
                match (self, name) {
                    $($((Self::$event { $field, .. }, stringify!($field)) => Some($field.to_raw()),)*)*
                    _ => None,
                }
            }

            /// Sets a field that listeners may change. Any other is left alone.
            pub(crate) fn alter(&mut self, name: &str, value: RawValue) {
                match (self, name) {
                    $($($((Self::$event { $altered, .. }, stringify!($altered)) => *$altered = EventField::from_raw(value),)*)?)*
                    _ => {}
                }
            }

            /// The name and the fields of its line in a trace, if the table gives it one.
            fn table_line(&self, world: &World) -> Option<(&'static str, Vec<(String, TraceValue)>)> {
                match self {
                    $(Self::$event { $($field,)* } => table_line!(world, [$($field)*] $($line)?),)*
                    _ => None,
                }
            }
        }
    };
}

ability_api::event_table!(declare_game_event);

/// The stages at which listeners can change a hit, in order. The type table and armour come after `Target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HitStage {
    /// It can be made to miss.
    Miss,
    /// Its source changes it.
    Source,
    /// Its target changes it.
    Target,
    /// Shields take their part of it.
    Absorb,
    /// It is enough to kill.
    Dying,
}

/// What a script says of a hit, by the game's numbers. No rule reads it: it is carried from stage to stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HitLabels {
    /// Its `damagetype`, which is finer than its kind.
    pub damage_type: Option<u8>,
    /// Its `weapontype`, which is the sound that it makes.
    pub weapon_type: u8,
}

/// The phases of a cast, in order. One that is interrupted goes straight to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CastPhase {
    /// The caster is in range, and begins.
    Begin,
    /// It begins its wind-up, in the same instant.
    WindUp,
    /// Its backswing or channel is over, or it has cut its backswing short.
    Finish,
    /// It has stopped, for whatever reason.
    End,
}

impl GameEvent {
    /// A hit at a stage, which nothing has stopped or labelled.
    #[inline(always)]
    pub(crate) fn hitting(stage: HitStage, hit: Hit) -> Self {
        Self::Hitting { stage, hit, labels: HitLabels::default(), is_stopped: false }
    }

    /// Visits each hook that hears it, with the unit whose statuses are asked.
    #[inline(always)]
    fn each_hook(&self, mut visit: impl FnMut(Unit, Hook)) {
        let is_silent = |hit: Hit| {
            hit.impact.is_some_and(|impact| impact.hit_flags.contains(HitFlags::NO_EVENTS))
        };
        match *self {
            Self::Hitting { hit, .. } | Self::Damaged { hit, .. } if is_silent(hit) => {}
            Self::Hitting { stage, hit, .. } => match stage {
                HitStage::Miss => {
                    visit(hit.source, Hook::Miss);
                    visit(hit.target, Hook::Evade);
                }
                HitStage::Source => {
                    // A missile that was sent back is not an attack of the unit that deflected it.
                    if hit.is_attack && !hit.is_reflected {
                        visit(hit.source, Hook::Attack);
                    }
                    if hit.target != Unit::default() {
                        visit(hit.source, Hook::Deal);
                    }
                }
                HitStage::Target => visit(hit.target, Hook::Defend),
                HitStage::Absorb => visit(hit.target, Hook::Absorb),
                HitStage::Dying => visit(hit.target, Hook::Dying),
            },
            Self::Damaged { hit, is_fatal, .. } => {
                visit(hit.source, Hook::Dealt);
                if !is_fatal {
                    visit(hit.target, Hook::Damaged);
                }
            }
            Self::Acting { unit, .. } => visit(unit, Hook::Act),
            Self::SpellLanding { target, .. } => visit(target, Hook::Block),
            Self::ItemUsed { unit, .. } => visit(unit, Hook::ItemUsed),
            _ => self.each_table_hook(visit),
        }
    }

    /// A field, by the name that a pack asks for.
    pub(crate) fn field(&self, name: &str) -> Option<RawValue> {
        match self.hit() {
            Some(hit) => (name == "by").then(|| hit.by.to_raw()),
            None => self.table_field(name),
        }
    }

    /// That of a hit at one of its stages.
    #[inline(always)]
    fn amount(&self) -> Option<f32> {
        if let Self::Hitting { hit, .. } = self { Some(hit.damage.amount) } else { None }
    }

    /// The factor and the bonus of an attack that is being let go.
    #[inline(always)]
    fn critical(&self) -> Option<(f32, f32)> {
        if let Self::Striking { multiplier, bonus, .. } = *self {
            Some((multiplier, bonus))
        } else {
            None
        }
    }

    pub(crate) fn hit(&self) -> Option<Hit> {
        match *self {
            Self::Hitting { hit, .. } | Self::Damaged { hit, .. } => Some(hit),
            _ => None,
        }
    }
}

/// A field that names the unit whose statuses hear an event.
trait Party {
    fn unit(&self) -> Unit;
}

impl Party for Unit {
    fn unit(&self) -> Unit {
        *self
    }
}

impl Party for Option<Place> {
    fn unit(&self) -> Unit {
        if let Some(Place::Unit(unit)) = *self { unit } else { Unit::default() }
    }
}
