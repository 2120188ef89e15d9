//! Write game abilities that Hotcast swaps in while they are being cast.
//!
//! A pack is a `cdylib` that implements the traits here and names them in [`export_pack!`]:
//!
//! | Trait | Is |
//! |---|---|
//! | [`Ability`] | what a unit is ordered to do |
//! | [`Status`] | something that stays on a unit: it ticks, changes stats and alters hits |
//! | [`Passive`] | a status that a unit has for as long as it has the ability |
//! | [`Task`] | work that runs later, repeats, is channelled or watches an area |
//! | [`Missile`] | what a projectile does to those that it touches, and when it lands |
//!
//! The functions of Diablo II's `Missiles.txt` are in [`diablo`].
//!
//! Every hook acts through a [`Context`]. Numbers come from the row of the alias that was cast, by
//! way of a [`Field`], which [`columns!`] gives a name. Whatever must outlast a call goes in the fields of a
//! status, task or missile: the host keeps that [`State`] across reloads and saves.
//!
//! ```
//! use ability_api::prelude::*;
//!
//! /// Burns a unit once a second.
//! pub struct Ignite;
//!
//! columns! {
//!     const DAMAGE: Field<f32> = Field::data('A');
//! }
//!
//! impl Ability for Ignite {
//!     const CODE: Rawcode = rawcode!("Aign");
//!     const COLUMNS: &[NamedColumn] = COLUMNS;
//!     const USES: &[Export] = &[Export::status::<Burning>()];
//!     type Target = Unit;
//!
//!     fn cast(cx: &mut Context, target: Unit) {
//!         cx.apply(target, Burning);
//!     }
//! }
//!
//! #[derive(Default, Serialize, Deserialize)]
//! struct Burning;
//!
//! impl Status for Burning {
//!     const NAME: &str = "burning";
//!
//!     fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
//!         modifiers.tick_every(Millis::SECOND);
//!     }
//!
//!     fn tick(&mut self, cx: &mut Context) {
//!         cx.damage(cx.holder(), Damage::spell(cx.get(DAMAGE)));
//!     }
//! }
//! ```
//!
//! Hotcast's `docs/tutorial.md` goes from `hotcast new` to an installed pack, and its `examples` folder has a
//! small pack for each topic.
//!
//! # When hooks run
//!
//! Each hook says when it runs and what it may do. A hook that gets `&Context` can only look. "Anything" is every
//! method of the [`Context`], except that those marked "From a status" or "From a status or task" are for there
//! alone.
//!
//! - One that runs **at once** is nested in whatever caused it, up to 32 deep. It is skipped if its own status
//!   or task is in the middle of a call, so a `defend` that deals damage to its holder does not meet itself.
//!   Only `apply` is put off instead.
//! - Any other waits until the calls in progress have returned.
//! - The statuses that hear one event do so by their [`Priority`], and then oldest first. [`Hit`] lists the stages
//!   of a hit, and [`events`] the other events.
//! - A panic is a fault. Hotcast reports its line, and goes back to the last build or switches the ability off.
//!
//! # Staying deterministic
//!
//! The same map must always give the same result. Draw random numbers from the context, keep nothing
//! in statics, read no clock or file, use `BTreeMap` rather than `HashMap`, and take angles through
//! [`Point`], whose trigonometry is the same on every platform. `hotcast test --continuity all` catches most
//! slips.
//!
//! # Compatibility
//!
//! A library built against this version loads in any Hotcast whose API is this or a later 1.x, whichever
//! compiler built it. Its source builds against any later 1.x, which only adds: items, methods, hooks that have
//! defaults, flags, and the cases and fields of what is marked non-exhaustive.
//!
//! - A prelude may gain names. A pack's own items and named imports take precedence over them.
//! - The types here that implement `serde` 1's traits keep their stored form, so state that holds them stays
//!   readable.
//! - Nothing that is hidden from these pages is promised, nor is any type or trait of `abi_stable` or `bitflags`
//!   that shows through.

