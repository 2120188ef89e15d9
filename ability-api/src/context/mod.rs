//! The context: what a call is about here, and then one file for each family of methods.

mod abilities;
mod actions;
mod effects;
mod items;
mod motion;
mod players;
mod queries;
mod starting;
pub(crate) mod statuses;
mod units;
mod weapons;

use std::fmt::Display;

use crate::abi::hook::Hook;
use crate::abi::services::Host;
use crate::abi::types::{Measure, RawCall, RawRow, Reply};
use crate::{Field, FieldValue, Millis, Player, Rawcode, Row, Unit};

/// A hook's view of the world, and its means of acting on it.
///
/// Each call belongs to one cast. It carries that cast's caster, alias and level, and passes them on to
/// whatever it starts. A hook that gets `&Context` can only look.
///
/// Its methods come in families, each with an example: [the call](#the-call), [queries](#queries),
/// [actions](#actions), [statuses, tasks and missiles](#statuses-tasks-and-missiles),
/// [a unit's statuses](#a-units-statuses), [a unit's abilities](#a-units-abilities),
/// [motion and ground](#motion-and-ground), [changing and ordering units](#changing-and-ordering-units),
/// [weapons](#weapons), [players and the time of day](#players-and-the-time-of-day),
/// [effect requests](#effect-requests), [items and resources](#items-and-resources), and Diablo II's
/// [missiles](#diablo-iis-missiles), [skills](#diablo-iis-skills) and [surroundings](#diablo-iis-surroundings).
pub struct Context {
    pub(crate) host: Host,
    pub(crate) call: RawCall,
    pub(crate) reply: Reply,
    /// Whether the called missile is to fly on.
    pub(crate) is_redirected: bool,
    /// The `NAME` of the status, task or missile that was called.
    name: &'static str,
}

/// # The call
///
/// ```
/// # use ability_api::prelude::*;
/// fn cast(cx: &mut Context, target: Unit) {
///     let reach = cx.get(Field::RANGE) * cx.setting("ReachScale").unwrap_or(1.0);
///     let until = cx.now() + cx.duration_on(target);
///     cx.log(format_args!("{} {}: {reach} until {} s", cx.alias(), cx.level(), until.seconds()));
/// }
/// ```
impl Context {
    pub(crate) fn new(host: Host, call: RawCall, name: &'static str) -> Self {
        Self { host, call, reply: Reply::Done, is_redirected: false, name }
    }

    pub(crate) fn hook(&self) -> Hook {
        Hook::from_code(self.call.hook)
    }

    /// Tells the host, from a hook's default body, that it need not call that hook again. The check
    /// keeps a hook subscribed when it merely delegates to another type's default.
    pub(crate) fn unsubscribe(&mut self, name: &str, hook: Hook) {
        if self.hook() == hook && self.name == name {
            self.reply = Reply::Unsubscribed;
        }
    }

    /// The unit that cast the ability. It may since have died or left the world.
    pub fn caster(&self) -> Unit {
        self.call.caster
    }

    /// Who owned the caster at the time.
    pub fn player(&self) -> Player {
        self.call.player
    }

    /// The unit that this status is on. Anywhere else, the caster.
    pub fn holder(&self) -> Unit {
        self.call.holder
    }

    /// The id that was really cast, which may be an alias of the base code.
    pub fn alias(&self) -> Rawcode {
        self.call.alias
    }

    /// The level that it was cast at, from 1.
    pub fn level(&self) -> u32 {
        self.call.level
    }

    /// The alias's row at that level.
    pub fn row(&self) -> Row<'_> {
        Row::new(&self.host, RawRow::default())
    }

    /// The row of another unit's ability with this base code, at that unit's level in it.
    pub fn row_of(&self, unit: Unit, code: Rawcode) -> Option<Row<'_>> {
        self.host.row_of(unit, code).into_option().map(|which| Row::new(&self.host, which))
    }

    /// One cell of the row.
    pub fn get<T: FieldValue>(&self, field: Field<T>) -> T {
        self.row().get(field)
    }

    /// The row of any alias, at a level.
    pub fn row_at(&self, alias: Rawcode, level: u32) -> Row<'_> {
        Row::new(&self.host, RawRow { alias, level })
    }

    /// The row's `HeroDur` for a unit that [takes it](Self::takes_hero_duration), and its `Dur` for any other.
    pub fn duration_on(&self, unit: Unit) -> Millis {
        self.get(if self.takes_hero_duration(unit) {
            Field::HERO_DURATION
        } else {
            Field::DURATION
        })
    }

    /// Whether a unit is a hero, [resistant](crate::Conditions::RESISTANT), or a creep of level 6 or more.
    pub fn takes_hero_duration(&self, unit: Unit) -> bool {
        self.measure(unit, Measure::TakesHeroDuration) == Some(1.0)
    }

    /// A gameplay constant or pack option from `[settings]`. `true` is 1 and `false` is 0.
    pub fn setting(&self, name: &str) -> Option<f32> {
        self.host.setting(name.into()).into()
    }

    /// Entry `index`, from 0, of a setting that is a list.
    pub fn setting_entry(&self, name: &str, index: u32) -> Option<f32> {
        self.host.setting_entry(name.into(), index).into()
    }

    /// The time of this tick.
    pub fn now(&self) -> Millis {
        self.host.now()
    }

    /// The time from one tick to the next.
    pub fn step(&self) -> Millis {
        self.host.step()
    }

    /// Writes a line to the console, the window and the trace.
    pub fn log(&self, message: impl Display) {
        self.host.log(message.to_string().as_str().into());
    }
}
