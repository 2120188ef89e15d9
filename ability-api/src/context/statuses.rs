use super::starting::or_panic;
use crate::abi::types::RawPassive;
use crate::events::fields::EventField;
use crate::state::Codec;
use crate::{Conditions, Context, End, Millis, Rawcode, Status, Tag, Unit};

handle! {
    /// A handle to one status on one unit. Once that has ended, actions on it do nothing.
    ///
    /// [`Context`](crate::Context#a-units-statuses) has an example.
    pub struct StatusId;
}

/// A status on a unit, of whichever pack, as it was when it was [listed](Context::statuses).
///
/// [`Context`](crate::Context#a-units-statuses) has an example.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StatusInfo {
    /// Its handle.
    pub id: StatusId,
    /// The buff that it shows, unless it is hidden.
    pub buff: Option<Rawcode>,
    /// Who applied it.
    pub caster: Unit,
    /// With which alias.
    pub alias: Rawcode,
    /// At which level.
    pub level: u32,
    /// How long it has left, which may be [`Millis::FOREVER`].
    pub remaining: Millis,
    /// How many times it has been applied without lapsing.
    pub stacks: u32,
    /// What it imposes.
    pub conditions: Conditions,
    /// The tags that it declares.
    pub tags: Vec<Tag>,
    /// Whether it is bad for its holder: it is tagged [so](Tag::HARMFUL), or is an enemy's and is not tagged
    /// [otherwise](Tag::HELPFUL).
    pub is_harmful: bool,
    /// Whether a dispel removes it.
    pub is_dispellable: bool,
}

/// A passive on a unit, of whichever pack, as it was when it was [listed](Context::passives).
///
/// ```
/// # use ability_api::prelude::*;
/// /// From a passive: whether it is its holder's oldest copy.
/// fn is_first(cx: &Context, code: Rawcode) -> bool {
///     let passives = cx.passives(cx.holder());
///     passives.iter().find(|passive| passive.code == code).map(|first| first.id) == cx.status_id()
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PassiveInfo {
    /// Its handle, which tells two copies apart. No action on a status works on it.
    pub id: StatusId,
    /// Its alias.
    pub alias: Rawcode,
    /// That alias's base code.
    pub code: Rawcode,
    /// Its level.
    pub level: u32,
}

/// # A unit's statuses
///
/// ```
/// # use ability_api::prelude::*;
/// /// Rids a friend of all that is bad for it, and gives the rest two more seconds.
/// fn cast(cx: &mut Context, target: Unit) {
///     for status in cx.statuses(target) {
///         if status.is_harmful {
///             cx.dispel_status(status.id);
///         } else {
///             cx.set_remaining(status.id, status.remaining + Millis(2000));
///         }
///     }
/// }
/// ```
impl Context {
    /// The statuses on a unit, oldest first. Those from auras are among them, and passives are not.
    pub fn statuses(&self, unit: Unit) -> Vec<StatusInfo> {
        let info = |id| {
            let field = |name: &str| self.host.status_field(id, name.into());
            StatusInfo {
                id,
                buff: EventField::from_raw(field("buff")),
                caster: EventField::from_raw(field("caster")),
                alias: EventField::from_raw(field("alias")),
                level: EventField::from_raw(field("level")),
                remaining: EventField::from_raw(field("remaining")),
                stacks: EventField::from_raw(field("stacks")),
                conditions: EventField::from_raw(field("conditions")),
                tags: EventField::from_raw(field("tags")),
                is_harmful: EventField::from_raw(field("is_harmful")),
                is_dispellable: EventField::from_raw(field("is_dispellable")),
            }
        };
        self.host.statuses_of(unit).into_iter().map(info).collect()
    }

    /// The passives on a unit, oldest first. Those of its items are among them.
    pub fn passives(&self, unit: Unit) -> Vec<PassiveInfo> {
        let info = |RawPassive { id, row, code }| PassiveInfo {
            id,
            alias: row.alias,
            code,
            level: row.level,
        };
        self.host.passives_of(unit).into_iter().map(info).collect()
    }

    /// From a status: its own handle.
    pub fn status_id(&self) -> Option<StatusId> {
        self.host.own_status().into()
    }

    /// Moves a status to another living unit with its fields and the time that it has left, as if the caster had applied
    /// it. Returns whether it took: one that lasts as long as something else stays.
    pub fn move_status(&mut self, status: StatusId, to: Unit) -> bool {
        self.host.move_status(status, to)
    }

    /// Whether any status or passive on a unit declares this tag.
    pub fn has_tag(&self, unit: Unit, tag: Tag) -> bool {
        self.host.has_tag(unit, tag.to_bits())
    }

    /// Dispels one status, if it can be dispelled. Returns whether it ended.
    pub fn dispel_status(&mut self, status: StatusId) -> bool {
        self.host.end_status(status, End::Dispelled.code())
    }

    /// Ends one status, whether or not it can be dispelled, unless it comes from an aura. Returns whether it ended.
    pub fn end_status(&mut self, status: StatusId) -> bool {
        self.host.end_status(status, End::Removed.code())
    }

    /// Ends whatever shows a buff on a unit, and returns whether anything did. If that is its timed life, it dies.
    pub fn remove_buff(&mut self, unit: Unit, buff: Rawcode) -> bool {
        self.host.remove_buff(unit, buff)
    }

    /// Sets how long a status has left. One that lasts as long as something else is left alone.
    pub fn set_remaining(&mut self, status: StatusId, time: Millis) {
        self.host.set_remaining(status, time);
    }

    /// From a status or task: ends the statuses on a unit that it applied
    /// [`while_this_lasts`](crate::Terms::while_this_lasts), and no others.
    pub fn release(&mut self, unit: Unit) {
        self.host.release(unit);
    }

    /// The fields of the oldest status or passive `S` on a unit. If that is in the middle of a hook, they are those that
    /// the hook began with.
    #[inline]
    pub fn state_of<S: Status>(&self, unit: Unit) -> Option<S> {
        S::decode(&self.host.status_state(S::NAME.into(), unit).into_option()?).ok()
    }

    /// Changes those fields, and returns whether it did: not if there is no such status, or it is in the middle of a
    /// hook. Its `modify` runs again, and no other hook.
    #[inline]
    pub fn edit_state<S: Status>(&mut self, unit: Unit, edit: impl FnOnce(&mut S)) -> bool {
        let Some(mut status) = self.state_of::<S>(unit) else { return false };
        edit(&mut status);
        self.host.set_status_state(
            S::NAME.into(),
            unit,
            or_panic(status.encode()).as_slice().into(),
        )
    }
}