#[cfg(not(panic = "unwind"))]
compile_error!(
    "Hotcast packs need `panic = \"unwind\"`: the host recovers from a pack's panic by catching it"
);

#[macro_use]
mod coded;

#[macro_use]
pub mod events;

pub mod diablo;

mod abi;
mod ability;
mod area;
mod context;
mod damage;
mod dispatch;
mod effect;
mod export;
mod field;
mod item;
mod length;
mod missile;
mod modifiers;
mod motion;
mod named_column;
mod order;
mod pack;
mod point;
mod rawcode;
mod spell_class;
mod state;
mod status;
mod tag;
mod targets;
mod task;
mod time;
mod unit;
mod unit_type;
mod units;
mod weapon;

pub use ability::{Ability, AimedAt, Blocking, Refusal, Switch, Target, Timing};
pub use area::{Area, Hitbox};
pub use context::Context;
pub use context::statuses::{PassiveInfo, StatusId, StatusInfo};
pub use damage::{AttackType, Cause, Damage, DamageKind, Hit, MissileKind};
pub use effect::{Effect, Place, Slot};
pub use export::Export;
pub use field::{Field, FieldValue, Row};
pub use item::{Item, ItemLimits};
pub use length::Length;
pub use missile::Missile;
pub use modifiers::{Modifiers, Stat};
pub use motion::{Motion, PushEnd};
pub use named_column::NamedColumn;
pub use order::Order;
pub use point::Point;
pub use rawcode::{InvalidRawcode, Rawcode};
pub use spell_class::SpellClass;
pub use state::{State, Stored};
pub use status::{End, Passive, Priority, Stacking, Status, Terms};
pub use tag::Tag;
pub use targets::Targets;
pub use task::{Next, Task};
pub use time::Millis;
pub use unit::{Activity, Conditions, Player, Relation, Traits, Unit};
pub use unit_type::{DefenseType, TypeNumber, TypeText};
pub use units::Units;
pub use weapon::WeaponRules;

/// Everything that an ability's file needs. The [crate's example](crate) uses nothing else.
pub mod prelude {
    pub use crate::{
        Ability, Activity, AimedAt, Area, AttackType, Blocking, Cause, Conditions, Context, Damage,
        DamageKind, DefenseType, Effect, End, Export, Field, Hit, Hitbox, Item, ItemLimits, Length,
        Millis, Missile, Modifiers, Motion, NamedColumn, Next, Order, Passive, PassiveInfo, Place,
        Player, Point, Priority, PushEnd, Rawcode, Refusal, Relation, Row, Slot, SpellClass,
        Stacking, Stat, Status, StatusId, StatusInfo, Stored, Switch, Tag, Targets, Task, Terms,
        Timing, Traits, TypeNumber, TypeText, Unit, Units, WeaponRules, columns, events, rawcode,
    };

    pub use serde::{Deserialize, Serialize};
}

/// The host's side of the boundary. Packs never name it, and it may change in any release.
#[doc(hidden)]
pub mod host {
    pub use crate::abi::guard::Fault;
    pub use crate::abi::hook::Hook;
    pub use crate::abi::module::{
        ColumnInfo, Description, ExportInfo, Incompatible, LAYOUT, Module, SYMBOL_PREFIX, VERSION,
    };
    pub use crate::abi::services::{
        AbilityServices, ActionServices, CallServices, DataServices, ItemServices, QueryServices,
        Services, ShotServices, SkillServices, StageServices, StatusServices, UnitServices,
        WeaponServices, WorldServices, crossings,
    };
    pub use crate::abi::shots::*;
    pub use crate::abi::types::*;
    pub use crate::events::fields::EventField;
    pub use abi_stable::std_types::{ROption, RSlice, RSliceMut, RStr, RString, RVec};
}

/// What [`export_pack!`] expands to.
#[doc(hidden)]
pub mod __export {
    pub use crate::abi::module::Header;
    pub use crate::pack::{Lists, Pack, PackSource};
}
