//! Offering a unit's statuses one that is about to join them.

use ability_api::host::Hook;
use ability_api::{Conditions, Millis, Rawcode, Stacking};
use hotcast_model::AbilityLevel;

use crate::Sim;
use crate::events::GameEvent;
use crate::packs::{Handler, Request};
use crate::world::{Declared, Length, Origin, UnitIx};

/// A status that is about to be applied.
#[derive(Clone, Copy)]
pub(super) struct Incoming<'a> {
    pub(super) handler: Handler,
    pub(super) state: &'a [u8],
    pub(super) origin: Origin,
    pub(super) buff: Option<Rawcode>,
}

impl Sim {
    /// Gives the length that the unit's statuses leave it, and its strength; `None` if it is not to be applied.
    pub(super) fn admit_status(
        &mut self,
        ix: UnitIx,
        incoming: Incoming<'_>,
        length: Length,
    ) -> Option<(Length, f32)> {
        let Incoming { handler, origin, buff, .. } = incoming;
        let is_heard = self.has_listeners(ix, Hook::StatusIncoming);
        let stacks_by_strength = self.packs.export(handler).stacking == Stacking::Strongest;
        if !(is_heard || stacks_by_strength) {
            return Some((length, origin.level as f32));
        }
        let (conditions, Declared { tags, strength, .. }) = self.preview(incoming);
        let mut event = GameEvent::StatusIncoming {
            unit: self.world.units.handle(ix),
            caster: origin.caster,
            alias: origin.alias,
            buff,
            conditions,
            is_harmful: self.world.is_harmful(ix, origin.player, &tags),
            tags,
            length: length.time(),
            is_refused: false,
        };
        self.offer(&mut event);
        let GameEvent::StatusIncoming { length: time, is_refused: false, .. } = event else {
            return None;
        };
        let strength = strength.filter(|_| stacks_by_strength).unwrap_or(origin.level as f32);
        Some((stretched(length, time, self.rules.level(origin)), strength))
            .filter(|(length, _)| length.time() > Millis::ZERO && self.world.units.is_alive(ix))
    }

    /// What a status would declare, from a call of its `modify` with no unit.
    fn preview(
        &mut self,
        Incoming { handler, state, origin, .. }: Incoming<'_>,
    ) -> (Conditions, Declared) {
        let has_hook = self.packs.may_have(handler, Hook::Modify);
        let answer =
            has_hook.then(|| self.call_with(Request::new(handler, Hook::Modify, origin), state));
        let answer = answer.flatten().unwrap_or_default();
        (answer.conditions.unwrap_or_default(), *answer.declared.unwrap_or_default())
    }
}

/// A length that follows the row goes on doing so, in proportion.
fn stretched(length: Length, time: Millis, row: Option<&AbilityLevel>) -> Length {
    match (length, row) {
        _ if time == length.time() || length.time() == Millis::FOREVER => length,
        (Length::FromRow(mut length), Some(row)) if time != Millis::FOREVER => {
            let share = time.0 as f32 / length.time.0 as f32;
            (length.factor, length.plus) = (length.factor * share, length.plus * share);
            // The time comes from the row, as it will after a load, so that both round alike.
            length.read(row);
            Length::FromRow(length)
        }
        _ => Length::Fixed(time),
    }
}
